"""Carries out an experiment's runs, going on from whatever is saved."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from game.lab.experiments.design import Run
from game.lab.experiments.outcomes import Outcome, outcome
from game.lab.reports.report import measure, up_to
from game.llm.backend import Backend
from game.llm.question import Depth
from game.llm.speed import Speed
from game.sim.records import Page
from game.store.play import Playthrough
from game.store.reading import SaveReader
from game.world.clock import DAY, Tick

# One resident's day at light depth with every talk worded. The tokens are those of the shipped recording.
_ENGINE_SECONDS = 0.6
_UNCACHED_PROMPT_TOKENS = 2_900
_REPLY_TOKENS = 730


@dataclass(frozen=True)
class Bench:
    """Where the runs are saved, and who answers in them."""

    folder: Path
    backend: Backend | None
    depth: Depth

    def path(self, run: Run) -> Path:
        return self.folder / run.file_name(self.backend.name if self.backend else "none", self.depth)

    def reached(self, run: Run) -> Tick:
        if not self.path(run).exists():
            return run.content.scenario.start
        with SaveReader(self.path(run)) as reader:
            return min(reader.info.tick, run.end)

    def carry_out(self, run: Run, readers: Iterable[Callable[[Page], None]] = ()) -> None:
        if self.path(run).exists():
            game = Playthrough.load(self.path(run), self.backend)
        else:
            game = Playthrough.new(
                run.content, self.path(run), self.backend, seed=run.seed, norms=run.norms, depth=self.depth
            )
        with game:
            game.runner.readers.extend(readers)
            game.runner.run_until(run.end)

    def outcome(self, run: Run) -> Outcome:
        with SaveReader(self.path(run)) as reader:
            report = measure(
                replace(reader.info, tick=run.end), run.content, up_to(reader.history(), run.end)
            )
        return outcome(run, self.path(run), report)


def estimate(left: Iterable[tuple[Run, Tick]], speed: Speed | None) -> float:
    """Seconds for some runs, each from the tick that it has reached."""
    resident_days = sum(len(run.content.cast) * (run.end - reached) / DAY for run, reached in left)
    each = _ENGINE_SECONDS
    if speed and speed.prompt_rate and speed.reply_rate:
        each += _UNCACHED_PROMPT_TOKENS / speed.prompt_rate + _REPLY_TOKENS / speed.reply_rate
    return resident_days * each
