"""What the game needs of a model server."""

import math
import os
import re
from collections.abc import Callable, Sequence
from typing import Protocol

from game.base.errors import ModelError
from game.llm.question import Priority, Prompt, Question, Reply

CONTEXT = 2048  # tokens of prompt and reply together; each cache slot holds this many
TIME_LIMIT = 150.0  # seconds of silence: enough to load a model and read a full prompt on two cores
MOST_PARALLEL = 256
KEY_VARIABLE = "SMALLVILLE_API_KEY"


class Backend(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def parallel(self) -> int:
        """How many questions are worth asking at once. It may rise once the model is loaded."""

    def ask(self, question: Question, on_text: Callable[[str], None] | None = None) -> Reply:
        """Raises ModelError for an outage. `on_text` gets each new piece; if it raises, the call ends."""

    def prime(self, prompts: Sequence[Prompt]) -> None:
        """Gives each prompt a cache slot of its own, where the server has slots."""


class Refusal(ModelError):
    """An outage that waiting will not mend: a missing model, a wrong key."""


class Unwelcome(ModelError):
    """The server is well, but does not take a request of this form."""


class Busy(ModelError):
    """The server has said how long to leave it alone."""

    seconds = 0.0


def errand(kind: str, prompt: Prompt) -> Question:
    """A question that no resident asked."""
    return Question(id=0, kind=kind, who="", prompt=prompt, due=0, priority=Priority.VISITOR)


def time_limit() -> float:
    return number_from_environment("SMALLVILLE_TIMEOUT", TIME_LIMIT)


def chosen_parallel() -> int | None:
    chosen = os.environ.get("SMALLVILLE_PARALLEL", "").strip()
    return (
        max(1, min(MOST_PARALLEL, int(number_from_environment("SMALLVILLE_PARALLEL", 4)))) if chosen else None
    )


def api_key() -> str:
    key = os.environ.get(KEY_VARIABLE, "").strip()
    if not re.fullmatch(r"[!-~]*", key):
        raise Refusal(f"{KEY_VARIABLE} holds characters that no key has.", "Copy the key again.")
    return key


def number_from_environment(name: str, default: float) -> float:
    text = os.environ.get(name, "").strip()
    try:
        number = float(text) if text else default
    except ValueError:
        number = math.nan
    if not 0 < number <= 100_000:
        raise Refusal(f"{name} is {text!r}.", f"Set it to a number such as {default:g}, or unset it.")
    return number
