"""Marks an answer by its words. No model takes part, so a mark is crude, but the same every time."""

import re
from dataclasses import dataclass

from game.base.words import keywords, sentences

# Words that any answer might hold, and so show nothing.
_IDLE = keywords("day everyone go heard home know like more new news now plan room time today want work")
_DENIAL = re.compile(
    r"^\W*(no|nope|never|sorry|who)\b|\bno idea\b|\bnever (met|heard)\b|\bnot (sure|familiar)\b"
    r"|(n't|\bnot|cannot) (\w+ ){0,2}(know|met|heard|recall|remember|recogni[sz]e|ring|place)\b"
)
# A denial that is taken back: "I don't know him, but I do know that he's a comedian."
_AFTER_ALL = re.compile(
    r"\bbut i(?:'ve| have)? heard (?:of|about) |\bi (?:do )?know (?:that )?(?:s?he|they)\b"
)


@dataclass(frozen=True)
class Truth:
    """What a right answer does. With no `words`, the question is whether they know of something at all."""

    knows: bool
    words: frozenset[str] = frozenset()  # any one of them shows the knowledge

    def is_met(self, answer: str) -> bool:
        if self.words:
            return bool(self.words & key_words(answer)) == self.knows
        return not denies(answer) if self.knows else denies(answer) and not _AFTER_ALL.search(_plain(answer))


def denies(answer: str) -> bool:
    """By its first sentence: "She runs the cafe. I don't know her well." is no denial."""
    said = sentences(_plain(answer))
    return not said or bool(_DENIAL.search(said[0]))


def key_words(*texts: str) -> frozenset[str]:
    return frozenset().union(*map(keywords, texts)) - _IDLE


def _plain(answer: str) -> str:
    return answer.replace("’", "'").lower()
