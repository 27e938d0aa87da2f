"""Commits pages on a thread of its own, so that a frame never waits for the disk."""

from dataclasses import dataclass
from pathlib import Path
from threading import Condition, Thread

from game.sim.records import Page
from game.store.archive import Archive, SaveInfo
from game.store.files import writing
from game.world.clock import MINUTE, Tick

# A commit begins when either has passed. Each one syncs the disk, so they are not made for every page.
COMMIT_TICKS = 5 * MINUTE
COMMIT_SECONDS = 1.0


@dataclass(frozen=True)
class Delivery:
    page: Page
    info: SaveInfo
    snapshot: bytes | None = None


class Writer:
    def __init__(self, archive: Archive, info: SaveInfo) -> None:
        self._archive = archive
        self._path: Path = info.path
        self._changed = Condition()  # guards all below
        self._committed = info.tick
        self._unsaved: list[Delivery] = []  # kept until they are committed, so that a failure loses none
        self._failure: Exception | None = None
        self._hurried = False
        self._closing = False
        self._thread = Thread(target=self._work, name="save", daemon=True)
        self._thread.start()

    def submit(self, delivery: Delivery) -> None:
        with self._changed:
            self._unsaved.append(delivery)
            if self._is_due():
                self._changed.notify_all()

    def check(self) -> None:
        if self._failure:
            raise self._failure

    def wait_for(self, tick: Tick) -> None:
        """Until the save has come that far."""
        with self._changed:
            while self._committed < tick and self._unsaved and not self._failure:
                self._hurry()

    def copy(self) -> Archive:
        """All that was submitted, in memory, whether or not the disk took it."""
        with self._changed:
            while self._unsaved and not self._failure:
                self._hurry()
            with writing(self._path):
                copy = self._archive.copy()
                _commit(copy, self._unsaved)
            return copy

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self._changed.notify_all()
        self._thread.join()
        try:
            with writing(self._path):
                _commit(self._archive, self._unsaved)  # after a failure too: there may be room by now
        finally:
            self._archive.close()

    def _hurry(self) -> None:
        self._hurried = True
        self._changed.notify_all()
        self._changed.wait(0.2)

    def _is_due(self) -> bool:
        behind = bool(self._unsaved) and self._unsaved[-1].page.tick - self._committed >= COMMIT_TICKS
        return behind or self._hurried or self._closing

    def _work(self) -> None:
        while not self._failure:
            with self._changed:
                self._changed.wait_for(self._is_due, COMMIT_SECONDS)
                if self._closing:
                    return
                batch, self._hurried = list(self._unsaved), False
            if batch:
                self._save(batch)

    def _save(self, batch: list[Delivery]) -> None:
        try:
            with writing(self._path):
                _commit(self._archive, batch)
        except Exception as failure:  # raised again by `check`, where someone will see it
            with self._changed:
                self._failure = failure
                self._changed.notify_all()
            return
        with self._changed:
            del self._unsaved[: len(batch)]
            self._committed, self._hurried = batch[-1].page.tick, False
            self._changed.notify_all()


def _commit(archive: Archive, batch: list[Delivery]) -> None:
    pages: list[Page] = []
    with archive.db:
        for delivery in batch:
            pages.append(delivery.page)
            if delivery.snapshot is not None or delivery is batch[-1]:
                archive.write(pages, delivery.info, delivery.snapshot)
                pages = []
