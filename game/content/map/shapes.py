"""Which tiles an object in Tiled covers."""

import math

from game.content.reading import limits
from game.world.town import Tile

Point = tuple[float, float]  # in tiles


class Coverage:
    """Keeps count, so that a few huge shapes in a small file cannot take minutes."""

    def __init__(self, width: int, height: int) -> None:
        self._width = width
        self._height = height
        self._allowance = limits.COVERED

    def tiles(self, corners: list[Point]) -> tuple[Tile, ...]:
        """Those whose middles are inside it; for a shape too small for that, the tile that it is on."""
        xs, ys = [x for x, _ in corners], [y for _, y in corners]
        rows = _middles(min(ys), max(ys), self._height)
        self._allowance -= len(rows) * max(len(corners), len(_middles(min(xs), max(xs), self._width)))
        if self._allowance < 0:
            raise ValueError(f"Places and objects together are over the limit of {limits.COVERED:,} tiles.")
        edges = list(zip(corners, corners[1:] + corners[:1], strict=True))
        covered: list[Tile] = []
        for row in rows:
            y = row + 0.5
            crossings = sorted(
                x1 + (y - y1) * (x2 - x1) / (y2 - y1)
                for (x1, y1), (x2, y2) in edges
                if (y1 <= y) != (y2 <= y)
            )
            for left, right in zip(crossings[::2], crossings[1::2], strict=True):
                covered += [(column, row) for column in _middles(left, right, self._width)]
        x, y = math.floor((min(xs) + max(xs)) / 2), math.floor((min(ys) + max(ys)) / 2)
        return tuple(covered or ([(x, y)] if 0 <= x < self._width and 0 <= y < self._height else []))


def _middles(start: float, end: float, size: int) -> range:
    return range(max(0, math.ceil(start - 0.5)), min(size, math.ceil(end - 0.5)))
