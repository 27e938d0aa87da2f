"""Blind answer sheets for people to rank, and their rankings read back."""

import csv
import io
import random
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from string import ascii_uppercase

from pydantic import TypeAdapter, ValidationError

from game.base.errors import BadInput
from game.content.reading import limits, values
from game.content.reading.encoding import decode
from game.content.reading.folder import Folder
from game.content.reading.problems import Findings, Spot
from game.lab.interviews.asking import Answered
from game.lab.interviews.questionnaire import Item
from game.lab.interviews.ratings import Ranking
from game.mind.persona import Persona

SHEET, KEY = "sheet.csv", "key.json"

Key = dict[str, str]  # an answer's label, like "12C": its condition
_Row = dict[str, str]


def blind(answers: Iterable[Answered], cast: Mapping[str, Persona]) -> tuple[list[_Row], Key]:
    """Each question's answers in an order of their own, with nothing to tell the conditions apart."""
    by_item: dict[Item, list[Answered]] = {}
    for answer in answers:
        by_item.setdefault(answer.item, []).append(answer)
    dice, rows, key = random.Random(0), [], {}
    for number, (item, rivals) in enumerate(by_item.items(), 1):
        dice.shuffle(rivals)
        for letter, rival in zip(ascii_uppercase, rivals, strict=False):
            key[f"{number}{letter}"] = rival.condition
            rows.append(
                {
                    "label": f"{number}{letter}",
                    "resident": item.who,
                    "question": item.question,
                    "answer": rival.answer,
                    "rank": "",
                    "about": cast[item.who].about,
                }
            )
    return rows, key


def rankings(path: Path) -> list[Ranking]:
    """From every CSV in the folder. A question that someone left blank is skipped."""
    try:
        key = TypeAdapter(Key).validate_json((path / KEY).read_bytes())
    except (OSError, ValidationError):
        raise BadInput(f"{path} has no readable {KEY}. Name the folder that --sheets wrote.") from None
    folder, findings, found = Folder(path.resolve()), Findings(), list[Ranking]()
    for file in folder.files(folder.root, ".csv"):
        whole = findings.at(str(path / file.name))
        with whole.catching():
            found += _read(decode(folder.read(file, 20 * limits.MB), whole), key, whole)
    findings.insist()
    if not found:
        raise BadInput(
            f"No sheet in {path} is ranked. Fill in `rank`, with 1 for the most believable answer."
        )
    return found


def _read(text: str, key: Key, whole: Spot) -> Iterator[Ranking]:
    questions: dict[str, Ranking] = {}
    for line, row in _rows(text):
        with whole.findings.at(whole.file, f"line {line}").catching():
            if not (rank := row.get("rank", "").strip()):
                continue
            if (label := row.get("label", "").strip().upper()) not in key:
                raise ValueError(f"{KEY} has no answer labelled {label!r}. Put the label back as it was.")
            ranking = questions.setdefault(label[:-1], {})
            ranking[key[label]] = values.whole(rank, 1, len(ascii_uppercase))
    for number, ranking in questions.items():
        if len(ranking) < len(set(key.values())):
            whole.problem(f"Question {number} is only partly ranked. Rank all of its answers, or none.")
        yield ranking


def _rows(text: str) -> Iterator[tuple[int, _Row]]:
    delimiter = max(",;\t", key=text.partition("\n")[0].count)  # a spreadsheet picks by its language
    reader = csv.reader(io.StringIO(text), delimiter=delimiter)
    try:
        columns = [name.strip().lower() for name in next(reader, [])]
        if not {"label", "rank"} <= set(columns):
            raise ValueError("Its first row lacks `label` or `rank`. Put them back, or move the file away.")
        for row in reader:
            yield reader.line_num, dict(zip(columns, row, strict=False))
    except csv.Error as error:
        raise ValueError(f"Line {reader.line_num} cannot be read as CSV: {error}.") from None
