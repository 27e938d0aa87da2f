"""A game that is open: its town, its save, its queue and its runner."""

from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Self

from game.base.errors import StorageError
from game.content.content import Content
from game.llm.backend import Backend
from game.llm.embedding import Embedder, best_embedder
from game.llm.question import Depth
from game.mind.faculties import BUILT_IN, Faculties
from game.rulebook import RULEBOOK
from game.sim.records import Page, SetDepth, SetFaculties
from game.sim.simulation import Simulation
from game.store import access, schema
from game.store.answers import RecordedAnswers
from game.store.archive import Archive, SaveInfo
from game.store.faculties import check_supplied
from game.store.files import Claim, may_write, publish, same_file, writing
from game.store.reading import SaveReader, history_in
from game.store.resume import Diverged, Resumed, embedder_named
from game.store.saving import SavingRunner
from game.world.clock import iso


class Playthrough:
    def __init__(self, claim: Claim, sim: Simulation, backend: Backend | None, info: SaveInfo) -> None:
        self.path = claim.path
        self.founding: Page | None = None  # what a new town logged as it was set up
        self.notices: list[str] = []  # what the player should be told about how the save was opened
        self._claim = claim
        self._open = True
        with writing(self.path):
            archive = Archive(access.connect(self.path))
            self.runner = SavingRunner(sim, backend, archive, replace(info, path=self.path))

    @classmethod
    def new(
        cls,
        content: Content,
        path: Path | str,
        backend: Backend | None = None,
        *,
        seed: int = 0,
        norms: bool = True,
        depth: Depth = "light",
        force: bool = False,
        embedder: Embedder | None = None,
        faculties: Faculties = BUILT_IN,
    ) -> Self:
        embedder = embedder or _embedder_for(backend, content)
        with ExitStack() as on_failure, closing(Archive(schema.blank())) as draft:
            claim = on_failure.enter_context(closing(Claim(Path(path), force=force)))
            sim = Simulation.start(content, RULEBOOK, embedder, seed=seed, norms=norms, depth=depth)
            info = SaveInfo(
                town=content.town.name,
                scenario=content.scenario.name,
                seed=seed,
                model=backend.name if backend else "none",
                depth=depth,
                norms=norms,
                embedder=embedder.name,
                start=sim.tick,
                tick=sim.tick,
            )
            with draft.db:
                draft.add_content(sim.tick, content)
                draft.write([founding := sim.turn_page()], info, sim.snapshot())
            claim.publish(draft.db)
            play = cls(claim, sim, backend, info)
            play.founding = founding
            on_failure.callback(play.close)
            play._think_with(faculties)
            on_failure.pop_all()
        return play

    @classmethod
    def load(
        cls,
        path: Path | str,
        backend: Backend | None = None,
        *,
        save_as: Path | str | None = None,
        force: bool = False,
        depth: Depth | None = None,
        embedder: Embedder | None = None,
        faculties: Faculties = BUILT_IN,
        built_in_faculties: bool = False,
    ) -> Self:
        """With `built_in_faculties`, the game's own replace any that the save used and are not given."""
        source, target = Path(path), Path(save_as or path)
        in_place = save_as is None or same_file(source, target)
        access.connect(source).close()  # no lock is made beside a file that is no save
        if in_place and not may_write(target):
            raise StorageError(
                f"{target} is read-only, or its folder is. Use --save to go on in another file."
            )
        with ExitStack() as on_failure:
            claim = on_failure.enter_context(closing(Claim(target, force=force or in_place)))
            with SaveReader(source) as reader:
                if not built_in_faculties:
                    check_supplied(source, reader.info.own_faculties, faculties)
                embedder = embedder or _embedder_for(backend, reader.content())
                resumed, notices = _resume(reader, embedder, faculties, in_place)
                if not in_place or reader.migrated or resumed.info != reader.info or notices:
                    resumed.rewrite(reader.archive)
                    claim.publish(reader.archive.db)
            play = cls(claim, resumed.sim, backend, resumed.info)
            play.notices += notices
            on_failure.callback(play.close)
            if depth and depth != resumed.sim.depth:
                play.runner.send(SetDepth(depth))
            play._think_with(faculties)
            on_failure.pop_all()
        return play

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def info(self) -> SaveInfo:
        return self.runner.info

    def history(self) -> Page:
        with closing(self.runner.copy(checkpoint=False)) as copy:
            return history_in(copy, self.info.tick)

    def save_copy(self, path: Path | str, force: bool = False) -> None:
        """Works after a StorageError too, and so can rescue a game onto another disk."""
        with closing(self.runner.copy(checkpoint=True)) as copy:
            if same_file(Path(path), self.path):
                self.runner.check()
            else:
                publish(copy.db, Path(path), force=force)

    def close(self) -> None:
        if self._open:
            self._open = False
            with closing(self._claim):
                self.runner.close()

    def _think_with(self, faculties: Faculties) -> None:
        self.runner.sim.commons.supplied = faculties
        if faculties.names or self.info.own_faculties:
            self.runner.send(SetFaculties(faculties.names))


def _embedder_for(backend: Backend | None, content: Content) -> Embedder:
    # Recorded answers fit only the prompts that the same memories were recalled for.
    code = content.language.code
    return (
        embedder_named(backend.embedder, code)
        if isinstance(backend, RecordedAnswers)
        else best_embedder(code)
    )


def _resume(
    reader: SaveReader, embedder: Embedder, faculties: Faculties, in_place: bool
) -> tuple[Resumed, list[str]]:
    notices = []
    try:
        resumed = reader.resume(embedder=embedder, faculties=faculties)
    except Diverged as diverged:
        whole = _set_aside(reader) if in_place else reader.path
        with reader.archive.db:
            reader.archive.rewind(diverged.checkpoint)
        resumed = reader.resume(diverged.checkpoint.tick, embedder)
        notices.append(
            f"{reader.path} was not closed properly, and its last hours would now be told differently, "
            f"since {diverged.cause}. "
            f"The town goes on from {iso(diverged.checkpoint.tick)}, its last checkpoint. "
            f"The whole record, up to {iso(reader.info.tick)}, is kept in {whole}."
        )
    if resumed.info.embedder != reader.info.embedder:
        notices.append(
            f"Nothing is lost, but memories are now matched by {resumed.info.embedder}, "
            f"not {reader.info.embedder}, so residents may recall other things."
        )
    return resumed, notices


def _set_aside(reader: SaveReader) -> Path:
    paths = (reader.path.with_stem(f"{reader.path.stem}-kept-{number}") for number in count(1))
    path = next(path for path in paths if not path.exists())
    publish(reader.archive.db, path)
    return path
