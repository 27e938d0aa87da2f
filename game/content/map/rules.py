"""A place's rules, from its properties in Tiled or from a scenario."""

from dataclasses import replace
from typing import Any

from game.base.words import gerund
from game.content.reading import values
from game.content.reading.hours import parse_hours
from game.content.reading.names import fold
from game.content.reading.table import Table
from game.world.clock import WEEK
from game.world.hours import Hours
from game.world.town import Rules

RULE_KEYS = ("open", "capacity", "private", "forbids")

# `forbids` is matched against gerunds, so "eat" would quietly forbid nothing.
_VERBS = ("sleep", "wash", "eat", "cook", "work", "talk", "sit", "wait", "fix", "shop")


def read_rules(table: Table, before: Rules, keys: tuple[str, ...] = RULE_KEYS) -> Rules:
    """What the table does not mention stays as it was."""
    readers = {"open": read_hours, "capacity": _capacity, "private": values.flag, "forbids": _forbids}
    changes: dict[str, Any] = {key: table.get(key, readers[key], getattr(before, key)) for key in keys}
    return replace(before, **changes)


def read_hours(value: object) -> Hours | None:
    if isinstance(value, bool) or fold(str(value)) in ("true", "false"):
        return None if values.flag(value) else parse_hours("closed")
    hours = parse_hours(text) if (text := "; ".join(values.lines(value))) else None
    return None if hours and hours.spans == ((0, WEEK),) else hours


def _capacity(value: object) -> int | None:
    if fold(str(value)) in ("", "none", "unlimited"):
        return None
    try:
        return values.whole(value, 1, 100_000)
    except ValueError as error:
        raise ValueError(f'{error} For no limit, leave it out or write "none".') from None


def _forbids(value: object) -> tuple[str, ...]:
    uses = (use for phrase in values.words(value) for use in fold(phrase).split(" and "))
    return tuple(gerund(use) if use in _VERBS else use for use in uses if use not in ("none", "nothing"))
