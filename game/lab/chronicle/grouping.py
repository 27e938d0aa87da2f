"""Gathering events that belong together."""

from collections.abc import Callable, Hashable, Iterable
from itertools import groupby
from typing import TypeVar

from game.lab.chronicle.history import in_order, listener
from game.lab.chronicle.tale import Episode, occasion
from game.world.clock import DAY, Tick
from game.world.events import (
    E,
    Event,
    Said,
)

LULL = 3 * DAY  # after which what passes between the same people is a new story

Key = TypeVar("Key", bound=Hashable)


def story_of(line: Said) -> int | None:
    return line.story


def pair_of(event: Event) -> frozenset[str]:
    return frozenset((event.who, listener(event)))


def grouped(events: Iterable[E], key: Callable[[E], Key]) -> dict[Key, list[E]]:
    groups: dict[Key, list[E]] = {}
    for event in events:
        groups.setdefault(key(event), []).append(event)
    return groups


def threads(events: Iterable[E], lull: Tick = LULL) -> list[list[E]]:
    """In order, and cut at each lull."""
    found: list[list[E]] = []
    for event in in_order(events):
        if not found or event.tick - found[-1][-1].tick > lull:
            found.append([])
        found[-1].append(event)
    return found


def by_occasion(events: Iterable[Event]) -> list[Episode]:
    return [list(episode) for _, episode in groupby(in_order(events), occasion)]
