"""What an activity is, whatever its words: "have a pint" is drinking."""

from collections.abc import Callable, Mapping

from game.base.words import gerund, keywords
from game.language.pack import Language
from game.llm.embedding import Vector

ALIKE = 0.3  # the least nearness to a sort of activity
SAME = 0.65  # the likeness from which an activity falls under a ban that the pack has no examples of
NEAREST = 2  # examples of each sort that count


class Meanings:
    def __init__(
        self, language: Language, embed: Callable[[str], Vector], settled: Mapping[str, str]
    ) -> None:
        """`settled` holds what the model has said, which stands over a guess."""
        self._sorts, self._embed, self._settled = language["activities"], embed, settled
        self._guesses: dict[str, str] = {}

    def is_case_of(self, activity: str, ban: str) -> bool:
        if sort := self.sort_of_ban(ban):
            return (self._settled.get(key(activity)) or self.guess(activity)) == sort
        likeness = round(float(self._embed(key(activity)) @ self._embed(ban)), 3)
        return keywords(ban) <= keywords(activity) or likeness >= SAME

    def sort_of_ban(self, ban: str) -> str:
        named = (sort for sort, entry in self._sorts.items() if keywords(ban) <= keywords(entry["bans"]))
        return next(named, "")

    def guess(self, activity: str) -> str:
        """The sort with the nearest examples."""
        if (text := key(activity)) not in self._guesses:
            nearness = {sort: self._nearness(text, entry) for sort, entry in self._sorts.items()}
            nearness["other"] = max(nearness["other"], ALIKE)
            self._guesses[text] = max(nearness, key=nearness.__getitem__)
        return self._guesses[text]

    def _nearness(self, text: str, entry: Mapping[str, list[str]]) -> float:
        vector, examples = self._embed(text), (*entry["examples"], *entry["more"])
        likenesses = sorted(float(vector @ self._embed(key(each))) for each in examples)
        return round(sum(likenesses[-NEAREST:]) / NEAREST, 3)


def key(activity: str) -> str:
    """The same for a line of a plan and for the step that carries it out."""
    return gerund(activity).lower()
