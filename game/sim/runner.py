"""Joins a simulation to the question queue, at the patient pace or at the live one."""

import time
from collections import Counter, deque
from collections.abc import Callable, Collection
from dataclasses import replace
from itertools import islice, takewhile

from game.base.errors import ModelError
from game.base.text import one_line
from game.dialogue import chat, wording
from game.dialogue.talk import Talk
from game.dialogue.understanding import Assent, Understand
from game.dialogue.wording import Rewording, Speech, Turn, Wording
from game.language import speech
from game.llm.question import Priority, Reply
from game.llm.queue import QuestionQueue
from game.mind.query import Choice, Filed, Query, families
from game.mind.resident import Mind
from game.sim.records import Answer, Input, Page, Postpone
from game.sim.simulation import Simulation
from game.world.clock import HOUR, MINUTE, Tick
from game.world.events import VISITOR

CRAWL = 0.05  # game minutes a second while the player talks, reads or edits
# An answer that is past its leeway holds the live clock to its slowest speed. One that is urgent, or LONGEST
# late, slows it further, and stops it within SLACK.
LONGEST, SLACK = 3 * HOUR, 3 * MINUTE
READABLE = 3  # the greatest speed at which the player can follow a talk
GRACE = HOUR  # after its due time, for which a question may still wait for the model to be idle
FRAME_WORK = 0.006  # seconds of one frame that ticks may take
WINDOW = 30  # a headless run gives up when most of so many of the model's last answers were unusable
FEWEST_FAULTS = 8  # fewer may be bad luck
EARSHOT = 12  # tiles within which the visitor may hear a talk, or be about to
READ_EVERY = 12  # characters that the player types, after which the server reads them


class Runner:
    def __init__(self, sim: Simulation, queue: QuestionQueue) -> None:
        self.sim = sim
        self.queue = queue
        self.readers: list[Callable[[Page], None]] = []
        self.speed = 1.0  # game minutes a second
        self.paused = False
        self.attentive = False
        self.plain_talk = False  # the model still makes every choice, but words no line
        self.extras: Collection[str] = ()  # who thinks without the model, at the patient pace
        self.watched: Collection[str] = ()  # whose words the window would show now
        self.pace = 1.0
        self.fraction = 0.0
        self.sources: Counter[str] = Counter()
        self._live = False
        self._submitted: set[int] = set()
        self._held_back: set[int] = set()  # pending, but not for the model as things stand
        self._faults: deque[str] = deque(maxlen=WINDOW)
        self._alert = False
        self._voiced: list[int] = []  # the talks between residents that the model is wording as they go
        self._expected: tuple[object, ...] = ()
        self._partner: Mind | None = None  # whom the visitor is talking with
        queue.prime(families(sim.language, sim.rulebook))

    def run_until(self, tick: Tick) -> None:
        """The clock stops at each due time until the answer is in, so the machine's speed changes nothing."""
        self._live = False
        self._reconsider()
        while True:
            self._submit()
            if question := self.sim.commons.shared.pending.first_due(self.sim.tick):
                wanted = self.queue.backend and question.id in self._submitted and self._matters(question)
                self._answer(question, self.queue.wait(question.id) if wanted else None)
                if self.queue.backend:
                    self._turn_page()
                    self._raise_if_unusable()
            elif self.sim.tick < tick:
                self.sim.step()
                if self.sim.tick % MINUTE == 0:
                    self._turn_page()
            else:
                self._turn_page()
                return

    def advance(self, seconds: float) -> None:
        """Runs the town for one frame. It never waits."""
        if not self._alert and VISITOR in self.sim.world.bodies:
            self._read_primers_ahead()
        deadline = time.perf_counter() + FRAME_WORK
        self._live = True
        self._pick_voiced_talks()
        self._reconsider()
        self._collect()
        if not self.paused:
            speed = min(self.speed, CRAWL) if self.attentive else self.speed
            self.fraction += seconds * speed * self.pace * MINUTE
            while self.fraction >= 1 and self.pace > 0 and time.perf_counter() < deadline:
                self.fraction -= 1
                self.sim.step()
                self._pick_voiced_talks()
                self._collect()
            self.fraction = min(self.fraction, 0.999)
        self._turn_page()

    def send(self, input: Input) -> None:
        self.sim.apply(input)
        self._submit()
        self._turn_page()

    def expect(self, name: str, typing: str = "") -> None:
        """Has the server read what it can of the next reply's prompt, while the player walks up or types."""
        mind, talk = self.sim.minds[name], self.sim.talks.attended()
        talk = talk if talk and name in talk.speakers else None
        # Words that the player may yet take back do not leave their machine.
        typed = one_line(typing[: len(typing) - len(typing) % READ_EVERY]) if self.queue.is_local else ""
        expected = name, talk and (talk.id, len(talk.lines)), typed
        if not self.queue.backend or (talk and self.reply()) or self._expected == expected:
            return
        self._expected = expected
        speech.prepare(mind.language["tongues"])
        if typed and not mind.commons.instincts.can_read(typed):
            self.queue.warm(Understand.prompt(mind, typed))
        shown = chat.transcript(mind, talk) if talk else chat.Transcript(chat.core(mind))
        self.queue.warm(shown.prompt(mind, typed))

    def hurry(self, lines: Collection[int]) -> None:
        """The player has opened these `say` events, so any that are still plain are worded next."""
        for question in self.sim.pending.values():
            plain = isinstance(question.query, Rewording) and question.query.line in lines
            if plain and question.id in self._submitted:
                self.queue.submit(replace(question, priority=Priority.EMERGENCY))

    def unheard(self) -> list[str]:
        """The visitor's lines that have yet to be understood, and so are not among the events."""
        talk = self.sim.talks.attended()
        queries = (each.query for each in self.sim.pending.values())
        asked = (each for each in queries if isinstance(each, Understand | Assent))
        typed = [each.typed.text for each in asked if talk and each.talk == talk.id]
        return typed + [each.text for each in (talk.typed if talk else ())]

    def reply(self) -> tuple[str, str] | None:
        """Who is answering the visitor, and their words so far."""
        talk = self.sim.talks.attended()
        if talk is None or not talk.is_being_answered:
            return None
        mind, pending = self._listener(talk), self.sim.pending.values()
        lines = (
            each.id
            for each in pending
            if isinstance(each.query, Speech) and each.query.waiting_talk(mind) is talk
        )
        return mind.name, "".join(
            wording.words_so_far(mind, self.queue.partial(id)) for id in islice(lines, 1)
        )

    def _read_primers_ahead(self) -> None:
        """Has the server read the start of each question that often holds a reply up."""
        self._alert = True
        mind = next(iter(self.sim.minds.values()))
        for query in mind.rulebook.classes(Query).values():
            if issubclass(query, Choice) and query.read_ahead:
                self.queue.warm(query.prompt(mind, ""), in_steps=True)

    def _listener(self, talk: Talk) -> Mind:
        return self.sim.minds[talk.others(VISITOR)[0]]

    def _collect(self) -> None:
        """Takes in the answers that have come, and sets the pace by those that have not."""
        self._submit()
        now, late, is_behind = self.sim.tick, 0, False
        mute = self.queue.backend is None or self.queue.outage is not None
        awaited = self._awaited()
        for question in list(self.sim.pending.values()):
            if question.priority == Priority.IDLE:
                if (reply := self.queue.take(question.id)) or question.due + GRACE <= now:
                    self._answer(question, reply)
                continue
            urgent = question.priority < Priority.BACKGROUND or question in awaited
            if not urgent and (question.due > now or self.paused):
                continue
            if (reply := self.queue.take(question.id)) or mute or not self._matters(question):
                self._answer(question, reply)
            elif self._goes_plain(question) and not self.plain_talk:
                self._settle(Postpone(question.id))
            elif question.id in self._held_back:
                self._answer(question, None)
            elif self.queue.is_starting and not urgent and now - question.due >= MINUTE:
                self._answer(question, None)  # or a new game would open on a town that stands still
            else:
                late = max(late, now - question.due - (0 if urgent else LONGEST))
                is_behind |= now - question.due > question.query.leeway * MINUTE
        self._submit()
        self.pace = max(0.0, 1 - late / SLACK) / (max(1.0, self.speed) if is_behind else 1)
        self._trim_cached_prompt()
        self.queue.hold(self.sim.talks.attended() is not None and not awaited)

    def _trim_cached_prompt(self) -> None:
        """After a talk, has the server cut its prompt back to the core, to be kept for the next.

        llama-server does not bring back an idle prompt of which less than a quarter would be used. Nor
        does it keep one that is just the beginning of another, so the core is followed by a turn no talk has.
        """
        talk, last = self.sim.talks.attended(), self._partner
        self._partner = self._listener(talk) if talk else None
        if last and not talk:
            self.queue.warm(replace(chat.Transcript(chat.core(last)).prompt(last), turns=(".",)))

    def _awaited(self) -> list[Filed]:
        """Background questions that the visitor's listener has to settle before they can reply."""
        talk = self.sim.talks.attended()
        theirs = (each for each in self.sim.pending.values() if talk and each.who in talk.speakers)
        background = (each for each in theirs if each.priority == Priority.BACKGROUND)
        return [each for each in background if each.query.awaited or isinstance(each.query, Turn)]

    def _matters(self, question: Filed) -> bool:
        return question.query.holds(self.sim.minds[question.who])

    def _is_for_model(self, question: Filed) -> bool:
        if question.who in self.extras or (self.plain_talk and isinstance(question.query, Speech)):
            return False
        # Until the model has read a long primer, a reply is not held up for a second opinion.
        is_unread = self.queue.is_starting or self.queue.is_reading(question.prompt.family)
        is_hurried = self._live and question.priority == Priority.VISITOR and question.guess.informed
        return not (self._goes_plain(question) or (is_hurried and is_unread))

    def _goes_plain(self, question: Filed) -> bool:
        """Whether it is a line between residents that live play does without the model's words for."""
        if not self._live or question.kind != Wording.name:
            return False
        talk = self.sim.talks.by_speaker.get(question.who)
        if talk is None or VISITOR in talk.speakers:
            return talk is None
        return talk.id not in self._voiced or self.sim.tick - question.due >= question.query.leeway * MINUTE

    def _pick_voiced_talks(self) -> None:
        """Of those that the player can follow, as many as the server takes at once.

        A server with one slot would read each of two scenes afresh at every line.
        """
        world, backend = self.sim.world, self.queue.backend
        if backend is None or self.speed > READABLE:
            self._voiced = []
            return
        near = [body.name for body in world.company(VISITOR, EARSHOT)] if VISITOR in world.bodies else []
        talks = map(self.sim.talks.by_speaker.get, [*near, *self.watched])
        noticed = {talk.id for talk in talks if talk and VISITOR not in talk.speakers}
        ranked = sorted(noticed, key=lambda id: (id not in self._voiced, id))
        self._voiced = ranked[: backend.parallel]

    def _submit(self) -> None:
        """New questions are at the end of those that are pending."""
        if self.queue.backend:
            pending = self.sim.pending
            new = takewhile(
                lambda id: id not in self._submitted and id not in self._held_back, reversed(pending)
            )
            for id in reversed(list(new)):
                self._offer(pending[id])

    def _reconsider(self) -> None:
        """The player may have come within earshot of a line that was held back."""
        held_back, self._held_back = self._held_back, set()
        for id in sorted(held_back & self.sim.pending.keys()):
            self._offer(self.sim.pending[id])

    def _offer(self, question: Filed) -> None:
        if self._is_for_model(question):
            self._submitted.add(question.id)
            holds_up_a_talk = question.kind == Wording.name or question.query.awaited
            self.queue.submit(replace(question, due=0) if self._live and holds_up_a_talk else question)
        else:
            self._held_back.add(question.id)

    def _answer(self, question: Filed, reply: Reply | None) -> None:
        self._settle(Answer(question.id, reply))

    def _settle(self, input: Answer | Postpone) -> None:
        self._held_back.discard(input.question)
        if input.question in self._submitted:
            self._submitted.remove(input.question)
            self.queue.cancel(input.question)
        self.sim.apply(input)

    def _turn_page(self) -> None:
        page = self.sim.turn_page()
        for call in page.calls:
            if call.outcome == "used":
                self.sources[call.source] += 1
                if call.source == "model" or call.fault:
                    self._faults.append(call.fault)
        for reader in self.readers:
            reader(page)

    def _raise_if_unusable(self) -> None:
        faults = [fault for fault in self._faults if fault]
        if len(faults) >= FEWEST_FAULTS and len(faults) > len(self._faults) / 2:
            self._faults.clear()
            raise ModelError(
                f"Most of the model's answers are unusable; of the last one, {faults[-1].rstrip('.')}.",
                "Run `smallville doctor`, or go on with another `--model`.",
            )
