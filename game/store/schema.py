"""The format of a save, and the steps that bring an older one up to it."""

import sqlite3
from collections.abc import Callable

from game.store.migrations import format_2, format_3

APPLICATION_ID = int.from_bytes(b"SmVl")


def _create_tables(db: sqlite3.Connection) -> None:
    db.executescript("""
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
    """)


# Step n takes a save from format n to n + 1, and a new save climbs them all. Only ever append.
# Records are compressed JSON, which SQL cannot reach: a step rewrites them with the help of
# `migrations.stored`, and never through today's classes, which will change again.
MIGRATIONS: list[Callable[[sqlite3.Connection], object]] = [
    _create_tables,
    format_2.upgrade,
    format_3.upgrade,
]


def blank() -> sqlite3.Connection:
    db = in_memory()
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    migrate(db)
    return db


def in_memory() -> sqlite3.Connection:
    return sqlite3.connect(":memory:", check_same_thread=False)


def format_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def is_current(db: sqlite3.Connection) -> bool:
    return format_of(db) == len(MIGRATIONS)


def migrate(db: sqlite3.Connection) -> None:
    """Only ever given a copy in memory, so a step that fails harms no file."""
    for step in MIGRATIONS[format_of(db) :]:
        with db:
            step(db)
    db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
