"""Rewrites the table of events in docs/commands.md from their classes: `python -m tools.event_table`."""

import inspect
import re
from pathlib import Path
from typing import Literal, get_args, get_origin

from game.world.events import KINDS, Event, own_fields

PAGE = Path(__file__).parent.parent / "docs" / "commands.md"

_HEAD = "| Event kind | When | Its own fields |\n|---|---|---|\n"
_TABLE = re.compile(re.escape(_HEAD) + r"(?:\|.*\n)*")
_COMMENTED_FIELD = re.compile(r"^    (\w+): .*?  # (.*)$", re.MULTILINE)


def refreshed(page: str) -> str:
    """The page with its table of events made afresh."""
    before, after = _TABLE.split(page)
    return before + _HEAD + "".join(map(_row, KINDS.values())) + after


def _row(kind: type[Event]) -> str:
    classes = kind.__mro__[: kind.__mro__.index(Event)]
    when = " ".join(" ".join((each.__doc__ or "").split()) for each in classes)
    comments = dict(pair for each in classes for pair in _COMMENTED_FIELD.findall(inspect.getsource(each)))
    fields = (_field(each.name, each.type, comments.get(each.name, "")) for each in own_fields(kind))
    return f"| `{kind.kind}` | {when} | {', '.join(fields)} |\n"


def _field(name: str, shape: object, comment: str) -> str:
    """Its name, with its comment or the words that it may hold."""
    if not comment and get_origin(shape) is Literal:
        comment = ", ".join(get_args(shape))
    return f"`{name}` ({comment})" if comment else f"`{name}`"


if __name__ == "__main__":
    PAGE.write_text(refreshed(PAGE.read_text("utf-8")), "utf-8")
