"""The questions that await an answer, and which of them goes next."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from game.llm.question import Priority, Prompt, Question, Reply

GROUPING = 30  # ticks by which a question may jump the queue to reuse the cached prompt of its kind
MOST_PASSES = 8  # how often the question at the head can be passed over


@dataclass(eq=False)
class Call:
    """One request to the model, for everyone who asked the same thing."""

    askers: dict[int, Question] = field(default_factory=dict)
    attempt: object | None = None  # stands for the request in flight; any other has been abandoned
    text: str = ""
    outcome: Reply | Exception | None = None
    passes: int = 0
    failures: int = 0

    @property
    def question(self) -> Question:
        return min(self.askers.values(), key=_urgency)


class Backlog:
    def __init__(self) -> None:
        self._calls: dict[int, Call] = {}  # by question
        self._shared: dict[tuple[Prompt, int], Call] = {}
        self._last_kind = ""

    def get(self, id: int) -> Call | None:
        return self._calls.get(id)

    def add(self, question: Question) -> None:
        known = self._calls.get(question.id)
        if known and known.askers[question.id].prompt == question.prompt:
            known.askers[question.id] = question
            return
        self.remove(question.id)
        call = Call()
        if question.prompt.temperature == 0:
            call = self._shared.setdefault((question.prompt, question.attempt), call)
        call.askers[question.id] = question
        self._calls[question.id] = call

    def remove(self, id: int) -> None:
        if call := self._calls.pop(id, None):
            question = call.askers.pop(id)
            if not call.askers:
                call.attempt = None
                self._shared.pop((question.prompt, question.attempt), None)

    def collect(self, id: int) -> Reply | None:
        call = self._calls.get(id)
        if call is None or (outcome := call.outcome) is None:
            return None
        self.remove(id)
        if isinstance(outcome, Exception):
            raise outcome
        # The call is paid for once, by whoever collects it first.
        call.outcome = replace(outcome, prompt_tokens=0, reply_tokens=0, seconds=0.0, prompt_seconds=0.0)
        return outcome

    def waiting(self) -> list[Call]:
        return [call for call in self._unanswered() if call.attempt is None]

    def in_flight(self) -> list[Call]:
        return [call for call in self._unanswered() if call.attempt is not None]

    def pick(self, awaited: Collection[int], held: bool) -> Call | None:
        ready = sorted(self.waiting(), key=lambda call: _urgency(call.question))
        wanted = [call for call in ready if not call.askers.keys().isdisjoint(awaited)]
        if held:
            ready = [call for call in ready if call.question.priority < Priority.BACKGROUND or call in wanted]
        if not ready:
            return None
        head = (wanted or ready)[0]
        chosen = head if head.passes >= MOST_PASSES else self._ahead_of(head, ready)
        head.passes += chosen is not head
        self._last_kind = chosen.question.kind
        return chosen

    def _ahead_of(self, head: Call, ready: list[Call]) -> Call:
        first = head.question
        if ready[0].question.priority < first.priority:
            return ready[0]
        if first.priority == Priority.BACKGROUND and first.kind != self._last_kind:
            for call in ready:
                if call.question.kind == self._last_kind and call.question.due <= first.due + GROUPING:
                    return call
        return head

    def _unanswered(self) -> list[Call]:
        return [call for call in dict.fromkeys(self._calls.values()) if call.outcome is None]


def _urgency(question: Question) -> tuple[int, int, int]:
    return question.priority, question.due, question.id
