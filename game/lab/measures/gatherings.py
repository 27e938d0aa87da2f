"""Gatherings: who was asked, who said yes, who came, and why the others did not."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from game.behaviours.gatherings.attending import Attend
from game.lab.measures.stays import Stay, stays
from game.lab.measures.stories import Story
from game.world.clock import HOUR, MINUTE, Tick
from game.world.events import VISITOR, Event, GoalEvent, Intended, Outcome, Refused, of_kind
from game.world.town import Address, building, within

LONG_ENOUGH = 20 * MINUTE  # to count as having come, or half of a shorter gathering
Key = tuple[Address, Tick, str]


@dataclass(frozen=True)
class Rsvp:
    """Someone's word on whether they will be at a gathering."""

    event: GoalEvent
    answer: Literal["yes", "no", "withdrew"]
    start: Tick
    end: Tick
    reason: str = ""

    @property
    def is_meeting(self) -> bool:
        """Whether it is only to see someone."""
        return bool(self.event.to)

    @property
    def key(self) -> Key:
        """Two pairs may meet in one place at one hour, and beside a party."""
        return building(self.event.place), self.start, self.event.host if self.is_meeting else ""


@dataclass(frozen=True)
class Guest:
    name: str
    answer: str  # their last word: "yes", "no", "withdrew", or "" if they heard and never decided
    minutes: int  # spent there while it was on
    came: bool  # they said yes and stayed long enough; a passing customer does not count
    reason: str  # why they did not


@dataclass(frozen=True)
class Gathering:
    text: str
    host: str  # "" if nobody is known to be
    place: Address
    start: Tick
    end: Tick
    guests: tuple[Guest, ...]  # all who heard of it before it ended, but for the host and the visitor
    stories: tuple[int, ...]  # the news in which they heard of it
    private: bool = False  # a meeting of two, which is no measure of the town's gatherings

    @property
    def said_yes(self) -> list[str]:
        return [guest.name for guest in self.guests if guest.answer == "yes"]

    @property
    def said_no(self) -> list[str]:
        return [guest.name for guest in self.guests if guest.answer in ("no", "withdrew")]

    @property
    def came(self) -> list[str]:
        return [guest.name for guest in self.guests if guest.came]


def rsvp_in(event: Event) -> Rsvp | None:
    """A promise, a refusal, or a promise taken back. To have missed a gathering is none of these."""
    if (
        not isinstance(event, GoalEvent)
        or event.verb != Attend.name
        or event.start is None
        or event.end is None
    ):
        return None
    match event:
        case Intended():
            return Rsvp(event, "yes", event.start, event.end)
        case Outcome(result="refused"):
            return Rsvp(event, "no", event.start, event.end, event.reason)
        case Outcome(result="dropped") if event.tick < event.end:
            return Rsvp(event, "withdrew", event.start, event.end, event.reason)
    return None


def rsvps(events: Iterable[Event]) -> list[Rsvp]:
    return [rsvp for event in of_kind(events, GoalEvent) if (rsvp := rsvp_in(event))]


def gatherings(events: Sequence[Event], news: Iterable[Story], now: Tick) -> list[Gathering]:
    """In order of time. One that is moved is two gatherings, since some may turn up at each."""
    decided: dict[Key, list[Rsvp]] = {}
    for rsvp in rsvps(events):
        decided.setdefault(rsvp.key, []).append(rsvp)
    if not decided:
        return []
    by_id = {story.id: story for story in news}
    visits = stays(events, now)
    refusals = of_kind(events, Refused)
    found = (_gathering(decisions, by_id, visits, refusals, now) for decisions in decided.values())
    # Someone's appointment with nobody else is not a gathering.
    return sorted((each for each in found if each.guests or each.host), key=lambda each: each.start)


def _gathering(
    decisions: list[Rsvp],
    news: dict[int, Story],
    visits: dict[Address, list[Stay]],
    refusals: list[Refused],
    now: Tick,
) -> Gathering:
    hosts = Counter(each.event.host for each in decisions if each.event.host)
    host = hosts.most_common(1)[0][0] if hosts else ""
    first = next((each for each in decisions if each.event.who == host), decisions[0])
    start, end, venue = first.start, first.end, building(first.event.place)

    last_word: dict[str, Rsvp | None] = {each.event.who: each for each in decisions}
    told = tuple(dict.fromkeys(each.event.story for each in decisions if each.event.story))
    for story in told:
        for name, since in news[story].knowers.items() if story in news else ():
            if since < end:
                last_word.setdefault(name, None)

    turned_away = {
        event.who: event.text
        for event in refusals
        if within(event.place, venue) and start - HOUR // 2 <= event.tick < end
    }
    guests = []
    for name, word in last_word.items():
        if name in (host, VISITOR):
            continue
        ticks = sum(stay.overlap(start, end) for stay in visits.get(venue, ()) if stay.who == name)
        answer = word.answer if word else ""
        came = answer == "yes" and ticks >= min(LONG_ENOUGH, (end - start) / 2)
        if came or (answer == "yes" and now < end):
            reason = ""
        elif word is None:
            reason = "never decided"
        elif answer != "yes":
            reason = word.reason or "gave no reason"
        elif name in turned_away:
            reason = f"turned away: {turned_away[name]}"
        else:
            reason = f"stayed only {ticks // MINUTE} minutes" if ticks else "did not turn up"
        guests.append(Guest(name, answer, ticks // MINUTE, came, reason))
    private = first.is_meeting and sum(guest.answer == "yes" for guest in guests) < 2
    return Gathering(first.event.text, host, first.event.place, start, end, tuple(guests), told, private)
