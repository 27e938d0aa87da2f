"""What every kind of question is made of: a prompt with examples, a reader, a check and a fallback."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar
from zlib import crc32

from game.base.words import words
from game.language.pack import Language
from game.llm.question import Prompt, Question, Reply

if TYPE_CHECKING:
    from game.mind.resident import Mind

T = TypeVar("T")
SURE = 0.995


class Unusable(Exception):
    """A reply that fails its check. The message says how."""


@dataclass(frozen=True)
class Primer:
    """The unchanging start of a prompt. A small model learns more from examples as turns than from rules."""

    system: str
    examples: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, table: Mapping[str, Any]) -> "Primer":
        """From a kind's table in the language pack."""
        return cls(table["system"], tuple(map(tuple, table.get("examples", ()))))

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


def slot_claims(language: Language, systems: Iterable[str]) -> list[Prompt]:
    """The server sends a prompt to the cache slot that starts most like it, so a first word claims a slot."""
    families = dict.fromkeys(Prompt(system, ()).family for system in systems)
    return [Prompt(family, (language["priming.asks"],)) for family in families]


def labelling(table: Mapping[str, str], entries: Mapping[str, Any], text: str) -> Prompt:
    """The examples are a list that the model goes on with, which is half as long as the same in turns."""
    sorts, line = entries.values(), table["line"].format
    examples = [f"{line(text=each)} {sort['label']}" for sort in sorts for each in sort["examples"]]
    examples.sort(key=lambda example: crc32(example.encode()))  # in order, the last label would be favoured
    return Prompt(
        "\n".join([table["system"], *(table["entry"].format(**sort) for sort in sorts)]),
        (table["asks"],),
        "\n".join([*examples, line(text=text[:300])]),
        labels=tuple(sort["label"] for sort in sorts),
    )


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


def odds_by_key(keys: Iterable[str], question: Question, reply: Reply) -> dict[str, float]:
    """By each label's key in the pack, which is the same in every language."""
    return dict(zip(keys, odds(question, reply).values(), strict=False))


def is_certain(chances: Mapping[str, float]) -> bool:
    """All or nothing, as from a server with no odds, or a model that is always sure."""
    return max(chances.values()) >= SURE


class Kind(ABC, Generic[T]):
    name: ClassVar[str]
    reusable: ClassVar[bool] = False  # whether the same prompt may be answered from the cache
    attempts: ClassVar[int] = 3  # before it falls back
    table: ClassVar[str]  # in the language pack. Kinds that share one share a prompt, which is read once

    def __init_subclass__(cls) -> None:
        if hasattr(cls, "name") and not hasattr(cls, "table"):
            cls.table = cls.name

    def primer(self, mind: "Mind") -> Primer:
        return Primer.of(mind.language[self.table])

    def text(self, mind: "Mind", key: str = "asks", /, **fields: object) -> str:
        """One of this kind's own wordings."""
        return mind.language.text(f"{self.table}.{key}", **fields)

    def borrows(self, mind: "Mind", answer: str, question: Question) -> bool:
        """Whether an answer has copied from the examples."""
        return mind.language.borrows(f"{self.table}.borrowed", answer, question.prompt.turns[-1])

    def holds(self, mind: "Mind", question: Question) -> bool:
        """Whether the answer still matters."""
        return True

    def due_again(self, mind: "Mind", question: Question) -> int:
        """When the second try falls due."""
        return question.due

    @abstractmethod
    def read(self, mind: "Mind", question: Question, reply: Reply) -> T:
        """Changes nothing. Raises Unusable."""

    @abstractmethod
    def fall_back(self, mind: "Mind", question: Question) -> T: ...

    @abstractmethod
    def use(self, mind: "Mind", question: Question, answer: T) -> None: ...


class Choice(Kind[T]):
    """A question that is answered with one of the `labels` in its table."""

    def prompt(self, mind: "Mind", text: str, count: int | None = None) -> Prompt:
        return self.primer(mind).choose(text, tuple(mind.language[self.table]["labels"].values())[:count])

    def odds(self, mind: "Mind", question: Question, reply: Reply) -> dict[str, float]:
        return odds_by_key(mind.language[self.table]["labels"], question, reply)

    def likeliest(self, mind: "Mind", question: Question, reply: Reply) -> str:
        chances = self.odds(mind, question, reply)
        return max(chances, key=chances.__getitem__)
