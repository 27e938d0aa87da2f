"""Times of day, spans of them and dates, as people type them."""

import re
from datetime import date, datetime, time

from game.content.reading.names import fold
from game.content.reading.problems import quoted
from game.world.clock import DAY, HOUR, MINUTE, Tick, midnight, tick_of

# Both match text that has been through `fold`.
TIME = (
    r"(?:(?:12 ?)?(?:noon|midday|midnight)"
    r"|\d{1,2}(?:[:.h]?\d\d(?::\d\d(?:\.\d+)?)?|h\b)?(?: ?[ap]\.?m\b\.?)?)"
)
SPAN = rf"(?:from )?({TIME}) ?(?:-+|~|to|until|till) ?({TIME})"

_PARTS = re.compile(r"(\d{1,2}?)(?:[:.h]?(\d\d)(?::(\d\d)(?:\.\d+)?)?|h)?(?: ?([ap])\.?m\.?)?")
_DATE = re.compile(
    r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:(?:t|,? (?:at )?)(.+?)(?: ?(?:z|utc|[+-]\d\d:?\d\d))?)?"
)
_HALF_DAY = 12 * HOUR
_LATEST = 37 * HOUR  # "26:00" is two in the morning


def time_of_day(value: object) -> int:
    """Ticks from midnight."""
    typed = fold(value.strftime("%H:%M:%S") if isinstance(value, time) else str(value))
    if named := re.fullmatch("(?:12 ?)?(noon|midday|midnight)", typed):
        return 0 if named[1] == "midnight" else _HALF_DAY
    if match := _PARTS.fullmatch(typed):
        hour, minute, second = (int(part or 0) for part in match.groups()[:3])
        half = match[4]
        fits = not half or hour <= 12 or (half == "p" and hour < 24)
        hour = hour % 12 + 12 * (half == "p") if half else hour
        ticks = hour * HOUR + minute * MINUTE + second * MINUTE // 60
        if fits and minute < 60 and second < 60 and ticks <= _LATEST:
            return ticks
    raise ValueError(f'{quoted(value)} is not a time of day. Write it like "07:30" or "7:30am".')


def span(value: object) -> tuple[int, int]:
    """The end is after the start, so past midnight it is over 24 hours."""
    if not (match := re.fullmatch(SPAN, fold(str(value)))):
        raise ValueError(f'{quoted(value)} is not a span of time. Write it like "09:00-17:00" or "9am-5pm".')
    start, end = time_of_day(match[1]) % DAY, time_of_day(match[2])
    if _either_half(match[1]) and re.search(r"[ap]\.?m", match[2]):  # "5-7pm"
        halves = (start % _HALF_DAY, start % _HALF_DAY + _HALF_DAY)
        start = min(halves, key=lambda guess: (end - guess - 1) % DAY)
    elif end <= start < end % _HALF_DAY + _HALF_DAY and _either_half(match[2]) and not _on_24_hours(match[1]):
        raise ValueError(f"{quoted(value)} could end in the morning or the evening. Add am or pm.")
    return start, start + (end - start - 1) % DAY + 1


def moment(value: object, after: Tick) -> Tick:
    """A date and a time; or a time alone, which is its first coming from `after` on."""
    typed = fold(value.isoformat() if isinstance(value, date | time) else str(value))
    if re.fullmatch(TIME, typed) and not typed.isdigit():
        return after + (time_of_day(typed) - after) % DAY
    if not (match := _DATE.fullmatch(typed)):
        raise ValueError(f"{quoted(value)} is not a date and time. Write it year first: 2023-02-14T17:00:00.")
    if not match[4]:
        raise ValueError(f"{quoted(value)} has no time of day. Write it like {match[0]}T17:00:00.")
    try:
        day = datetime(int(match[1]), int(match[2]), int(match[3]))
    except ValueError:
        raise ValueError(
            f"{quoted(value)} is not on the calendar. Write the year, month, then day."
        ) from None
    if not 1000 <= day.year <= 9000:
        raise ValueError(f"{quoted(value)} should be between the years 1000 and 9000.")
    return midnight(tick_of(day)) + time_of_day(match[4])


def _on_24_hours(typed: str) -> bool:
    """Whoever writes 18:00 does not mean the evening by 10:00."""
    return bool(re.fullmatch(r"(?:1[3-9]|2\d)[\d:.h]*", typed))


def _either_half(typed: str) -> bool:
    """Whether it could be morning or evening: 5 and 5:30 could, 05:30 and 17:30 could not."""
    return bool(re.fullmatch(r"(?:[1-9]|1[0-2])(?:[:.]\d\d)?", typed))
