"""The model as the three roles consult it: one small question at a time, within a budget of tokens."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from game.base.errors import ModelError
from game.base.text import one_line
from game.language.pack import language
from game.llm.backend import Backend, errand
from game.llm.patience import ask_patiently
from game.llm.question import Prompt, Question, Reply
from game.questions.prompts import Primer, slot_claims
from game.questions.reading import Unusable, odds

T = TypeVar("T")
Role = Literal["planner", "designer", "critic"]

TOKENS = 30_000  # prompts, cached or not, and replies
_TEMPERATURES = (0.0, 0.6, 0.9)  # one for each try


@dataclass(frozen=True)
class Note:
    """One line of progress."""

    role: Role
    text: str


class Stumped(ModelError):
    def __init__(
        self, cause: str, cure: str = "Word the sentence differently, or try another --model."
    ) -> None:
        super().__init__(cause, cure)


class Spent(Stumped):
    """The budget has run out."""


class Adviser:
    def __init__(
        self, backend: Backend | None, listener: Callable[[Note], None], budget: int = TOKENS
    ) -> None:
        if backend is None:
            raise ModelError("The forge needs a model.", "Run `smallville setup`, or choose one.")
        self._backend, self._listener, self._budget = backend, listener, budget
        self._answers: dict[Prompt, Reply] = {}  # so that a round asks only about what has changed
        self.language = language()
        self.calls = self.prompt_tokens = self.reply_tokens = 0

    def prime(self) -> None:
        """Each recurring question claims one of the server's cache slots, by its first word."""
        systems = [self._primer(name).system for name in self.language["forge.recurring"]]
        self._backend.prime(slot_claims(self.language, [*systems, self.language["forge.rare"]]))

    def note(self, role: Role, text: str) -> None:
        self._listener(Note(role, text))

    def weigh(self, name: str, text: str, labels: Sequence[str]) -> dict[str, float]:
        """The odds of each label. They are even if the model will have none of them."""
        labels = tuple(dict.fromkeys(labels))
        if len(labels) > 1:
            with suppress(Unusable):
                return odds(*self._ask(self._primer(name).choose(text, labels)))
        return dict.fromkeys(labels, 1 / len(labels))

    def choose(self, name: str, text: str, labels: Sequence[str]) -> str:
        """Of equals, the first."""
        chances = self.weigh(name, text, labels)
        return max(chances, key=chances.__getitem__)

    def write(
        self, name: str, text: str, read: Callable[[str], T], opening: str = "", tokens: int = 14
    ) -> T | None:
        """None if `read`, which raises Unusable, turns down every try."""
        for temperature in _TEMPERATURES:
            question, reply = self._ask(
                self._primer(name).write(text, opening=opening, tokens=tokens, temperature=temperature)
            )
            if not reply.cut and one_line(reply.text):
                with suppress(Unusable):
                    return read(one_line(reply.whole(question.prompt)))
        return None

    def _primer(self, name: str) -> Primer:
        pack = self.language["forge"]
        primer = Primer.of(pack[name])
        return (
            primer if name in pack["recurring"] else replace(primer, system=f"{pack['rare']} {primer.system}")
        )

    def _ask(self, prompt: Prompt) -> tuple[Question, Reply]:
        question = errand("forge", prompt)
        if prompt in self._answers:
            return question, self._answers[prompt]
        # A token is seldom under three characters, so this errs on the side of stopping early.
        if self.prompt_tokens + self.reply_tokens + len(str(prompt)) // 3 + prompt.max_tokens > self._budget:
            raise Spent(f"The budget of {self._budget:,} tokens is spent.", "Allow more with --tokens.")
        reply = self._answers[prompt] = ask_patiently(self._backend, question)
        self.calls += 1
        # Some servers count nothing, and the budget must hold there too.
        self.prompt_tokens += reply.prompt_tokens or len(str(prompt)) // 4
        self.reply_tokens += reply.reply_tokens or len(reply.text) // 4
        return question, reply


def needed(answer: T | None, what: str) -> T:
    if answer is None:
        raise Stumped(f"The model could not {what}, in {len(_TEMPERATURES)} tries.")
    return answer
