"""The town that ships: whoever edits it in Tiled or a text editor learns here what they broke."""

from collections import Counter

import pytest

from game.content.loading.load import load
from game.world.clock import DAY
from game.world.town import building, neighbours, parent, short_name

CASTS = {
    "valentine": 25,
    "small-party": 5,
    "ten-party": 10,
    "rival-events": 8,
    "full-house": 8,
    "housewarming": 12,
    "grapevine": 10,
    "buried-treasure": 11,
}


@pytest.fixture(scope="module")
def content():
    return load("smallville")


def reach(town, passable):
    found = {town.spawn}
    frontier = [town.spawn]
    for tile in frontier:
        for near in neighbours(tile):
            if near not in found and town.walkable(near) and passable(near):
                found.add(near)
                frontier.append(near)
    return found


def things_for(town, place, use):
    return [thing for room in town.rooms(place) for thing in town.things_in(room) if use in thing.uses]


def test_it_is_as_large_as_the_town_in_the_paper(content):
    town = content.town
    assert len(content.cast) == 25
    assert len(town.buildings) >= 19
    assert len(town.places) - len(town.buildings) >= 63
    assert len(town.things) >= 222
    assert len({thing.uses for thing in town.things.values()}) >= 46
    assert "cook" in town.things["Hobbs Cafe:kitchen:stove"].uses
    assert {"Oak Hill Dorm:Klaus's room", "Oak Hill College:library"} <= set(town.places)


@pytest.mark.parametrize(("scenario", "size"), CASTS.items())
def test_each_scenario_loads_with_its_cast(scenario, size):
    assert len(load("smallville", scenario).cast) == size


def test_only_the_party_and_the_candidacy_are_seeded(content):
    assert [seed.who for seed in content.scenario.seeds] == ["Isabella Rodriguez", "Sam Moore"]
    for persona in content.cast.values():
        told = " ".join([persona.about, *persona.memories, *persona.knows.values()]).lower()
        assert not any(word in told for word in ("party", "valentine", "mayor", "election")), persona.name


def test_fifty_pairs_know_each_other(content):
    ties = {(name, other) for name, persona in content.cast.items() for other in persona.knows}
    assert ties == {(other, name) for name, other in ties}
    assert len(ties) == 2 * 50


def test_residents_are_brief_enough_for_a_small_model(content):
    for persona in content.cast.values():
        assert len(persona.about.split()) <= 30, persona.name
        assert 0 < len(persona.voice.split()) <= 8, persona.name
        assert 5 <= len(persona.memories) <= 7, persona.name
        assert all(len(memory.split()) <= 20 for memory in persona.memories), persona.name


def test_everyone_can_sleep_wash_and_eat_at_home(content):
    town = content.town
    for home, sleepers in Counter(persona.home for persona in content.cast.values()).items():
        (bed,) = things_for(town, home, "sleep")
        assert len({x for x, _ in town.spots(bed)}) >= sleepers, home
        assert town.places[building(home)].rules.private, home
        for use in ("wash", "use the toilet", "cook", "store food", "eat"):
            assert things_for(town, building(home), use), (home, use)


def test_bathrooms_hold_one(content):
    town = content.town
    bathrooms = [place for place in town.places.values() if "bathroom" in short_name(place.address)]
    toilets = {parent(thing.address) for thing in town.things.values() if "use the toilet" in thing.uses}
    assert {place.address for place in bathrooms} == toilets
    for place in bathrooms:
        assert place.rules.capacity == 1, place.address
        assert set(place.rules.forbids) == {"eating", "sleeping"}, place.address


def test_no_room_lies_beyond_another(content):
    town = content.town
    halls = reach(town, lambda tile: not parent(town.place_at(tile)))
    for address in set(town.places) - set(town.buildings):
        assert any(near in halls for tile in town.floor(address) for near in neighbours(tile)), address


def test_roads_join_every_door(content):
    town = content.town
    roads = reach(town, lambda tile: town.ground[tile[1]][tile[0]] == "=")
    beside = {building(town.place_at(near)) for tile in roads for near in neighbours(tile)}
    assert set(town.buildings) <= beside


def test_routines_keep_to_opening_hours(content):
    monday = content.scenario.start - content.scenario.start % DAY
    for persona in content.cast.values():
        assert persona.routine, persona.name
        for habit in persona.routine:
            if hours := content.town.places[building(habit.place)].rules.open:
                assert hours.is_open(monday + habit.start), (persona.name, habit.text)
                assert hours.is_open(monday + habit.end - 1), (persona.name, habit.text)
