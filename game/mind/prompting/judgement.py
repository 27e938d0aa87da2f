"""A question that an instinct answers. Only where that is unsure, or cannot read, is the model asked."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from game.llm.question import Priority, Prompt, Question, Reply
from game.mind.instincts import Examples, Odds, examples_in
from game.mind.prompting.kind import Kind, labelling, odds_by_key

if TYPE_CHECKING:
    from game.mind.resident import Mind

T = TypeVar("T")


class Judgement(Kind[T]):
    """Its answers are the `labels` in its table."""

    reusable = True
    head: ClassVar[str]  # the instinct's
    sure: ClassVar[float] = 0.7  # the odds from which the instinct's answer stands

    def put(
        self,
        mind: "Mind",
        text: str,
        other: str = "",
        /,
        minutes: float | None = 0,
        priority: Priority = Priority.BACKGROUND,
        asks: str = "",
        **about: Any,
    ) -> int:
        """`asks` is how it is put to the model, if that is more than the text."""
        familiar = mind.commons.by_first_names(text)
        guess = mind.commons.instincts.guess(
            self.head, self.labels(mind), familiar, other, self.gist(mind, familiar)
        )
        settled = guess.informed and max(guess.odds.values()) >= self.sure
        prompt = (
            Prompt("", (f"{text}\n{other}".strip(),)) if settled else self.prompt(mind, asks or text[:300])
        )
        about |= {"guess": guess.odds, "by_instinct": guess.by_instinct, "settled": settled}
        return mind.ask(self, prompt, minutes, priority, (), **about)

    def gist(self, mind: "Mind", text: str) -> str:
        """The part of a text, or of an example, that tells one label from another."""
        return text

    def labels(self, mind: "Mind") -> Examples:
        return dict.fromkeys(mind.language[self.table]["labels"], ())

    def prompt(self, mind: "Mind", asks: str) -> Prompt:
        return self.primer(mind).choose(asks, tuple(mind.language[self.table]["labels"].values()))

    def read(self, mind: "Mind", question: Question, reply: Reply) -> T:
        return self.decide(mind, question, odds_by_key(self.labels(mind), question, reply))

    def fall_back(self, mind: "Mind", question: Question) -> T:
        return self.decide(mind, question, dict(question.about.get("guess", {})))

    @abstractmethod
    def decide(self, mind: "Mind", question: Question, odds: Odds) -> T:
        """Whoever gave the odds. They leave out hopeless labels, and are empty if nobody could tell."""


class Sorting(Judgement[T]):
    """Its answers are a table of the pack, where each has a meaning and some examples."""

    @abstractmethod
    def sorts(self, mind: "Mind") -> Mapping[str, Any]: ...

    def labels(self, mind: "Mind") -> Examples:
        examples = examples_in(self.sorts(mind))
        return {label: [self.gist(mind, each) for each in some] for label, some in examples.items()}

    def prompt(self, mind: "Mind", asks: str) -> Prompt:
        return labelling(mind.language[self.table], self.sorts(mind), asks)
