"""The visitor's place in town, as steps that are each earned by what people think of them."""

from collections import Counter
from dataclasses import dataclass

from game.behaviours.discussion import DEFEND
from game.behaviours.gatherings.attending import Attend
from game.behaviours.hearsay import WARN
from game.language.window import tr
from game.mind.standings import FRIENDS
from game.plots.lodging import LIKED, LIKED_BY, is_a_bed, spare_beds
from game.ui.scene import Scene
from game.world.events import VISITOR, Event, Outcome, Said, TieChanged, of_kind

GUESTS, CLOSE_FRIENDS = 4, 2


@dataclass(frozen=True)
class Rung:
    title: str
    how: str
    done: int
    needed: int = 1

    @property
    def is_reached(self) -> bool:
        return self.done >= self.needed


def ladder(scene: Scene) -> list[Rung]:
    """Empty in a story with goals of its own, and before the visitor has come to stay."""
    bed = scene.content.town.things.get(scene.bed)
    if scene.content.scenario.has_goals or not bed:
        return []
    liking = sum(
        each.bonds[VISITOR].warmth >= LIKED for each in scene.people.values() if VISITOR in each.bonds
    )
    came = (
        each for each in of_kind(scene.events, Outcome) if (each.verb, each.result) == (Attend.name, "done")
    )
    guests = Counter(each.start for each in came if each.host == VISITOR)
    ties = (
        each
        for each in of_kind(scene.events, TieChanged)
        if each.text == FRIENDS.name and VISITOR in (each.who, *each.to)
    )
    friends = sum(1 if each.result == "begun" else -1 for each in ties)
    rungs = [
        Rung(
            tr("A room of your own"),
            tr("Do favours and bring presents. Once enough people like you, one will find you a room."),
            LIKED_BY if is_a_bed(bed) else liking,
            LIKED_BY,
        ),
        Rung(
            tr("A gathering of your own"),
            tr("Tell people that you are hosting something, and where and when."),
            max(guests.values(), default=0),
            GUESTS,
        ),
        Rung(
            tr("Real friends"), tr("Someone whom you have stood by will tell you so."), friends, CLOSE_FRIENDS
        ),
        Rung(
            tr("Someone on your side"),
            tr("A friend will speak up when you are spoken ill of."),
            int(any(map(stands_up, scene.events))),
        ),
    ]
    return rungs if spare_beds(scene.content.town, scene.content.cast.values()) else rungs[1:]


def stands_up(event: Event) -> bool:
    """Whether it is someone taking the visitor's part."""
    match event:
        case Said(verb=DEFEND.name):
            return event.person == VISITOR
        case Said(verb=WARN.name):
            return event.listener == VISITOR
    return False
