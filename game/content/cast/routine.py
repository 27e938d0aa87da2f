"""The lines of a resident's `routine`: "Mo-Fr 07:30-08:15 run laps at the park"."""

import re
from collections.abc import Iterator
from itertools import chain

from game.content.reading import hours, times
from game.content.reading.names import Names, fold
from game.content.reading.problems import quoted
from game.mind.persona import Habit, Persona
from game.world.clock import DAY
from game.world.town import Address, building

_WHEN = re.compile(rf"(?:at )?(?P<when>(?P<span>{times.SPAN})|{times.TIME})[:,]? (?:- )?", re.IGNORECASE)
# After days, a bare number is no time: "Sat 2 hours in the rain", "Friday 13 is unlucky".
_ON_THE_CLOCK = re.compile(r"\d[:.h]\d\d|\d ?[ap]\.?m\b|noon|midday|midnight", re.IGNORECASE)
_DAYS = re.compile(rf"(?P<days>{hours.DAYS})[:,]? (?:- )?", re.IGNORECASE | re.ASCII)
_SENTENCE = re.compile("(?:sat|wed?|sun) (?:at|from) ", re.IGNORECASE)  # "Sat at noon by the pond"
_CHINESE_PLACE = re.compile("[在去到](?=([^，,。]{1,40}))")  # and all that may be its name


def read_habit(line: str, persona: Persona, places: Names) -> Habit | None:
    """None if the line has no time."""
    plain = re.sub("[–—−]", "-", line)
    days, at = _leading_days(plain)
    if not (match := _WHEN.match(plain, at)):
        if days:
            raise ValueError(f'{quoted(line)} should be days, a time, then words: "Sa 07:30-08:15 run laps".')
        if re.match(r"\d+([:.]\d|$)", line):
            raise ValueError(f'{quoted(line)} should be a time, then words: "07:30-08:15 run laps".')
        return None
    start, end = times.span(match["when"]) if match["span"] else (times.time_of_day(match["when"]), None)
    if start + DAY < persona.sleeps:  # in the small hours, before a late bed
        start, end = start + DAY, end and end + DAY
    text, place = _what_and_where(line[match.end() :], persona, places)
    return Habit(start, text, end, place, days if len(days) < 7 else ())


def _leading_days(line: str) -> tuple[tuple[int, ...], int]:
    """The days, and where the time begins. Words are days only if a time on the clock comes next."""
    if (days := _DAYS.match(line)) and not _SENTENCE.match(line):
        when = _WHEN.match(line + " ", days.end())
        if _ON_THE_CLOCK.search(when["when"] if when else "") or re.match(r"\d+:\d", line[days.end() :]):
            return hours.parse_days(days["days"]), days.end()
    return (), 0


def _what_and_where(words: str, persona: Persona, places: Names) -> tuple[str, Address | None]:
    """Words after "at" that name no place are part of the doing: "look at the stars"."""
    splits = [(words[: at.start()], words[at.end() :].rstrip(".")) for at in re.finditer("(?i) at ", words)]
    if chinese := re.fullmatch("[在去](.+?)[，, ](.+)", words):
        splits.append((chinese[2], chinese[1]))
    for text, where in chain(splits, _chinese_splits(words)):
        if place := _place(where, persona, places):
            return text, place
    if splits and (":" in re.sub(r"\d:\d", "", where := splits[-1][1]) or places.nearest(where)):
        places.find(where)
    return words, None


def _chinese_splits(words: str) -> Iterator[tuple[str, str]]:
    """No space ends a place's name, so each length is tried, the longest first."""
    for found in _CHINESE_PLACE.finditer(words):
        # One character is a name only by itself: 家 is home, and 家具店 is a shop.
        for length in range(len(found[1]), min(len(found[1]), 2) - 1, -1):
            before, after = words[: found.start()], words[found.end() + length :].removeprefix("里")
            text = (before + after).strip("，,。 ")
            yield words if not text or after.startswith("的") else text, found[1][:length]


def _place(where: str, persona: Persona, places: Names) -> Address | None:
    bare = fold(where).removeprefix("the ")
    if exact := places.get(where) or places.get(bare) or places.get(f"the {bare}"):
        return exact
    if bare in ("home", "家", "work"):
        return persona.home if bare != "work" else persona.work
    rooms = places.ending_in(bare)
    own = [
        room for at in (persona.home, persona.work or "") for room in rooms if building(room) == building(at)
    ]
    if len(rooms) > 1 and not own:
        raise ValueError(f"{quoted(where)} could be {quoted(rooms[0])} or {quoted(rooms[1])}. Write which.")
    return next(iter(own or rooms), None)
