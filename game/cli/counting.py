"""A progress bar for a round of questions."""

import sys
from collections.abc import Iterable
from typing import TypeVar

from rich.console import Console
from rich.progress import track

T = TypeVar("T")


def counted(questions: Iterable[T], total: int) -> Iterable[T]:
    shown = total > 1 and sys.stderr.isatty()
    return (
        track(questions, "Asking", total, console=Console(stderr=True), transient=True)
        if shown
        else questions
    )
