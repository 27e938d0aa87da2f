"""Bringing a town back at any moment: its last checkpoint before then, and the journal since."""

from dataclasses import dataclass, replace
from pathlib import Path

from game.base.errors import BadInput
from game.llm.embedding import Embedder, HashedWords, Vector, best_embedder
from game.mind.faculties import Faculties
from game.rulebook import RULEBOOK
from game.sim.records import Page
from game.sim.simulation import Simulation
from game.store.archive import Archive, Checkpoint, SaveInfo
from game.store.codec import CALLS, EVENTS, INSTINCTS, MEMORIES, VECTORS, unpack_vector
from game.store.records.frames import Damaged
from game.world.clock import DAY, Tick, iso


class Diverged(BadInput):
    """The journal no longer leads to what was stored."""

    def __init__(self, path: Path, tick: Tick, checkpoint: Checkpoint, scripted: bool) -> None:
        self.cause = (
            "it was made with a script's own faculties"
            if scripted
            else "it was written by another release or with another embedding model"
        )
        super().__init__(
            f"{path} cannot be brought back to {iso(tick)}: {self.cause}, "
            "and the story would now be told differently. "
            f"Its last checkpoint before then can be: use --at {iso(checkpoint.tick)}."
        )
        self.checkpoint = checkpoint


@dataclass(frozen=True)
class Resumed:
    sim: Simulation
    checkpoint: Checkpoint
    page: Page  # all since the checkpoint, as the journal told it again
    info: SaveInfo

    def rewrite(self, archive: Archive) -> None:
        """Makes a copy of the save end at this moment."""
        before, now = (self.checkpoint.tick, self.checkpoint.embedder), (self.info.tick, self.info.embedder)
        snapshot = self.sim.snapshot() if self.page.inputs or now != before else None
        with archive.db:
            archive.rewind(self.checkpoint)
            archive.write([self.page], self.info, snapshot)
        archive.db.execute("PRAGMA temp_store = MEMORY")  # the copy is there too, so no disk can be too full
        archive.db.execute("VACUUM")  # or the dropped future would stay in the file's free pages


def embedder_named(name: str, language: str) -> Embedder:
    """That one if it is to be had, else the best that is."""
    return HashedWords() if name == HashedWords.name else best_embedder(language)


def resume(
    archive: Archive, info: SaveInfo, tick: Tick, embedder: Embedder | None, faculties: Faculties
) -> Resumed:
    """With no `embedder`, the town keeps the one that it had."""
    if not info.start <= tick <= info.tick:
        raise BadInput(
            f"{info.path} runs from {iso(info.start)} to {iso(info.tick)}. Choose a time between them."
        )
    checkpoint = [checkpoint for checkpoint in archive.checkpoints() if checkpoint.tick <= tick][-1]
    if tick - checkpoint.tick > DAY:
        raise Damaged("some of its checkpoints are missing")

    # What is recalled depends on the embedder, so the past is told with the one that it was lived with.
    if embedder and embedder.name == checkpoint.embedder:
        vectors = _Vectors(archive, embedder)
    else:
        vectors = _Vectors(archive, embedder_named(checkpoint.embedder, archive.content(0).language.code))
    sim = _restore(archive, info, checkpoint, vectors)
    sim.commons.supplied = faculties
    page = _retell(archive, checkpoint, sim, tick)
    if page is None or not _agrees(archive, checkpoint, page, whole=tick == info.tick):
        if tick != checkpoint.tick or tick == info.tick:
            raise Diverged(info.path, tick, checkpoint, bool(sim.commons.shared.own_faculties))
        # Only the rest of the checkpoint's own tick is told differently, so the town is taken without it.
        sim = _restore(archive, info, checkpoint, vectors)
        page = sim.turn_page()

    if embedder and embedder.name != vectors.embedder.name:
        vectors = _Vectors(archive, embedder)
        sim = Simulation.restore(sim.content, RULEBOOK, embedder, sim.snapshot(), vectors.get)
        page.vectors.clear()
    page.vectors.update(vectors.fresh)
    own = sim.commons.shared.own_faculties
    info = replace(info, tick=tick, depth=sim.depth, embedder=vectors.embedder.name, own_faculties=own)
    return Resumed(sim, checkpoint, page, info)


class _Vectors:
    """One embedder's stored vectors. What is missing is embedded again, and kept for writing."""

    def __init__(self, archive: Archive, embedder: Embedder) -> None:
        embedder.embed("")  # a damaged one has to fail now, not halfway through a tick
        self.embedder = embedder
        self.fresh: dict[str, Vector] = {}
        self._stored = {text: packed for name, text, packed in archive.read(VECTORS) if name == embedder.name}

    def get(self, text: str) -> Vector:
        if text in self._stored:
            return unpack_vector(self._stored[text])
        if text not in self.fresh:
            self.fresh[text] = self.embedder.embed(text)
        return self.fresh[text]


def _restore(archive: Archive, info: SaveInfo, checkpoint: Checkpoint, vectors: _Vectors) -> Simulation:
    content, snapshot = archive.content(checkpoint.content), archive.snapshot(checkpoint.chapter)
    try:
        return Simulation.restore(content, RULEBOOK, vectors.embedder, snapshot, vectors.get)
    except (ValueError, LookupError) as error:
        raise BadInput(
            f"{info.path} has a checkpoint that this release cannot read, so its town cannot go on. "
            "It can still be replayed, exported and reported on."
        ) from error


def _retell(archive: Archive, checkpoint: Checkpoint, sim: Simulation, tick: Tick) -> Page | None:
    """None if an input no longer fits the town."""
    sim.commons.instincts.recorded = dict(archive.read(INSTINCTS, checkpoint.chapter))
    for at, input in archive.inputs(checkpoint.chapter):
        if at > tick:
            break
        while sim.tick < at:
            sim.step()
        try:
            sim.apply(input)
        except (BadInput, LookupError):
            return None
    while sim.tick < tick:
        sim.step()
    return sim.turn_page()


def _agrees(archive: Archive, checkpoint: Checkpoint, page: Page, *, whole: bool) -> bool:
    """Whether the page is how the stored chapter begins or, with `whole`, all of it."""
    events = archive.read(EVENTS, checkpoint.chapter)
    memories = {(memory.id, memory.text) for memory in archive.read(MEMORIES, checkpoint.chapter)}
    calls = {(call.id, call.prompt) for call in archive.read(CALLS, checkpoint.chapter)}
    told, untold = events[: len(page.events)], events[len(page.events) :]
    remembered = {(memory.id, memory.text) for memory in page.memories}
    asked = {(call.id, call.prompt) for call in page.calls}
    if told != EVENTS.decode(
        EVENTS.encode(page.events)
    ):  # in storage, the tuples in a venture's standing become lists
        return False
    if whole:
        return not untold and remembered == memories and asked == calls
    return all(event.tick >= page.tick for event in untold) and remembered <= memories and asked <= calls
