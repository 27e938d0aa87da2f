"""The odds of each label, from the candidates for a reply's first token."""

import math
import re
from collections.abc import Iterable, Sequence

# With less belief than this on all the labels together, the model is answering something else.
LEAST_BELIEF = 0.02

_TRIM = re.compile(r"^\W+|\W+$")


def odds_from_tokens(labels: Sequence[str], candidates: Iterable[tuple[str, float]]) -> dict[str, float]:
    """`candidates` are tokens with their log probabilities."""
    belief = dict.fromkeys(labels, 0.0)
    for token, logprob in candidates:
        if math.isnan(logprob):
            continue
        meant = _meant_by(token, labels)
        for label in meant:
            belief[label] += math.exp(min(logprob, 0.0)) / len(meant)
    total = sum(belief.values())
    return {label: share / total for label, share in belief.items()} if total >= LEAST_BELIEF else {}


def odds_from_text(labels: Sequence[str], text: str) -> dict[str, float]:
    """For servers that give no log probabilities: all or nothing."""
    opened = [label for label in labels if re.match(rf"{re.escape(_bare(label))}\b", _bare(text))]
    meant = [max(opened, key=len)] if opened else _meant_by(text, labels)
    return {label: float(label in meant) for label in labels} if len(meant) == 1 else {}


def _meant_by(token: str, labels: Sequence[str]) -> list[str]:
    word = _bare(token)
    if not word:
        return []
    whole = [label for label in labels if _bare(label) == word]
    return whole or [label for label in labels if _bare(label).startswith(word)]


def _bare(text: str) -> str:
    # Some servers show a token's leading space as the tokenizer writes it.
    return _TRIM.sub("", text.lstrip("Ġ▁")).casefold()
