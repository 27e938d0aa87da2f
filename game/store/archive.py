"""The tables of one save, on disk or in memory.

Each checkpoint opens a chapter, and what is logged until the next one belongs to it. Chapter 0 is what
the town logged as it was set up. A commit adds a frame to each stream that has news; when a chapter ends,
its frames are merged.
"""

import sqlite3
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import Field

from game.content.content import Content
from game.llm.question import Depth
from game.sim.records import Input, Page, Revise
from game.store import codec, schema
from game.store.bookmarks import model_name, with_paths, without_paths
from game.store.codec import CALLS, EVENTS, INSTINCTS, JOURNAL, MEMORIES, VECTORS, Entry, Revised, Stream
from game.store.pack import pack, unpack
from game.store.records import frames
from game.store.records.frames import Damaged
from game.world.clock import Tick

_TIGHT = 9  # the Zstandard level for what is kept for good

T = TypeVar("T")


@dataclass(frozen=True)
class SaveInfo:
    town: str
    scenario: str
    seed: int
    model: str  # the last to have been attached; "none" if there never was one
    depth: Depth
    norms: bool
    embedder: str
    start: Tick
    tick: Tick
    own_faculties: tuple[str, ...] = ()  # those that a script had replaced when it was last played
    path: Annotated[Path, Field(exclude=True)] = Path()  # where it was read from


@dataclass(frozen=True)
class Checkpoint:
    chapter: int
    tick: Tick
    content: int
    embedder: str


_INFO = Stream[SaveInfo]("description", SaveInfo)


class Archive:
    """Whoever writes holds a transaction: `with archive.db:`."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    def copy(self) -> "Archive":
        db = schema.in_memory()
        with self.db:
            # Reading first takes the lock with a time-out; `backup` alone would wait for it for ever.
            self.db.execute("BEGIN")
            self.db.execute("SELECT count(*) FROM sqlite_master").fetchall()
            self.db.backup(db)
        return Archive(db)

    def close(self) -> None:
        self.db.close()

    def verify(self) -> None:
        if self._one("PRAGMA integrity_check(1)") != "ok":
            raise Damaged("its tables are broken")
        for table in ("contents", "checkpoints", "log"):
            for (frame,) in self.db.execute(f"SELECT data FROM {table}"):
                frames.expand(frame)
        info, checkpoints = self.info(), self.checkpoints()
        ticks = [checkpoint.tick for checkpoint in checkpoints]
        if not all(isinstance(tick, int) for tick in ticks) or ticks[:1] != [info.start]:
            raise Damaged("its first checkpoint is missing")
        if ticks != sorted(ticks) or ticks[-1] > info.tick:
            raise Damaged("its checkpoints are out of order")

    def info(self) -> SaveInfo:
        return next(iter(_INFO.decode(self._one("SELECT data FROM info"))))

    def content(self, version: int) -> Content:
        frame = self._one("SELECT data FROM contents WHERE version = ?", version)
        return with_paths(unpack(frames.expand(frame)))

    def version_at(self, tick: Tick) -> int:
        return int(self._one("SELECT coalesce(max(version), 0) FROM contents WHERE tick <= ?", tick))

    def checkpoints(self) -> list[Checkpoint]:
        rows = self.db.execute("SELECT chapter, tick, content, embedder FROM checkpoints ORDER BY chapter")
        return [Checkpoint(*row) for row in rows]

    def snapshot(self, chapter: int) -> bytes:
        return frames.expand(self._one("SELECT data FROM checkpoints WHERE chapter = ?", chapter))

    def read(self, stream: Stream[T], chapter: int | None = None) -> list[T]:
        query = "SELECT data FROM log WHERE stream = ? AND chapter = coalesce(?, chapter) ORDER BY id"
        rows = self.db.execute(query, (stream.name, chapter)).fetchall()
        return stream.decode(*(frame for (frame,) in rows))

    def inputs(self, chapter: int) -> list[tuple[Tick, Input]]:
        return [
            (tick, Revise(self.content(entry.version)) if isinstance(entry, Revised) else entry)
            for tick, entry in self.read(JOURNAL, chapter)
        ]

    def add_content(self, tick: Tick, content: Content) -> int:
        version = int(self._one("SELECT count(*) FROM contents"))
        frame = frames.compress(pack(without_paths(content)), _TIGHT)
        self.db.execute("INSERT INTO contents VALUES (?, ?, ?)", (version, tick, frame))
        return version

    def write(self, pages: Sequence[Page], info: SaveInfo, snapshot: bytes | None = None) -> None:
        """Logs pages that lead up to `info.tick`. A snapshot of that moment then opens the next chapter."""
        chapter = int(self._one("SELECT coalesce(max(chapter), 0) FROM checkpoints"))
        journal = [(tick, self._entry(tick, input)) for page in pages for tick, input in page.inputs]
        self._log(chapter, JOURNAL, journal)
        self._log(chapter, EVENTS, [event for page in pages for event in page.events])
        self._log(chapter, MEMORIES, [memory for page in pages for memory in page.memories])
        self._log(chapter, CALLS, [call for page in pages for call in page.calls])
        self._log(
            chapter, INSTINCTS, [*dict(each for page in pages for each in page.instincts.items()).items()]
        )
        self._log(chapter, VECTORS, list(self._new_vectors(pages, info.embedder)))
        self.db.execute("DELETE FROM info")
        described = replace(info, model=model_name(info.model))
        self.db.execute("INSERT INTO info VALUES (?)", (_INFO.encode([described]),))
        if snapshot is not None:
            self._merge(chapter)
            frame = frames.compress(snapshot, _TIGHT)
            row = (chapter + 1, info.tick, self.version_at(info.tick), info.embedder, frame)
            self.db.execute("INSERT INTO checkpoints VALUES (?, ?, ?, ?, ?)", row)

    def rewind(self, checkpoint: Checkpoint) -> None:
        """Drops all that came after a checkpoint."""
        self.db.execute("DELETE FROM log WHERE chapter >= ?", (checkpoint.chapter,))
        self.db.execute("DELETE FROM checkpoints WHERE chapter > ?", (checkpoint.chapter,))
        self.db.execute("DELETE FROM contents WHERE version > ?", (checkpoint.content,))

    def _new_vectors(self, pages: Sequence[Page], embedder: str) -> Iterator[tuple[str, str, str]]:
        for page in pages:
            for text, vector in page.vectors.items():
                if (embedder, text) not in self._embedded:
                    self._embedded.add((embedder, text))
                    yield embedder, text, codec.pack_vector(vector)

    @cached_property
    def _embedded(self) -> set[tuple[str, str]]:
        """After a failed commit it may claim too much, which only means embedding those texts again."""
        return {(embedder, text) for embedder, text, _ in self.read(VECTORS)}

    def _entry(self, tick: Tick, input: Input) -> Entry:
        return Revised(self.add_content(tick, input.content)) if isinstance(input, Revise) else input

    def _log(self, chapter: int, stream: Stream[T], records: list[T]) -> None:
        if records:
            row = (stream.name, chapter, stream.encode(records))
            self.db.execute("INSERT INTO log (stream, chapter, data) VALUES (?, ?, ?)", row)

    def _merge(self, chapter: int) -> None:
        streams: dict[str, list[bytes]] = {}
        for name, frame in self.db.execute(
            "SELECT stream, data FROM log WHERE chapter = ? ORDER BY id", (chapter,)
        ).fetchall():
            streams.setdefault(name, []).append(frame)
        self.db.execute("DELETE FROM log WHERE chapter = ?", (chapter,))
        rows = [(name, chapter, frames.merge(parts, _TIGHT)) for name, parts in streams.items()]
        self.db.executemany("INSERT INTO log (stream, chapter, data) VALUES (?, ?, ?)", rows)

    def _one(self, query: str, *values: int) -> Any:
        rows = self.db.execute(query, values).fetchall()
        if not rows:
            raise Damaged("a part of it is missing")
        return rows[0][0]
