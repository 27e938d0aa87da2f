"""How far a headless run or a round of questions has come."""

import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeVar

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn, track

from game.cli import terminal
from game.sim.records import SOURCES, Page
from game.world.clock import Tick, digits, weekday

LOG_SECONDS = 30  # between lines of progress where there is no terminal to draw a bar on

T = TypeVar("T")


@dataclass
class Tally:
    events: int = 0
    sources: Counter[str] = field(default_factory=lambda: Counter(dict.fromkeys(SOURCES, 0)))
    prompt_tokens: int = 0
    reply_tokens: int = 0
    model_seconds: float = 0.0

    def read(self, page: Page) -> None:
        self.events += len(page.events)
        for call in page.calls:
            self.sources[call.source] += 1
            self.prompt_tokens += call.prompt_tokens
            self.reply_tokens += call.reply_tokens
            self.model_seconds += call.seconds

    def answers(self) -> str:
        return ", ".join(f"{count:,} {source}" for source, count in self.sources.items())


@contextmanager
def progress(start: Tick, end: Tick, tally: Tally) -> Iterator[Callable[[Page], None]]:
    """Gives a reader of pages."""

    def status(tick: Tick) -> str:
        return f"{weekday(tick)[:3]} {digits(tick)}  {tally.answers()}"

    if sys.stderr.isatty():
        columns = BarColumn(), TaskProgressColumn(), TimeRemainingColumn(), TextColumn("{task.description}")
        console = Console(stderr=True)
        with Progress(
            *columns, console=console, transient=True, refresh_per_second=4, speed_estimate_period=600
        ) as bar:
            task = bar.add_task(status(start), total=end - start)
            yield lambda page: bar.update(task, completed=page.tick - start, description=status(page.tick))
        return

    logged = time.monotonic()

    def log(page: Page) -> None:
        nonlocal logged
        if time.monotonic() - logged >= LOG_SECONDS:
            logged = time.monotonic()
            terminal.warn(f"{(page.tick - start) / max(end - start, 1):4.0%}  {status(page.tick)}")

    yield log


def counted(questions: Iterable[T], total: int) -> Iterator[T]:
    if total > 1 and sys.stderr.isatty():
        yield from track(questions, "Asking", total, console=Console(stderr=True), transient=True)
        return
    logged = time.monotonic()
    for number, question in enumerate(questions, 1):
        yield question
        if time.monotonic() - logged >= LOG_SECONDS:
            logged = time.monotonic()
            terminal.warn(f"{number / total:4.0%}  {number:,} of {total:,} questions")
