"""The model as the three roles consult it: within a budget of tokens."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, TypeVar

from game.base.errors import ModelError
from game.base.text import one_line
from game.language.pack import language
from game.llm.backend import Backend, errand
from game.llm.patience import ask_patiently
from game.llm.question import Prompt, Question, Reply
from game.questions.prompts import Primer
from game.questions.reading import Unusable, odds_by_key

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

    def note(self, role: Role, text: str) -> None:
        self._listener(Note(role, text))

    def write(self, name: str, read: Callable[[str], T], tokens: int, /, **fields: str) -> T | None:
        """Asks one of the pack's questions. None if `read`, which raises Unusable, turns down every try."""
        text, primer = self.language.text(f"{name}.asks", **fields), Primer.of(self.language[name])
        for temperature in _TEMPERATURES:
            _, reply = self._ask(primer.write(text, tokens=tokens, temperature=temperature, stop=("\n\n",)))
            whole = reply.text.rpartition("\n")[0] if reply.cut else reply.text
            with suppress(Unusable):
                if whole.strip():
                    return read(whole)
        return None

    def weigh(self, name: str, chat: Sequence[str], keys: Sequence[str]) -> dict[str, float]:
        """The odds of some of a question's labels. If the model gives none of them, the first is sure."""
        labels = tuple(self.language[name]["labels"][key] for key in keys)
        with suppress(Unusable):
            return odds_by_key(keys, *self._ask(Primer.of(self.language[name]).choose(*chat, labels=labels)))
        return {key: float(key == keys[0]) for key in keys}

    def go_on(self, name: str, chat: Sequence[str], opening: str) -> str:
        """The few words with which the model ends an answer that has been begun for it."""
        question, reply = self._ask(
            Primer.of(self.language[name]).write(*chat, opening=opening, tokens=8, temperature=0)
        )
        return one_line(reply.whole(question.prompt).removeprefix(opening)).strip(" .").lower()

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
