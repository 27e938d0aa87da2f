"""Which of a resident's own thoughts are secrets, and what they do that would give one away."""

from typing import Any

from game.base.words import as_sentence, words
from game.llm.question import Priority
from game.mind.activity import Block
from game.mind.goals import Goal
from game.mind.importance import amend, remember
from game.mind.judgement import Judgement
from game.mind.memory.record import Memory
from game.mind.query import Filed
from game.mind.resident import Mind
from game.questions.instincts import Odds

# The odds from which a thought is a secret. A file has a list for secrets, so its memories seldom are.
LIKELY, SURELY = 0.5, 0.9
SORTING_OUT = 60  # minutes that the model may take over a file's memories


def remember_own(mind: Mind, text: str, importance: float, filed: bool = False, **fields: Any) -> Memory:
    """Remembers a thought or a memory of their own, which is news to pass on unless it is a secret.

    One that is `filed` is from the resident's file, and is rated. The instinct's guess at whether it is a
    secret stands until the model has spoken.
    """
    mark, rated_as = mind.language["words.secretly"], text if filed else ""
    if words(text)[: len(words(mark))] == words(mark):  # as the secrets in a resident's file are put
        gist = as_sentence(text[text.lower().find(mark) + len(mark) :])
        return remember(mind, "seed", text, importance, rated_as, gist=gist, secret=True, **fields)
    secret = _is_private(mind.commons.instincts.odds(Private.head, mind.commons.by_first_names(text)), filed)
    memory = remember(mind, "seed", text, importance, rated_as, gist=text, secret=secret, **fields)
    priority = Priority.VISITOR if memory.source else Priority.BACKGROUND
    Private(memory=memory.id, filed=filed).put(
        mind, text, minutes=SORTING_OUT if filed else 0, priority=priority
    )
    return memory


def open_wants(mind: Mind) -> list[str]:
    """Their wants, without the secret ones."""
    secrets = {each.text for each in mind.stream.memories if each.secret}
    return [want for want in mind.wants if want not in secrets]


def is_covert(mind: Mind, block: Block | None) -> bool:
    """Whether a stretch of their day is spent on something that they took up in secret."""
    if block is None or block.kind != "habit":
        return False
    behind = (mind.stream.get(goal.memory) for goal in mind.agenda.open(Goal) if goal.text == block.text)
    return any(memory and memory.secret for memory in behind)


def is_openly_busy(mind: Mind) -> bool:
    return bool(mind.body.doing) and not is_covert(mind, mind.activity.block)


def _is_private(odds: Odds, filed: bool) -> bool:
    return odds.get("private", 0) >= (SURELY if filed else LIKELY)


class Private(Judgement[bool]):
    name = "private"
    head = "private"
    memory: int
    filed: bool

    def decide(self, mind: Mind, odds: Odds) -> bool:
        return _is_private(odds, self.filed)

    def use(self, mind: Mind, question: Filed, answer: bool) -> None:
        memory = mind.stream.get(self.memory)
        if memory and memory.gist and memory.secret != answer:
            amend(mind, memory, secret=answer)
