"""A resident's mind: its parts, and what it can tell at a glance."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import field, replace
from hashlib import blake2b
from typing import TypeVar

from game.base.words import given_name, keywords
from game.language.dates import read_period
from game.language.pack import Language
from game.llm.question import Recalled
from game.mind.activity import Activity, Timetable
from game.mind.commons import Commons
from game.mind.goals import Agenda, Excuse, Spread
from game.mind.memory.record import Memory
from game.mind.memory.stream import Stream
from game.mind.persona import Persona
from game.mind.relationships import Relationships
from game.mind.retrieval import Cue, retrieve
from game.mind.sightings import Sightings
from game.mind.state import State, States
from game.mind.tuning import Tuning
from game.questions.speech import Voice
from game.world.clock import Tick
from game.world.events import VISITOR
from game.world.town import Address

T = TypeVar("T")


class Thinking(State):
    name = "thinking"
    unreflected: float = 0.0  # importance since the last reflection
    reflected: int = 0  # the newest memory at the time
    reflected_at: Tick = 0
    outlook: str = ""  # the last insight about their own life
    tokens_today: int = 0
    wants_gained: list[str] = field(default_factory=list)  # besides those in their file
    wants_ended: list[str] = field(default_factory=list)

    def end_want(self, text: str) -> None:
        self.wants_gained = [each for each in self.wants_gained if each != text]
        self.wants_ended.append(text)


class Mind:
    def __init__(self, persona: Persona, commons: Commons, state: Iterable[State] = ()) -> None:
        self.persona = persona
        self.name = persona.name
        self.commons = commons
        self.world = commons.world
        self.rulebook = commons.rulebook
        self.body = commons.world.bodies[persona.name]
        self.stream = Stream()
        self.state = States(state)
        self.thinking = self.state(Thinking)
        self.relationships = self.state(Relationships)
        self.bonds = self.relationships.bonds
        self.agenda = self.state(Agenda)
        self.timetable = self.state(Timetable)
        self.activity = self.state(Activity)
        self.sightings = self.state(Sightings)

    @property
    def language(self) -> Language:
        return self.commons.language

    @property
    def tuning(self) -> Tuning:
        return self.commons.tuning

    @property
    def now(self) -> Tick:
        return self.world.state.now

    @property
    def place(self) -> Address:
        return self.world.town.place_at(self.body.tile)

    @property
    def deep(self) -> bool:
        return self.commons.shared.depth == "full"

    @property
    def over_budget(self) -> bool:
        """Whether they have had their share of the model for today."""
        return not self.deep and self.thinking.tokens_today >= self.tuning.token_budget

    def chance(self, purpose: str, tick: Tick | None = None) -> float:
        """From 0 to 1, fixed by the seed, the resident, the tick and the purpose, whatever else was drawn."""
        key = f"{self.commons.shared.seed}|{self.name}|{self.now if tick is None else tick}|{purpose}"
        return int.from_bytes(blake2b(key.encode(), digest_size=6).digest()) / 2**48

    def pick(self, purpose: str, options: Sequence[T]) -> T:
        return options[int(self.chance(purpose) * len(options))]

    def recall(
        self, text: str, count: int, fit: Callable[[Memory], bool] = lambda _: True, asked: bool = False
    ) -> list[tuple[Memory, Recalled]]:
        """The best memories for a text that are fit for the purpose, without repeats. Changes nothing."""
        people, period = tuple(self.commons.named_in(text)), read_period(text, self.now)
        cue = Cue(self.commons.embed(text), keywords(text), people, period, asked)
        found: dict[int | str, tuple[Memory, Recalled]] = {}
        own = self.commons.faculties.retrieval
        wanted = len(self.stream.memories) if own else max(100, 10 * count)
        ranked = retrieve(self.stream, cue, self.now, self.tuning, wanted)
        if own:
            # Callers that sort by relevance must keep the stand-in's order too.
            scored, order = {each.memory: each for each in ranked}, own(self.name, text, self.stream.memories)
            ranked = [replace(scored[id], relevance=1 / rank) for rank, id in enumerate(order, 1)]
        for scores in ranked:
            memory = self.stream.get(scores.memory)
            if memory and fit(memory) and len(found) < count:
                found.setdefault(memory.story or memory.text, (memory, scores))
        return list(found.values())

    def reflect_soon(self) -> None:
        self.thinking.unreflected += self.tuning.reflection_threshold

    def likeness(self, text: str, other: str) -> float:
        """The cosine of two texts' meanings."""
        return round(float(self.commons.embed(text) @ self.commons.embed(other)), 3)

    def name_of(self, who: str) -> str:
        """What they call someone, who is "a stranger" until they have met."""
        if who != self.name and who not in self.bonds:
            return str(self.language["people.stranger"])
        return self.commons.shared.visitor_name if who == VISITOR else who

    def first_name_of(self, who: str) -> str:
        name = self.name_of(who)
        return given_name(name) if who == self.name or who in self.bonds else name

    def known(self, *people: str) -> tuple[str, ...]:
        """Those of these people whom they know by name."""
        return tuple(name for name in people if name in self.bonds)

    def warmth(self, who: str) -> float:
        return self.bonds[who].total("liking", self.now) if who in self.bonds else 0.0

    def trust(self, who: str) -> float:
        return self.bonds[who].total("trust", self.now) if who in self.bonds else 0.0

    def attraction(self, who: str) -> float:
        return self.bonds[who].total("attraction", self.now) if who in self.bonds else 0.0

    def note_heard(self, person: str, story: int) -> None:
        """Notes that someone has heard a story, so as not to tell them twice."""
        if person != self.name and story not in (known := self.relationships.told.setdefault(person, [])):
            known.append(story)

    def excuse(self, why: str, **fields: object) -> Excuse:
        return Excuse(why, self.language.text(f"reasons.{why}", **fields))

    @property
    def wants(self) -> list[str]:
        standing = (each for each in self.persona.wants if each not in self.thinking.wants_ended)
        return [*standing, *self.thinking.wants_gained]

    @property
    def aims(self) -> list[Memory]:
        """What is most on their mind."""
        return [memory for aim in self.agenda.open(Spread) if (memory := self.stream.get(aim.memory))]

    @property
    def voice(self) -> Voice:
        return Voice(self.name, self.persona.voice[:120] or self.traits, self.persona.sayings)

    @property
    def traits(self) -> str:
        return ", ".join(self.persona.traits[:3]) or str(self.language["people.ordinary"])

    @property
    def summary(self) -> str:
        """Who they are, what they do and how it is going."""
        return f"{self.persona.about} {self.thinking.outlook}".strip()
