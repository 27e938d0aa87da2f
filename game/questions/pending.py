"""The questions that have been filed and not settled, and the answers that are worth reusing."""

from collections import Counter
from dataclasses import dataclass, field
from hashlib import blake2b
from heapq import heappop, heappush
from itertools import chain
from typing import Generic, TypeVar

from game.llm.question import Prompt, Question, Reply

CACHE_SIZE = 2000  # answers; the least recently used goes first

Q = TypeVar("Q", bound=Question)


def fingerprint(prompt: Prompt) -> str:
    return blake2b(str(prompt).encode(), digest_size=8).hexdigest()


@dataclass
class PendingQuestions(Generic[Q]):
    for_model: dict[int, Q] = field(default_factory=dict)
    parked: dict[str, list[Q]] = field(default_factory=dict)  # behind a twin of those, by fingerprint
    known: list[tuple[Q, Reply | None]] = field(default_factory=list)  # need no call
    cache: dict[str, Reply] = field(default_factory=dict)
    last_question: int = 0

    def __post_init__(self) -> None:
        # Indexes, which are not saved. With them, a large town's tick does not go through every question.
        self._by_due = sorted((question.due, question.id) for question in self.for_model.values())
        filed = chain(
            self.for_model.values(), *self.parked.values(), (question for question, _ in self.known)
        )
        self._unsettled = Counter((question.who, question.kind) for question in filed)

    def next_id(self) -> int:
        self.last_question += 1
        return self.last_question

    def file(self, question: Q, reusable: bool, settled: bool = False) -> None:
        """One that an instinct has `settled` never reaches the model."""
        self._unsettled[question.who, question.kind] += 1
        if settled:
            self.known.append((question, None))
        elif not reusable:
            self._put(question)
        elif (key := fingerprint(question.prompt)) in self.cache:
            self.cache[key] = self.cache.pop(key)
            self.known.append((question, self.cache[key]))
        elif key in self.parked:
            self.parked[key].append(question)
        else:
            self.parked[key] = []
            self._put(question)

    def _put(self, question: Q) -> None:
        self.for_model[question.id] = question
        heappush(self._by_due, (question.due, question.id))

    def first_due(self, now: int) -> Q | None:
        while self._by_due and self._by_due[0][1] not in self.for_model:
            heappop(self._by_due)
        return self.for_model[self._by_due[0][1]] if self._by_due and self._by_due[0][0] <= now else None

    def is_asking(self, who: str, kind: str) -> bool:
        return self._unsettled[who, kind] > 0

    def settle(self, question: Q) -> None:
        self._unsettled[question.who, question.kind] -= 1

    def share(self, question: Q, reply: Reply | None) -> None:
        """Passes a reusable question's fate on to its twins, present and future."""
        key = fingerprint(question.prompt)
        if reply:
            reply = self.cache[key] = Reply(reply.text, reply.odds, reply.cut, afresh=reply.afresh)
            if len(self.cache) > CACHE_SIZE:
                del self.cache[next(iter(self.cache))]
        self.known += [(twin, reply) for twin in self.parked.pop(key, [])]

    def pass_over(self, question: Q) -> None:
        """A stale question's reply goes unchecked, so its twins ask for themselves."""
        for twin in self.parked.pop(fingerprint(question.prompt), []):
            self.settle(twin)
            self.file(twin, reusable=True)
