"""A town in the hands of a script."""

import json
import warnings
from contextlib import ExitStack
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

from game.api.stand_ins import Planner, Reflection, Retrieval, faculties
from game.base.errors import BadInput
from game.content.reading.names import Names
from game.lab.interviews import asking as interviews
from game.lab.reports.report import as_data, measure
from game.lab.typed import checked_line, end_of_run, resident_named
from game.llm.question import Depth
from game.sim.records import Schedule
from game.sim.runner import Runner
from game.sim.simulation import Simulation
from game.store.faculties import FacultiesMissing
from game.store.opening import ModelOptions, TownOptions
from game.store.play import Playthrough
from game.store.rows import Row, call_row, event_row, memory_row
from game.world.clock import moment
from game.world.commands import Command, Happening, Say, SetState, Whisper


class Smallville:
    """A new town, or with `load` a saved one. The arguments are those of `smallville run`.

    With neither `save` nor `load`, nothing outlasts `close`.
    """

    def __init__(
        self,
        town: str | Path | None = None,
        scenario: str | Path | None = None,
        *,
        seed: int | None = None,
        norms: bool | None = None,
        load: str | Path | None = None,
        save: str | Path | None = None,
        force: bool = False,
        model: str | None = None,
        host: str | None = None,
        depth: Depth | None = None,
        answers: str | Path | None = None,
        retrieval: Retrieval | None = None,
        reflection: Reflection | None = None,
        planner: Planner | None = None,
        built_in_faculties: bool = False,
    ) -> None:
        if depth not in (None, "light", "full"):
            raise BadInput(f"There is no depth {depth!r}. Choose light or full.")
        switches = {"force": force, "built_in_faculties": built_in_faculties}
        for name, value in (switches | ({} if norms is None else {"norms": norms})).items():
            if not isinstance(value, bool):
                raise BadInput(f"`{name}` cannot be {value!r}. Give True or False.")
        self._missing: FacultiesMissing | None = None
        with ExitStack() as opened:
            if not (save or load):
                save = _throwaway(opened)
            options = TownOptions(
                str(town) if town else None,
                str(scenario) if scenario else None,
                seed,
                None if norms is None else "on" if norms else "off",
                Path(load) if load else None,
                Path(save) if save else None,
                force,
                built_in_faculties,
                faculties(retrieval, reflection, planner),
            )
            try:
                options.check()
            except FacultiesMissing as missing:
                if save or options.faculties.names:
                    raise
                # Reading needs no faculty, so it is allowed, in a copy that leaves the save as it is.
                self._missing = missing
                options = replace(options, save=_throwaway(opened), built_in_faculties=True)
            thinking = ModelOptions(model, host, depth, Path(answers) if answers else None)
            self._backend, depth = opened.enter_context(thinking.connect(new_game=not load))
            play = opened.enter_context(options.open(self._backend, depth))
            for notice in play.notices:
                warnings.warn(notice, stacklevel=2)
            self._open: Playthrough | None = play
            self._opened = opened.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._open = None
        self._opened.close()

    @property
    def time(self) -> datetime:
        return moment(self._sim.tick)

    @property
    def residents(self) -> list[str]:
        return list(self._sim.minds)

    def run(self, hours: float | None = None, *, until: datetime | str | None = None) -> None:
        """At the patient pace: the clock waits for every answer."""
        if (hours is None) == (until is None):
            raise BadInput("Say how long to run, with either `hours` or `until`.")
        self._runner.run_until(end_of_run(self._sim.tick, hours, until))

    def say(self, to: str, text: str) -> None:
        """The visitor speaks to a resident, wherever they are."""
        self._inject(Say(self._named(to), checked_line(text, "text")))

    def whisper(self, to: str, text: str) -> None:
        """The inner voice: they take it for their own thought."""
        self._inject(Whisper(self._named(to), checked_line(text, "text")))

    def set_state(self, address: str, state: str) -> None:
        """Rewrites an object's state, as the player can."""
        try:
            thing = Names("object", self._sim.content.town.things).find(address)
        except ValueError as error:
            raise BadInput(str(error)) from None
        self._runner.send(SetState(thing, state))

    def ask(self, who: str, question: str) -> Row:
        """An interview, which leaves the town unchanged."""
        return interviews.ask(self._runner.sim, self._named(who), checked_line(question), self._backend)

    def where(self, who: str) -> str:
        """An address; empty in the street."""
        return self._sim.world.place_of(self._named(who))

    def events(self) -> list[Row]:
        return [event_row(event) for event in self._play.history().events]

    def memories(self, who: str | None = None) -> list[Row]:
        name = who and self._named(who)
        return [memory_row(each) for each in self._play.history().memories if name in (None, each.who)]

    def calls(self) -> list[Row]:
        return [call_row(call) for call in self._play.history().calls]

    def report(self) -> dict[str, Any]:
        """Through JSON, so that it equals what `report --json` prints."""
        data = as_data(measure(self._play.info, self._sim.content, self._play.history()))
        return dict(json.loads(json.dumps(data)))

    @property
    def _play(self) -> Playthrough:
        if self._open is None:
            raise BadInput("The town is closed. Use it inside the `with` block, or load its save again.")
        return self._open

    @property
    def _sim(self) -> Simulation:
        return self._play.runner.sim

    @property
    def _runner(self) -> Runner:
        """For whatever has residents think."""
        if self._missing:
            raise self._missing
        return self._play.runner

    def _named(self, who: str) -> str:
        return resident_named(who, self._sim.minds)

    def _inject(self, command: Command) -> None:
        """As a scenario's event, which reaches a sleeper and keeps nobody waiting for a keyboard."""
        self._runner.send(Schedule((Happening(self._sim.tick, command),)))
        self._runner.run_until(self._sim.tick + 1)


def _throwaway(opened: ExitStack) -> Path:
    return Path(opened.enter_context(TemporaryDirectory())) / "town.smallville"
