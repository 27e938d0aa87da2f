"""One queue between every mind and the model. Threads do the waiting, so that a tick never does."""

import time
from collections import Counter, deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from threading import Condition, RLock, Thread

from game.base.errors import ModelError
from game.llm.backend import Backend, Busy, Refusal, errand, time_limit
from game.llm.backlog import Backlog, Ticket
from game.llm.faithfulness import vetted
from game.llm.patience import FIRST_PAUSE, LONGEST_PAUSE
from game.llm.question import Prompt, Question, Reply

HICCUP = 2.0  # seconds for which a single failure is not yet called an outage
MOST_FAILURES = 3  # of one question on a server that answers others, before it is given up alone
MOST_EXCUSED = 1800.0  # seconds, so that a server that is busy for ever does not hold a run for ever
AT_A_TIME = 200  # characters that are read ahead. A server cannot be stopped while it reads
RECENT = 30  # calls over which speed is averaged

PROBE = errand("probe", Prompt("", ("Hello.",)))


@dataclass(frozen=True)
class QueueStatus:
    waiting: dict[str, int]  # by kind
    asking: tuple[Question, ...]
    prompt_rate: float  # tokens a second, cached ones included; 0 until known
    reply_rate: float


@dataclass
class _Outage:
    error: ModelError
    since: float
    failures: int = 0
    pause: float = FIRST_PAUSE
    retry_at: float = 0.0
    excused: float = 0.0  # seconds that the server asked us to wait, which do not try our patience


class _Abandoned(Exception):
    """Raised into a stream to end it."""


class QuestionQueue:
    def __init__(self, backend: Backend | None = None, patience: float | None = None) -> None:
        """`patience` is how many seconds `wait` sits through an outage."""
        self.backend: Backend | None = None
        self._patience = time_limit() / 4 if patience is None else patience
        lock = RLock()  # guards all of the queue's state
        self._changed, self._work_to_do = Condition(lock), Condition(lock)  # for callers, and for workers
        self._backlog = Backlog()
        self._awaited: list[int] = []
        self._held = False
        self._drafts: dict[str, list[Prompt]] = {}  # by family, the most pressing last
        self._primers: set[str] = set()  # the families of those that are read in steps
        self._read_last = False
        self._families: tuple[Prompt, ...] = ()
        self._primed = True
        self._outage: _Outage | None = None
        self._recent: deque[Reply] = deque(maxlen=RECENT)
        self._crew = object()  # stands for the present backend's workers; others retire
        self._workers = 0
        self._priming = False
        self.attach(backend)

    def attach(self, backend: Backend | None) -> None:
        with self._changed:
            self.backend, self._crew = backend, object()
            self._outage, self._primed, self._priming = None, not self._families, False
            self._recent.clear()
            for ticket in self._backlog.in_flight():
                self._backlog.land(ticket, None)
            self._changed.notify_all()
            self._work_to_do.notify_all()
            self._workers = 0
            self._hire()

    def close(self) -> None:
        self.attach(None)

    def submit(self, question: Question) -> None:
        with self._changed:
            self._backlog.add(question)
            self._work_to_do.notify()

    def cancel(self, id: int) -> None:
        with self._changed:
            self._backlog.remove(id)

    def take(self, id: int) -> Reply | None:
        """A reply is handed out once, by this or by `wait`."""
        with self._changed:
            return self._backlog.collect(id)

    def wait(self, id: int) -> Reply:
        with self._changed:
            self._awaited.append(id)
            self._work_to_do.notify()
            try:
                while (reply := self._backlog.collect(id)) is None:
                    self._raise_if_unanswerable(id)
                    self._changed.wait(0.2)  # on Windows, Ctrl-C cannot break an endless wait
                return reply
            finally:
                self._awaited.remove(id)

    def partial(self, id: int) -> str:
        with self._changed:
            ticket = self._backlog.get(id)
            return ticket.text if ticket else ""

    def hold(self, on: bool) -> None:
        with self._changed:
            if on != self._held:
                self._held = on
                self._work_to_do.notify_all()

    def warm(self, prompt: Prompt, in_steps: bool = False) -> None:
        """Has the server read a prompt ahead of time. It replaces one of the same family that is unread.

        Steps let urgent questions in between, but the first makes the server forget what it had read.
        They are not for a resident's sheet, which a server can find among its idle prompts only when whole.
        """
        with self._changed:
            self._drafts.pop(prompt.family, None)
            self._drafts[prompt.family] = prompt.beginnings(AT_A_TIME)[0 if in_steps else -1 :]
            (self._primers.add if in_steps else self._primers.discard)(prompt.family)
            self._read_last = False  # a new draft does not wait for its turn
            self._work_to_do.notify()

    def prime(self, prompts: Sequence[Prompt]) -> None:
        with self._changed:
            self._families, self._primed = tuple(prompts), not prompts
            self._work_to_do.notify()

    @property
    def is_local(self) -> bool:
        """Whether the model is known to run on this machine."""
        return getattr(self.backend, "is_local", False)

    @property
    def is_starting(self) -> bool:
        """Whether the server has yet to load the model and read the prompts' beginnings."""
        return self._priming or not self._primed

    def is_reading(self, family: str) -> bool:
        """Whether some of a prompt that was to be read ahead is still unread."""
        return family in self._drafts

    @property
    def outage(self) -> ModelError | None:
        outage = self._outage
        if outage is None or (outage.failures == 1 and time.monotonic() - outage.since < HICCUP):
            return None
        return outage.error

    def status(self) -> QueueStatus:
        with self._changed:
            waiting = Counter(ticket.question.kind for ticket in self._backlog.waiting())
            asking = tuple(ticket.question for ticket in self._backlog.in_flight())
            read = [(each.prompt_tokens, each.prompt_seconds) for each in self._recent if each.prompt_seconds]
            written = [
                (each.reply_tokens - 1, each.seconds - each.prompt_seconds)  # the first comes with the prompt
                for each in self._recent
                if each.reply_tokens > 1
            ]
        return QueueStatus(dict(waiting), asking, _rate(read), _rate(written))

    def _raise_if_unanswerable(self, id: int) -> None:
        if self._backlog.get(id) is None:
            raise KeyError(f"Question {id} is not in the queue.")
        if self.backend is None:
            raise ModelError("There is no model to ask.", "Run `smallville setup`.")
        if (outage := self._outage) and outage.failures >= 2:
            outlasted = time.monotonic() - outage.since >= self._patience + outage.excused
            if outlasted or (isinstance(outage.error, Refusal) and outage.failures > MOST_FAILURES):
                raise outage.error

    def _hire(self) -> None:
        while self.backend and self._workers < self.backend.parallel:
            self._workers += 1
            Thread(target=self._work, args=(self.backend, self._crew), name="questions", daemon=True).start()

    def _work(self, backend: Backend, crew: object) -> None:
        while True:
            with self._changed:
                while crew is self._crew and (job := self._next_job(backend, crew)) is None:
                    self._work_to_do.wait(FIRST_PAUSE if self._outage else None)
                if crew is not self._crew or job is None:
                    return
                self._hire()
                self._work_to_do.notify()  # there may be more
            job()

    def _next_job(self, backend: Backend, crew: object) -> Callable[[], None] | None:
        if self._priming:
            return None
        if outage := self._outage:
            if time.monotonic() < outage.retry_at:
                return None
            outage.retry_at = float("inf")  # one worker tries for all
        elif not self._primed:
            self._primed = self._priming = True
            return partial(self._prime, backend, crew, self._families)
        elif self._may_read_ahead():
            self._read_last = True
            family = max(reversed(self._drafts), key=lambda each: each not in self._primers)
            part, *rest = self._drafts.pop(family)
            if rest:
                self._drafts[family] = rest
            return partial(self._warm, backend, part)
        ticket = self._backlog.pick(self._awaited, self._held) or (Ticket(PROBE) if outage else None)
        if ticket is None:
            return None
        self._read_last = False
        self._backlog.launch(ticket)
        # This question reads the same words, and reading the draft after it would undo the rest.
        self._drafts.pop(ticket.question.prompt.family, None)
        return partial(self._ask, backend, crew, ticket, ticket.question, ticket.flight)

    def _may_read_ahead(self) -> bool:
        """In turns with the town's questions, so that its clock does not stand still meanwhile."""
        is_its_turn = self._held or not (self._read_last and self._backlog.has_waiting())
        # A primer can wait until the player's talk is over.
        pressing = self._drafts.keys() - self._primers if self._held else self._drafts
        return bool(pressing) and is_its_turn and not self._backlog.has_urgent()

    def _prime(self, backend: Backend, crew: object, prompts: Sequence[Prompt]) -> None:
        with suppress(Exception):  # it only saves time, and the next question reports what is wrong
            backend.prime(prompts)
        with self._changed:
            if crew is self._crew:
                self._priming = False

    def _warm(self, backend: Backend, prompt: Prompt) -> None:
        _answers(backend, errand("warm", prompt))

    def _ask(
        self, backend: Backend, crew: object, ticket: Ticket, question: Question, flight: object
    ) -> None:
        def on_text(text: str) -> None:
            with self._changed:
                if ticket.flight is not flight or self._gives_way(ticket, backend):
                    raise _Abandoned
                ticket.text += text

        started = time.monotonic()
        outcome: Reply | Exception | None = None
        failure: ModelError | None = None
        try:
            outcome = vetted(question, backend.ask(question, on_text))
        except _Abandoned:
            pass
        except ModelError as error:
            ticket.failures += not (isinstance(error, Busy) and error.seconds)
            if ticket.failures >= MOST_FAILURES and question is not PROBE and _answers(backend, PROBE):
                outcome = self._last_try(backend, question)
            else:
                failure = error
        except Exception as bug:  # raised again by `take` or `wait`, where someone will see it
            outcome = bug
        with self._changed:
            if crew is self._crew:
                self._note_health(failure, started)
            if ticket.flight is flight:
                self._backlog.land(ticket, outcome)
            if isinstance(outcome, Reply):
                self._recent.append(outcome)
            self._changed.notify_all()

    def _last_try(self, backend: Backend, question: Question) -> Reply | Exception:
        """The server is up: either it has just come back, or this one question is what breaks it."""
        try:
            return vetted(question, backend.ask(question))
        except ModelError as error:
            return Reply("", cut=True, fault=error.cause)
        except Exception as bug:
            return bug

    def _gives_way(self, ticket: Ticket, backend: Backend) -> bool:
        question = ticket.question
        if ticket.urgent or question.id in self._awaited or question.prompt.max_tokens == 1:
            return False
        all_busy = len(self._backlog.in_flight()) >= backend.parallel
        return self._held or (all_busy and self._backlog.has_urgent())

    def _note_health(self, failure: ModelError | None, started: float) -> None:
        if self._outage and started < self._outage.since and self._outage.excused:
            return  # it was under way when the server asked for quiet, and says nothing new
        if failure is None:
            if self.outage and self._families:
                self._primed = False  # a restarted server has lost its cache
            self._outage = None
            return
        outage = self._outage = self._outage or _Outage(failure, started)
        asked = failure.seconds if isinstance(failure, Busy) else 0.0
        if asked and not outage.excused:
            outage.since = time.monotonic()
        outage.excused = min(outage.excused + asked, MOST_EXCUSED)
        outage.error, outage.retry_at = failure, time.monotonic() + max(outage.pause, asked)
        outage.failures += 1
        outage.pause = min(2 * outage.pause, LONGEST_PAUSE)


def _answers(backend: Backend, question: Question) -> bool:
    try:
        backend.ask(question)
    except Exception:
        return False
    return True


def _rate(samples: list[tuple[int, float]]) -> float:
    seconds = sum(seconds for _, seconds in samples)
    return sum(tokens for tokens, _ in samples) / seconds if seconds > 0 else 0.0
