"""Finding a way across town."""

from collections import deque
from collections.abc import Callable
from heapq import heappop, heappush
from math import inf

from game.world.town import OUTDOORS, Address, Tile, Town, neighbours, within

# Crossing grass costs this many steps of road, which is why people meet in the street.
OFF_ROAD = 3
# Over 1, the search heads for its goal and may miss the very best route, but costs little in a large town.
HASTE = 1.8

Toll = Callable[[Address], int | None]  # the extra cost of stepping into a place; None if it is barred


def find_route(town: Town, start: Tile, goal: Tile, toll: Toll) -> list[Tile] | None:
    """The tiles after `start`, by A*."""
    if not town.walkable(goal):
        return None
    tolls: dict[Address, int | None] = {}
    came: dict[Tile, Tile] = {start: start}
    costs: dict[Tile, float] = {start: 0}
    frontier: list[tuple[float, int, Tile]] = [(0.0, 0, start)]
    while frontier:
        _, cost, tile = heappop(frontier)
        if tile == goal:
            return _retrace(came, goal)
        if costs[tile] < cost:
            continue
        costs[tile] = -1  # settled
        for near in neighbours(tile):
            if costs.get(near, inf) <= cost or not town.walkable(near):
                continue
            place = town.place_at(near)
            if place not in tolls:
                tolls[place] = toll(place)
            if (extra := tolls[place]) is None:
                continue
            x, y = near
            paved = place != OUTDOORS or town.ground[y][x] == "="
            total = cost + extra + (1 if paved else OFF_ROAD)
            if total < costs.get(near, inf):
                came[near], costs[near] = tile, total
                heappush(frontier, (total + HASTE * (abs(x - goal[0]) + abs(y - goal[1])), total, near))
    return None


def way_out(town: Town, start: Tile, place: Address, toll: Toll) -> list[Tile] | None:
    """The shortest walk to a tile outside the place."""
    came: dict[Tile, Tile] = {start: start}
    frontier = deque([start])
    while frontier:
        tile = frontier.popleft()
        if not within(town.place_at(tile), place):
            return _retrace(came, tile)
        for near in neighbours(tile):
            if near not in came and town.walkable(near) and toll(town.place_at(near)) is not None:
                came[near] = tile
                frontier.append(near)
    return None


def depth(town: Town, place: Address) -> int:
    """The most steps that leaving the place can take."""
    inside = {tile for tile in town.places[place].tiles if town.walkable(tile)}
    ring = {t for t in inside if any(n not in inside and town.walkable(n) for n in neighbours(t))}
    steps = 0
    while ring:
        steps += 1
        inside -= ring
        ring = {near for tile in ring for near in neighbours(tile) if near in inside}
    return steps


def _retrace(came: dict[Tile, Tile], tile: Tile) -> list[Tile]:
    path = []
    while came[tile] != tile:
        path.append(tile)
        tile = came[tile]
    return path[::-1]
