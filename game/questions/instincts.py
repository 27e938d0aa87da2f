"""Quick judgements of a text, which the encoder makes in a millisecond or two."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from game.llm.embedding import Vector

Odds = dict[str, float]  # by label
Asked = tuple[str, str, str]  # the head, the text, and the other of a pair
Examples = Mapping[str, Sequence[str]]  # by label

UNCLEAR = "unclear"  # a head's label for a text that means nothing
FIT = 0.45  # the score from which examples have a text for their own; each scores about 1 itself
STIFFNESS = 0.3  # how little a head that is fitted to examples bends to any one of them


@dataclass(frozen=True)
class Guess:
    odds: Odds  # empty if there is no telling
    by_instinct: bool = False
    informed: bool = False  # the instinct was taught every label that is on offer
    settled: bool = False  # it is sure enough for the model not to be asked


NO_GUESS = Guess({})


class Instincts:
    def __init__(self, judge: Callable[[str, str, str], Odds], embed: Callable[[str], Vector]) -> None:
        self._judge, self._embed = lru_cache(4096)(judge), embed
        self._fitted = lru_cache(8)(self._fit)
        # Another processor may round otherwise, so a save's journal is told again with the odds that it had.
        self.recorded: dict[Asked, Odds] = {}
        self.fresh: dict[Asked, Odds] = {}  # since the last page

    def odds(self, head: str, text: str, other: str = "") -> Odds:
        """Empty for a text that the encoder cannot read."""
        if (odds := self.recorded.get(asked := (head, text, other))) is None:
            odds = {label: round(share, 3) for label, share in self._judge(*asked).items()}
        if odds:
            self.fresh[asked] = odds
        return odds

    def guess(self, head: str, labels: Examples, text: str, other: str = "", gist: str = "") -> Guess:
        """Among these labels. One that the instinct was not taught, or any in another language, goes by its
        examples, with which the `gist` of the text is compared."""
        odds = self.odds(head, text, other)
        informed = labels.keys() <= odds.keys()
        if not informed and (label := self._by_examples(labels, gist or text)) and label not in odds:
            return Guess({label: 1.0})
        offered = {label: share for label, share in odds.items() if label in labels or label == UNCLEAR}
        total = sum(offered.values())
        shares = {label: round(share / total, 3) for label, share in offered.items() if share}
        return Guess(shares, bool(shares), informed)

    def can_read(self, text: str) -> bool:
        """It leaves no record, so it may be asked of words that the player has yet to send."""
        return bool(self._judge("tongue", text, ""))

    def _by_examples(self, labels: Examples, text: str) -> str:
        examples = tuple((label, each) for label, some in labels.items() for each in some)
        if not examples:
            return ""
        scores = {
            label: round(float(row @ self._embed(text)), 3) for label, row in self._fitted(examples).items()
        }
        return likeliest({label: score for label, score in scores.items() if score >= FIT})

    def _fit(self, examples: tuple[tuple[str, str], ...]) -> dict[str, Vector]:
        """A linear head on the town's embeddings, by ridge regression."""
        vectors = np.array([self._embed(text) for _, text in examples])
        rows = np.linalg.solve(vectors @ vectors.T + STIFFNESS * np.eye(len(examples)), vectors)
        labels = np.array([label for label, _ in examples])
        return {str(label): rows[labels == label].sum(0) for label in dict.fromkeys(labels)}


def examples_in(entries: Mapping[str, Mapping[str, Sequence[str]]]) -> Examples:
    """From the language pack's table of verbs, natures, activities or aims."""
    return {label: (*entry["examples"], *entry.get("more", ())) for label, entry in entries.items()}


def likeliest(odds: Odds, otherwise: str = "") -> str:
    return max(odds, key=odds.__getitem__, default=otherwise)
