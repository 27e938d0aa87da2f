from hypothesis import given, settings
from hypothesis import strategies as st

from game.world.routes import find_route
from game.world.town import Town, distance, neighbours
from tests.towns import draw


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text("..=#", min_size=7, max_size=7), min_size=7, max_size=7))
def test_a_route_is_found_exactly_when_there_is_one(rows):
    rows[0], rows[-1] = "." + rows[0][1:], rows[-1][:-1] + "."
    town = Town("", 7, 7, tuple(rows), {}, {})
    reached = [(0, 0)]
    for tile in reached:
        reached += [near for near in neighbours(tile) if town.walkable(near) and near not in reached]
    path = find_route(town, (0, 0), (6, 6), lambda _: 0)
    assert (path is not None) == ((6, 6) in reached)
    if path:
        assert all(
            town.walkable(b) and distance(a, b) == 1 for a, b in zip([(0, 0), *path], path, strict=False)
        )


def test_walkers_keep_to_the_road():
    town = draw("=........=\n==========")
    assert all(town.ground[y][x] == "=" for x, y in find_route(town, (0, 0), (9, 0), lambda _: 0))
