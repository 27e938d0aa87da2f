"""Days and times in speech. Patterns read them better than a small model or a date library does."""

import re
from datetime import datetime

from game.base.words import is_unspaced
from game.language import chinese
from game.language.pack import Language, language
from game.world.clock import DAY, HOUR, MINUTE, WEEKDAYS, Tick, midnight, moment, tick_of, weekday

_WORDS = language()["calendar"]
MONTHS: list[str] = _WORDS["months"]
_NUMBERS: list[str] = _WORDS["numbers"]
_PARTS: dict[str, int] = _WORDS["parts"]
_NEARBY: dict[str, int] = _WORDS["nearby"]
_MINUTES: dict[str, int] = _WORDS["minutes"]

_MONTH = "|".join(f"{month[:3]}(?:{month[3:]})?" for month in MONTHS)
_DAY = re.compile(
    rf"""\b(?:(?:on\ )?(?:(?:{"|".join(WEEKDAYS)}),?\ )?(?:
        (?P<month>{_MONTH})\.?\ (?:the\ )?(?P<date>\d\d?)(?:st|nd|rd|th)?(?!:|\ ?[ap]m)
      | (?:the\ )?(?P<date2>\d\d?)(?:st|nd|rd|th)?\ (?:of\ )?(?P<month2>{_MONTH})
      | the\ (?P<date3>\d\d?)(?:st|nd|rd|th)(?!\ (?!at|from|in)\w))
    | (?P<nearby>the\ day\ after\ tomorrow|tomorrow|yesterday|last\ night)
    | (?P<today>today|tonight|this\ (?:morning|afternoon|evening))
    | (?<!every\ )(?P<which>on\ |this\ |next\ |last\ )?(?P<weekday>{"|".join(WEEKDAYS)})
    )\b(?!['’]s)""",
    re.IGNORECASE | re.VERBOSE,
)
# "Ten to six" could be a span, so only a quarter or twenty is read as minutes before the hour.
_OFFSET = rf"(?:a )?(?:(?:{'|'.join(_MINUTES)}) past|(?:quarter|twenty) to) "
_HOUR = rf"(?:{_OFFSET})?(?:noon|midday|midnight|(?:\d\d?|{'|'.join(_NUMBERS)})(?:[:.]\d\d| thirty)?)"
_CLOCK = rf"{_HOUR}(?: ?[ap]\.?m\b\.?| o['’]?clock)?"
_TIMES = re.compile(
    rf"(?P<before>\b(?:at|from|around|about|by|between) )?\b(?P<start>{_CLOCK})(?![\w:])"
    rf"(?: ?(?:-|–|to|until|till|and) ?(?P<end>{_CLOCK})(?![\w:]))?",
    re.IGNORECASE,
)
_DAY_GAP = "  "  # what a day leaves behind, with the space before it
_SOON = re.compile(
    r"\bin (half an|an?|\d{1,3}|two|three) (hour|minute)s?\b|\b(?:right now|now)\b", re.IGNORECASE
)


def read_when(text: str, now: Tick) -> tuple[Tick, Tick | None] | None:
    """When something starts and, if that is said, ends."""
    text = _in_english(text)
    day = read_day(text, now)
    part = next((hour for name, hour in _PARTS.items() if re.search(rf"\b{name}\b", text, re.I)), None)
    if times := _read_times(_DAY.sub(" ", text), part):
        start, end = times
    elif part is not None and day is not None:
        start, end = part * HOUR, None
    elif day is None and (soon := _SOON.search(text)):
        count = {"half an": 0.5, "a": 1, "an": 1, "two": 2, "three": 3}.get((soon[1] or "").lower())
        unit = HOUR if (soon[2] or "").lower() == "hour" else MINUTE
        return now - now % MINUTE + int((count or int(soon[1] or 10)) * unit), None
    else:
        return None
    if day is None:
        day = midnight(now) + (DAY if midnight(now) + (end or start + HOUR) < now else 0)
    return day + start, None if end is None else day + end


def read_day(text: str, now: Tick) -> Tick | None:
    days = (_day_of(match, now) for match in _DAY.finditer(_in_english(text)))
    return next((day for day in days if day is not None), None)


def read_period(text: str, now: Tick) -> tuple[Tick, Tick] | None:
    """The stretch of time that a question is about."""
    day = read_day(text, now)
    if day is None:
        return None
    if when := read_when(text, now):
        return when[0] - HOUR, when[1] or when[0] + HOUR
    return (day, day + DAY) if day < midnight(now) else None


def redate(language: Language, text: str, said: Tick, now: Tick) -> str:
    """Rewords the days in what was said then, so that they mean the same dates now."""
    if midnight(said) == midnight(now):
        return text

    def reword(match: re.Match[str]) -> str:
        day = read_day(match[0], said)
        return match[0] if day is None else language.day(day, now)

    return chinese.DAY.sub(reword, chinese.spelt_out(text)) if is_unspaced(text) else _DAY.sub(reword, text)


def undated(text: str) -> str:
    """Without its days and times."""
    if is_unspaced(text):
        return chinese.undated(text)
    bare = _TIMES.sub(lambda match: "" if _is_time(match) else match[0], _DAY.sub("", text))
    return " ".join(
        re.sub(rf"\b(?:in the )?(?:{'|'.join(_PARTS)})\b(?= at| in|\W*$)", _keep_named, bare).split()
    )


def _in_english(text: str) -> str:
    return (chinese.in_english(text) or text) if is_unspaced(text) else text


def _keep_named(match: re.Match[str]) -> str:
    """The night of "a poetry night" is no time."""
    return match[0] if re.search(r"\b(?:an?|my|our) [\w' ]+ $", match.string[: match.start()]) else ""


def _day_of(match: re.Match[str], now: Tick) -> Tick | None:
    today = midnight(now)
    if match["nearby"] or match["today"]:
        return today + DAY * _NEARBY.get(match[0].lower(), 0)
    if match["weekday"]:
        names = [name.lower() for name in WEEKDAYS]
        if (name := match["weekday"].lower()) not in names:
            return None
        ahead = (names.index(name) - names.index(weekday(now).lower())) % 7
        which = (match["which"] or "").strip().lower()
        return today + DAY * (ahead - 7 if which == "last" else ahead or 7 * (which == "next"))
    date, here = int(match["date"] or match["date2"] or match["date3"]), moment(now)
    try:
        if named := match["month"] or match["month2"]:
            month = [name[:3].lower() for name in MONTHS].index(named[:3].lower()) + 1
            days = (tick_of(datetime(here.year + shift, month, date)) for shift in (0, 1))
            return next(day for day in days if day > today - 180 * DAY)
        year, month = divmod(here.year * 12 + here.month - (date >= here.day), 12)
        return tick_of(datetime(year, month + 1, date))
    except ValueError:
        return None


def _is_time(match: re.Match[str]) -> bool:
    """A number is a time only after "at" and the like or in a range that is set off, if it counts nothing."""
    if re.search(r"[ap]\.?m\b|:\d\d|clock|noon|midday|midnight|past |quarter", match[0], re.IGNORECASE):
        return True
    rest = match.string[match.end() :]
    if re.search(r"(?:^|,)\s*$", match.string[: match.start()]) and rest.startswith(_DAY_GAP):
        return True  # as in "the pub, 7 tomorrow"
    alone = re.match(r"\s*($|[^\w\s]|(?:at|in|on|for|and|to|if|so|sharp|then|with)\b)", rest)
    set_off = match["end"] and re.search(rf"(?:^|,|{'|'.join(_PARTS)})\s*$", match.string[: match.start()])
    return bool((match["before"] or set_off) and alone)


def _read_times(text: str, part: int | None) -> tuple[int, int | None] | None:
    for match in filter(_is_time, _TIMES.finditer(text)):
        start = _read_clock(match["start"])
        if start is None:
            continue
        end = _read_clock(match["end"]) if match["end"] else None
        ticks, sure = start
        if not sure and end and end[1]:
            ticks += 12 * HOUR * (ticks + 12 * HOUR < end[0])
        elif not sure:  # people meet by day
            ticks += 12 * HOUR * (part >= 12 if part else ticks < 9 * HOUR)
        if end is None:
            return ticks, None
        return ticks, ticks + (end[0] - ticks - 1) % (DAY if end[1] else 12 * HOUR) + 1
    return None


def _read_clock(text: str) -> tuple[int, bool] | None:
    """Ticks from midnight, and whether the half of the day was given."""
    text = text.lower()
    shift = 30 * MINUTE * ("thirty" in text)
    if offset := re.match(_OFFSET, text):
        *_, minutes, side = offset[0].split()
        shift, text = _MINUTES[minutes] * MINUTE * (1 if side == "past" else -1), text[offset.end() :]
    if re.search("noon|midday|midnight", text):
        return (24 if "midnight" in text else 12) * HOUR + shift, True
    found = re.search(rf"(\d\d?|{'|'.join(_NUMBERS)})(?:[:.](\d\d))? ?(?:thirty ?)?(?:([ap])\.?m)?", text)
    if found is None:
        return None
    hour = _NUMBERS.index(found[1]) + 1 if found[1] in _NUMBERS else int(found[1])
    minute = int(found[2] or 0)
    if hour > 23 or minute > 59:
        return None
    sure = bool(found[3]) or hour >= 12 or found[1].startswith("0")
    if found[3] and hour <= 12:
        hour = hour % 12 + 12 * (found[3] == "p")
    return hour * HOUR + minute * MINUTE + shift, sure
