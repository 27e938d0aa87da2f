"""Reading a choice out of the model's reply."""

from collections.abc import Iterable, Mapping

from game.base.words import words
from game.llm.question import Question, Reply

CERTAIN = 0.995


class Unusable(Exception):
    """A reply that fails its check. The message says how."""


def odds(question: Question, reply: Reply) -> dict[str, float]:
    """The odds of each label. A server without logprobs is taken at its word."""
    labels = question.prompt.labels
    if sum(reply.odds.get(label, 0.0) for label in labels) > 0.99:
        return {label: reply.odds.get(label, 0.0) for label in labels}
    said = words(reply.text)[:1]
    meant = [label for label in labels if said and label.lower().startswith(said[0])]
    if len(meant) != 1:
        raise Unusable(f"it is not one of {', '.join(labels)}")
    return {label: float(label == meant[0]) for label in labels}


def odds_by_key(keys: Iterable[str], question: Question, reply: Reply) -> dict[str, float]:
    """The odds by each label's key in the pack, which is the same in every language."""
    return dict(zip(keys, odds(question, reply).values(), strict=False))


def is_certain(chances: Mapping[str, float]) -> bool:
    """Whether the odds are all or nothing, as from a server that gives none."""
    return max(chances.values()) >= CERTAIN
