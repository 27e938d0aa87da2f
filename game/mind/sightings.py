"""The town as a resident last saw it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from game.mind.state import State
from game.world.clock import Tick
from game.world.town import Address, Tile


class Sightings(State):
    name = "sightings"
    visited: dict[Address, Tick] = field(default_factory=dict)
    faulty: list[Address] = field(default_factory=list)  # objects that they know to be of no use
    noticed: list[str] = field(default_factory=list)  # the last few sights of people
    seen: dict[str, Tick] = field(default_factory=dict)  # the last sight of each person whom they know
    shared: dict[int, list[str]] = field(default_factory=dict)  # by story: who else was there

    def note(self, thing: Address, is_usable: bool) -> None:
        self.faulty = [each for each in self.faulty if each != thing]
        if not is_usable:
            self.faulty.append(thing)


@dataclass(frozen=True)
class Sight:
    """Something in the room that competes for their attention."""

    tiles: tuple[Tile, ...]
    take_in: Callable[[], None]
