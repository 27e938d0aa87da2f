"""One resident's mind: their state and memories, and the few things that every faculty needs."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from hashlib import blake2b
from typing import Any, TypeVar

from game.base.words import given_name, keywords
from game.language.dates import read_period
from game.language.pack import Language
from game.llm.question import Priority, Prompt, Question, Recalled
from game.mind.commons import Commons
from game.mind.memory.record import Memory
from game.mind.memory.retrieval import Cue, retrieve
from game.mind.memory.stream import Stream
from game.mind.persona import Persona
from game.mind.prompting.kind import Kind
from game.mind.prompting.speech import Voice
from game.mind.social.acts import Act
from game.mind.state import Intention, MindState
from game.world.clock import MINUTE, Tick
from game.world.events import VISITOR

T = TypeVar("T")


class Mind:
    def __init__(self, persona: Persona, commons: Commons, state: MindState | None = None) -> None:
        self.persona = persona
        self.name = persona.name
        self.commons = commons
        self.world = commons.world
        self.tuning = commons.tuning
        self.body = commons.world.bodies[persona.name]
        self.state = state or MindState()
        self.stream = Stream()

    @property
    def language(self) -> Language:
        return self.commons.language

    @property
    def now(self) -> Tick:
        return self.world.state.now

    @property
    def deep(self) -> bool:
        return self.commons.books.depth == "full"

    @property
    def over_budget(self) -> bool:
        """They have had their share of the model for today."""
        return not self.deep and self.state.tokens_today >= self.tuning.token_budget

    def chance(self, purpose: str, tick: Tick | None = None) -> float:
        """From 0 to 1, fixed by the seed, the resident, the tick and the purpose, whatever else was drawn."""
        key = f"{self.commons.books.seed}|{self.name}|{self.now if tick is None else tick}|{purpose}"
        return int.from_bytes(blake2b(key.encode(), digest_size=6).digest()) / 2**48

    def pick(self, purpose: str, options: Sequence[T]) -> T:
        return options[int(self.chance(purpose) * len(options))]

    def ask(
        self,
        kind: Kind[Any],
        prompt: Prompt,
        minutes: float | None,
        priority: Priority = Priority.BACKGROUND,
        recalled: Sequence[Recalled] = (),
        **about: Any,
    ) -> int:
        """Files a question whose answer is needed in so many minutes; with None, before the next tick."""
        desk = self.commons.books.desk
        due = self.now + (0 if minutes is None else max(1, int(minutes * MINUTE)))
        question = Question(
            desk.next_id(), kind.name, self.name, prompt, due, priority, about, tuple(recalled)
        )
        desk.file(question, kind.reusable, settled=about.get("settled", False))
        for each in recalled:
            self.stream.touch(each.memory, self.now)
        return question.id

    def is_asking(self, *kinds: Kind[Any]) -> bool:
        return any(self.commons.books.desk.is_asking(self.name, kind.name) for kind in kinds)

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

    def likeness(self, text: str, other: str) -> float:
        """The cosine of their meanings."""
        return round(float(self.commons.embed(text) @ self.commons.embed(other)), 3)

    def name_of(self, who: str) -> str:
        """Nobody's name is known by sight."""
        if who != self.name and who not in self.state.bonds:
            return str(self.language["people.stranger"])
        return self.commons.books.visitor_name if who == VISITOR else who

    def first_name_of(self, who: str) -> str:
        name = self.name_of(who)
        return given_name(name) if who == self.name or who in self.state.bonds else name

    def warmth(self, who: str) -> float:
        return self.state.bonds[who].total("liking", self.now) if who in self.state.bonds else 0.0

    def trust(self, who: str) -> float:
        return self.state.bonds[who].total("trust", self.now) if who in self.state.bonds else 0.0

    def attraction(self, who: str) -> float:
        return self.state.bonds[who].total("attraction", self.now) if who in self.state.bonds else 0.0

    def answer_with(self, verb: str, event: int | None) -> None:
        if talk := self.commons.talk_of(self.name):
            talk.settle(self.name, event, verb)

    def owe(self, verb: str, fact: str = "", **parts: Any) -> None:
        """It is said to the visitor in place of a free reply, if they are still there to hear it."""
        if (talk := self.commons.talk_of(self.name)) and VISITOR in talk.speakers:
            talk.owed.append(Act(verb, self.name, VISITOR, fact, **parts))

    def interrupt(self) -> None:
        """Whatever they were in the middle of, they choose afresh."""
        self.state.steps, self.state.step, self.state.door = [], None, ""

    def cut_step_short(self) -> None:
        """They end the step that they are on, if any, and keep the rest."""
        if self.state.until:
            self.state.until = self.now

    def note_heard(self, person: str, story: int) -> None:
        """So as not to tell them twice."""
        if person != self.name and story not in (known := self.state.shared.setdefault(person, [])):
            known.append(story)

    def intending(self, *verbs: str) -> list[Intention]:
        return [each for each in self.state.intentions if each.status == "open" and each.verb in verbs]

    @property
    def gatherings(self) -> list[Intention]:
        """All that they know of and that are still to come, whether or not they are going."""
        return [each for each in self.state.intentions if each.verb == "attend" and each.end > self.now]

    @property
    def aims(self) -> list[Memory]:
        """What is most on their mind."""
        return [memory for aim in self.intending("spread") if (memory := self.stream.get(aim.memory))]

    @property
    def voice(self) -> Voice:
        return Voice(self.name, self.persona.voice[:120] or self.traits, self.persona.sayings)

    @property
    def traits(self) -> str:
        return ", ".join(self.persona.traits[:3]) or str(self.language["people.ordinary"])

    @property
    def summary(self) -> str:
        """Who I am, what I do and how it is going."""
        return f"{self.persona.about} {self.state.outlook}".strip()
