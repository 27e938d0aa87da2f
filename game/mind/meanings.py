"""What an activity is, whatever its words: "have a pint" is drinking."""

from collections.abc import Callable, Mapping
from functools import lru_cache

from game.base.words import gerund, keywords
from game.language.pack import Language
from game.llm.embedding import Vector
from game.questions.instincts import Instincts, examples_in, likeliest

SAME = 0.65  # the likeness from which an activity falls under a ban that the pack has no sort for


class Meanings:
    def __init__(
        self,
        language: Language,
        embed: Callable[[str], Vector],
        instincts: Instincts,
        settled: Mapping[str, str],
    ) -> None:
        """`settled` holds the answers to the `activity` question, which stand over a guess."""
        self._sorts, self._embed, self._settled = language["activities"], embed, settled
        self._instincts, self._examples = instincts, examples_in(self._sorts)

    def is_case_of(self, activity: str, ban: str) -> bool:
        text = key(activity)
        if sort := self.sort_of_ban(ban):
            guess = self._instincts.guess("activity", self._examples, text)
            return (self._settled.get(text) or likeliest(guess.odds)) == sort
        likeness = round(float(self._embed(text) @ self._embed(ban)), 3)
        return keywords(ban) <= keywords(activity) or likeness >= SAME

    def sort_of_ban(self, ban: str) -> str:
        named = (sort for sort, entry in self._sorts.items() if keywords(ban) <= keywords(entry["bans"]))
        return next(named, "")


@lru_cache(4096)
def key(activity: str) -> str:
    """The same for a line of a plan and for the step that carries it out."""
    return gerund(activity).lower()
