"""A save's records as plain JSON."""

import json
import sqlite3
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from game.content.reading import limits
from game.store import codec

Json = dict[str, Any]

VISITOR = "visitor"


def load(frame: bytes) -> Any:
    return json.loads(codec.expand(frame))


def dump(value: object) -> bytes:
    return codec.compress(json.dumps(value, separators=(",", ":")).encode(), 3)


@contextmanager
def well_formed() -> Iterator[None]:
    """Round a migration, which takes the shape of the records for granted."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, zlib.error) as error:
        raise codec.Damaged("its records are not those of its format") from error


@well_formed()
def rewrite_checkpoints(db: sqlite3.Connection, convert: Callable[[Json], None]) -> None:
    for chapter, frame in db.execute("SELECT chapter, data FROM checkpoints").fetchall():
        snapshot = load(frame)
        convert(snapshot)
        db.execute("UPDATE checkpoints SET data = ? WHERE chapter = ?", (dump(snapshot), chapter))


def logged(db: sqlite3.Connection, stream: str, chapter: int | None = None) -> list[Any]:
    query = "SELECT data FROM log WHERE stream = ? AND chapter = coalesce(?, chapter) ORDER BY id"
    return [each for (frame,) in db.execute(query, (stream, chapter)).fetchall() for each in load(frame)]


def content(db: sqlite3.Connection, version: int) -> Any:
    (frame,) = db.execute("SELECT data FROM contents WHERE version = ?", (version,)).fetchone()
    return json.loads(zlib.decompressobj().decompress(codec.expand(frame), 4 * limits.TOWN_BYTES))["content"]


class Record:
    """The events that format 2 points to and format 1 did not."""

    def __init__(self, events: list[Json]) -> None:
        self.promises: dict[tuple[str, int | None], int] = {}  # by resident and story
        self.lines: dict[int, list[Json]] = defaultdict(list)  # by talk
        for event in events:
            if event["kind"] == "promise":
                self.promises[event["who"], event["details"].get("story")] = event["id"]
            elif event["kind"] == "say":
                self.lines[event["details"].get("talk")].append(event)
