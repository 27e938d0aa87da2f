"""From the town and model options to a game: the one way that every command and script takes."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from game.base.errors import BadInput
from game.content.content import Content
from game.content.loading.load import happenings, load
from game.llm.backend import Backend
from game.llm.connect import ModelChoice, connect
from game.llm.question import Depth
from game.mind.faculties import BUILT_IN, Faculties
from game.questions import exam
from game.sim.records import Schedule
from game.store.answers import RecordedAnswers
from game.store.faculties import check_supplied
from game.store.files import check_free, same_file
from game.store.play import Playthrough
from game.store.reading import SaveReader, fresh_path
from game.world.clock import Tick, iso
from game.world.commands import Happening


@dataclass(frozen=True)
class ModelOptions:
    model: str | None = None
    host: str | None = None
    depth: Depth | None = None
    answers: Path | None = None

    def __post_init__(self) -> None:
        if self.answers and (self.host or self.model not in (None, "none")):
            raise BadInput("--answers takes the place of a model. Leave out --model and --host.")

    @property
    def choice(self) -> ModelChoice:
        return ModelChoice(self.model, self.host)

    @contextmanager
    def connect(self, *, new_game: bool = False) -> Iterator[tuple[Backend | None, Depth | None]]:
        """Who answers, and how deeply. Only a new game measures the model: a save has a depth already."""
        if self.answers:
            recorded = RecordedAnswers(self.answers)
            yield recorded, self.depth or (recorded.depth if new_game else None)
            return
        with connect(self.choice) as connection:
            yield connection.backend, self.depth or (connection.depth(exam.passes) if new_game else None)


@dataclass(frozen=True)
class TownOptions:
    town: str | None = None
    scenario: str | None = None
    seed: int | None = None
    norms: Literal["on", "off"] | None = None
    load: Path | None = None
    save: Path | None = None
    force: bool = False
    built_in_faculties: bool = False  # in place of any that the save was made with, and that are not given
    faculties: Faculties = BUILT_IN

    @property
    def content(self) -> Content:
        return self._beginning[0]

    @property
    def now(self) -> Tick:
        return self._beginning[1]

    @cached_property
    def path(self) -> Path:
        """Where the game will be saved."""
        return self.save or self.load or fresh_path(self.content.scenario.name or self.content.town.name)

    def check(self) -> None:
        """Finds bad input before a model is started or a file is written."""
        _ = self.content, self._added
        if not (self.load and same_file(self.load, self.path)):
            check_free(self.path, self.force)

    def open(self, backend: Backend | None = None, depth: Depth | None = None) -> Playthrough:
        self.check()
        if self.load:
            play = Playthrough.load(
                self.load,
                backend,
                save_as=self.save,
                force=self.force,
                depth=depth,
                faculties=self.faculties,
                built_in_faculties=self.built_in_faculties,
            )
            with ExitStack() as on_failure:
                on_failure.push(play)
                self._add_scenario(play)
                on_failure.pop_all()
            return play
        return Playthrough.new(
            self.content,
            self.path,
            backend,
            seed=self.seed or 0,
            norms=self.norms != "off",
            depth=depth or "light",
            force=self.force,
            faculties=self.faculties,
        )

    @cached_property
    def _beginning(self) -> tuple[Content, Tick]:
        if not self.load:
            content = load(self.town, self.scenario)
            return content, content.scenario.start
        with SaveReader(self.load) as reader:
            self._check_agreement(reader)
            return reader.content(), reader.info.tick

    @cached_property
    def _added(self) -> tuple[Happening, ...]:
        return happenings(self.scenario, self.content) if self.load and self.scenario else ()

    def _add_scenario(self, play: Playthrough) -> None:
        if not (self.load and self.scenario):
            return
        now = play.runner.sim.tick
        future = tuple(happening for happening in self._added if happening.at >= now)
        if future:
            play.runner.send(Schedule(future))
        if not self._added:
            play.notices.append(f"{self.scenario} has no events, and only its events are added to a save.")
        elif past := len(self._added) - len(future):
            play.notices.append(
                f"Left out {past} of the events of {self.scenario}: it is already {iso(now)}."
            )

    def _check_agreement(self, reader: SaveReader) -> None:
        kept = {"seed": reader.info.seed, "norms": "on" if reader.info.norms else "off"}
        if self.town:
            raise BadInput(f"{self.load} has its own town. Leave out --town, or --load for a new game.")
        for option, value in kept.items():
            if getattr(self, option) not in (None, value):
                raise BadInput(
                    f"{self.load} was started with --{option} {value}, which a save keeps for good. "
                    f"Leave out --{option}, or --load for a new game."
                )
        if not self.built_in_faculties:
            check_supplied(reader.path, reader.info.own_faculties, self.faculties)
