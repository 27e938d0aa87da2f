"""A tuned encoder and its heads, each of which gives the odds of a few labels for a text or a pair."""

import json
import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from safetensors import safe_open

from game.base.words import keywords, stem
from game.llm.encoder import LONGEST, Encoder, Matrix, Weights

# Each token is marked: with its side of the pair, and with whether the other side has its word too.
# Names that both have are numbered, so that the encoder need only learn which does what.
ALONE, SHARED, FIRST_NAME, NAMES = 0, 1, 2, 4
MARKS = FIRST_NAME + NAMES  # on each side
_WORD = re.compile(r" ?(?:'?[^\W_]+|\S)")


class Reader:
    """Turns a text, or a pair, into tokens and their marks. Teaching reads its lessons with it too."""

    def __init__(self, weights: Weights) -> None:
        self._start, self._end = weights.tokens("")
        self._tokens = lru_cache(8192)(lambda word: weights.tokens(word)[1:-1])

    def read(self, text: str, other: str = "") -> list[tuple[int, int]]:
        first, second = (_WORD.findall(each.replace("’", "'")) for each in (text, other))
        marks, read = _marks(first, second), [(self._start, ALONE)]
        for side, words in enumerate([first, second] if other else [first]):
            for word in words:
                mark = side * MARKS + marks.get(_root(word), ALONE)
                read += [(token, mark) for token in self._tokens(word)]
            read.append((self._end, side * MARKS))
        return read


def _marks(first: Sequence[str], second: Sequence[str]) -> dict[str, int]:
    """By the root of each word that both sides have."""
    theirs = set(map(_root, second))
    shared = [root for word in first if word[-1].isalnum() and (root := _root(word)) in theirs]
    capitalised = {_root(word) for word in (*first, *second) if word.istitle() and keywords(word)}
    names = dict.fromkeys(root for root in shared if root in capitalised)
    return dict.fromkeys(shared, SHARED) | dict(zip(names, range(FIRST_NAME, MARKS), strict=False))


def _root(word: str) -> str:
    return stem(word.strip().lower())


class Heads:
    def __init__(self, weights: Weights, tuning: Path) -> None:
        with safe_open(tuning, "numpy") as file:
            self._labels: dict[str, list[str]] = json.loads(file.metadata()["labels"])
            self._tuning = {name: file.get_tensor(name).astype(np.float32) for name in file.keys()}  # noqa: SIM118
        self._reader, self._encoder = Reader(weights), Encoder(weights, self._tuning)
        self._sense = lru_cache(64)(self._pooled)  # several heads are often asked of one text

    def odds(self, head: str, text: str, other: str = "") -> dict[str, float]:
        """Empty for a pair that is too long to compare."""
        if (sense := self._sense(text, other)) is None:
            return {}
        scores = self._tuning[f"heads.{head}.weight"] @ sense + self._tuning[f"heads.{head}.bias"]
        shares = np.exp(scores - scores.max())
        return dict(zip(self._labels[head], (shares / shares.sum()).tolist(), strict=True))

    def _pooled(self, text: str, other: str) -> Matrix | None:
        read = self._reader.read(text, other)
        if other and len(read) > LONGEST:
            return None
        tokens, marks = zip(*read[:LONGEST], strict=True)
        states = self._encoder.run(tokens, self._tuning["marks"][list(marks)])
        return np.concatenate([states.mean(0), states.max(0)])
