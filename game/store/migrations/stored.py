"""A save's records as plain JSON."""

import json
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Any

from game.content.reading import limits
from game.store.records import frames

Json = dict[str, Any]

VISITOR = "visitor"


def picked(record: Json, *names: str) -> Json:
    """Those of the named fields that it has."""
    return {name: record[name] for name in names if name in record}


def load(frame: bytes) -> Any:
    return json.loads(frames.expand(frame))


def dump(value: object) -> bytes:
    return frames.compress(json.dumps(value, separators=(",", ":")).encode(), 3)


@contextmanager
def well_formed() -> Iterator[None]:
    """Round a migration, which takes the shape of the records for granted."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, zlib.error) as error:
        raise frames.Damaged("its records are not those of its format") from error


def is_blank(db: sqlite3.Connection) -> bool:
    """A new save climbs through every format before anything is written to it."""
    return not db.execute("SELECT count(*) FROM checkpoints").fetchone()[0]


def rewrite_checkpoints(db: sqlite3.Connection, convert: Callable[[Json, Json], Json]) -> None:
    """`convert` is given each snapshot, and the content that held at the time."""
    content_of = lru_cache(maxsize=1)(partial(content, db))
    for chapter, version, frame in db.execute("SELECT chapter, content, data FROM checkpoints").fetchall():
        snapshot = convert(load(frame), content_of(version))
        db.execute("UPDATE checkpoints SET data = ? WHERE chapter = ?", (dump(snapshot), chapter))


def logged(db: sqlite3.Connection, stream: str, chapter: int | None = None) -> list[Any]:
    query = "SELECT data FROM log WHERE stream = ? AND chapter = coalesce(?, chapter) ORDER BY id"
    return [each for (frame,) in db.execute(query, (stream, chapter)).fetchall() for each in load(frame)]


def content(db: sqlite3.Connection, version: int) -> Any:
    (frame,) = db.execute("SELECT data FROM contents WHERE version = ?", (version,)).fetchone()
    return json.loads(zlib.decompressobj().decompress(frames.expand(frame), 4 * limits.TOWN_BYTES))["content"]
