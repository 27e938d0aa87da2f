"""The visitor's life, as it goes into a save."""

from dataclasses import dataclass, field
from typing import Literal

from game.world.clock import Tick
from game.world.town import Address

Status = Literal["unasked", "asked", "promised", "declined", "done", "failed", "lapsed"]


@dataclass
class Task:
    """One step of a request."""

    kind: Literal["talk", "ask", "change", "apology", "word", "guest", "buy", "bring", "mend", "report"]
    text: str
    person: str = ""  # to speak to; with a `say` and no person, anyone will do
    place: Address = ""
    thing: Address = ""
    item: str = ""
    say: str = ""  # a line that would do it
    verb: str = ""  # of that line
    done: bool = False


@dataclass
class Favour:
    asker: str
    title: str
    plea: str  # how they ask
    tasks: list[Task]
    end: Tick
    pay: int
    start: Tick = 0  # of the gathering that it is for
    id: int = 0  # the event in which they resolved to ask
    status: Status = "unasked"

    @property
    def is_open(self) -> bool:
        return self.status in ("asked", "promised")


@dataclass
class Tour:
    guide: str
    stops: list[Address]  # still to come


@dataclass(frozen=True)
class Glimpse:
    """Where someone was at one moment, and whom they saw there, of those whom they know."""

    tick: Tick
    who: str
    place: Address
    saw: tuple[str, ...]


@dataclass
class Crime:
    culprit: str
    victim: str
    place: Address
    thing: Address  # what was spoiled; otherwise `item` was taken
    item: str
    motive: str
    tick: Tick
    found: Tick = 0
    accused: list[str] = field(default_factory=list)


@dataclass
class LifeState:
    stays: bool = False
    bed: Address = ""
    tour: Tour | None = None
    favours: list[Favour] = field(default_factory=list)  # ended ones too, for a few days
    glimpses: list[Glimpse] = field(default_factory=list)
    crime: Crime | None = None
    standing: int | None = None  # the line with which the visitor became a candidate
    counted: bool = False
