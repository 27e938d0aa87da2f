"""The `Name,Whisper` CSV of the original Generative Agents code, turned into a scenario's memories."""

import csv
import io
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import tomli_w

from game.content.content import Seed
from game.content.reading import limits, values
from game.content.reading.encoding import decode
from game.content.reading.folder import Folder
from game.content.reading.names import Names, fold
from game.content.reading.problems import Findings, Spot, quoted
from game.language.pronouns import first_person

_DELIMITERS = ",;\t|"
_NAME, _WHISPER = ("name", "names"), ("whisper", "whispers")


def read_history(file: Path, residents: Iterable[str], findings: Findings) -> list[Seed]:
    whole, people = findings.at(str(file)), Names("resident", residents)
    path = Path(os.path.realpath(file))
    seeds: list[Seed] = []
    with whole.catching():
        for line, name, whisper in _entries(
            _text(Folder(path.parent).read(path, limits.TEXT_FILE), whole), whole
        ):
            spot = findings.at(str(file), f"line {line}")
            with spot.catching():
                who = _resident(name, people, spot)
                statements = (values.optional_text(part) for part in whisper.split(";"))
                seeds += [Seed(who, first_person(statement)) for statement in statements if statement]
    if not seeds and not findings.problems:
        whole.problem("It holds no statements. Below the header, write a name and what they remember.")
    return list(dict.fromkeys(seeds))


def as_scenario(name: str, seeds: list[Seed]) -> str:
    entries = ("[[memory]]\n" + tomli_w.dumps({"who": seed.who, "text": seed.text}) for seed in seeds)
    return "\n".join([tomli_w.dumps({"name": name}), *entries])


def _text(data: bytes, spot: Spot) -> str:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise ValueError("This is a workbook. In the spreadsheet, save it as CSV.")
    return decode(data, spot)


def _entries(text: str, whole: Spot) -> Iterator[tuple[int, str, str]]:
    """Each row's line, name and whisper."""
    delimiter, header_line, header = _header(text)
    name_at = next(at for at, title in enumerate(header) if title in _NAME)
    whisper_at = next(at for at, title in enumerate(header) if title in _WHISPER)
    if unread := [title for at, title in enumerate(header) if title and at not in (name_at, whisper_at)]:
        whole.warn(f"Only Name and Whisper are read, not {quoted(', '.join(unread))}.")
    last = not any(header[whisper_at + 1 :])
    for line, row in _rows(text, delimiter):
        cells = row + [""] * len(header)
        if (
            line <= header_line
            or not any(map(str.strip, row))
            or list(map(_title, row)) == header
            or row[0].startswith("#")
        ):
            continue
        # Typed without quotes, a whisper falls apart at its commas.
        whisper = delimiter.join(cells[whisper_at:]).rstrip(delimiter + " ") if last else cells[whisper_at]
        yield line, cells[name_at], whisper


def _header(text: str) -> tuple[str, int, list[str]]:
    """Spreadsheets choose the delimiter by country, and people put titles above the header."""
    for line, typed in enumerate(text.split("\n", 50)[:50], 1):
        for delimiter in _DELIMITERS:
            titles = list(map(_title, typed.split(delimiter)))
            if set(titles) & set(_NAME) and set(titles) & set(_WHISPER):
                return delimiter, line, titles
    raise ValueError("The header is missing. Begin the file with the line: Name,Whisper")


def _title(cell: str) -> str:
    return fold(cell).strip("\"'#*: ")


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    # Spaces around a quoted cell are harmless, but the reader would take them for its text.
    edge = re.escape(delimiter)
    tidy = re.sub(rf'(?m)" +(?={edge} *"|{edge}*$)', '"', text)
    tidy = re.sub(rf'(?m)^([^"{edge}\n]*{edge}|"[^"\n]*"{edge})? +"', r'\1"', tidy)
    reader = csv.reader(io.StringIO(tidy), delimiter=delimiter, strict=True)
    line = 1
    try:
        for row in reader:
            yield line, row
            line = reader.line_num + 1
    except csv.Error as error:
        raise ValueError(
            f'Line {line} cannot be read ({error}). Close each quote, and write "" for one inside.'
        ) from None


def _resident(typed: str, people: Names, spot: Spot) -> str:
    if not typed.strip():
        raise ValueError("This row has no name. Write the resident's full name on every row.")
    if not people.get(typed) and (likely := people.nearest(typed, 88)):
        spot.warn(f"{quoted(typed.strip())} was read as {quoted(likely)}.")
        return likely
    return people.find(typed.strip())
