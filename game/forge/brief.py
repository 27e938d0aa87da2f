"""A venture as the designer first writes it down: a goal, the work, and what that needs."""

from dataclasses import dataclass
from typing import Literal, get_args

from game.base.words import words
from game.forge.answers import Line, lines
from game.language.amounts import amounts_in, read_days, targets_in
from game.questions.reading import Unusable

Kind = Literal["money", "supply", "energy", "skill", "goodwill", "equipment"]

DAYS = (7, 30, 365)  # the fewest, the usual and the most
MOST_TARGET, MOST_NEEDS = 100_000_000, 4


@dataclass(frozen=True)
class Deed:
    text: str
    tags: frozenset[str] = frozenset()  # teaching/lessons/README.md has their meanings

    @classmethod
    def read(cls, line: Line, text: int, tags: int) -> "Deed":
        """From those two parts of a line."""
        said = line.phrase(text)
        return cls(said[0].lower() + said[1:], frozenset(words(line.part(tags))))


@dataclass(frozen=True)
class Need:
    kind: Kind
    label: str
    deed: Deed  # that raises it

    @classmethod
    def read(cls, line: Line) -> "Need | None":
        kind = next((each for each in get_args(Kind) if each == line.key.lower()), None)
        return kind and cls(kind, line.phrase(0, 4).lower(), Deed.read(line, 1, 2))

    def __str__(self) -> str:
        return f"{self.kind}: {self.label} | {self.deed.text} | {' '.join(sorted(self.deed.tags))}".strip(
            "| "
        )


@dataclass(frozen=True)
class Brief:
    measure: str  # what the goal counts
    start: int
    target: int
    is_cash: bool  # deeds are paid for out of it
    days: int
    work: Deed
    needs: tuple[Need, ...]


def read_brief(sentence: str, text: str) -> Brief:
    """Reads the model's design. A target or a length of time that the sentence gives overrides it."""
    answer, stated = list(lines(text)), amounts_in(sentence)
    by_key = {line.key.lower(): line for line in answer}
    needs = {need.label: need for need in map(Need.read, answer) if need}
    if not ({"goal", "work"} <= by_key.keys() and needs):
        raise Unusable("it lacks a goal, the work or a need")
    goal = by_key["goal"]
    measure = goal.phrase(0, 5).lower()
    start, target = (max(amounts_in(goal.part(number)), default=0) for number in (1, 2))
    others = [number for number in targets_in(sentence, measure) if number != start]
    if others and target not in stated and "percent" not in measure:
        target = max(others)
    start = start if start in stated else 0
    if not start < target <= MOST_TARGET:
        raise Unusable("its target is not above its start")
    needs.pop(measure, None)
    days = min(max(read_days(sentence) or DAYS[1], DAYS[0]), DAYS[2])
    work = Deed.read(by_key["work"], 0, 1)
    return Brief(
        measure, start, target, "cash" in goal.part(3), days, work, tuple(needs.values())[:MOST_NEEDS]
    )
