"""Game time: whole ticks of ten seconds since a Monday midnight long ago."""

from datetime import datetime, timedelta

Tick = int

MINUTE = 6
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

_ORIGIN = datetime.min  # a Monday, so `tick % WEEK` is the time of week
_TICK = timedelta(seconds=10)


def tick_of(when: datetime) -> Tick:
    return (when - _ORIGIN) // _TICK


def moment(tick: Tick) -> datetime:
    return _ORIGIN + tick * _TICK


def midnight(tick: Tick) -> Tick:
    return tick - tick % DAY


def weekday(tick: Tick) -> str:
    return WEEKDAYS[tick % WEEK // DAY]


def iso(tick: Tick) -> str:
    return moment(tick).isoformat()


def digits(tick: Tick) -> str:
    """17:30"""
    return f"{tick % DAY // HOUR:02}:{tick % HOUR // MINUTE:02}"


def spoken(tick: Tick) -> str:
    """5pm, 5:30pm"""
    hour, minute = tick % DAY // HOUR, tick % HOUR // MINUTE
    return f"{hour % 12 or 12}{f':{minute:02}' if minute else ''}{'am' if hour < 12 else 'pm'}"
