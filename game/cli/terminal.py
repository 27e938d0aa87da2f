"""Printing. Results go to standard output; progress, warnings and errors to standard error."""

import io
import json
import re
import sys
from typing import Any

# Control characters but tab and newline, marks that reorder what follows them, and lone surrogates.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def prepare_streams() -> None:
    """Pipes and files get UTF-8 on every system, and no character can make printing fail."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace")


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
