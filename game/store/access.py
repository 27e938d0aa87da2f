"""Opening a save's file, and refusing any other with the reason."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from game.base.errors import BadInput
from game.store import schema
from game.store.records.frames import Damaged

_PATIENCE = 10  # seconds to wait while another connection commits or copies


def connect(path: Path) -> sqlite3.Connection:
    """Writable where the file is, even for reading, so that SQLite can undo a commit that was cut short."""
    with reading(path):
        _glance(path)
        db = sqlite3.connect(f"{_uri(path)}?mode=rw", uri=True, timeout=_PATIENCE, check_same_thread=False)
        try:
            db.execute("PRAGMA trusted_schema = OFF")
            _check_header(db, path)
        except BaseException:
            db.close()
            raise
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
        if code == "SQLITE_READONLY_ROLLBACK":
            raise BadInput(
                f"{path} was cut off while it was being written, and cannot be mended where it is. "
                f"Copy it and {path.name}-journal to a folder that you may write."
            ) from error
        if isinstance(error, OSError) or code.startswith(("SQLITE_CANTOPEN", "SQLITE_READONLY")):
            raise BadInput(f"{path} cannot be read: {error}. Check its name and permissions.") from error
        raise BadInput(
            f"{path} is damaged ({error}), and has been left as it is. Use a copy or a fork of it."
        ) from error


def _glance(path: Path) -> None:
    if not path.is_file():
        problem = "is not a file" if path.exists() else "does not exist"
        raise BadInput(f"{path} {problem}. Name a save that `smallville run` or the game has made.")
    # Immutable: nothing is written to or beside a stranger's file. Reading the header by hand would
    # drop this process's own locks on it.
    with closing(sqlite3.connect(f"{_uri(path)}?immutable=1", uri=True)) as db:
        try:
            _check_header(db, path)
        except sqlite3.DatabaseError as error:
            # Half a commit looks like damage from here. A proper connection waits for it, or undoes it.
            if error.sqlite_errorname != "SQLITE_CORRUPT":
                raise


def _check_header(db: sqlite3.Connection, path: Path) -> None:
    if db.execute("PRAGMA application_id").fetchone()[0] != schema.APPLICATION_ID:
        raise _not_ours(path)
    version, newest = schema.format_of(db), len(schema.MIGRATIONS)
    if version < 1:
        raise Damaged("it has no format version")
    if version > newest:
        raise BadInput(
            f"{path} comes from a newer Smallville: it has format {version}, and this one reads up to "
            f"{newest}. Upgrade to open it."
        )


def _not_ours(path: Path) -> BadInput:
    return BadInput(f"{path} is not a Smallville save. Name one that `smallville run` or the game has made.")


def _uri(path: Path) -> str:
    # The host of a Windows network path has to stay in the path: SQLite refuses any other authority.
    uri = Path(os.path.realpath(path)).as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)
