"""A query is something that a mind wants to know, with how the reply is read and what is done with it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, TypeVar

from game.base.plugins import Part, Rulebook, saved_with_name
from game.base.text import one_line
from game.base.words import as_sentence, keywords, sentences
from game.language.pack import Language
from game.llm.question import Priority, Prompt, Question, Recalled, Reply
from game.questions.instincts import NO_GUESS, Examples, Guess, Odds
from game.questions.prompts import Primer, slot_claims
from game.questions.reading import Unusable, odds_by_key
from game.world.clock import MINUTE, Tick

if TYPE_CHECKING:
    from game.mind.resident import Mind

T = TypeVar("T")


class Query(Part, ABC, Generic[T]):
    """A subclass's fields are what it needs to use the answer. They go into saves."""

    table: ClassVar[str]  # its prompt in the pack; by default its `name`
    reusable: ClassVar[bool] = False  # the same prompt may be answered from the cache
    attempts: ClassVar[int] = 3  # before it falls back
    awaited: ClassVar[bool] = False  # they do not answer in a talk until this is settled
    leeway: ClassVar[int] = 45  # minutes by which it may be late in live play, before the clock slows for it

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if hasattr(cls, "name") and not hasattr(cls, "table"):
            cls.table = cls.name

    def ask(
        self,
        mind: Mind,
        prompt: Prompt,
        minutes: float | None,
        priority: Priority = Priority.BACKGROUND,
        recalled: Sequence[Recalled] = (),
        keeping: str = "",
        guess: Guess = NO_GUESS,
    ) -> int:
        """Files a question whose answer is needed in so many minutes; with None, before the next tick."""
        pending = mind.commons.shared.pending
        due = due_in(mind, minutes)
        common = pending.next_id(), self.name, mind.name, prompt, due, priority, keeping, tuple(recalled)
        question = Filed(*common, query=self, guess=guess)
        pending.file(question, self.reusable, guess.settled)
        for each in recalled:
            mind.stream.touch(each.memory, mind.now)
        return question.id

    @classmethod
    def is_asked_by(cls, mind: Mind) -> bool:
        return mind.commons.shared.pending.is_asking(mind.name, cls.name)

    @classmethod
    def primer(cls, mind: Mind) -> Primer:
        return Primer.of(mind.language[cls.table])

    @classmethod
    def wording(cls, mind: Mind, key: str = "asks", /, **fields: object) -> str:
        """One of the texts in its table."""
        return mind.language.text(f"{cls.table}.{key}", **fields)

    def borrows(self, mind: Mind, answer: str, question: Question) -> bool:
        """Whether an answer has copied from the examples."""
        return mind.language.borrows(f"{self.table}.borrowed", answer, question.prompt.turns[-1])

    def holds(self, mind: Mind) -> bool:
        """Whether the answer still matters."""
        return True

    def due_again(self, mind: Mind, question: Filed) -> Tick:
        """When another try falls due."""
        return question.due

    @abstractmethod
    def read(self, mind: Mind, question: Filed, reply: Reply) -> T:
        """The answer in the model's reply. It changes nothing, and may raise Unusable."""

    @abstractmethod
    def fall_back(self, mind: Mind, question: Filed) -> T:
        """The answer when the model gives none."""

    @abstractmethod
    def use(self, mind: Mind, question: Filed, answer: T) -> None: ...


class Choice(Query[T]):
    """A query that is answered with one of the `labels` in its table."""

    read_ahead: ClassVar[bool] = False  # its primer has a cache slot to itself, and is read as play begins

    @classmethod
    def prompt(cls, mind: Mind, text: str, count: int | None = None) -> Prompt:
        return cls.primer(mind).choose(
            text, labels=tuple(mind.language[cls.table]["labels"].values())[:count]
        )

    def labels(self, mind: Mind) -> Examples:
        return dict.fromkeys(mind.language[self.table]["labels"], ())

    def odds(self, mind: Mind, question: Question, reply: Reply) -> Odds:
        return odds_by_key(self.labels(mind), question, reply)


@dataclass(frozen=True, kw_only=True)
class Filed(Question):
    """A question for the model, with the query behind it."""

    query: Annotated[Query[Any], saved_with_name(Query)]
    guess: Guess = NO_GUESS  # an instinct's


def due_in(mind: Mind, minutes: float | None) -> Tick:
    return mind.now + (0 if minutes is None else max(1, int(minutes * MINUTE)))


def first_sentence(question: Question, reply: Reply, longest: int = 200) -> str:
    """The first sentence of a reply. Raises Unusable if it is empty, cut short or too long."""
    parts = sentences(one_line(reply.whole(question.prompt)).strip('"“”'))
    if (
        not parts
        or len(keywords(reply.text)) < 2
        or (reply.cut and len(parts) < 2)
        or len(parts[0]) > longest
    ):
        raise Unusable("it is not a whole thought")
    return as_sentence(parts[0])


def own_sentence(mind: Mind, question: Question, reply: Reply) -> str:
    """The first sentence of a reply in which a resident speaks of themselves. Raises Unusable."""
    if not mind.language.mentions_exactly("words.own", sentence := first_sentence(question, reply)):
        raise Unusable("it is not about them")
    return sentence


def families(language: Language, rulebook: Rulebook) -> list[Prompt]:
    """A prompt for each of the server's cache slots that the queries will use."""
    tables = (language[query.table] for query in rulebook.classes(Query).values())
    return slot_claims(language, (table.get("heading", table["system"]) for table in tables))
