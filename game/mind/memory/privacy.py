"""Which of a resident's own thoughts are secrets, and what they do that would give one away."""

from dataclasses import replace
from typing import Any

from game.base.words import as_sentence, words
from game.llm.question import Priority, Question
from game.mind.instincts import Odds
from game.mind.memory.importance import amend, remember
from game.mind.memory.record import Memory
from game.mind.prompting.judgement import Judgement
from game.mind.resident import Mind
from game.mind.state import Block

# The odds from which a thought is a secret. A file has a list for secrets, so its memories seldom are.
LIKELY, SURELY = 0.5, 0.9
SORTING_OUT = 60  # minutes that the model may take over a file's memories


def remember_own(
    mind: Mind, text: str, importance: float, like: str | None, filed: bool = False, **fields: Any
) -> Memory:
    """A thought or a memory of their own, which is news to pass on unless it is a secret.

    One that is `filed` is from the resident's file. The instinct's guess stands until the model has spoken.
    """
    mark = mind.language["words.secretly"]
    if words(text)[: len(words(mark))] == words(mark):  # as the secrets in a resident's file are put
        gist = as_sentence(text[text.lower().find(mark) + len(mark) :])
        return remember(mind, "seed", text, importance, like, gist=gist, secret=True, **fields)
    odds = mind.commons.instincts.odds(PRIVATE.head, mind.commons.by_first_names(text))
    secret = _is_private(odds, filed)
    memory = remember(mind, "seed", text, importance, like, gist=text, secret=secret, **fields)
    priority = Priority.VISITOR if memory.source else Priority.BACKGROUND
    PRIVATE.put(
        mind, text, minutes=SORTING_OUT if filed else 0, priority=priority, memory=memory.id, filed=filed
    )
    return memory


def is_covert(mind: Mind, block: Block | None) -> bool:
    """Whether a stretch of their day is spent on something that they took up in secret."""
    pursuits = (each for each in mind.intending("pursue") if block and each.text == block.text)
    return any((memory := mind.stream.get(each.memory)) and memory.secret for each in pursuits)


def is_openly_busy(mind: Mind) -> bool:
    return bool(mind.body.doing) and not is_covert(mind, mind.state.block)


def _is_private(odds: Odds, filed: bool) -> bool:
    return odds.get("private", 0) >= (SURELY if filed else LIKELY)


class Private(Judgement[bool]):
    name = head = "private"

    def decide(self, mind: Mind, question: Question, odds: Odds) -> bool:
        return _is_private(odds, question.about["filed"])

    def use(self, mind: Mind, question: Question, answer: bool) -> None:
        memory = mind.stream.get(question.about["memory"])
        if memory and memory.gist and memory.secret != answer:
            amend(mind, replace(memory, secret=answer))


PRIVATE = Private()
