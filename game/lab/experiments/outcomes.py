"""What is measured in each of an experiment's runs, and the one table that sums them up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from game.base.words import given_name
from game.lab.experiments.design import Run
from game.lab.measures.stories import Story
from game.lab.reports.report import Report
from game.lab.reports.tables import Table
from game.narration.wording import shortened

MOST_STORIES = 3  # rows for one scenario and condition; the JSON has them all

# Each measure's column, and how it is written there.
_OF_A_STORY = {"knew": "Knew", "said_no": "No", "said_yes": "Yes", "came": "Came"}
_OF_THE_TOWN = {
    "other_gatherings": ("Other gatherings", ".0f"),
    "density": ("Density", ".2f"),
    "conversations": ("Talks", ".0f"),
    "insights": ("Insights", ".0f"),
    "violations": ("Violations", ".0f"),
    "fallback_share": ("Fallbacks", ".0%"),
    "tokens_per_resident_day": ("Tokens", ",.0f"),
}


@dataclass(frozen=True)
class Turnout:
    """How one of the scenario's own stories fared. The rest is None unless it told of a gathering."""

    origin: str
    text: str
    knew: int  # residents with a memory of it, the first teller too
    said_no: int | None = None
    said_yes: int | None = None
    came: int | None = None  # None also if the run ended before it began


@dataclass(frozen=True)
class Outcome:
    scenario: str
    condition: str
    seed: int
    save: str
    residents: int
    stories: list[Turnout]
    measures: dict[str, float]


def outcome(run: Run, save: Path, report: Report) -> Outcome:
    own = sorted((each for each in report.stories if each.id in report.seeded), key=lambda each: each.id)
    others = [each for each in report.gatherings if each.came and report.seeded.isdisjoint(each.stories)]
    measures = {
        "other_gatherings": len(others),
        "density": report.density(run.end),
        "conversations": sum(day.conversations for day in report.days),
        "insights": sum(day.insights for day in report.days),
        "violations": len(report.violations),
        "fallback_share": report.cost.total.fallback_share,
        "tokens_per_resident_day": report.cost.tokens_per_resident_day,
    }
    turnouts = [_turnout(story, report) for story in own]
    return Outcome(
        run.scenario, run.condition, run.seed, str(save), len(report.residents), turnouts, measures
    )


def _turnout(story: Story, report: Report) -> Turnout:
    """A garbled retelling can make a second gathering of it: the one that most answered is taken."""
    held = [each for each in report.gatherings if story.id in each.stories]
    if not held:
        return Turnout(story.origin, story.text, story.reach)
    main = max(held, key=lambda each: len(each.said_yes) + len(each.said_no))
    came = len(main.came) if main.start < report.info.tick else None
    return Turnout(story.origin, story.text, story.reach, len(main.said_no), len(main.said_yes), came)


def summary(outcomes: Iterable[Outcome]) -> Table:
    """For each scenario and condition, a row a story: the median over the seeds, and their range."""
    groups: dict[tuple[str, str], list[Outcome]] = {}
    for each in outcomes:
        groups.setdefault((each.scenario, each.condition), []).append(each)
    rows: list[Sequence[str]] = []
    for names, runs in groups.items():
        before = [*names, str(len(runs)), str(runs[0].residents)]
        after = [
            _spread([run.measures[key] for run in runs], form) for key, (_, form) in _OF_THE_TOWN.items()
        ]
        first, *further = _story_cells(runs) or [["-"] * (1 + len(_OF_A_STORY))]
        rows.append([*before, *first, *after])
        rows += ([*[""] * len(before), *cells, *[""] * len(after)] for cells in further)
    titles = (*_OF_A_STORY.values(), *(title for title, _ in _OF_THE_TOWN.values()))
    return Table(("Scenario", "Condition", "Seeds", "Cast", "Story", *titles), rows)


def _story_cells(runs: Sequence[Outcome]) -> list[list[str]]:
    by_run = [{(each.origin, each.text): each for each in run.stories} for run in runs]
    rows = []
    for story in list(dict.fromkeys(story for found in by_run for story in found))[:MOST_STORIES]:
        origin, text = story
        cells = [shortened(f"{given_name(origin)}: {text}", 40)]
        for key in _OF_A_STORY:
            counts = [getattr(found[story], key) if story in found else None for found in by_run]
            # A seed in which no gathering came of it counts, as one to which nobody came.
            cells.append("-" if set(counts) == {None} else _spread([each or 0 for each in counts], ".0f"))
        rows.append(cells)
    return rows


def _spread(numbers: Sequence[float], form: str) -> str:
    least, middle, most = min(numbers), median(numbers), max(numbers)
    shown = format(middle, ".1f" if form == ".0f" and middle % 1 else form)
    return shown if format(least, form) == format(most, form) else f"{shown} ({least:{form}}-{most:{form}})"
