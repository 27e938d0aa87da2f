"""The questions that await an answer, and which of them goes next."""

from collections.abc import Collection
from dataclasses import dataclass

from game.llm.question import Priority, Question, Reply

GROUPING = 30  # ticks by which a question may jump the queue to reuse the cached prompt of its kind
MOST_PASSES = 8  # how often the question at the head can be passed over


@dataclass(eq=False)
class Call:
    question: Question
    flight: object | None = None  # stands for the request under way; any other has been abandoned
    text: str = ""
    outcome: Reply | Exception | None = None
    passes: int = 0
    failures: int = 0

    @property
    def urgent(self) -> bool:
        return self.question.priority < Priority.BACKGROUND


class Backlog:
    def __init__(self) -> None:
        self._calls: dict[int, Call] = {}
        self._last_kind = ""

    def get(self, id: int) -> Call | None:
        return self._calls.get(id)

    def add(self, question: Question) -> None:
        known = self._calls.get(question.id)
        if known and known.question.prompt == question.prompt:
            known.question = question
        else:
            self.remove(question.id)
            self._calls[question.id] = Call(question)

    def remove(self, id: int) -> None:
        if call := self._calls.pop(id, None):
            call.flight = None

    def collect(self, id: int) -> Reply | None:
        call = self._calls.get(id)
        if call is None or call.outcome is None:
            return None
        self.remove(id)
        if isinstance(call.outcome, Exception):
            raise call.outcome
        return call.outcome

    def waiting(self) -> list[Call]:
        return [call for call in self._calls.values() if call.outcome is None and call.flight is None]

    def in_flight(self) -> list[Call]:
        return [call for call in self._calls.values() if call.flight is not None]

    def pick(self, awaited: Collection[int], held: bool) -> Call | None:
        ready = [call for call in self.waiting() if not held or call.urgent or call.question.id in awaited]
        if not ready:
            return None
        ready.sort(key=lambda call: (call.question.priority, call.question.due, call.question.id))
        head = next((call for call in ready if call.question.id in awaited), ready[0])
        chosen = head if head.passes >= MOST_PASSES else self._ahead_of(head, ready)
        head.passes += chosen is not head
        self._last_kind = chosen.question.kind
        return chosen

    def _ahead_of(self, head: Call, ready: list[Call]) -> Call:
        first = head.question
        if ready[0].question.priority < first.priority:
            return ready[0]
        if not head.urgent and first.kind != self._last_kind:
            for call in ready:
                if call.question.kind == self._last_kind and call.question.due <= first.due + GROUPING:
                    return call
        return head
