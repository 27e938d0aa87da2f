"""What the game needs of a model server."""

import math
import os
from collections.abc import Callable, Sequence
from typing import Protocol

from game.errors import ModelError
from game.llm.question import Priority, Prompt, Question, Reply

CONTEXT = 2048  # tokens of prompt and reply together; each cache slot holds this many
TIME_LIMIT = 150.0  # seconds of silence: enough to load a model and read a full prompt on two cores


class Backend(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def parallel(self) -> int:
        """How many questions are worth asking at once."""

    def ask(self, question: Question, on_text: Callable[[str], None] | None = None) -> Reply:
        """Raises ModelError for an outage. `on_text` gets each new piece; if it raises, the call ends."""

    def prime(self, prompts: Sequence[Prompt]) -> None:
        """Gives each prompt a cache slot of its own, where the server has slots."""


class Refusal(ModelError):
    """An outage that waiting will not mend: a missing model, a wrong key."""


def errand(kind: str, prompt: Prompt) -> Question:
    """A question that no resident asked."""
    return Question(id=0, kind=kind, who="", prompt=prompt, due=0, priority=Priority.VISITOR)


def time_limit() -> float:
    return number_from_environment("SMALLVILLE_TIMEOUT", TIME_LIMIT)


def number_from_environment(name: str, default: float) -> float:
    text = os.environ.get(name, "").strip()
    try:
        number = float(text) if text else default
    except ValueError:
        number = math.nan
    if not 0 < number <= 100_000:
        raise Refusal(f"{name} is {text!r}.", f"Set it to a number such as {default:g}, or unset it.")
    return number
