"""A town, its cast and its story, read and checked: all that a run is made from."""

from dataclasses import dataclass, field, replace
from datetime import datetime

from game.content.goals import Goal
from game.content.knowledge import Knowledge
from game.content.map.art import Art, Likeness
from game.content.plots import Election, Mystery
from game.language.pack import Language
from game.mind.persona import Persona
from game.mind.tuning import Tuning
from game.venture.model import Venture
from game.world.clock import Tick, tick_of
from game.world.commands import Arrive, Happening
from game.world.pockets import Pockets
from game.world.town import Town

DEFAULT_START = tick_of(datetime(2023, 2, 13, 6))


@dataclass(frozen=True)
class Seed:
    who: str
    text: str


@dataclass(frozen=True)
class Scenario:
    name: str = ""
    start: Tick = DEFAULT_START
    tuning: Tuning = field(default_factory=Tuning)
    seeds: tuple[Seed, ...] = ()
    happenings: tuple[Happening, ...] = ()
    description: str = ""
    goals: tuple[Goal, ...] = ()
    visitor: Arrive | None = None  # who the player is, unless they choose otherwise
    venture: Venture | None = None
    pockets: Pockets = field(default_factory=Pockets)  # the visitor's, at the start
    mystery: Mystery | None = None
    election: Election | None = None

    @property
    def plots(self) -> frozenset[str]:
        """Each opens more verbs to the visitor."""
        return frozenset(name for name in ("mystery", "election") if getattr(self, name))

    @property
    def has_goals(self) -> bool:
        return bool(self.goals or self.venture or self.plots)


@dataclass(frozen=True)
class Content:
    town: Town  # with the scenario's `[places]` already applied
    cast: dict[str, Persona]  # only the scenario's residents, by name
    scenario: Scenario = field(default_factory=Scenario)
    art: Art | None = None
    source: str = ""  # the town's folder or zip, for live editing; empty if it is not on this computer
    scenario_source: str = ""  # the scenario's name in that town, or its file's path
    language: Language = field(default_factory=Language)
    newcomers: tuple[str, ...] = ()  # who moved in during play, and so are not in the town's files
    knowledge: tuple[Knowledge, ...] = ()

    def known_to(self, name: str) -> list[str]:
        """What a resident knows as one of the town, of their household and of their workplace."""
        shared = (each for each in self.knowledge if each.is_shared_by(self.cast[name]))
        return list(dict.fromkeys(fact for each in shared for fact in each.facts))

    def with_newcomer(self, persona: Persona, likeness: Likeness) -> "Content":
        name = persona.name
        art = self.art and replace(self.art, likenesses={**self.art.likenesses, name: likeness})
        return replace(self, cast={**self.cast, name: persona}, art=art, newcomers=(*self.newcomers, name))
