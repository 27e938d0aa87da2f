"""Reading the instincts' lessons, whose form `lessons/README.md` describes."""

import csv
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from game.base.errors import BadInput

FEWEST = 10  # lessons of a label, below which it is taken for a slip of the pen


@dataclass(frozen=True)
class Lesson:
    labels: Mapping[str, Sequence[str]]  # by head: the right one, then its stand-in if it has one
    text: str
    other: str = ""


def in_folder(folder: Path) -> list[Lesson]:
    return [lesson for path in sorted(folder.glob("*.tsv")) for lesson in _in_file(path)]


def _in_file(path: Path) -> Iterator[Lesson]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows, text = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE), ""
        for row in rows:
            if "text" not in row or None in row or None in row.values():
                raise BadInput(
                    f"{path}, line {rows.line_num}, does not fit the first line. "
                    "Name the heads and `text` there, and give every line as many tabs."
                )
            text, other = row.pop("text").strip() or text, row.pop("other", "").strip()
            labels = {head: label.strip().split("/") for head, label in row.items() if label.strip()}
            # The check on rewordings is shown only English, and so need not learn to tell.
            yield Lesson(labels if "faithful" in labels else {"tongue": ["english"]} | labels, text, other)


def labels_of(lessons: Sequence[Lesson]) -> dict[str, list[str]]:
    """By head."""
    taught: dict[str, dict[str, list[Lesson]]] = {}
    for lesson in lessons:
        for head, labels in lesson.labels.items():
            for label in labels:
                taught.setdefault(head, {}).setdefault(label, []).append(lesson)
    for head, by_label in taught.items():
        for label, some in by_label.items():
            if len(some) < FEWEST:
                raise BadInput(
                    f'The {head} "{label}" has under {FEWEST} lessons, such as "{some[0].text}". '
                    "Mend its spelling, or write more."
                )
    return {head: sorted(by_label) for head, by_label in sorted(taught.items())}
