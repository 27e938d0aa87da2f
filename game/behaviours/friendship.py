"""Becoming friends. It takes liking, time together, and one of the two to say so."""

from collections.abc import Iterator

from game.behaviours.gatherings.attending import DATE
from game.dialogue.calls import call_on
from game.dialogue.moves import Move
from game.dialogue.verb import Verb
from game.mind import opinions, standings, ties
from game.mind.hooks import URGES, Urge
from game.mind.relationships import Feeling
from game.mind.resident import Mind
from game.mind.standings import FRIENDS
from game.sim.hooks import on
from game.sim.simulation import Simulation
from game.world.events import VISITOR, Said

FOND, MEETINGS = 0.45, 3  # the liking from which they may, and the times that the two have to have met
MOST = 3  # friends that anyone seeks
FRIENDS_ALREADY = 0.5  # the liking of a tie in their file from which there is nothing to say

KEPT_OFF = Feeling("demur", -0.15, days=10)


class Befriend(Move):
    def leaning(self, mind: Mind, speaker: str) -> float:
        return mind.warmth(speaker) - 0.2


WELCOME = Verb("welcome", settles=("befriend",), weight=6)
DEMUR = Verb("demur", feeling=KEPT_OFF, weight=6)
BEFRIEND = Befriend(
    "befriend", answer=WELCOME, otherwise=DEMUR, confirms=(WELCOME, DEMUR), weight=6, friendly=True
)


@URGES.add
def feel_close(mind: Mind, who: str) -> Iterator[Urge]:
    bond = mind.bonds[who]
    new = (
        bond.tie.liking < FRIENDS_ALREADY
        and not standings.standing(mind, who)
        and not ties.are_family(mind, who)
    )
    friends = sum(each.standing == FRIENDS.name for each in mind.bonds.values())
    is_close = who == VISITOR or (len(bond.of(DATE)) >= MEETINGS and friends < MOST)
    is_ready = is_close and not bond.of(KEPT_OFF)
    if new and is_ready and mind.warmth(who) >= FOND and opinions.is_friendly(mind, who):
        yield Urge(
            0.2 + 0.5 * mind.warmth(who), call_on(mind, BEFRIEND, who, opinions.chief_memory(mind, who))
        )


@on(Said)
def become_friends(sim: Simulation, line: Said) -> None:
    who, other = (line.listener, line.who) if line.who == VISITOR else (line.who, line.listener)
    if line.verb == WELCOME.name and not standings.standing(sim.minds[who], other):
        standings.change(sim.minds, line, FRIENDS)
