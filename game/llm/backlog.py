"""The questions that await an answer, and which of them goes next."""

from bisect import bisect_left, insort
from collections.abc import Collection
from dataclasses import dataclass
from itertools import takewhile

from game.llm.question import Priority, Question, Reply

GROUPING = 30  # ticks by which a question may jump the queue to reuse the cached prompt of its kind
NEAR = 40  # places in the queue that are searched for the next line of the same talk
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
        self._waiting: list[Ticket] = []  # in their turn, since a large town has thousands
        self._flying: list[Ticket] = []
        self._last_kind = ""
        self._last_opening: tuple[str, ...] = ()

    def get(self, id: int) -> Ticket | None:
        return self._tickets.get(id)

    def add(self, question: Question) -> None:
        ticket = self._tickets.get(question.id)
        if ticket is None or ticket.question.prompt != question.prompt:
            self.remove(question.id)
            ticket = self._tickets[question.id] = Ticket(question)
        self._leave_line(ticket)
        ticket.question = question
        self._join_line(ticket)

    def remove(self, id: int) -> None:
        if ticket := self._tickets.pop(id, None):
            self._leave_line(ticket)
            self._ground(ticket)

    def launch(self, ticket: Ticket) -> None:
        self._leave_line(ticket)
        ticket.flight = object()
        self._flying.append(ticket)

    def land(self, ticket: Ticket, outcome: Reply | Exception | None) -> None:
        """With no outcome, it waits again."""
        self._ground(ticket)
        ticket.outcome, ticket.text = outcome, outcome.text if isinstance(outcome, Reply) else ""
        self._join_line(ticket)

    def collect(self, id: int) -> Reply | None:
        ticket = self._tickets.get(id)
        if ticket is None or ticket.outcome is None:
            return None
        self.remove(id)
        if isinstance(ticket.outcome, Exception):
            raise ticket.outcome
        return ticket.outcome

    def waiting(self) -> list[Ticket]:
        return list(self._waiting)

    def in_flight(self) -> list[Ticket]:
        return [ticket for ticket in self._flying if self._is_filed(ticket)]

    def has_waiting(self) -> bool:
        return bool(self._waiting)

    def has_urgent(self) -> bool:
        return self.has_waiting() and self._waiting[0].urgent

    def pick(self, awaited: Collection[int], held: bool) -> Ticket | None:
        wanted = [ticket for id in awaited if (ticket := self.get(id)) and self._is_waiting(ticket)]
        ready = [*takewhile(lambda ticket: ticket.urgent, self._waiting), *wanted] if held else self._waiting
        if not ready:
            return None
        head = min(wanted, key=_turn, default=ready[0])
        chosen = head if head.passes >= MOST_PASSES else self._ahead_of(head, ready)
        head.passes += chosen is not head
        self._last_kind, self._last_opening = chosen.question.kind, chosen.question.prompt.turns[:1]
        return chosen

    def _ahead_of(self, head: Ticket, ready: list[Ticket]) -> Ticket:
        first = head.question
        if ready[0].question.priority < first.priority:
            return ready[0]
        if head.urgent:
            return head
        # Idle work is in no hurry, so a talk's lines are worded in a row, each from the cache of the last.
        sequels = (each for each in ready[:NEAR] if each.question.prompt.turns[:1] == self._last_opening)
        if first.priority == Priority.IDLE and (sequel := next(sequels, None)):
            return sequel
        soon = takewhile(lambda each: _turn(each)[:2] <= (first.priority, first.due + GROUPING), ready)
        alike = (ticket for ticket in soon if ticket.question.kind == self._last_kind)
        return head if first.kind == self._last_kind else next(alike, head)

    def _is_filed(self, ticket: Ticket) -> bool:
        return self._tickets.get(ticket.question.id) is ticket

    def _is_waiting(self, ticket: Ticket) -> bool:
        return self._is_filed(ticket) and ticket.outcome is None and ticket.flight is None

    def _join_line(self, ticket: Ticket) -> None:
        if self._is_waiting(ticket):
            insort(self._waiting, ticket, key=_turn)

    def _leave_line(self, ticket: Ticket) -> None:
        at = bisect_left(self._waiting, _turn(ticket), key=_turn)
        if self._waiting[at : at + 1] == [ticket]:
            del self._waiting[at]

    def _ground(self, ticket: Ticket) -> None:
        if ticket.flight:
            ticket.flight = None
            self._flying.remove(ticket)


def _turn(ticket: Ticket) -> tuple[int, int, int]:
    return ticket.question.priority, ticket.question.due, ticket.question.id
