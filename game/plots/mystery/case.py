"""What really happened, what people say happened, and how much of it the visitor has learnt."""

from dataclasses import dataclass, field

from game.mind.resident import Mind
from game.mind.state import State
from game.world.clock import Tick
from game.world.events import Stated
from game.world.town import Address


@dataclass
class Crime:
    culprit: str
    victim: str
    place: Address
    thing: Address  # what was spoiled; otherwise `item` was taken
    item: str
    motive: str
    tick: Tick
    whereabouts: dict[str, Address]  # the building that each resident was in at that moment
    found: Tick = 0
    deadline: Tick = 0
    accused: list[str] = field(default_factory=list)

    def chance(self, mind: Mind, purpose: str) -> float:
        """A draw that is the same whenever it is made."""
        return mind.chance(purpose, self.tick)

    def describe(self, mind: Mind, wording: str) -> str:
        """`wording` is a key under [crime.taken] and [crime.spoiled]."""
        return mind.language.text(
            f"crime.{'spoiled' if self.thing else 'taken'}.{wording}",
            victim=self.victim,
            item=self.item,
            place=mind.language.place(self.place),
            time=mind.language.time(self.tick),
        )


@dataclass(frozen=True)
class Story:
    """Where someone says that they were."""

    place: Address
    excuse: str = ""  # why they had said otherwise


@dataclass
class Suspect:
    stories: list[Story]  # they tell the first until it is contradicted, and the last is true
    signs: tuple[str, ...] = ()  # what can be noticed on them, to set against the traces

    @property
    def is_lying(self) -> bool:
        return len(self.stories) > 1


class Case(State):
    name = "case"
    crime: Crime | None = None
    suspects: dict[str, Suspect] = field(default_factory=dict)
    traces: list[str] = field(default_factory=list)  # in the order in which they are found
    examined: list[Address] = field(default_factory=list)  # each of these objects gave the visitor one
    statements: dict[str, Stated] = field(default_factory=dict)  # the last that each gave the visitor
    is_closed: bool = False

    @property
    def traces_found(self) -> list[str]:
        return self.traces[: len(self.examined)]

    def fitting(self, traces: list[str]) -> list[str]:
        """The suspects who could have left them all."""
        return [name for name, suspect in self.suspects.items() if set(traces) <= set(suspect.signs)]

    def unsolved(self, now: Tick) -> Crime | None:
        """The crime, from when it is found out until the case is won or lost."""
        crime = self.crime
        return crime if crime and crime.found and now <= crime.deadline and not self.is_closed else None
