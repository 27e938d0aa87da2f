from hypothesis import given, settings
from hypothesis import strategies as st

from game.world.town import neighbours
from tests.towns import draw, generate, rules


def test_a_drawing_gives_places_rooms_and_objects():
    town = draw(
        """
        ######.
        #Bb#S#.
        #hhhhh@
        ######=
        """,
        {"Hut": rules(private=True)},
        h="Hut",
        b="Hut:bedroom",
        B="Hut:bedroom:bed",
        S=("Hut:easel", ["paint"]),
    )
    assert town.place_at((2, 1)) == "Hut:bedroom"
    assert town.places["Hut"].rules.private
    assert town.spots(town.things["Hut:bedroom:bed"]) == [(1, 1)]
    assert town.spots(town.things["Hut:easel"]) == [(4, 2)]
    assert town.spawn == (6, 2)


@settings(max_examples=8, derandomize=True, deadline=None)
@given(st.integers(1, 60), st.integers(0, 1000))
def test_everything_in_a_generated_town_can_be_reached(residents, seed):
    content = generate(residents, seed)
    town = content.town
    reached, edge = set(), {town.spawn}
    while edge:
        reached |= edge
        edge = {near for tile in edge for near in neighbours(tile) if town.walkable(near)} - reached
    assert all(reached.intersection(town.spots(thing)) for thing in town.things.values())
    assert all(f"{persona.home}:bed" in town.things for persona in content.cast.values())
    assert len(content.cast) == residents
    assert content == generate(residents, seed)


def test_area_grows_in_proportion():
    small, large = generate(25).town, generate(250).town
    assert 8 < large.width * large.height / (small.width * small.height) < 12
