"""Carries out an experiment's runs, going on from whatever is saved, and sums them up in one table."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median

from game.lab.design import Run
from game.lab.report import measure, up_to
from game.lab.tables import Table
from game.llm.backend import Backend
from game.llm.speed import Speed
from game.mind.tuning import Depth
from game.sim.records import Page
from game.store.play import Playthrough
from game.store.reading import SaveReader
from game.world.clock import DAY, Tick

# What light depth is budgeted to cost for one resident's day; an estimate rests on these.
_ENGINE_SECONDS = 0.6
_UNCACHED_PROMPT_TOKENS = 1_600
_REPLY_TOKENS = 460

# Each measure's column, and how it is written there.
_COLUMNS = {
    "knew": ("Knew", ".0f"),
    "said_yes": ("Said yes", ".0f"),
    "came": ("Came", ".0f"),
    "density": ("Density", ".2f"),
    "conversations": ("Talks", ".0f"),
    "insights": ("Insights", ".0f"),
    "violations": ("Violations", ".0f"),
    "fallback_share": ("Fallbacks", ".0%"),
    "tokens_per_resident_day": ("Tokens", ",.0f"),
}


@dataclass(frozen=True)
class Outcome:
    scenario: str
    condition: str
    seed: int
    save: str
    measures: dict[str, float]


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
        best = max(report.gatherings, key=lambda each: (len(each.came), len(each.said_yes)), default=None)
        measures = {
            "knew": report.stories[0].reach if report.stories else 0,
            "said_yes": len(best.said_yes) if best else 0,
            "came": len(best.came) if best else 0,
            "density": report.density(run.end),
            "conversations": sum(day.conversations for day in report.days),
            "insights": sum(day.insights for day in report.days),
            "violations": len(report.violations),
            "fallback_share": report.cost.total.fallback_share,
            "tokens_per_resident_day": report.cost.tokens_per_resident_day,
        }
        return Outcome(run.scenario, run.condition, run.seed, str(self.path(run)), measures)


def estimate(left: Iterable[tuple[Run, Tick]], speed: Speed | None) -> float:
    """Seconds for some runs, each from the tick that it has reached."""
    resident_days = sum(len(run.content.cast) * (run.end - reached) / DAY for run, reached in left)
    each = _ENGINE_SECONDS
    if speed and speed.prompt_rate and speed.reply_rate:
        each += _UNCACHED_PROMPT_TOKENS / speed.prompt_rate + _REPLY_TOKENS / speed.reply_rate
    return resident_days * each


def summary(outcomes: Iterable[Outcome]) -> Table:
    """A row for each scenario and condition: the median over its seeds, and their range where they differ."""
    groups: dict[tuple[str, str], list[Outcome]] = {}
    for outcome in outcomes:
        groups.setdefault((outcome.scenario, outcome.condition), []).append(outcome)
    rows = [
        (
            *names,
            str(len(runs)),
            *(_spread([run.measures[key] for run in runs], form) for key, (_, form) in _COLUMNS.items()),
        )
        for names, runs in groups.items()
    ]
    return Table(("Scenario", "Condition", "Seeds", *(title for title, _ in _COLUMNS.values())), rows)


def _spread(numbers: Sequence[float], form: str) -> str:
    least, middle, most = min(numbers), median(numbers), max(numbers)
    shown = format(middle, ".1f" if form == ".0f" and middle % 1 else form)
    return shown if format(least, form) == format(most, form) else f"{shown} ({least:{form}}-{most:{form}})"
