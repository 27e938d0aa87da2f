"""Roofs. Chimneys, dormers and gables are drawn on their shingles, so that one layer holds a whole roof."""

from collections.abc import Callable
from random import Random

from tools.canvas import TILE, Canvas
from tools.palette import BRICK, CREAM, GOLD, INK, SLATE, STONE, WALNUT, WHITE, Colour, Ramp, mix, ramp
from tools.sheet import Sheet
from tools.tiles.facades import pane

SHINGLES = {
    "red": ramp("5c2630 8f3a38 b5503f d06f4c e89a68"),
    "brown": ramp("422a2c 68402f 8c5a38 ab7645 cc9c62"),
    "slate": ramp("2f2c40 494a62 646a82 838ca0 aab2bc"),
    "blue": ramp("28304f 35507a 4a709c 6692b6 96bcd0"),
    "teal": ramp("21393f 2b5c5e 3d7f76 5ba08a 8fc4a2"),
    "moss": ramp("2e3530 48573a 657843 869850 b0b86e"),
    "plum": ramp("3a2440 5e3654 824c68 a4687e c8929a"),
}
# How much lighter or darker each slope is than the one that faces us.
FRONT, BACK, WEST, EAST = 0.2, -0.3, 0.6, -0.55


def add_to(sheet: Sheet) -> None:
    for name, shades in SHINGLES.items():
        sheet.add(f"{name} large hipped roof", hipped(shades, 3))
        sheet.add(f"{name} hipped roof", hipped(shades, 2))
        sheet.add(f"{name} roof", pitched(shades))
        sheet.add(f"{name} gable", gable(shades, 5, round_window), "..... ..... ..... ..*..")
        sheet.add(f"{name} dormer", dormer(shades), "... .*.")
        sheet.add(f"{name} chimney", on_shingles(shades, 2, 2, chimney))
        sheet.add(f"{name} skylight", on_shingles(shades, 1, 2, skylight))
        for n in range(3):
            sheet.add(f"{name} shingles {n}", slope(shades, 1, 1, n + 1))
    sheet.add("slate clock gable", gable(SHINGLES["slate"], 8, clock))
    for name, shades in SHINGLES.items():
        sheet.add(f"{name} lean-to", lean_to(shades))


def shingle(shades: Ramp, across: int, down: int, light: float, variant: int = 0) -> Colour:
    row = down % TILE // 4
    along = (across + row % 2 * 4) % TILE
    # Shingles that cross into the next tile keep one shade, whatever the variant.
    crosses = row % 2 and along < 8
    wear = Random(row * 7 + along // 8 + (0 if crosses else variant * 50)).uniform(-0.3, 0.3)
    base = mix(shades.mid, shades.light if wear > 0 else shades.dark, abs(wear) * (1.7 if variant else 1))
    if crosses:
        base = shades.mid
    if down % 4 == 3 or (along % 8 == 7 and down % 4):
        base = mix(base, shades.dark, 0.85 if down % 4 == 3 else 0.55)
    elif down % 4 == 2 and along % 8 < 5:
        base = mix(base, shades.light, 0.45)
    return mix(base, shades.pale if light > 0 else shades.deep, abs(light) * 0.75)


def slope(shades: Ramp, columns: int, rows: int, variant: int = 0) -> Canvas:
    c = Canvas(columns, rows)
    for x, y in c.points():
        c.dot(x, y, shingle(shades, x, y, FRONT, variant))
    return c


def ridge(c: Canvas, shades: Ramp, left: int, right: int, y: int) -> None:
    c.tint(left, y + 3, right - left, 2, shades.deep, 0.4)
    c.rect(left, y - 3, right - left, 6, shades.deep)
    c.rect(left, y - 2, right - left, 4, shades.light)
    c.rect(left, y - 2, right - left, 1, shades.pale)
    for x in range(left + 7, right, 8):
        c.rect(x, y - 2, 1, 4, shades.dark)


def eaves(c: Canvas, shades: Ramp) -> None:
    c.rect(0, c.height - 4, c.width, 1, shades.deep)
    c.rect(0, c.height - 3, c.width, 2, CREAM.mid)
    c.rect(0, c.height - 1, c.width, 1, INK)


def pitched(shades: Ramp) -> Canvas:
    """Rows: back edge, back slope, ridge, front slope, eaves. The slopes and the middle column repeat."""
    c = Canvas(3, 5)
    for x, y in c.points():
        c.dot(x, y, shingle(shades, x, y, BACK if y < 40 else FRONT))
    ridge(c, shades, 0, 48, 40)
    for x, shade in (
        (1, shades.pale),
        (2, shades.light),
        (3, shades.dark),
        (44, shades.deep),
        (45, shades.dark),
        (46, shades.dark),
    ):
        c.rect(x, 0, 1, 80, shade)
    eaves(c, shades)
    c.frame(0, 0, 48, 80, INK)
    return c


def lean_to(shades: Ramp) -> Canvas:
    """The top row of a roof that rests against a wall."""
    c = Canvas(3, 1)
    c.paste(pitched(shades), 0, -3 * TILE)
    c.tint(0, 0, 48, 6, shades.deep, 0.35)
    c.rect(0, 0, 48, 3, INK)
    c.rect(1, 1, 46, 1, STONE.light)
    return c


def hipped(shades: Ramp, hip: int) -> Canvas:
    """The middle column repeats."""
    c, peak = Canvas(hip * 2 + 1, hip * 3), hip * TILE
    for x, y in c.points():
        side = min(x, c.width - 1 - x)
        if side < min(y, (c.height - y) / 2):
            c.dot(x, y, shingle(shades, y, peak - 1 - side, WEST if x < peak else EAST))
        else:
            c.dot(x, y, shingle(shades, x, y, BACK if y < peak else FRONT))
    for corner, end in ((0, peak - 3), (c.width - 1, c.width - peak + 2)):
        for y in (0, c.height - 1):
            for shade, width in ((shades.deep, 6 if y else 7), (shades.light if corner else shades.pale, 3)):
                c.line(shade, (corner, y), (end, peak), width=width)
    ridge(c, shades, peak - 4, c.width - peak + 4, peak)
    eaves(c, shades)
    c.frame(0, 0, c.width, c.height, INK)
    return c


def peaked(c: Canvas, shades: Ramp, left: int, foot: int, rise: int, depth: int) -> None:
    """A little roof that points at us, over a triangle of wall."""
    half = c.width // 2 - left
    for x in range(left, c.width - left):
        side = min(x, c.width - 1 - x) - left
        verge, west = foot - side * rise // half, x < c.width // 2
        top = verge - 4 - side * depth // half
        for y in range(top, verge - 3):
            c.dot(x, y, shingle(shades, y, half - side, WEST if west else EAST))
        if not west:
            c.tint(x, top - 3, 1, 3, shades.deep, 0.35)
        c.dot(x, top, shades.deep)
        c.rect(x, verge - 4, 1, 5, INK)
        c.rect(x, verge - 3, 1, 3, CREAM.pale if west else CREAM.mid)
        if verge < foot:
            c.rect(x, verge + 1, 1, foot - verge, CREAM.mid if x % 4 else CREAM.dark)
            c.tint(x, verge + 1, 1, min(4, foot - verge), INK, 0.3)
    c.rect(c.width // 2 - 1, foot - rise - depth - 3, 2, depth, shades.pale)


def gable(shades: Ramp, columns: int, ornament: Callable[[Canvas], None]) -> Canvas:
    """It takes the place of the eaves, and of the rows above them."""
    c = slope(shades, columns, columns // 2 + 2)
    rise = c.width * 2 // 5
    peaked(c, shades, 0, c.height - 1, rise, c.height - rise - 8)
    c.rect(3, c.height - 2, c.width - 6, 2, WALNUT.mid)
    ornament(c)
    return c


def round_window(c: Canvas) -> None:
    c.oval(33, 46, 14, 14, WALNUT.mid)
    c.oval(34, 47, 12, 12, WHITE)
    pane(c, 36, 49, 8, 8)
    c.line(WHITE, (40, 48), (40, 57))
    c.line(WHITE, (35, 53), (44, 53))


def clock(c: Canvas) -> None:
    x, y = c.width // 2, c.height - 20
    for radius, shade in ((14, INK), (13, GOLD.dark), (11, WHITE)):
        c.oval(x - radius, y - radius, radius * 2 + 1, radius * 2 + 1, shade)
    for dx, dy in ((0, 9), (9, 0), (5, 8), (8, 5), (-5, 8), (-8, 5)):
        c.dots(SLATE.mid, (x + dx, y + dy), (x - dx, y - dy))
    c.line(INK, (x - 4, y - 3), (x, y), (x + 5, y - 6))


def dormer(shades: Ramp) -> Canvas:
    c = slope(shades, 3, 2)
    c.tint(34, 18, 4, 14, shades.deep, 0.5)
    c.rect(14, 18, 20, 14, INK)
    c.rect(15, 18, 18, 13, CREAM.mid)
    peaked(c, shades, 11, 20, 9, 6)
    c.rect(18, 19, 12, 11, WHITE)
    pane(c, 19, 20, 5, 9)
    pane(c, 25, 20, 4, 9)
    return c


def on_shingles(shades: Ramp, columns: int, rows: int, draw: Callable[[Canvas], None]) -> Canvas:
    c, thing = slope(shades, columns, rows), Canvas(columns, rows)
    draw(thing)
    thing.outline()
    thing.cast_shadow(5 if columns > 1 else 1, 2)
    c.paste(thing)
    return c


def chimney(c: Canvas) -> None:
    c.rect(8, 10, 13, 19, BRICK.dark)
    for row, y in enumerate(range(11, 29, 3)):
        for x in (8, 13, 18) if row % 2 else (10, 15):
            c.rect(x, y, min(4, 21 - x), 2, c.random.choice((BRICK.mid, BRICK.light)))
    c.block(6, 2, 17, 7, 3, STONE)
    c.rect(9, 4, 11, 3, INK)


def skylight(c: Canvas) -> None:
    c.rect(2, 8, 12, 15, STONE.light)
    pane(c, 3, 9, 10, 6)
    pane(c, 3, 16, 10, 6)
