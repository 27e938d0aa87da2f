"""Paying a compliment, and thanking someone for a kindness."""

from collections.abc import Iterator

from game.dialogue.act import Act
from game.dialogue.calls import CallOn
from game.dialogue.verb import Verb
from game.dialogue.verbs import TELL, THANK
from game.mind import opinions
from game.mind.goals import Goal
from game.mind.hooks import URGES, Urge
from game.mind.relationships import Feeling
from game.mind.resident import Mind

GRATITUDE = 0.3  # the keenness to thank someone for a fresh kindness


class Praise(Verb):
    def wording(self, mind: Mind, act: Act) -> str:
        """Thanks for something in particular have words of their own."""
        return TELL.name if act.claim.fact else self.name


PRAISE = Praise("praise", answer=THANK, feeling=Feeling("praise", 0.1, days=3), weight=4, friendly=True)


def thanking(mind: Mind, who: str, memory: int | None, words: str = "") -> Goal:
    return CallOn.towards(mind, who, memory, says=PRAISE, fact=words, in_passing=True)


@URGES.add
def feel_grateful(mind: Mind, who: str) -> Iterator[Urge]:
    kindnesses = [each for each in mind.bonds[who].reasons if each.kindness]
    if kindnesses and opinions.is_friendly(mind, who):
        yield Urge(
            GRATITUDE * kindnesses[-1].left(mind.now),
            thanking(mind, who, kindnesses[-1].memory),
            is_slight=True,
        )
