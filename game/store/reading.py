"""Looking into saves without changing them."""

from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import Self, TypeVar

from game.base import folders
from game.base.errors import BadInput
from game.content.content import Content
from game.llm.embedding import Embedder
from game.mind.faculties import BUILT_IN, Faculties
from game.mind.memory.record import Memory
from game.sim.records import Call, Page
from game.sim.simulation import Simulation
from game.store import access, schema
from game.store.archive import Archive, SaveInfo
from game.store.codec import CALLS, EVENTS, MEMORIES, Stream
from game.store.faculties import check_supplied
from game.store.records.frames import Damaged
from game.store.resume import Resumed, resume
from game.world.clock import Tick
from game.world.events import Event, Reworded, Said, of_kind

__all__ = ["SaveInfo", "SaveReader", "fresh_path", "list_saves"]

SUFFIX = ".smallville"

T = TypeVar("T")


class SaveReader:
    """Works on a copy in memory, so a game that is still writing the save neither waits nor shows through."""

    def __init__(self, path: Path | str) -> None:
        self.path = Path(path)
        with access.reading(self.path):
            with closing(Archive(access.connect(self.path))) as file:
                self.archive = file.copy()
            try:
                self.migrated = not schema.is_current(self.archive.db)
                schema.migrate(self.archive.db)
                self.archive.verify()
                self.info = replace(self.archive.info(), path=self.path)
            except BaseException:
                self.close()
                raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.archive.close()

    def content(self, at: Tick | None = None) -> Content:
        with access.reading(self.path):
            return self.archive.content(self.archive.version_at(self.info.tick if at is None else at))

    def events(self) -> list[Event]:
        """Each line in the best words that it has been given."""
        return worded(self.read(EVENTS))

    def memories(self) -> list[Memory]:
        """Each once, as it was last rated."""
        return latest(self.read(MEMORIES))

    def calls(self) -> list[Call]:
        return self.read(CALLS)

    def history(self) -> Page:
        with access.reading(self.path):
            return history_in(self.archive, self.info.tick)

    def simulation(self, at: Tick | None = None, *, built_in_faculties: bool = False) -> Simulation:
        """To put questions to, which takes no faculty but retrieval."""
        resumed = self.resume(at)
        if not built_in_faculties:
            check_supplied(self.path, {"retrieval"}.intersection(resumed.info.own_faculties))
        return resumed.sim

    def resume(
        self, at: Tick | None = None, embedder: Embedder | None = None, faculties: Faculties = BUILT_IN
    ) -> Resumed:
        with access.reading(self.path):
            return resume(self.archive, self.info, self.info.tick if at is None else at, embedder, faculties)

    def read(self, stream: Stream[T]) -> list[T]:
        with access.reading(self.path):
            return self.archive.read(stream)


def history_in(archive: Archive, tick: Tick) -> Page:
    events, memories = worded(archive.read(EVENTS)), latest(archive.read(MEMORIES))
    return Page(tick, events=events, memories=memories, calls=archive.read(CALLS))


def worded(events: list[Event]) -> list[Event]:
    """Each line in the words of its `reword`, if it has one."""
    later = {words.line: words for words in of_kind(events, Reworded)}
    return [
        later[event.id].applied_to(event) if event.id in later and isinstance(event, Said) else event
        for event in events
    ]


def latest(memories: list[Memory]) -> list[Memory]:
    return list({memory.id: memory for memory in memories}.values())


def list_saves(folder: Path | None = None) -> list[SaveInfo]:
    """Last played first; by default, those in the saves folder."""
    saves = _saves(folder or folders.saves())
    return [info for _, info in sorted(saves, key=lambda found: found[0], reverse=True)]


def fresh_path(title: str) -> Path:
    return folders.fresh_file(folders.saves(), title, SUFFIX)


def _saves(folder: Path) -> Iterator[tuple[float, SaveInfo]]:
    for path in folder.glob("*"):
        if not path.name.startswith("."):
            with suppress(BadInput), access.reading(path):
                yield path.stat().st_mtime, _describe(path)


def _describe(path: Path) -> SaveInfo:
    with closing(Archive(access.connect(path))) as archive:
        try:
            return replace(archive.info(), path=path)
        except Damaged:
            if schema.is_current(archive.db):
                raise
    # Migrating reads all of a save, so it is left for an older format that describes itself differently.
    with SaveReader(path) as reader:
        return reader.info
