"""Gatherings: who was asked, who said yes, who came, and why the others did not."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.lab.measures.stays import Stay, stays
from game.lab.measures.stories import Story
from game.world.clock import HOUR, MINUTE, Tick
from game.world.events import VISITOR, Event
from game.world.town import Address, building, within

LONG_ENOUGH = 20 * MINUTE  # to count as having come, or half of a shorter gathering
DECISIONS = ("promise", "withdraw", "decline")
Key = tuple[Address, Tick, str]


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


def is_meeting(decision: Event) -> bool:
    """Whether it is only to see someone."""
    return bool(decision.to)


def key_of(decision: Event) -> Key:
    """Two pairs may meet in one place at one hour, and beside a party."""
    host = decision.details.get("host") or ""
    return building(decision.place), decision.details["start"], host * is_meeting(decision)


def gatherings(events: Sequence[Event], news: Iterable[Story], now: Tick) -> list[Gathering]:
    """In order of time. One that is moved is two gatherings, since some may turn up at each."""
    decided: dict[Key, list[Event]] = {}
    for event in events:
        if event.kind in DECISIONS and "start" in event.details:
            decided.setdefault(key_of(event), []).append(event)
    if not decided:
        return []
    by_id = {story.id: story for story in news}
    visits = stays(events, now)
    refusals = [event for event in events if event.kind == "refuse"]
    found = (_gathering(decisions, by_id, visits, refusals, now) for decisions in decided.values())
    # Someone's appointment with nobody else is not a gathering.
    return sorted((each for each in found if each.guests or each.host), key=lambda each: each.start)


def _gathering(
    decisions: list[Event],
    news: dict[int, Story],
    visits: dict[Address, list[Stay]],
    refusals: list[Event],
    now: Tick,
) -> Gathering:
    hosts = Counter(event.details["host"] for event in decisions if event.details.get("host"))
    host = hosts.most_common(1)[0][0] if hosts else ""
    first = next((event for event in decisions if event.who == host), decisions[0])
    start, end, venue = first.details["start"], first.details["end"], building(first.place)

    last_word: dict[str, Event | None] = {event.who: event for event in decisions}
    told = tuple(dict.fromkeys(filter(None, (event.details.get("story") for event in decisions))))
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
        answer = {"promise": "yes", "decline": "no", "withdraw": "withdrew"}[word.kind] if word else ""
        came = answer == "yes" and ticks >= min(LONG_ENOUGH, (end - start) / 2)
        if came or (answer == "yes" and now < end):
            reason = ""
        elif word is None:
            reason = "never decided"
        elif answer != "yes":
            reason = word.details.get("reason") or "gave no reason"
        elif name in turned_away:
            reason = f"turned away: {turned_away[name]}"
        else:
            reason = f"stayed only {ticks // MINUTE} minutes" if ticks else "did not turn up"
        guests.append(Guest(name, answer, ticks // MINUTE, came, reason))
    private = is_meeting(first) and sum(guest.answer == "yes" for guest in guests) < 2
    return Gathering(first.text, host, first.place, start, end, tuple(guests), told, private)
