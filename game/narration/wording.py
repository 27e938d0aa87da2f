"""Numbers, names, places and times, as a sentence has them."""

import math
from collections.abc import Sequence

from game.base.words import listing
from game.language.window import current, tr
from game.world.clock import Tick, digits, moment, weekday
from game.world.town import Address, building, parent, short_name


def count(number: int, thing: str, things: str = "") -> str:
    return tr(
        "{number} {things}", number=f"{number:,}", things=thing if number == 1 else things or thing + "s"
    )


def listed(names: Sequence[str], most: int = 4) -> str:
    """A, B and C; or A, B, C and 5 others"""
    if len(names) > most:
        names = [*names[: most - 1], tr("{count} others", count=len(names) - most + 1)]
    return listing(list(names))


def place_name(address: Address) -> str:
    """Corner Cafe; the kitchen of Corner Cafe; Ann's room"""
    if not parent(address):
        return address or tr("the street")
    room = short_name(address)
    if "'s " in room and room[0].isupper():
        return room
    wording = "the {room} of {building}" if room[0].islower() else "{room} at {building}"
    return tr(wording, room=room, building=building(address))


def when(tick: Tick) -> str:
    """Tue 17:30"""
    return f"{current().weekday(tick)[:3]} {digits(tick)}"


def date(tick: Tick, short: bool = False) -> str:
    """Monday 13 February"""
    month = current()["calendar.months"][moment(tick).month - 1][: 3 if short else None]
    return tr("{weekday} {day} {month}", weekday=weekday(tick), day=moment(tick).day, month=month)


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def duration(seconds: float) -> str:
    """Of real time, and roughly."""
    size, unit = (3600, "hour") if seconds >= 7200 else (60, "minute") if seconds >= 120 else (1, "second")
    return count(math.ceil(seconds / size), unit)
