"""Who was where, and when."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.world.clock import Tick
from game.world.events import Entered, Event, Left
from game.world.town import Address


@dataclass(frozen=True)
class Stay:
    who: str
    place: Address
    start: Tick
    end: Tick

    def overlap(self, start: Tick, end: Tick) -> int:
        return max(0, min(self.end, end) - max(self.start, start))


def stays(events: Iterable[Event], now: Tick) -> dict[Address, list[Stay]]:
    """By place; a stay in a room is a stay in its building too. One that is not over ends `now`."""
    since: dict[tuple[str, Address], Tick] = {}
    found: dict[Address, list[Stay]] = {}
    for event in events:
        if isinstance(event, Entered):
            since[event.who, event.place] = event.tick
        elif isinstance(event, Left) and (event.who, event.place) in since:
            start = since.pop((event.who, event.place))
            found.setdefault(event.place, []).append(Stay(event.who, event.place, start, event.tick))
    for (who, place), start in since.items():
        found.setdefault(place, []).append(Stay(who, place, start, now))
    return found
