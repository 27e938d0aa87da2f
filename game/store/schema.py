"""The tables of a save, its format version, and telling a save from any other file."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from game.errors import BadInput

APPLICATION_ID = int.from_bytes(b"SmVl")

# Step n takes a save from format n to n + 1, and a new save climbs them all. Only ever append.
MIGRATIONS = [
    """
    CREATE TABLE info (data BLOB NOT NULL);
    CREATE TABLE contents (version INTEGER PRIMARY KEY, tick INTEGER NOT NULL, data BLOB NOT NULL);
    CREATE TABLE checkpoints (
        chapter INTEGER PRIMARY KEY,
        tick INTEGER NOT NULL,
        content INTEGER NOT NULL REFERENCES contents,
        embedder TEXT NOT NULL,
        data BLOB NOT NULL
    );
    CREATE TABLE log (
        id INTEGER PRIMARY KEY,
        stream TEXT NOT NULL,
        chapter INTEGER NOT NULL,
        data BLOB NOT NULL
    );
    CREATE INDEX log_by_chapter ON log (chapter, stream);
    """,
]

_PATIENCE = 10  # seconds to wait while another connection commits or copies


class Damaged(Exception):
    """A part of a save is not as it was written."""


def blank() -> sqlite3.Connection:
    db = in_memory()
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    migrate(db)
    return db


def in_memory() -> sqlite3.Connection:
    return sqlite3.connect(":memory:", check_same_thread=False)


def migrate(db: sqlite3.Connection) -> bool:
    """Whether there was anything to do."""
    steps = MIGRATIONS[db.execute("PRAGMA user_version").fetchone()[0] :]
    for step in steps:
        db.executescript(step)
    db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
    return bool(steps)


def connect(path: Path) -> sqlite3.Connection:
    """Writable even for reading, so that SQLite can undo a commit that a kill cut short."""
    identify(path)
    db = sqlite3.connect(f"{_uri(path)}?mode=rw", uri=True, timeout=_PATIENCE, check_same_thread=False)
    db.execute("PRAGMA trusted_schema = OFF")
    return db


@contextmanager
def reading(path: Path) -> Iterator[None]:
    try:
        yield
    # SQLite's own complaint about a garbled schema may not be UTF-8.
    except (Damaged, sqlite3.Error, OSError, UnicodeDecodeError) as error:
        code = getattr(error, "sqlite_errorname", "")
        if code == "SQLITE_NOTADB":
            raise _not_ours(path) from error
        if code == "SQLITE_BUSY":
            raise BadInput(f"{path} is locked by another program. Close that one first.") from error
        if isinstance(error, OSError) or code.startswith(("SQLITE_CANTOPEN", "SQLITE_READONLY")):
            raise BadInput(f"{path} cannot be read: {error}. Check its name and permissions.") from error
        raise BadInput(
            f"{path} is damaged ({error}), and has been left as it is. Use a copy or a fork of it."
        ) from error


def identify(path: Path) -> None:
    """Refuses all but a save of a format that we read."""
    with reading(path):
        _check_header(path)


def _check_header(path: Path) -> None:
    if not path.is_file():
        problem = "is not a file" if path.exists() else "does not exist"
        raise BadInput(f"{path} {problem}. Name a save that `smallville run` or the game has made.")
    # Immutable: nothing is written to or beside a stranger's file. Reading the header by hand would
    # drop this process's own locks on it.
    with closing(sqlite3.connect(f"{_uri(path)}?immutable=1", uri=True)) as db:
        db.execute("PRAGMA writable_schema = ON")  # reads on though a commit is changing the file's length
        if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise _not_ours(path)
        version = db.execute("PRAGMA user_version").fetchone()[0]
    if version < 1:
        raise Damaged("it has no format version")
    if version > len(MIGRATIONS):
        raise BadInput(
            f"{path} comes from a newer Smallville: it has format {version}, and this one reads up to "
            f"{len(MIGRATIONS)}. Upgrade to open it."
        )


def _not_ours(path: Path) -> BadInput:
    return BadInput(f"{path} is not a Smallville save. Name one that `smallville run` or the game has made.")


def _uri(path: Path) -> str:
    # The host of a Windows network path has to stay in the path: SQLite refuses any other authority.
    uri = Path(os.path.realpath(path)).as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)
