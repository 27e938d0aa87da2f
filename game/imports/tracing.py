"""Painted tiles as the corners of one polygon."""

from collections import defaultdict
from collections.abc import Collection

from game.world.town import Tile


def outline(tiles: Collection[Tile]) -> list[Tile]:
    """Holes and separate parts are joined on by a line that goes there and back, and so covers nothing."""
    edges: dict[Tile, list[Tile]] = defaultdict(list)
    for x, y in sorted(tiles):
        corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)]
        for side, beyond in enumerate([(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]):
            if beyond not in tiles:
                edges[corners[side]].append(corners[side + 1])
    polygon: list[Tile] = []
    for start in list(edges):
        loop = [start]
        while edges[loop[-1]]:
            loop.append(edges[loop[-1]].pop())
        if len(loop) > 1:
            polygon += [*_turns(loop), start, *polygon[:1]] if polygon else [*_turns(loop), start]
    return polygon[:-1]


def _turns(loop: list[Tile]) -> list[Tile]:
    threes = zip(loop, loop[1:], loop[2:], strict=False)
    return [loop[0], *(at for before, at, after in threes if before[0] != after[0] and before[1] != after[1])]
