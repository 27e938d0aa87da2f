"""Questions for the model and its replies, as plain data."""

from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Literal

Depth = Literal["light", "full"]  # how much thinking a model has time for
BRIEF = 40  # tokens of an untaught model's reply, which invents more the longer it goes on


class Priority(IntEnum):
    VISITOR = 0
    EMERGENCY = 1
    BACKGROUND = 2
    IDLE = 3  # nothing waits for it


@dataclass(frozen=True)
class Prompt:
    system: str
    turns: tuple[str, ...]  # user, assistant, user, ..., ending on the user
    opening: str = ""  # the first words of the reply, written for the model
    max_tokens: int = 1
    temperature: float = 0.0
    stop: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()  # the reply is one of these, and their odds are wanted
    coaching: str = ""  # instructions and examples, which the game's own model has been taught to do without
    reminder: str = ""  # the gist of them, after the last turn, where an untaught model heeds it most
    examples: tuple[str, ...] = ()  # more coaching, as turns that go before the first

    def coached(self) -> "Prompt":
        """For any other model. The heading stays first, since it picks the cache slot."""
        if not self.coaching:
            return self
        heading, _, rest = self.system.partition("\n")
        system = f"{heading}\n{self.coaching}\n\n{rest}".strip()
        if not self.reminder:
            return replace(self, system=system, turns=(*self.examples, *self.turns), coaching="", examples=())
        turns = (*self.turns[:-1], f"{self.turns[-1]}\n{self.reminder}")
        tokens = min(self.max_tokens, BRIEF)
        return replace(self, system=system, turns=turns, max_tokens=tokens, coaching="", reminder="")

    def warmer(self) -> "Prompt":
        """For a second try: at a low temperature, a model would only repeat its mistake."""
        return self if self.labels else replace(self, temperature=self.temperature + 0.25)

    @property
    def family(self) -> str:
        """Its first word. Prompts that start alike share one of the server's cache slots."""
        return "".join(self.system.split(maxsplit=1)[:1])

    def beginnings(self, step: int) -> list["Prompt"]:
        """Ever longer ones, by so many characters, each for one token. The last is the whole."""
        whole = replace(self, max_tokens=1, labels=())
        parts = [
            replace(whole, system=self.system[:end], turns=("",), opening="")
            for end in range(step, len(self.system), step)
        ]
        parts += [replace(whole, turns=self.turns[:end], opening="") for end in range(1, len(self.turns), 2)]
        parts += [replace(whole, opening=self.opening[:end]) for end in range(step, len(self.opening), step)]
        return [*parts, whole]

    def __str__(self) -> str:
        roles = ("user", "assistant")
        turns = [f"[{roles[index % 2]}] {turn}" for index, turn in enumerate(self.turns)]
        return "\n".join([f"[system] {self.system}", *turns, f"[assistant] {self.opening}"])


@dataclass(frozen=True)
class Recalled:
    """A memory behind a question, with its three scores from 0 to 1."""

    memory: int
    recency: float
    importance: float
    relevance: float


@dataclass(frozen=True)
class Question:
    id: int  # also the id of its call in the log; a retry is a new question
    kind: str
    who: str
    prompt: Prompt
    due: int  # on the game's clock
    priority: Priority = Priority.BACKGROUND
    keeping: str = ""  # what the reply has to keep the meaning of, if anything
    recalled: tuple[Recalled, ...] = ()
    attempt: int = 1


@dataclass(frozen=True)
class Reply:
    text: str  # what followed the opening, leading space kept, thinking tags removed
    odds: dict[str, float] = field(default_factory=dict)  # by label, summing to 1; empty if it gave none
    cut: bool = False  # it ran into `max_tokens`, or the stream ended early
    prompt_tokens: int = 0  # cached ones included
    reply_tokens: int = 0
    seconds: float = 0.0
    prompt_seconds: float = 0.0  # the part of `seconds` spent reading, where the server says
    fault: str = ""  # why there is no text, when the server turned down this one question
    afresh: bool = False  # the server could not go on from the opening, and the model chose its own
    faithful: bool | None = None  # whether it keeps the meaning of its source, if that could be checked

    def whole(self, prompt: Prompt) -> str:
        return self.text if self.afresh else prompt.opening + self.text
