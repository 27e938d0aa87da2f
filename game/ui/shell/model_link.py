"""Getting a model while the window goes on drawing: connecting, and setting up if the player agrees."""

from concurrent.futures import Future
from contextlib import suppress
from threading import Event, Lock
from typing import Literal

from game.base.errors import ModelError, SmallvilleError
from game.language.pack import language
from game.language.window import tr
from game.llm import setup
from game.llm.backend import Backend
from game.llm.connect import Connection, ModelChoice, connect, installed_models
from game.llm.question import Depth
from game.mind.query import families
from game.questions import exam
from game.rulebook import RULEBOOK
from game.ui.shell.chore import chore

Stage = Literal["idle", "connecting", "asking", "installing", "retrying"]

RETRY = 10.0  # seconds between tries at a server that is not there


class ModelLink:
    """Its thread only sets attributes, and the window reads them each frame."""

    def __init__(
        self, choice: ModelChoice, depth: Depth | None = None, backend: Backend | None = None
    ) -> None:
        self.choice = choice
        self.chosen_depth = depth
        self.backend = backend
        self.depth: Depth = depth or "light"
        self.stage: Stage = "idle"
        self.error: SmallvilleError | None = None
        self.request = ""  # what set-up wants leave to do
        self.progress: tuple[str, float | None] = ("", None)
        self._connection = Connection()
        self._consent: Future[bool] = Future()
        self._called_off = Event()
        self._one_at_a_time = Lock()

    def start(self, choice: ModelChoice | None = None, *, set_up: bool = False) -> None:
        """Offers set-up when there is no model to be had, or with `set_up` whenever anything is missing."""
        self._call_off()
        self.choice = choice or self.choice
        self.backend, self.error, self.stage = None, None, "connecting"
        self._called_off = called_off = Event()
        chore(lambda: self._run(called_off, set_up))

    def answer(self, agreed: bool) -> None:
        if not self._consent.done():
            self._consent.set_result(agreed)
        if self.stage == "asking":
            self.stage = "installing" if agreed else "idle"

    def installed(self) -> Future[list[str]]:
        return chore(
            lambda: (
                sorted(self._connection.installed) or installed_models(ModelChoice(None, self.choice.host))
            )
        )

    def close(self) -> None:
        self._call_off()
        self._connection.close()

    def _call_off(self) -> None:
        self._called_off.set()
        self.answer(False)

    def _run(self, called_off: Event, set_up: bool) -> None:
        with self._one_at_a_time:
            self._connection.close()
            self._connection = Connection()
            while not called_off.is_set():
                try:
                    if not self._attempt(called_off, set_up):
                        self.stage = "retrying"
                        called_off.wait(RETRY)
                        continue
                except SmallvilleError as error:
                    self.error = error
                except Exception as error:  # Left to end the thread, it would read "connecting" for ever.
                    self.error = ModelError(
                        tr("Getting the model failed: {error}.", error=repr(error)),
                        "Run `smallville doctor`.",
                    )
                if not called_off.is_set():
                    self.stage = "idle"
                return

    def _attempt(self, called_off: Event, set_up: bool) -> bool:
        """False if it failed in a way that set-up cannot mend, but time may."""
        if not (set_up or (setup.has_offer(self.choice) and setup.needs(self.choice))):
            try:
                self._connect(called_off)
                return True
            except ModelError as error:
                if not setup.needs(self.choice):
                    self.error = error
                    return False
        try:
            setup.set_up(
                self.choice, lambda request: not called_off.is_set() and self._ask(request), self._report
            )
        except setup.Declined:
            with suppress(ModelError):  # They may have another model, or lack only an encoder.
                self._connect(called_off)
        else:
            self._connect(called_off)
        return True

    def _connect(self, called_off: Event) -> None:
        self._connection = connection = connect(self.choice)
        try:
            depth = self.chosen_depth or connection.depth(exam.passes)
        except ModelError:
            connection.close()
            raise
        if called_off.is_set():
            connection.close()
        else:
            self.depth, self.error, self.backend = depth, None, connection.backend
            chore(lambda: _load(connection.backend))

    def _ask(self, request: str) -> bool:
        self._consent, self.error = Future(), None
        self.request, self.progress, self.stage = request, ("Getting ready", None), "asking"
        return self._consent.result()

    def _report(self, doing: str, share: float | None) -> None:
        self.progress = (doing, share)


def _load(backend: Backend | None) -> None:
    """Has the server load the model while the player is at the title. Any fault shows again in play."""
    with suppress(ModelError):
        if backend:
            backend.prime(families(language(), RULEBOOK))
