"""Filling in an event's sentence."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from game.base.words import as_sentence
from game.behaviours.gatherings.attending import Attend
from game.language.pronouns import third_person
from game.language.window import tr
from game.mind.goals import Spread
from game.narration.sentences import wording
from game.narration.wording import count, listed, place_name, when
from game.world.clock import Tick
from game.world.events import VISITOR, Event, FavourChanged, Gave, GoalEvent, VotesCounted
from game.world.town import Address, short_name

_MOST_NAMES = 9


@dataclass(frozen=True)
class Voice:
    """How one teller names people, places and times."""

    name: Callable[[str], str]
    place: Callable[[Address], str] = place_name
    time: Callable[[Tick], str] = when
    pronoun: Callable[[str], str] = lambda who: "they"

    def sentence(self, event: Event) -> str:
        """With a capital and a full stop. Empty if the event has no words."""
        clause = self.clause(event)
        return as_sentence(clause) if clause else ""

    def clause(self, event: Event) -> str:
        """To go inside a longer sentence. People are named in the order in which it mentions them."""
        text = wording(event)
        return tr(text, **{blank: self._fill(blank, event) for blank in re.findall(r"{(\w+)}", text)})

    def aim(self, goal: GoalEvent) -> str:
        """What an intention is, or was, to follow "to"."""
        if goal.verb == Spread.name:
            return tr("talk about this: “{text}”", text=goal.text)
        if goal.verb != Attend.name:
            return third_person(goal.text, "", self.pronoun(goal.who))
        what = (
            tr("meet {name}", name=self.name(goal.to[0])) if goal.to else tr("go to {text}", text=goal.text)
        )
        start = self.time(goal.start or goal.tick)
        return tr("{what} at {place}, {when}", what=what, place=self.place(goal.place), when=start)

    def _fill(self, blank: str, event: Event) -> object:
        match blank, event:
            case "who", _:
                return self.name(event.who)
            case "to", _:
                return listed([self.name(who) for who in event.to], _MOST_NAMES)
            case "visitor", _:
                return self.name(VISITOR)
            case "place", _:
                return self.place(event.place)
            case "thing", _:
                return short_name(event.object)
            case "aim", GoalEvent() as goal:
                return self.aim(goal)
            case "coins", Gave(amount=coins) | FavourChanged(pay=coins):
                return count(coins, "coin")
            case "tally", VotesCounted(votes=votes):
                return listed([f"{self.name(who)} {number}" for who, number in votes.items()], _MOST_NAMES)
        return getattr(event, blank)
