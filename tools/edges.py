"""The 47 ways in which a tile of path or water can meet its eight neighbours."""

from itertools import product
from math import hypot

from tools.canvas import TILE

Shape = tuple[bool, ...]  # whether each neighbour is of the same stuff, clockwise from the north
AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


def tidy(shape: Shape) -> Shape:
    """A corner counts only when both sides next to it do."""
    return tuple(on and (i % 2 == 0 or (shape[i - 1] and shape[(i + 1) % 8])) for i, on in enumerate(shape))


SHAPES = sorted({tidy(shape) for shape in product((False, True), repeat=8)}, reverse=True)


def inset(shape: Shape, x: int, y: int, rounding: float) -> tuple[float, bool]:
    """How far a pixel lies inside the edge, and whether that edge is to its north."""
    across = {-1: x + 0.5, 0: 0.0, 1: TILE - x - 0.5}
    down = {-1: y + 0.5, 0: 0.0, 1: TILE - y - 0.5}
    edges = [(float(TILE), False)]
    for i, (dx, dy) in enumerate(AROUND):
        if shape[i]:
            continue
        a, b = across[dx], down[dy]
        edges.append((hypot(a, b), dy < 0 and b >= a))
        if dx and dy and not shape[i - 1] and not shape[(i + 1) % 8] and max(a, b) < rounding:
            edges.append((rounding - hypot(rounding - a, rounding - b), dy < 0 and b <= a + 2))
    return min(edges)
