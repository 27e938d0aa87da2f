"""Spatial memory: the places and objects that a resident knows, as they last saw them."""

import re
from collections.abc import Iterable
from functools import lru_cache

from game.mind.mind import Mind
from game.words import keywords, words
from game.world.clock import Tick
from game.world.town import Address, Thing, building, distance, lineage, parent, short_name

# What a body needs, by the words that a map's `uses` or an object's name may have for it.
NEEDS = {
    "sleep": ("sleep", "bed"),
    "wash": ("wash", "shower", "bathe", "bath", "bathtub"),
    "toilet": ("use the toilet", "toilet"),
    "cook": ("cook", "stove"),
    "eat": ("eat",),
    "sit": ("sit",),
    "store": ("store food", "fridge", "refrigerator"),
    "groceries": ("buy groceries",),
    "order": ("order food",),
    "serve": ("serve customers",),
}
BODILY = frozenset({"sleep", "wash", "toilet"})  # objects for these serve for nothing else
# Below this cosine, an object has nothing to do with an activity.
FITTING = 0.35

_HOMES = ("place", "house", "home", "apartment", "flat")


@lru_cache(maxsize=4096)
def _needs_met(name: str, uses: tuple[str, ...]) -> frozenset[str]:
    offered = {keywords(text) for text in (*uses, name)}
    return frozenset(need for need, ways in NEEDS.items() if any(keywords(way) in offered for way in ways))


def needs_met(thing: Thing) -> frozenset[str]:
    return _needs_met(short_name(thing.address), thing.uses)


def knows(mind: Mind, place: Address) -> bool:
    """Public places are common knowledge; a private one has to have been entered."""
    rules, norms = mind.world.rules, mind.world.norms
    hidden = (outer for outer in lineage(place) if rules[outer].private)
    return place in mind.state.visited or all(norms.belongs(mind.name, outer) for outer in hidden)


def venues(mind: Mind) -> list[Address]:
    """The public buildings and open areas, nearest to home first."""
    town = mind.world.town
    home = town.places[mind.persona.home].tiles[0]
    public = [place for place in town.buildings if not mind.world.rules[place].private]
    return sorted(public, key=lambda place: distance(town.places[place].tiles[0], home))[:12]


def open_rooms(mind: Mind, place: Address, activity: str, when: Tick | None = None) -> list[Address]:
    """The place and those of its rooms in which they may do this."""
    norms, when = mind.world.norms, when or mind.now
    return [
        room
        for room in mind.world.town.rooms(place)
        if mind.world.town.floor(room)
        and not norms.barred(mind.name, room, when)
        and not norms.forbids(room, activity)
    ]


def things_for(mind: Mind, place: Address, need: str, activity: str, when: Tick | None = None) -> list[Thing]:
    """What meets a need in a place: sound ones first, then those in their own room, then the nearest."""
    town, state = mind.world.town, mind.state
    things = [
        thing
        for room in open_rooms(mind, place, activity, when)
        for thing in town.things_in(room)
        if need in needs_met(thing) and town.spots(thing)
    ]

    def rank(thing: Thing) -> tuple[bool, bool, bool, int]:
        away = distance(thing.tiles[0], mind.body.tile)
        own = parent(thing.address) == mind.persona.home
        return thing.address in state.faulty, not own, is_taken(mind, thing), away

    return sorted(things, key=rank)


def is_taken(mind: Mind, thing: Thing) -> bool:
    users = [user for user in mind.world.users(thing.address) if user != mind.name]
    return len(users) >= len(mind.world.town.spots(thing))


def best_thing(mind: Mind, rooms: Iterable[Address], activity: str) -> Thing | None:
    """The object whose name and uses are closest in meaning to an activity."""
    town, embed = mind.world.town, mind.commons.embed
    wanted = embed(activity)
    best, best_score = None, FITTING
    for room in rooms:
        staff = mind.world.norms.belongs(mind.name, room)
        off_limits = BODILY | (set() if staff else {"serve", "cook", "store"})
        for thing in town.things_in(room):
            if needs_met(thing) & off_limits or thing.address in mind.state.faulty or not town.spots(thing):
                continue
            score = float(wanted @ embed(f"{short_name(thing.address)}: {', '.join(thing.uses)}"))
            score += 0.05 * (room == mind.persona.home) - 0.15 * is_taken(mind, thing)
            if score > best_score:
                best, best_score = thing, score
    return best


def venue_for(mind: Mind, activity: str) -> Address:
    """The public place with the object whose use is closest in meaning, or none."""
    town, embed = mind.world.town, mind.commons.embed
    offers = (
        (float(embed(activity) @ embed(use)), venue)
        for venue in venues(mind)
        for room in town.rooms(venue)
        if knows(mind, room)
        for thing in town.things_in(room)
        for use in thing.uses
    )
    closeness, venue = max(offers, key=lambda offer: round(offer[0], 3), default=(0.0, ""))
    return venue if closeness >= FITTING else ""


def place_name(place: Address) -> str:
    """As it is said aloud."""
    if not parent(place):
        return place or "the street"
    room = short_name(place)
    return f"{'' if room[:1].isupper() else 'the '}{room} at {building(place)}"


def named_place(mind: Mind, text: str, speaker: str) -> tuple[Address, int] | None:
    """The place that follows "at", "in" or "to" in a text, and where that phrase starts."""
    town, rules = mind.world.town, mind.world.rules
    body = mind.world.bodies.get(speaker)
    found: list[tuple[float, Address, int]] = []
    for match in re.finditer(r"\b(?:at|in|to|by|outside|into|visit)\s+(?=(.{1,60}))", text, re.IGNORECASE):
        said = words(match[1])
        if (
            body
            and body.home
            and (said[:1] == ["home"] or (said[:1] == ["my"] and said[1:2] and said[1] in _HOMES))
        ):
            found.append((2, building(body.home), match.start()))
        definite = said[:1] in (["the"], ["my"], ["our"])
        for place in town.places:
            count = _shared_run(said[definite:], _name_words(short_name(place)), definite)
            if count and (not parent(place) or knows(mind, place)):
                own = bool(body) and speaker in mind.world.norms.staff(building(place))
                public = not rules[building(place)].private
                found.append(
                    (count + 0.4 * (not parent(place)) + 0.2 * own + 0.1 * public, place, match.start())
                )
    if not found:
        return None
    _, best, _ = max(found, key=lambda each: each[0])
    rooms = [place for _, place, _ in found if parent(place) and building(place) == best]
    place = rooms[0] if rooms else best
    return place, min(start for _, each, start in found if each in (place, best))


@lru_cache(maxsize=4096)
def _name_words(name: str) -> list[str]:
    spelt = words(name)
    return spelt[1:] if spelt[:1] == ["the"] else spelt


def _shared_run(said: list[str], name: list[str], definite: bool) -> int:
    """How many words of a name are said: all of it, two in a row, or one after "the"."""
    if not said or said[0] not in name or not keywords(said[0]):
        return 0
    rest = name[name.index(said[0]) :]
    count = next(
        (i for i, (a, b) in enumerate(zip(said, rest, strict=False)) if a != b), min(len(said), len(rest))
    )
    if count == 1 and len(rest) > 1 and rest == name and keywords("".join(said[1:2])):
        return 0  # "the town hall" is not the Town Museum
    homely = name[-1] in (*_HOMES, "room")  # "to Nora" is not "to Nora's house"
    whole_or_head = count == len(name) or ((definite or rest == name) and not homely)
    return count if count >= 2 or whole_or_head else 0
