"""Where minds file their questions, and where answers worth reusing are kept."""

from dataclasses import dataclass, field
from hashlib import blake2b

from game.llm.question import Prompt, Question, Reply

CACHE_SIZE = 2000  # answers; the least recently used goes first


def fingerprint(prompt: Prompt) -> str:
    return blake2b(str(prompt).encode(), digest_size=8).hexdigest()


@dataclass
class Desk:
    pending: dict[int, Question] = field(default_factory=dict)  # for the model
    parked: dict[str, list[Question]] = field(default_factory=dict)  # behind a pending twin, by fingerprint
    known: list[tuple[Question, Reply | None]] = field(default_factory=list)  # need no call
    cache: dict[str, Reply] = field(default_factory=dict)
    last_question: int = 0

    def next_id(self) -> int:
        self.last_question += 1
        return self.last_question

    def file(self, question: Question, reusable: bool) -> None:
        if not reusable:
            self.pending[question.id] = question
        elif (key := fingerprint(question.prompt)) in self.cache:
            self.cache[key] = self.cache.pop(key)
            self.known.append((question, self.cache[key]))
        elif key in self.parked:
            self.parked[key].append(question)
        else:
            self.parked[key] = []
            self.pending[question.id] = question

    def share(self, question: Question, reply: Reply | None) -> None:
        """Passes a reusable question's fate on to its twins, present and future."""
        key = fingerprint(question.prompt)
        if reply:
            reply = self.cache[key] = Reply(reply.text, reply.odds, reply.cut)
            if len(self.cache) > CACHE_SIZE:
                del self.cache[next(iter(self.cache))]
        self.known += [(twin, reply) for twin in self.parked.pop(key, [])]

    def pass_over(self, question: Question) -> None:
        """A stale question's reply goes unchecked, so its twins ask for themselves."""
        for twin in self.parked.pop(fingerprint(question.prompt), []):
            self.file(twin, reusable=True)
