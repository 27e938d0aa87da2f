"""Sitting out a busy server, for the calls that do not go through the queue."""

import time
from collections.abc import Callable
from typing import TypeVar

from game.llm.backend import Backend, Busy, time_limit
from game.llm.question import Question, Reply

FIRST_PAUSE = 0.1  # seconds before the first retry; it doubles
LONGEST_PAUSE = 4.0

T = TypeVar("T")


def patiently(call: Callable[[], T]) -> T:
    """Waits for up to the time limit in all, or a quarter of it if the server does not say how long."""
    waited, pause = 0.0, FIRST_PAUSE
    while True:
        try:
            return call()
        except Busy as busy:
            seconds = max(pause, busy.seconds)
            waited += seconds
            if waited > time_limit() / (1 if busy.seconds else 4):
                raise
        time.sleep(seconds)
        pause = min(2 * pause, LONGEST_PAUSE)


def ask_patiently(
    backend: Backend, question: Question, on_text: Callable[[str], None] | None = None
) -> Reply:
    return patiently(lambda: backend.ask(question, on_text))
