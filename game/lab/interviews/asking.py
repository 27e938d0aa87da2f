"""Puts questions to residents, with kinds of memory hidden as in the paper, and marks the answers."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, get_args

from game.base.errors import BadInput
from game.lab.interviews.questionnaire import Item
from game.lab.reports.tables import Table
from game.llm.backend import Backend
from game.mind.memory.record import MemoryKind
from game.narration.wording import shortened
from game.sim.interview import interview
from game.sim.simulation import Simulation
from game.store.rows import Row, memory_row
from game.world.clock import iso

# What each condition hides.
CONDITIONS = {
    "full": frozenset[str](),
    "no-reflection": frozenset({"reflection", "summary"}),
    "no-plans": frozenset({"reflection", "summary", "plan"}),
    "no-memory": frozenset(get_args(MemoryKind)),
}


@dataclass(frozen=True)
class Answered:
    item: Item
    condition: str
    answer: str
    source: str
    memories: tuple[int, ...]

    @property
    def right(self) -> bool | None:
        return self.item.truth.is_met(self.answer) if self.item.truth else None

    def as_data(self) -> dict[str, Any]:
        item = self.item
        return {
            "who": item.who,
            "condition": self.condition,
            "group": item.group,
            "question": item.question,
            "answer": self.answer,
            "source": self.source,
            "memories": self.memories,
            "knows": item.truth.knows if item.truth else None,
            "right": self.right,
        }


@dataclass(frozen=True)
class Score:
    condition: str
    group: str
    answers: int
    known: int  # questions whose answer they had, by the record
    recalled: int
    unknown: int  # questions on what they had never seen or heard
    invented: int
    fallbacks: int  # answers that no model wrote


def chosen(typed: Iterable[str]) -> list[str]:
    names = [name.strip().lower() for name in typed]
    if unknown := [name for name in names if name not in (*CONDITIONS, "all")]:
        raise BadInput(f"There is no condition {unknown[0]!r}. Choose from {', '.join(CONDITIONS)} and all.")
    return [name for name in CONDITIONS if name in names or "all" in names]


def ask(sim: Simulation, who: str, question: str, backend: Backend | None) -> Row:
    """One question, as `ask --json` prints it."""
    found = interview(sim, who, question, backend)
    return {
        "who": who,
        "time": iso(sim.tick),
        "question": question,
        "answer": found.answer,
        "source": found.source,
        "memories": [memory_row(memory) for memory in found.memories],
        "considered": [memory_row(memory) for memory in found.considered],
    }


def hold(
    sim: Simulation, items: Sequence[Item], conditions: Iterable[str], backend: Backend | None
) -> Iterator[Answered]:
    for condition in conditions:
        for item in items:
            found = interview(sim, item.who, item.question, backend, CONDITIONS[condition])
            memories = tuple(memory.id for memory in found.memories)
            yield Answered(item, condition, found.answer, found.source, memories)


def scores(answers: Iterable[Answered]) -> list[Score]:
    """For each condition: each group of questions, then "all"."""
    groups: dict[str, dict[str, list[Answered]]] = {}
    for each in answers:
        groups.setdefault(each.condition, {}).setdefault(each.item.group, []).append(each)
    return [
        _score(condition, group, members)
        for condition, found in groups.items()
        for group, members in [*found.items(), ("all", [each for some in found.values() for each in some])]
    ]


def transcript(answers: Iterable[Answered]) -> str:
    marks = {True: " [right]", False: " [wrong]", None: ""}
    return "\n".join(
        f"{each.item.who} ({each.condition}): {each.item.question}\n    {each.answer}{marks[each.right]}"
        for each in answers
    )


def score_table(found: Iterable[Score]) -> Table:
    rows = [
        (
            score.condition,
            shortened(score.group, 50),
            str(score.answers),
            _share(score.recalled, score.known),
            _share(score.invented, score.unknown),
            str(score.fallbacks),
        )
        for score in found
    ]
    return Table(("Condition", "Questions", "Answers", "Recalled", "Invented", "Fallbacks"), rows)


def _share(part: int, whole: int) -> str:
    return f"{part}/{whole} ({part / whole:.1%})" if whole else "-"


def _score(condition: str, group: str, answers: list[Answered]) -> Score:
    marks = [(each.item.truth.knows, each.right) for each in answers if each.item.truth]
    known = [right for knows, right in marks if knows]
    unknown = [right for knows, right in marks if not knows]
    counts = len(known), known.count(True), len(unknown), unknown.count(False)
    return Score(condition, group, len(answers), *counts, sum(each.source == "fallback" for each in answers))
