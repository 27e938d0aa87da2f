"""Printing. Results go to standard output; progress, warnings and errors to standard error."""

import csv
import io
import json
import re
import sys
from collections.abc import Mapping, Sequence
from typing import Any

# Control characters but tab and newline, marks that reorder what follows them, and lone surrogates.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# How a cell that a spreadsheet would run begins; in East Asian locales, in full width too.
_FORMULA = re.compile(r"[\t\n]|\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")


def prepare_streams() -> None:
    """Pipes and files are UTF-8 with bare line feeds on every system, and no character can make them fail."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
            if not stream.isatty():
                stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")


def safe(text: str) -> str:
    """With whatever a terminal would obey written out as an escape."""
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def say(text: str = "") -> None:
    print(safe(text), flush=True)


def warn(text: str) -> None:
    print(safe(text), file=sys.stderr, flush=True)


def as_json(value: Any) -> str:
    """One line, that no tool splits and no terminal obeys."""
    line = safe(json.dumps(value, ensure_ascii=False))
    return line.replace("\u2028", "\\u2028").replace("\u2029", "\\u2029")


def say_json(value: Any) -> None:
    print(as_json(value), flush=True)


def say_csv(rows: Sequence[Mapping[str, Any]], first: Sequence[str] = ()) -> None:
    """The columns are `first`, then any others that the rows have."""
    columns = list(dict.fromkeys([*first, *(name for row in rows for name in row)]))
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(map(cell, columns))
    writer.writerows([cell(row.get(name)) for name in columns] for row in rows)
    sys.stdout.flush()


def cell(value: Any) -> str:
    """For CSV: lists as JSON, and text that stays text in a spreadsheet."""
    if isinstance(value, str):
        return safe(f"'{value}" if _FORMULA.match(value) else value)
    return "" if value is None else as_json(value)
