"""What a resident means to do. Taking it on and ending it are events, so a promise can be checked."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self, TypeVar

from game.base.plugins import Part, saved_with_name
from game.mind.activity import Block, Step
from game.mind.importance import remember
from game.mind.memory.record import Memory
from game.mind.state import State
from game.world.clock import DAY, Tick
from game.world.events import Intended, Outcome
from game.world.town import Address

if TYPE_CHECKING:
    from game.mind.resident import Mind

PATIENCE = 2 * DAY  # for which a goal that concerns someone stands
MOST_AIMS = 3
SPREAD_FOR = 4 * DAY
COLD = -0.2  # the liking below which someone is treated coldly

Result = Literal["done", "dropped", "refused"]


@dataclass(frozen=True)
class Excuse:
    """Why they refuse or give up. Logic goes by `why`, and never by the words."""

    why: str  # its key under [reasons] in the pack
    text: str


class Goal(Part):
    """A subclass sets `name`, and overrides what it needs of the methods from `obstacle` on."""

    errand: ClassVar[bool] = False  # it is a promise that they would mention if asked
    absorbing: ClassVar[bool] = False  # they stop to talk to nobody meanwhile
    avoids: ClassVar[bool] = False  # they keep away from `to`
    leaves_work: ClassVar[bool] = False
    carries_story: ClassVar[bool] = False  # its story is passed on through it, and not as news
    layer: ClassVar[int] = 0  # a lower one goes into the day's plan first

    text: str  # after "I will": "show Robin the way to the library"
    to: str = ""  # whom it is done to, or with
    place: Address = ""
    start: Tick = 0
    end: Tick = 0  # when it is over, or too late
    asker: str = ""  # nobody, if it is their own idea
    story: int | None = None
    memory: int | None = None
    source: int | None = None  # the event that led to it
    event: int | None = None  # in which it was taken on
    status: Literal["weighing", "open"] | Result = "weighing"
    excuse: Excuse | None = None

    @classmethod
    def towards(cls, mind: Mind, to: str, memory: int | None = None, **fields: Any) -> Self:
        """A goal that concerns someone, and rests on a memory. Its words are under [intentions]."""
        goal = cls(text="", to=to, memory=memory, **{"end": mind.now + PATIENCE, **fields})
        goal.text = mind.language.text(f"intentions.{goal.verb}", name=mind.first_name_of(to))
        if behind := mind.stream.get(memory):
            goal.story, goal.source = behind.story, behind.source
        return goal

    @property
    def verb(self) -> str:
        """What its events call it."""
        return self.name

    @property
    def is_open(self) -> bool:
        return self.status == "open"

    @property
    def is_agreed(self) -> bool:
        return self.status in ("open", "done")

    @property
    def reason(self) -> str:
        return self.excuse.text if self.excuse else ""

    def take_on(self, mind: Mind) -> None:
        mind.agenda.add(self)
        self.status = "open"
        fields = {"source": self.source, "start": self.start or None, **self.particulars()}
        self.event = mind.world.emit(Intended(**self._about(mind), memory=self.memory, **fields)).id

    def refuse(self, mind: Mind, excuse: Excuse) -> None:
        """They never took it on, so its outcome points to the request."""
        self.status, self.excuse = "refused", excuse
        self._report(mind, "refused", source=self.source)

    def finish(self, mind: Mind) -> None:
        self._end(mind, "done", None)

    def drop(self, mind: Mind, why: str, **fields: object) -> None:
        self._end(mind, "dropped", mind.excuse(why, **fields))

    def drop_with(self, mind: Mind, excuse: Excuse | None) -> None:
        self._end(mind, "dropped", excuse)

    def _end(self, mind: Mind, result: Result, excuse: Excuse | None) -> None:
        was_open, self.status, self.excuse = self.is_open, result, excuse
        if was_open:
            self._report(mind, result, intention=self.event)
            self.after_ending(mind)

    def _report(self, mind: Mind, result: Result, **link: Any) -> None:
        fields = self.particulars() | link
        mind.world.emit(Outcome(**self._about(mind), result=result, reason=self.reason, **fields))

    def _about(self, mind: Mind) -> dict[str, Any]:
        to = (self.to,) if self.to else ()
        return {"who": mind.name, "place": self.place, "to": to, "text": self.text, "verb": self.verb}

    def obstacle(self, mind: Mind) -> Excuse | None:
        """What rules it out when they are asked to, whatever they would like."""
        return mind.excuse("dislike") if mind.warmth(self.sponsor(mind)) < COLD else None

    def sponsor(self, mind: Mind) -> str:
        """For whose sake they would agree to it."""
        return self.asker

    def agree(self, mind: Mind) -> None:
        """They have been asked, and say yes."""
        self.take_on(mind)

    def lay_out(self, mind: Mind, blocks: list[Block], day: Tick) -> list[Block]:
        """A day's plan, with time made in it for this."""
        return blocks

    def next_step(self, mind: Mind) -> Step | None:
        """What they do about it now, in place of their plan."""
        return None

    def on_arrival(self, mind: Mind) -> None:
        """They have begun a step somewhere, for this goal or for any other."""

    def expire(self, mind: Mind) -> None:
        """Its `end` has come, and it is still open."""

    def after_ending(self, mind: Mind) -> None:
        """They remember how a request went, so that they can tell whoever asked."""
        if self.asker:
            text = self.recollection(mind)
            remember(mind, "observation", text, 4, source=self.event, people=(self.asker,))

    def recollection(self, mind: Mind) -> str:
        asker = mind.first_name_of(self.asker)
        return mind.language.text(f"memories.{self.status}", text=self.text, name=asker, reason=self.reason)

    def activity(self, mind: Mind) -> str:
        """What they would be doing: "attend a birthday party"."""
        return self.text

    def account(self, mind: Mind) -> str:
        """How its story now stands, if the memory of hearing it would be out of date."""
        return ""

    def particulars(self) -> dict[str, Any]:
        """More fields for its events."""
        return {}


AnyGoal = Annotated[Goal, saved_with_name(Goal)]
G = TypeVar("G", bound=Goal)


class Spread(Goal):
    """Passing a thought round. It is what is most on their mind."""

    name = "spread"

    @classmethod
    def of(cls, mind: Mind, thought: Memory) -> Self:
        return cls(
            text=thought.text, end=mind.now, story=thought.story, memory=thought.id, source=thought.source
        )

    def take_on(self, mind: Mind) -> None:
        super().take_on(mind)
        for aim in mind.agenda.open(Spread)[:-MOST_AIMS]:
            aim.drop(mind, "crowded")

    def expire(self, mind: Mind) -> None:
        """It is old news after a few days, unless it is about something still to come."""
        ahead = (
            each for each in mind.agenda.open(Goal) if each.memory == self.memory and not each.leaves_work
        )
        if mind.now - self.end > SPREAD_FOR and not any(each.end > mind.now for each in ahead):
            self.finish(mind)


def stop_spreading(mind: Mind, memory: int | None) -> None:
    for aim in mind.agenda.open(Spread):
        if aim.memory == memory:
            aim.finish(mind)


class Agenda(State):
    name = "agenda"
    goals: list[AnyGoal] = field(default_factory=list)  # ended ones too, for a few days

    def add(self, goal: Goal) -> None:
        if not any(each is goal for each in self.goals):
            self.goals.append(goal)

    def all(self, kind: type[G]) -> list[G]:
        return [goal for goal in self.goals if isinstance(goal, kind)]

    def open(self, kind: type[G]) -> list[G]:
        return [goal for goal in self.goals if goal.status == "open" and isinstance(goal, kind)]

    def has_had(self, goal: Goal) -> bool:
        """Whether they have lately set themselves the same, so that nobody does one thing every day."""
        return any((each.verb, each.to) == (goal.verb, goal.to) for each in self.goals)

    @property
    def avoided(self) -> list[str]:
        return [goal.to for goal in self.goals if goal.avoids and goal.is_open]

    @property
    def has_left_work(self) -> bool:
        return any(goal.leaves_work and goal.is_open for goal in self.goals)
