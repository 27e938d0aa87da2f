"""One run with no window, and what is said when it ends, however it ends."""

import time
from contextlib import ExitStack

from game.base.errors import BadInput, ModelError
from game.cli import terminal
from game.cli.progress import Tally, progress
from game.cli.trace import Trace
from game.content.loading.watch import has_files, revised
from game.llm.embedding import HashedWords, has_runtime
from game.sim.records import Revise
from game.store.opening import ModelOptions, TownOptions
from game.store.play import Playthrough
from game.store.reading import SaveInfo
from game.world.clock import HOUR, Tick, iso


class Headless:
    def __init__(self, town: TownOptions, model: ModelOptions, end: Tick, *, trace: bool, json: bool) -> None:
        self._town, self._model, self._end = town, model, end
        self._trace, self._json = trace, json
        self._tally = Tally()
        self._began = time.monotonic()
        self._start = town.now
        self._play: Playthrough | None = None

    def run(self, plain_talk: bool = False, apply_edits: bool = False) -> None:
        try:
            with ExitStack() as stack:
                self._play = self._open(stack)
                self._play.runner.plain_talk = plain_talk
                if apply_edits:
                    _apply_edits(self._play)
                elif self._town.load:
                    _mention_edits(self._play)
                self._watch(self._play, stack)
                self._play.runner.run_until(self._end)
        except ModelError as error:
            error.add_note(self._stopped(str(error)))
            raise
        except KeyboardInterrupt:
            terminal.warn(self._stopped("interrupted"))
            raise
        info = self._play.info
        if self._json:
            self._print_json(info, None)
            return
        tally = self._tally
        terminal.say(
            f"Ran {info.town} from {iso(self._start)} to {iso(info.tick)} in {self._seconds():.1f} s, "
            f"and saved it in {info.path}.\n{tally.events:,} events. Answers: {tally.answers()}. "
            f"Tokens: {tally.prompt_tokens:,} prompt, {tally.reply_tokens:,} reply."
        )

    def _open(self, stack: ExitStack) -> Playthrough:
        try:
            backend, depth = stack.enter_context(self._model.connect(new_game=not self._town.load))
        except ModelError:
            # Like any run that loses its model, it leaves a save to go on from; but never in place of one.
            if not self._town.path.exists():
                self._play = stack.enter_context(self._town.open(None, self._model.depth))
            raise
        play = stack.enter_context(self._town.open(backend, depth))
        for notice in play.notices:
            terminal.warn(notice)
        if backend is None or backend.name == "none":
            terminal.warn(
                "There is no model: residents keep to their routines and pass on news in plain words."
            )
        if play.info.embedder == HashedWords.name:
            cure = (
                "`smallville setup --multilingual` gets the model"
                if has_runtime()
                else "onnxruntime is missing"
            )
            terminal.warn(f"Memories are matched by hashed words; {cure}.")
        return play

    def _watch(self, play: Playthrough, stack: ExitStack) -> None:
        if play.founding:
            self._tally.read(play.founding)
        readers = play.runner.readers
        readers.append(self._tally.read)
        if self._trace:
            readers.append(Trace(terminal.warn if self._json else terminal.say).read)
        else:
            readers.append(stack.enter_context(progress(self._start, self._end, self._tally)))

    def _stopped(self, cause: str) -> str:
        if self._play is None:
            return "Nothing was run."
        info = self._play.info
        if self._json:
            self._print_json(info, cause)
        return (
            f"The town is saved as of {iso(info.tick)}. To go on, add your model options to:\n"
            f'  smallville run --load "{info.path}" --until {iso(self._end)}'
        )

    def _print_json(self, info: SaveInfo, stopped: str | None) -> None:
        tally = self._tally
        terminal.say_json(
            {
                "ok": stopped is None,
                "stopped": stopped,
                "save": str(info.path),
                "town": info.town,
                "scenario": info.scenario,
                "seed": info.seed,
                "norms": info.norms,
                "model": info.model,
                "depth": info.depth,
                "embedder": info.embedder,
                "start": iso(self._start),
                "time": iso(info.tick),
                "hours": round((info.tick - self._start) / HOUR, 4),
                "seconds": round(self._seconds(), 2),
                "model_seconds": round(tally.model_seconds, 2),
                "events": tally.events,
                "calls": tally.sources.total(),
                "sources": tally.sources,
                "prompt_tokens": tally.prompt_tokens,
                "reply_tokens": tally.reply_tokens,
            }
        )

    def _seconds(self) -> float:
        return time.monotonic() - self._began


def _apply_edits(play: Playthrough) -> None:
    content = play.runner.sim.content
    if not has_files(content):
        raise BadInput("The town's files are no longer where they were, so there are no edits to apply.")
    if edited := revised(content):
        play.runner.send(Revise(edited))
    terminal.warn("The edits to the town are in." if edited else "The town's files have not changed.")


def _mention_edits(play: Playthrough) -> None:
    content = play.runner.sim.content
    try:
        if has_files(content) and revised(content):
            terminal.warn(
                "The town's map or residents have been edited since this save, which goes on as it was."
                " Add --apply-edits to bring the changes in."
            )
    except BadInput as fault:
        terminal.warn(
            f"The town's files have edits that cannot be used, so the save goes on as it was.\n{fault}"
        )
