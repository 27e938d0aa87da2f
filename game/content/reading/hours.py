"""Opening hours and shifts, read from text such as `Mo-Fr 09:00-17:00; Sa 10am-2pm`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from game.base.text import MAX_TEXT
from game.content.reading.names import fold
from game.content.reading.problems import quoted
from game.content.reading.times import SPAN, span
from game.world.clock import DAY, HOUR, WEEK, WEEKDAYS, digits
from game.world.hours import Hours

Span = tuple[int, int]
_Rule = tuple[frozenset[int], list[Span]]

_EVERY_DAY = frozenset(range(7))
_SETS = {"daily": range(7), "every day": range(7), "weekdays": range(5), "weekends": range(5, 7)}
_DAY = r"(?:mon?|tue?s?|wed?(?:nes)?|thu?r?s?|fri?|sat?(?:ur)?|sun?)(?:days?)?\b\.?"
_RUN = rf"(?:(?:{'|'.join(_SETS)})\b|{_DAY}(?: ?(?:-|to|through) ?{_DAY})?)"
DAYS = rf"(?:on )?{_RUN}(?:(?:[ ,&]|\band\b)+{_RUN})*"  # a list of days with no hours among them
_TOKEN = re.compile(
    r"(?:[\s,;:&]|\band\b|\bopen\b|\bon\b)*(?:"
    r"(?P<always>24/7|24 ?h(?:ours)?\b(?! ?-)|always|all day)|(?P<closed>closed|off|never)"
    rf"|(?P<set>{'|'.join(_SETS)})|(?P<first>{_DAY})(?: ?(?:-|to|through) ?(?P<last>{_DAY}))?"
    rf"|(?P<span>{SPAN})|$)"
)


@dataclass(frozen=True)
class _Wording:
    """How errors speak of what is being read."""

    name: str
    cure: str
    clash: str


_OPENING = _Wording(
    "opening hours",
    'Write hours like "08:00-20:00", "8am-8pm" or "Mo-Fr 09:00-17:00; Sa 10:00-14:00".',
    "open and closed",
)
_WORKING = _Wording(
    "working hours",
    'Write them like "09:00-17:00", "9am-5pm" or "Mo-Fr 09:00-17:00; Sa 10:00-14:00".',
    "worked and off",
)


def parse_hours(text: str) -> Hours:
    rules = _rules(text, _OPENING)
    if len(rules) == 1 and not rules[0][1]:  # "Su off" alone
        rules.insert(0, (_EVERY_DAY, [(0, DAY)]))
    week = _week(text, rules)
    in_week = [(day * DAY + start, day * DAY + end) for day, spans in enumerate(week) for start, end in spans]
    into_monday = [(0, end - WEEK) for _, end in in_week if end > WEEK]
    return Hours(_written(week), tuple(_merged([(a, min(b, WEEK)) for a, b in in_week] + into_monday)))


def parse_shifts(text: str) -> dict[int, Span | None]:
    """The hours of each day that is worked, from Monday on. None leaves them to the workplace."""
    shifts: dict[int, Span | None] = {}
    if len(text) <= MAX_TEXT and re.fullmatch(DAYS, fold(text)):
        return dict.fromkeys(parse_days(text))
    rules = _rules(text, _WORKING)
    if not any(spans for _, spans in rules):  # "Su off" alone
        shifts = dict.fromkeys(sorted(_EVERY_DAY.difference(*(days for days, _ in rules))))
    for day, spans in enumerate(_week(text, rules)):
        if len(spans) > 1:
            raise ValueError(
                f"{quoted(text)} gives {WEEKDAYS[day]} more than one shift."
                " Write one from start to finish, and put the break in `routine`."
            )
        if spans:
            shifts[day] = spans[0]
    if not shifts:
        raise ValueError(f"{quoted(text)} leaves no day to work. For no job, take out `work` and `shift`.")
    return shifts


def parse_days(text: str) -> tuple[int, ...]:
    """From text that matches `DAYS`. 0 is Monday."""
    return tuple(sorted({day for token in _tokens(fold(text), _WORKING) for day in _days(token)}))


def _week(text: str, rules: list[_Rule]) -> list[list[Span]]:
    """Hours given for some days replace any given before for more: `08:00-20:00; Su off`."""
    week: list[list[Span]] = [[] for _ in WEEKDAYS]
    given_for: dict[int, frozenset[int]] = {}
    for days, spans in rules:
        for day in days:
            overrides = not spans or days < given_for.get(day, days)
            week[day] = _merged(spans if overrides else week[day] + spans)
            given_for[day] = days
    if any(end - start > DAY for spans in week for start, end in spans):
        raise ValueError(f"{quoted(text)} gives one day more than 24 hours. Write each day's hours once.")
    return week


def _rules(text: str, wording: _Wording) -> list[_Rule]:
    if len(text) > MAX_TEXT:
        raise ValueError(f"The {wording.name} are over the limit of {MAX_TEXT:,} characters.")
    rules = []
    for clause in map(fold, re.split("[;\n]", text)):
        # Days and times take turns. Whichever comes first in a clause leads each of its pairs.
        turns = groupby(_tokens(clause, wording), key=lambda token: bool(_days(token)))
        runs = [list(run) for _, run in turns]
        for pair in (runs[at : at + 2] for at in range(0, len(runs), 2)):
            tokens = [token for run in pair for token in run]
            if all(map(_days, tokens)):
                raise ValueError(f"{quoted(clause)} names days without their hours. {wording.cure}")
            spans = [span(token["span"]) if token["span"] else (0, DAY) for token in tokens if _opens(token)]
            if spans and any(token["closed"] for token in tokens):
                raise ValueError(f"{quoted(clause)} is both {wording.clash}. Put a ; between its parts.")
            rules.append((frozenset(day for token in tokens for day in _days(token)) or _EVERY_DAY, spans))
    if not rules:
        raise ValueError(f"No hours are given. {wording.cure}")
    return rules


def _tokens(clause: str, wording: _Wording) -> Iterable[re.Match[str]]:
    at = 0
    while at < len(clause):
        if not (token := _TOKEN.match(clause, at)):
            raise ValueError(
                f"{quoted(clause[at:].strip())} cannot be read as {wording.name}. {wording.cure}"
            )
        if token.lastgroup:
            yield token
        at = token.end()


def _opens(token: re.Match[str]) -> bool:
    return bool(token["span"] or token["always"])


def _days(token: re.Match[str]) -> list[int]:
    if not token["first"]:
        return list(_SETS.get(token["set"], ()))
    initials = [day[:2].lower() for day in WEEKDAYS]
    first, last = (initials.index(day[:2]) for day in (token["first"], token["last"] or token["first"]))
    return [(first + step) % 7 for step in range((last - first) % 7 + 1)]


def _merged(spans: list[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged


def _written(week: list[list[Span]]) -> str:
    """One spelling, whichever was typed."""
    clauses = []
    for spans, run in groupby(range(7), key=week.__getitem__):
        days = [WEEKDAYS[day][:2] for day in run]
        times = ",".join(f"{digits(start)}-{_closing(end)}" for start, end in spans)
        if len(days) == 7:
            return times or "closed"
        if spans:
            clauses.append(f"{days[0]}{'-' + days[-1] if days[1:] else ''} {times}")
    return "; ".join(clauses)


def _closing(end: int) -> str:
    """Counted on past midnight where it could be misread: "11:00-10:00" might end at ten at night."""
    doubtful = end == DAY or 34 * HOUR <= end < 37 * HOUR
    return f"{end // HOUR}{digits(end)[2:]}" if doubtful else digits(end)
