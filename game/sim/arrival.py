"""The visitor comes to town."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.base.errors import BadInput
from game.base.text import MAX_STATE, one_line
from game.mind.state import State
from game.sim.hooks import HOST, MOVES_IN
from game.world.body import Body
from game.world.commands import Arrive
from game.world.events import VISITOR, Arrived
from game.world.town import Address, Rules, Tile, building, distance, lineage
from game.world.world import World

if TYPE_CHECKING:
    from game.sim.simulation import Simulation


class Stay(State):
    name = "stay"
    has_begun: bool = False
    bed: Address = ""


def arrive(sim: Simulation, command: Arrive, name: str) -> None:
    world, shared = sim.world, sim.commons.shared
    if command.tile and not _may_stand(world, command.tile):
        raise BadInput(f"The visitor cannot start on tile {command.tile}. Choose one out of doors.")
    introduce(sim, command, name)
    world.emit(Arrived(VISITOR, text=shared.visitor_name, role=shared.visitor_role))
    host = next(filter(None, reversed(HOST(sim))), None) if command.stays else None
    if VISITOR not in world.bodies:
        tile = command.tile or _near(world, [host.body] if host else list(world.bodies.values()))
        world.put(Body(VISITOR, tile), tile)
    if host:
        stay = sim.state(Stay)
        is_first, stay.has_begun = not stay.has_begun, True
        MOVES_IN(sim, host, is_first)


def introduce(sim: Simulation, visitor: Arrive, name: str) -> None:
    shared = sim.commons.shared
    shared.visitor_name = sim.language["people.unnamed"] if name == Arrive.name else name
    shared.visitor_role = one_line(visitor.role[:MAX_STATE])


def _may_stand(world: World, tile: Tile) -> bool:
    free = (world.rules[place] == Rules() for place in lineage(world.town.place_at(tile)))
    return world.town.walkable(tile) and all(free)


def _near(world: World, people: list[Body]) -> Tile:
    """A tile near one who is awake. It is out of doors, where no rule can be broken by appearing."""
    town = world.town
    tiles = [(x, y) for y in range(town.height) for x in range(town.width)]
    spawn = town.spawn if town.spawn and _may_stand(world, town.spawn) else None
    if not (awake := [body for body in people if not body.asleep]):
        return spawn or next(
            (tile for tile in tiles if _may_stand(world, tile)), next(iter(world.bodies.values())).tile
        )
    nearest = min(
        awake, key=lambda body: (bool(world.place_of(body.name)), distance(body.tile, spawn or body.tile))
    )
    indoors = building(world.place_of(nearest.name))
    path = world.way_out(nearest, indoors) if indoors else None
    door = path[-1] if path else nearest.tile
    near = sorted(tiles, key=lambda tile: distance(tile, (door[0], door[1] + 1)))
    return next((tile for tile in near if _may_stand(world, tile)), door)
