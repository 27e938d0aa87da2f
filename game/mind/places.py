"""Spatial memory: the places and objects that a resident knows, as they last saw them."""

from collections.abc import Iterable
from itertools import islice, takewhile

from game.base.words import is_unspaced, keywords, words
from game.language.pack import Language
from game.language.uses import needs_met
from game.mind.resident import Mind
from game.world.clock import Tick
from game.world.town import Address, Thing, building, distance, lineage, parent, short_name

BODILY = frozenset({"sleep", "wash", "toilet"})  # objects for these serve for nothing else
# Below this cosine, an object has nothing to do with an activity.
FITTING = 0.35
OWN_ROOM, TAKEN = 0.05, 0.15  # what an object gains from being in their own room, and loses from being in use


def knows(mind: Mind, place: Address) -> bool:
    """Public places are common knowledge; a private one has to have been entered."""
    rules, norms = mind.world.rules, mind.world.norms
    hidden = (outer for outer in lineage(place) if rules[outer].private)
    return place in mind.sightings.visited or all(norms.belongs(mind.name, outer) for outer in hidden)


def venues(mind: Mind) -> list[Address]:
    """The public buildings and open areas, nearest to home first."""
    near = mind.world.town.buildings_near(mind.persona.home)
    return list(islice((place for place in near if not mind.world.rules[place].private), 12))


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
    town = mind.world.town
    things = [
        thing
        for room in open_rooms(mind, place, activity, when)
        for thing in town.things_in(room)
        if need in needs_met(thing) and town.spots(thing)
    ]

    def rank(thing: Thing) -> tuple[bool, bool, bool, int]:
        away = distance(thing.tiles[0], mind.body.tile)
        own = parent(thing.address) == mind.persona.home
        return thing.address in mind.sightings.faulty, not own, is_taken(mind, thing), away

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
            if (
                needs_met(thing) & off_limits
                or thing.address in mind.sightings.faulty
                or not town.spots(thing)
            ):
                continue
            score = float(wanted @ embed(f"{short_name(thing.address)}: {', '.join(thing.uses)}"))
            score += OWN_ROOM * (room == mind.persona.home) - TAKEN * is_taken(mind, thing)
            if score > best_score:
                best, best_score = thing, score
    return best


def offers(mind: Mind, place: Address, need: str) -> bool:
    """Whether anything in a place meets a need, whether or not they may use it."""
    town = mind.world.town
    return any(need in needs_met(thing) for room in town.rooms(place) for thing in town.things_in(room))


def with_place(language: Language, doing: str, place: Address) -> str:
    """An activity and where it is done, unless its words say that already."""
    said = keywords(doing)
    if said & keywords(building(place)) or language.mentions("words.homes", doing):
        return doing
    return language.text("places.at", doing=doing, place=language.place(place))


def named_place(mind: Mind, text: str, speaker: str) -> Address:
    """The place that a text most plainly names, of those that they know. Empty if there is none."""
    world, said, definite = mind.world, words(text), mind.language.words("words.definite")
    found: list[tuple[float, Address]] = []
    body = world.bodies.get(speaker)
    if (
        body
        and body.home
        and any(" ".join(words(home)) in " ".join(said) for home in mind.language["words.own_home"])
    ):
        found.append((2, building(body.home)))
    if (
        body
        and mind.language.mentions_exactly("words.here", text)
        and (here := building(world.place_of(speaker)))
    ):
        found.append((0.5, here))  # any place that is named counts for more
    for place in world.town.places:
        name = [word for word in words(short_name(place)) if word not in definite]
        starts = (at for at, word in enumerate(said) if word in name)
        count = max((_shared_run(mind.language, said, at, name) for at in starts), default=0)
        if is_unspaced(place):
            count = _shared_ending(text, short_name(place))
        if count and (not parent(place) or knows(mind, place)):
            own = speaker in world.norms.staff(building(place))
            public = not world.rules[building(place)].private
            found.append((count + 0.4 * (not parent(place)) + 0.2 * own + 0.1 * public, place))
    _, best = max(found, key=lambda each: each[0], default=(0, ""))
    return next((place for _, place in found if parent(place) and building(place) == best), best)


def _shared_ending(text: str, name: str) -> int:
    """A Chinese name ends with what the place is, so 咖啡馆 names a cafe, and its owner's name does not."""
    endings = (name[-size:] for size in range(len(name), 1, -1))
    return len(next((each for each in endings if each in text and len(keywords(each)) > 1), ""))


def _shared_run(language: Language, said: list[str], at: int, name: list[str]) -> int:
    """How many words of a name are said from `at` on: all of it, two in a row, or one after "the"."""
    definite = language.words("words.definite")
    said = [*said[:at], *(word for word in said[at:] if word not in definite)]
    rest = name[name.index(said[at]) :]
    count = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(said[at:], rest, strict=False))))
    if not keywords(said[at]):
        return 0
    if count == len(name) or count >= 2:
        return count
    if len(rest) > 1 and keywords("".join(said[at + 1 : at + 2])):
        return 0  # "the town hall" is not the Town Museum
    homely = language.mentions("words.homes", name[-1])  # "Nora" is not "Nora's house"
    return int(at > 0 and said[at - 1] in definite and not homely)
