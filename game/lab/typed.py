"""Names, lines and times, as someone gives them to a command or in a script."""

from collections.abc import Collection
from datetime import datetime

from rapidfuzz import fuzz, process

from game.base.errors import BadInput
from game.base.text import MAX_TEXT, one_line
from game.content.reading.names import fold
from game.world.clock import HOUR, Tick, iso, tick_of

MOST_HOURS = 10_000  # in one run


def resident_named(typed: str, cast: Collection[str]) -> str:
    """In any case, and by a first or last name alone where only one resident has it."""
    wanted = fold(one_line(typed))
    folded = {name: fold(name) for name in cast}
    found = [name for name in cast if folded[name] == wanted]
    found = found or [name for name in cast if wanted in folded[name].split()]
    if len(found) == 1:
        return found[0]
    if found:
        raise BadInput(f"{typed!r} could be {' or '.join(found)}. Give the full name, in quotes.")
    near = process.extractOne(wanted[:100], folded, scorer=fuzz.WRatio, score_cutoff=75)
    cure = f"Did you mean {near[2]}?" if near else f"The residents are {', '.join(cast)}."
    raise BadInput(f"Nobody here is called {typed[:100]!r}. {cure}")


def checked_line(typed: str, what: str = "question") -> str:
    text = one_line(typed)
    if not text:
        raise BadInput(f"The {what} is empty. Write it in quotes.")
    if len(text) > MAX_TEXT:
        raise BadInput(f"The {what} has {len(text):,} characters. Keep it to {MAX_TEXT:,}.")
    return text


def time_given(typed: str | datetime) -> Tick:
    try:
        when = typed if isinstance(typed, datetime) else datetime.fromisoformat(str(typed).strip().upper())
    except ValueError:
        raise BadInput(f"{typed!r} is not a time. Write it like 2023-02-14T17:00.") from None
    if when.tzinfo:
        raise BadInput(f"{str(typed)!r} has a time zone, and the town's clock has none. Leave it out.")
    return tick_of(when)


def end_of_run(now: Tick, hours: float | None, until: str | datetime | None) -> Tick:
    if until is None:
        if hours is None or not 0 <= hours <= MOST_HOURS:
            raise BadInput(f"{hours} hours is out of range. Give a number from 0 to {MOST_HOURS:,}.")
        return now + round(hours * HOUR)
    end = time_given(until)
    if end < now:
        raise BadInput(f"It is already {iso(now)} in that town. Run it until a later time.")
    if end > now + MOST_HOURS * HOUR:
        raise BadInput(
            f"It is only {iso(now)} in that town. Run it until a time within {MOST_HOURS:,} hours."
        )
    return end
