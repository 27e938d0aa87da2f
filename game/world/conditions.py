"""What an object's state means. Any words may be typed; they are taken once as one of a few natures."""

from dataclasses import dataclass, field

from game.world.clock import Tick
from game.world.town import Address


@dataclass(frozen=True)
class Nature:
    """One of the language pack's `[natures]`."""

    name: str
    usable: bool = True
    urgent: bool = False  # people drop everything
    dangerous: bool = False  # its room is barred
    spreads: bool = False
    sensed: bool = False  # through the building, and from the street
    attracts: bool = False
    portions: int = 0  # after so many it is used up
    tells: bool = False  # it is read
    work: int = 0  # minutes that one person takes to put it right
    supplies: str = ""  # the need that a shop has to meet first
    lasts: int = 0  # minutes after which it ends by itself
    leaves: str = ""  # the nature of what is left when it ends


@dataclass
class Condition:
    """How one object is now."""

    nature: Nature
    since: Tick
    origin: Address  # the object that it began with
    story: int | None = None  # shared by all who know of it
    hands: list[str] = field(default_factory=list)  # who has dropped everything for it
    progress: int = 0  # minutes of work done, or portions taken
    spread: int = 0  # at its origin, how many objects it has reached
