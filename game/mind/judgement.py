"""A query that an instinct answers. Only where that is unsure, or cannot read, is the model asked."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from game.llm.question import Priority, Prompt, Reply
from game.mind.query import Choice, Filed
from game.questions.instincts import Examples, Odds, examples_in
from game.questions.prompts import labelling

if TYPE_CHECKING:
    from game.mind.resident import Mind

T = TypeVar("T")
INCOMPLETE = 0.25  # what is left of a label's odds when the text names no place or person for it
LONGEST = 300  # characters of a text that the model is shown


class Judgement(Choice[T]):
    reusable = True
    head: ClassVar[str]  # the instinct's
    sure: ClassVar[float] = 0.7  # the odds from which the instinct's answer stands

    def put(
        self,
        mind: Mind,
        text: str,
        other: str = "",
        *,
        minutes: float | None = 0,
        priority: Priority = Priority.BACKGROUND,
        asks: str = "",
    ) -> int:
        """`asks` is how it is put to the model, if that is more than the text."""
        familiar = mind.commons.by_first_names(text)
        guess = mind.commons.instincts.guess(
            self.head, self.labels(mind), familiar, other, self.gist(mind, familiar)
        )
        if guess.informed and self.is_sure(guess.odds):
            guess, prompt = replace(guess, settled=True), Prompt("", (f"{text}\n{other}".strip(),))
        else:
            prompt = self.prompt(mind, asks or text[:LONGEST])
        return self.ask(mind, prompt, minutes, priority, guess=guess)

    def is_sure(self, odds: Odds) -> bool:
        """Whether the instinct's answer stands without the model."""
        return max(odds.values()) >= self.sure

    def gist(self, mind: Mind, text: str) -> str:
        """The part of a text, or of an example, that tells one label from another."""
        return text

    def read(self, mind: Mind, question: Filed, reply: Reply) -> T:
        return self.decide(mind, self.odds(mind, question, reply))

    def fall_back(self, mind: Mind, question: Filed) -> T:
        return self.decide(mind, dict(question.guess.odds))

    @abstractmethod
    def decide(self, mind: Mind, odds: Odds) -> T:
        """The answer, whoever gave the odds. They leave out hopeless labels, and are empty if nobody knew."""


class Sorting(Judgement[T]):
    """A judgement whose answers are a table of the pack, where each has a meaning and some examples."""

    @classmethod
    @abstractmethod
    def sorts(cls, mind: Mind) -> Mapping[str, Any]: ...

    @classmethod
    def prompt(cls, mind: Mind, text: str, count: int | None = None) -> Prompt:
        return labelling(mind.language[cls.table], cls.sorts(mind), text)

    def labels(self, mind: Mind) -> Examples:
        examples = examples_in(self.sorts(mind))
        return {label: [self.gist(mind, each) for each in some] for label, some in examples.items()}
