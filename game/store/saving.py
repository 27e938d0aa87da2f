"""A runner that saves as it goes."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from game.base.errors import BadInput, ModelError, StandInFailed, StorageError
from game.llm.backend import Backend
from game.llm.question import Reply
from game.llm.queue import QuestionQueue
from game.sim.records import Input, Page
from game.sim.runner import Runner
from game.sim.simulation import Simulation
from game.store.answers import RecordedAnswers, RecordedQueue
from game.store.archive import Archive, SaveInfo
from game.store.interrupts import Interrupts
from game.store.writer import Delivery, Writer
from game.world.clock import HOUR, MINUTE, Tick

MOST_LOST = 10 * MINUTE  # to a kill, at the patient pace
CHAPTER = 3 * HOUR  # between checkpoints: longer makes smaller saves, and slower forks


class SavingRunner(Runner):
    def __init__(self, sim: Simulation, backend: Backend | None, archive: Archive, info: SaveInfo) -> None:
        self._interrupts = Interrupts()
        recorded = isinstance(backend, RecordedAnswers) and RecordedQueue(backend)
        super().__init__(sim, recorded or _InterruptibleQueue(backend, self._interrupts))
        self.info = info
        self._checkpoint = archive.checkpoints()[-1].tick
        self._news = False  # since the last checkpoint
        self._torn: Exception | None = None  # what has left the town in the middle of a tick
        self._writer = Writer(archive, info)
        self.readers.append(self._record)

    def run_until(self, tick: Tick) -> None:
        while True:
            stop = min(tick, self.sim.tick + MINUTE)
            self._writer.wait_for(stop - MOST_LOST)
            with self._whole():
                super().run_until(stop)
            if stop == tick:
                return

    def advance(self, seconds: float) -> None:
        with self._whole():
            super().advance(seconds)

    def send(self, input: Input) -> None:
        with self._whole(BadInput):  # a command is refused before it changes anything
            super().send(input)

    def check(self) -> None:
        """Raises whatever has stopped the save from being written."""
        self._writer.check()

    def copy(self, *, checkpoint: bool) -> Archive:
        """The save up to this moment, in memory."""
        with self._interrupts.held():
            if checkpoint:
                self._end_chapter()
            return self._writer.copy()

    def close(self) -> None:
        with self._interrupts.held():
            try:
                self._end_chapter()
                self.queue.close()
            finally:
                self._writer.close()

    @contextmanager
    def _whole(self, *refusals: type[Exception]) -> Iterator[None]:
        if self._torn:
            raise self._torn
        self.check()
        with self._interrupts.held():
            try:
                yield
            except Exception as error:
                between_ticks = isinstance(error, (ModelError, StorageError, *refusals))
                if isinstance(error, StandInFailed) or not between_ticks:
                    self._torn = error
                raise

    def _end_chapter(self) -> None:
        if not self._torn:
            self._record(self.sim.turn_page(), last=True)

    def _record(self, page: Page, *, last: bool = False) -> None:
        news = page.tick > self.info.tick or bool(page.inputs)
        self._news |= news
        ends = self._news and (last or page.tick - self._checkpoint >= CHAPTER)
        if not (news or ends):
            return
        model = self.queue.backend.name if self.queue.backend else self.info.model
        own = self.sim.commons.shared.own_faculties
        self.info = replace(self.info, tick=page.tick, depth=self.sim.depth, model=model, own_faculties=own)
        self._writer.submit(Delivery(page, self.info, self.sim.snapshot() if ends else None))
        if ends:
            self._checkpoint, self._news = page.tick, False


class _InterruptibleQueue(QuestionQueue):
    def __init__(self, backend: Backend | None, interrupts: Interrupts) -> None:
        super().__init__(backend)
        self._interrupts = interrupts

    def wait(self, id: int) -> Reply:
        with self._interrupts.allowed():
            return super().wait(id)
