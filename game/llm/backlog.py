"""The questions that await an answer, and which of them goes next."""

from collections.abc import Collection
from dataclasses import dataclass

from game.llm.question import Priority, Question, Reply

GROUPING = 30  # ticks by which a question may jump the queue to reuse the cached prompt of its kind
MOST_PASSES = 8  # how often the question at the head can be passed over


@dataclass(eq=False)
class Ticket:
    """A question's place in the queue, and what has become of it."""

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
        self._tickets: dict[int, Ticket] = {}
        self._last_kind = ""

    def get(self, id: int) -> Ticket | None:
        return self._tickets.get(id)

    def add(self, question: Question) -> None:
        known = self._tickets.get(question.id)
        if known and known.question.prompt == question.prompt:
            known.question = question
        else:
            self.remove(question.id)
            self._tickets[question.id] = Ticket(question)

    def remove(self, id: int) -> None:
        if ticket := self._tickets.pop(id, None):
            ticket.flight = None

    def collect(self, id: int) -> Reply | None:
        ticket = self._tickets.get(id)
        if ticket is None or ticket.outcome is None:
            return None
        self.remove(id)
        if isinstance(ticket.outcome, Exception):
            raise ticket.outcome
        return ticket.outcome

    def waiting(self) -> list[Ticket]:
        return [
            ticket for ticket in self._tickets.values() if ticket.outcome is None and ticket.flight is None
        ]

    def in_flight(self) -> list[Ticket]:
        return [ticket for ticket in self._tickets.values() if ticket.flight is not None]

    def pick(self, awaited: Collection[int], held: bool) -> Ticket | None:
        ready = [
            ticket for ticket in self.waiting() if not held or ticket.urgent or ticket.question.id in awaited
        ]
        if not ready:
            return None
        ready.sort(key=lambda ticket: (ticket.question.priority, ticket.question.due, ticket.question.id))
        head = next((ticket for ticket in ready if ticket.question.id in awaited), ready[0])
        chosen = head if head.passes >= MOST_PASSES else self._ahead_of(head, ready)
        head.passes += chosen is not head
        self._last_kind = chosen.question.kind
        return chosen

    def _ahead_of(self, head: Ticket, ready: list[Ticket]) -> Ticket:
        first = head.question
        if ready[0].question.priority < first.priority:
            return ready[0]
        if not head.urgent and first.kind != self._last_kind:
            for ticket in ready:
                if ticket.question.kind == self._last_kind and ticket.question.due <= first.due + GROUPING:
                    return ticket
        return head
