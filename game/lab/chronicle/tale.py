"""A story as the chronicle tells it, and how much it takes to make one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from game.base.words import closed_up
from game.behaviours.gatherings.attending import DATE
from game.dialogue.verbs import ACCEPT, DECLINE
from game.world.clock import Tick, iso
from game.world.events import BondChanged, Event, FavourChanged, Noticed, Said, VotesCounted, of_kind

FEWEST_ACTS = 3
TURN = 2  # what a turn adds to a story's interest, where a person or a scene adds one
NONE_YET = "There are no stories yet. One takes three linked acts, such as an insult, a row and an apology."

Episode = Sequence[Event]  # what is told in one passage
Draft = tuple[str, str, list[Episode]]  # its kind and its title come first


@dataclass(frozen=True)
class Passage:
    text: str
    events: tuple[Event, ...]


@dataclass(frozen=True)
class Tale:
    kind: str
    title: str
    passages: tuple[Passage, ...]
    events: tuple[Event, ...]  # in order

    @property
    def text(self) -> str:
        return closed_up(" ".join(passage.text for passage in self.passages))

    @property
    def start(self) -> Tick:
        return self.events[0].tick

    @property
    def end(self) -> Tick:
        return self.events[-1].tick

    @property
    def interest(self) -> int:
        """How well it would hold a viewer: by its different turns, the people in it and the scenes to watch.

        Repeats add nothing, so a long exchange of the same insult ranks below a short story with a twist.
        """
        acts = [event for event in self.events if _is_act(event)]
        lines = of_kind(acts, Said)
        turns = {event.verb if isinstance(event, Said) else event.kind for event in acts}
        people, scenes = {event.who for event in acts}, {line.talk for line in lines}
        return TURN * len(turns) + min(len(people), len(turns)) + min(len(scenes), len(turns))

    def as_data(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "title": self.title,
            "text": self.text,
            "start": iso(self.start),
            "end": iso(self.end),
            "events": [event.id for event in self.events],
        }


def is_story(events: Sequence[Event]) -> bool:
    """Three or more acts, which were not all in one talk."""
    acts = [event for event in events if _is_act(event)]
    return len(acts) >= FEWEST_ACTS and len(set(map(occasion, acts))) > 1


def occasion(event: Event) -> tuple[str, int | str]:
    """The same for all the lines of a talk, and for all the meetings of two people."""
    if is_meeting(event):
        return "meetings", " ".join(sorted((event.who, *event.to)))
    return ("talk", event.talk) if isinstance(event, Said) else ("event", event.id)


def is_meeting(event: Event) -> bool:
    return isinstance(event, BondChanged) and event.cause == DATE.name


def _is_act(event: Event) -> bool:
    """A feeling, a sight, a count, a lapse, or a mere yes or no is not one, though a story may mention it."""
    match event:
        case BondChanged():
            return is_meeting(event)
        case Noticed() | VotesCounted() | FavourChanged(status="failed"):
            return False
        case Said(verb=ACCEPT.name | DECLINE.name):
            return False
    return bool(event.who)
