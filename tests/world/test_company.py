from hypothesis import given
from hypothesis import strategies as st

from game.world.body import Body
from game.world.world import CROWD, World
from tests.towns import crowd

TOWN = crowd(1).town
TILES = [tile for tile in TOWN.places["The Flat"].tiles if TOWN.walkable(tile)][:12]


@given(
    st.lists(st.tuples(st.integers(0, 2 * CROWD), st.sampled_from(TILES)), min_size=1, max_size=150),
    st.integers(0, 4),
)
def test_company_is_the_nearest_in_the_room_however_they_have_moved(moves, reach):
    world = World.begin(TOWN, [], 0)
    for number, tile in moves:
        if body := world.bodies.get(str(number)):
            world.cross(body, tile)
        else:
            world.put(Body(str(number), tile), tile)
    me = world.bodies[str(moves[0][0])]

    def away(body):
        return max(abs(one - other) for one, other in zip(body.tile, me.tile, strict=True))

    room = [
        each
        for each in world.bodies.values()
        if each is not me and world.place_of(each.name) == world.place_of(me.name)
    ]
    assert (
        list(map(away, world.company(me.name, reach)))
        == sorted(away(each) for each in room if away(each) <= reach)[:CROWD]
    )
