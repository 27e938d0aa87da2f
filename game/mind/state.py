"""All of a mind that changes during play, but for its memories, as it goes into a save."""

from dataclasses import dataclass, field
from typing import Literal

from game.world.clock import Tick
from game.world.town import Address

BlockKind = Literal["sleep", "wash", "meal", "work", "habit", "free", "outing"]


@dataclass(frozen=True)
class Block:
    """A stretch of the day's plan."""

    start: Tick
    end: Tick
    text: str  # "write my paper"
    place: Address
    kind: BlockKind

    @property
    def essential(self) -> bool:
        """Done late rather than not at all."""
        return self.kind in ("wash", "meal")

    @property
    def notable(self) -> bool:
        """Worth a mention in an account of the day."""
        return not self.essential and self.kind != "sleep"

    def continues(self, other: "Block | None") -> bool:
        return other is not None and (self.text, self.place) == (other.text, other.place)


@dataclass(frozen=True)
class Step:
    """A few minutes of a block."""

    text: str  # "making breakfast"
    use: str  # "cooking"
    place: Address  # a room; outdoors, they stay where they are
    thing: Address = ""
    minutes: int = 10
    essential: bool = False


@dataclass
class Occasion:
    """Something with a time and a place that one could go to."""

    what: str  # "a birthday party"
    place: Address
    start: Tick
    end: Tick
    host: str = ""
    public: bool = True  # others may be asked along
    story: int = 0
    memory: int = 0
    source: int | None = None  # the event through which they learned of it
    going: bool | None = None
    reason: str = ""  # for not going
    forgotten: bool = False  # only where commitments are switched off
    called_off: bool = False
    over: bool = False  # and looked back on
    moved: bool = False  # to another time or place; kept so that stale word of it is not believed


@dataclass
class Bond:
    """Someone known by name."""

    relation: str  # "my wife"
    warmth: float = 0.0  # -1 to 1


@dataclass
class MindState:
    # The day
    plan: list[Block] = field(default_factory=list)  # without gaps, up to the next waking
    wishes: list[Block] = field(default_factory=list)  # what the model planned, before work and meals go in
    occasions: list[Occasion] = field(default_factory=list)
    aims: list[int] = field(default_factory=list)  # memories of what is most on their mind
    last_essential: Tick = 0  # the start of the last wash or meal begun

    # The moment
    block: Block | None = None
    parts: list[str] = field(default_factory=list)  # the block, split by the model
    parts_call: int | None = None
    parts_done: int = 0
    steps: list[Step] = field(default_factory=list)
    step: Step | None = None
    until: Tick | None = None  # when the step ends; None while on the way to it
    door: Address = ""  # where they wait to be let in
    patience: Tick = 0  # when they will give up waiting
    last_toilet: Tick = 0

    # The town as they last saw it
    visited: dict[Address, Tick] = field(default_factory=dict)
    believed: dict[Address, str] = field(default_factory=dict)  # objects that were not as usual
    faulty: list[Address] = field(default_factory=list)
    noticed: list[str] = field(default_factory=list)

    # People
    bonds: dict[str, Bond] = field(default_factory=dict)
    shared: dict[str, list[int]] = field(default_factory=dict)  # the stories that each is known to have heard
    asked_after: list[int] = field(default_factory=list)
    met: dict[str, Tick] = field(default_factory=dict)  # the last talk with each
    talks_today: int = 0

    # Reflection
    stirred: float = 0.0  # importance since the last one
    reflected: int = 0  # the newest memory at the time
    reflected_at: Tick = 0
    outlook: str = ""  # the last insight about their own life
    tokens_today: int = 0
