"""Slow work, kept off the frame's path."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

T = TypeVar("T")


def chore(work: Callable[[], T]) -> Future[T]:
    """Not an executor's thread, which would keep the program alive until a download had ended."""
    result: Future[T] = Future()

    def run() -> None:
        try:
            result.set_result(work())
        except Exception as error:
            result.set_exception(error)

    Thread(target=run, daemon=True).start()
    return result
