"""A resident's plan for the day, and what they are doing at this moment."""

from dataclasses import dataclass, field
from typing import Literal

from game.mind.state import State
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
    goal: int | None = None  # the event of the goal that it serves

    @property
    def essential(self) -> bool:
        """Whether it is done late rather than not at all."""
        return self.kind in ("wash", "meal")

    @property
    def notable(self) -> bool:
        """Whether it is worth a mention in an account of the day."""
        return not self.essential and self.kind != "sleep"

    @property
    def leisurely(self) -> bool:
        """Whether they would readily break it off for something else."""
        return self.kind in ("free", "habit")

    def continues(self, other: "Block | None") -> bool:
        return other is not None and (self.text, self.place) == (other.text, other.place)

    def overlaps(self, other: "Block") -> bool:
        return self.start < other.end and other.start < self.end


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
    goal: int | None = None  # the event of the goal that it serves


class Timetable(State):
    name = "timetable"
    blocks: list[Block] = field(default_factory=list)  # without gaps, up to the next waking
    wishes: list[Block] = field(default_factory=list)  # what the model planned, before work and meals go in
    last_essential: Tick = 0  # the start of the last wash or meal begun


class Activity(State):
    name = "activity"
    block: Block | None = None
    parts: list[str] = field(default_factory=list)  # the block, split by the model
    parts_call: int | None = None
    parts_done: int = 0
    steps: list[Step] = field(default_factory=list)  # still to come
    step: Step | None = None
    until: Tick | None = None  # when the step ends; None while on the way to it
    door: Address = ""  # where they wait to be let in
    patience: Tick = 0  # when they will give up waiting
    last_toilet: Tick = 0
    last_wash: Tick = 0

    def interrupt(self) -> None:
        """Drops all their steps, so that they choose afresh."""
        self.steps, self.step, self.door = [], None, ""

    def cut_short(self, now: Tick) -> None:
        """Ends the step that they have begun, if any, and keeps the rest."""
        if self.until:
            self.until = now

    def change_to(self, step: Step | None) -> None:
        self.step, self.until, self.door = step, None, ""
