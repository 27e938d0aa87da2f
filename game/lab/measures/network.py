"""Who knows whom."""

from collections.abc import Iterable

from game.world.clock import Tick
from game.world.events import VISITOR, BondChanged, Event

Pair = tuple[str, str]


def acquaintances(events: Iterable[Event]) -> dict[Pair, Tick]:
    """Residents who both know the other by name, and since when."""
    knows: set[Pair] = set()
    mutual: dict[Pair, Tick] = {}
    for event in events:
        if isinstance(event, BondChanged) and VISITOR not in (event.who, event.to[0]):
            one, other = event.who, event.to[0]
            knows.add((one, other))
            if (other, one) in knows:
                mutual.setdefault((min(one, other), max(one, other)), event.tick)
    return mutual


def density(pairs: int, residents: int) -> float:
    return pairs / (residents * (residents - 1) / 2) if residents > 1 else 0.0
