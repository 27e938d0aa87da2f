"""All of a mind that changes during play, but for its memories, as it goes into a save."""

from dataclasses import dataclass, field
from typing import Literal

from game.world.clock import DAY, Tick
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
    errand: bool = False  # it is no part of the plan, and does not end with a block
    person: str = ""  # whom they go up to, once they can see them


@dataclass
class Intention:
    """Something that they mean to do, or were asked to."""

    verb: str  # an errand's, or one of `verbs.INTENDED`
    text: str  # "a birthday party", "show Robin the way to the library"
    to: str = ""  # whom it is done to, or with
    place: Address = ""
    start: Tick = 0
    end: Tick = 0  # when it is over, or too late
    asker: str = ""  # nobody, if it is their own idea
    host: str = ""
    public: bool = False  # others may be asked along
    fact: str = ""  # what they have to say
    story: int | None = None
    memory: int | None = None
    source: int | None = None  # the event that led to it
    event: int | None = None  # in which it was taken on
    status: Literal["weighing", "open", "done", "refused", "dropped"] = "weighing"
    reason: str = ""  # for refusing or dropping it
    tried: Tick = 0  # when they last set out to do it, or were at the place of an appointment
    cancelled: bool = False  # it was dropped because the gathering is off
    together: bool = False  # the other came to the meeting too
    forgotten: bool = False  # only where commitments are switched off


@dataclass(frozen=True)
class Reason:
    """One cause of an opinion."""

    kind: str  # the verb or other cause behind it, or "tie"
    text: str  # "Robin insulted me."
    tick: Tick
    memory: int | None = None
    liking: float = 0.0
    trust: float = 0.0
    attraction: float = 0.0
    days: float = 0.0  # in which half of it fades; with none, it lasts

    def left(self, now: Tick) -> float:
        return float(0.5 ** ((now - self.tick) / DAY / self.days)) if self.days else 1.0

    def strength(self, now: Tick) -> float:
        return max(abs(self.liking), abs(self.trust), abs(self.attraction)) * self.left(now)


@dataclass
class Bond:
    """Someone known by name."""

    relation: str  # "my wife"
    reasons: list[Reason]  # the tie comes first

    def of(self, *kinds: str) -> list[Reason]:
        return [each for each in self.reasons if each.kind in kinds]

    def total(self, axis: Literal["liking", "trust", "attraction"], now: Tick) -> float:
        """From -1 to 1."""
        felt: float = sum(getattr(each, axis) * each.left(now) for each in self.reasons)
        return round(max(-1.0, min(1.0, felt)), 2)


@dataclass
class MindState:
    # The day
    plan: list[Block] = field(default_factory=list)  # without gaps, up to the next waking
    wishes: list[Block] = field(default_factory=list)  # what the model planned, before work and meals go in
    intentions: list[Intention] = field(default_factory=list)  # ended ones too, for a few days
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
    last_wash: Tick = 0

    # The town as they last saw it
    visited: dict[Address, Tick] = field(default_factory=dict)
    believed: dict[Address, str] = field(default_factory=dict)  # objects that were not as usual
    faulty: list[Address] = field(default_factory=list)
    noticed: list[str] = field(default_factory=list)
    claims: dict[Address, int] = field(default_factory=dict)  # memories of hearsay, to check on sight

    # People
    bonds: dict[str, Bond] = field(default_factory=dict)
    shared: dict[str, list[int]] = field(default_factory=dict)  # the stories that each is known to have heard
    to_ask_after: list[int] = field(default_factory=list)  # memories of what others said that they wanted
    met: dict[str, Tick] = field(default_factory=dict)  # the last talk with each
    seen: dict[str, Tick] = field(default_factory=dict)  # the last sight of each
    missing: dict[str, Tick] = field(default_factory=dict)  # since when each colleague has been waited for
    talks_today: int = 0
    mood: str = "calm"  # as last announced

    # Reflection
    unreflected: float = 0.0  # importance since the last one
    reflected: int = 0  # the newest memory at the time
    reflected_at: Tick = 0
    outlook: str = ""  # the last insight about their own life
    tokens_today: int = 0
