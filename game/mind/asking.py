"""What every kind of question is made of: a prompt with examples, a reader, a check and a fallback."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Generic, TypeVar

from game.llm.question import Prompt, Question, Reply
from game.words import words

if TYPE_CHECKING:
    from game.mind.mind import Mind

T = TypeVar("T")

# Rare questions all open with this word, which makes them share one slot of the server's prompt cache
# and leaves the others to the frequent ones.
RARE = "Briefly:"


class Unusable(Exception):
    """A reply that fails its check. The message says how."""


class Kind(ABC, Generic[T]):
    name: ClassVar[str]
    reusable: ClassVar[bool] = False  # whether the same prompt may be answered from the cache

    def holds(self, mind: "Mind", question: Question) -> bool:
        """Whether the answer still matters."""
        return True

    @abstractmethod
    def read(self, mind: "Mind", question: Question, reply: Reply) -> T:
        """Changes nothing. Raises Unusable."""

    @abstractmethod
    def fall_back(self, mind: "Mind", question: Question) -> T: ...

    @abstractmethod
    def use(self, mind: "Mind", question: Question, answer: T) -> None: ...


@dataclass(frozen=True)
class Primer:
    """The unchanging start of a prompt. A small model learns more from examples as turns than from rules."""

    system: str
    examples: tuple[tuple[str, str], ...] = ()

    def write(
        self,
        *turns: str,
        opening: str = "",
        tokens: int,
        temperature: float = 0.5,
        stop: tuple[str, ...] = ("\n",),
    ) -> Prompt:
        return Prompt(self.system, self._turns(turns), opening, tokens, temperature, stop)

    def choose(self, text: str, labels: tuple[str, ...]) -> Prompt:
        return Prompt(self.system, self._turns((text,)), labels=labels)

    def _turns(self, turns: tuple[str, ...]) -> tuple[str, ...]:
        return (*(turn for example in self.examples for turn in example), *turns)


def odds(question: Question, reply: Reply) -> dict[str, float]:
    """Of each label. A server without logprobs is taken at its word."""
    labels = question.prompt.labels
    if sum(reply.odds.get(label, 0.0) for label in labels) > 0.99:
        return {label: reply.odds.get(label, 0.0) for label in labels}
    said = words(reply.text)[:1]
    meant = [label for label in labels if said and label.lower().startswith(said[0])]
    if len(meant) != 1:
        raise Unusable(f"it is not one of {', '.join(labels)}")
    return {label: float(label == meant[0]) for label in labels}


def likeliest(question: Question, reply: Reply) -> str:
    chances = odds(question, reply)
    return max(chances, key=chances.__getitem__)
