"""Buildings as they look from the street: storeys, doors, windows, awnings and signs."""

from collections.abc import Callable
from functools import partial

from tools.canvas import TILE, Canvas
from tools.palette import (
    BLUE,
    BRICK,
    CLOTHS,
    CREAM,
    GOLD,
    GREEN,
    INK,
    LEAF,
    ORANGE,
    PINK,
    RED,
    SAND,
    SLATE,
    STONE,
    TEAL,
    WALNUT,
    WATER,
    WHITE,
    WOOD,
    Colour,
    Ramp,
    mix,
)
from tools.sheet import Sheet
from tools.tiles.lettering import ADVANCE, write
from tools.tiles.walls import cap, doorway

SIGNS = {
    "HOBBS CAFE": GREEN, "ROSE & CROWN": RED, "WILLOWS MARKET": GREEN, "PHARMACY": TEAL,
    "HARVEY OAK SUPPLY": BLUE, "OAK HILL COLLEGE": BLUE, "OAK HILL DORM": BLUE, "STUDIOS": RED,
    "INN": RED, "SHOP": GREEN, "BAKERY": ORANGE, "MUSEUM": BLUE, "LIBRARY": TEAL,
}  # fmt: skip


def add_to(sheet: Sheet) -> None:
    # Windows light up by their blue pixels, so no wall or shutter is blue.
    materials: dict[str, tuple[Callable[[], Canvas], Ramp]] = {
        "cream": (partial(plaster, CREAM.light), GREEN),
        "pink": (partial(plaster, mix(PINK.light, CREAM.mid, 0.45)), CREAM),
        "white": (partial(clapboard, mix(CREAM.pale, STONE.pale, 0.3)), RED),
        "yellow": (partial(clapboard, mix(SAND.light, GOLD.mid, 0.25)), GREEN),
        "sage": (partial(clapboard, mix(GREEN.light, STONE.light, 0.55)), CREAM),
        "planks": (partial(clapboard, WOOD.light), GREEN),
        "brick": (partial(masonry, BRICK, 4), CREAM),
        "stone": (partial(masonry, STONE, 8), RED),
        "timber": (timber, WOOD),
    }
    for name, (material, shutters) in materials.items():
        sheet.add(f"{name} facade", ground_floor(material()), "#")
        sheet.add(f"{name} storey", storey(material()))
        sheet.add(f"{name} storey window", storey_window(material(), shutters), "*")
    for colour, ramp in {**CLOTHS, "wood": WOOD}.items():
        sheet.add(f"{colour} door", door(1, ramp))
        sheet.add(f"{colour} double door", door(2, ramp))
        sheet.add(f"{colour} awning", awning(ramp))
    for colour, ramp in {"green": GREEN, "red": RED, "cream": CREAM, "wood": WOOD}.items():
        sheet.prop(f"{colour} window", "** **", partial(flowered_window, shutters=ramp))
    sheet.prop("shop window", "*** ***", shop_window)
    sheet.prop("lantern", "* *", lantern)
    sheet.prop("ivy", ". .", ivy)
    for text, ramp in SIGNS.items():
        sheet.add(f"{text.lower()} sign", sign(text, ramp))
    sheet.add("doorway left", doorway(left=True, right=False))
    sheet.add("doorway right", doorway(left=False, right=True))


def plaster(base: Colour) -> Canvas:
    c = Canvas(3, 2, base, "plaster")
    c.speckle(26, mix(base, CREAM.dark, 0.18), 2)
    return c


def clapboard(base: Colour) -> Canvas:
    c = Canvas(3, 2, base)
    for y in range(3, 32, 4):
        c.rect(0, y, 48, 1, mix(base, WALNUT.mid, 0.26))
        c.rect(0, y + 1, 48, 1, mix(base, WHITE, 0.25))
    return c


def masonry(ramp: Ramp, course: int) -> Canvas:
    c = Canvas(3, 2, mix(ramp.mid, CREAM.dark, 0.6), "masonry")
    for row in range(32 // course):
        shades = [mix(ramp.mid, ramp.light, c.random.uniform(0.1, 1)) for _ in range(2)]
        for n in range(7):
            x = n * 8 - row % 2 * 4
            c.rect(x, row * course, 7, course - 1, shades[n % 2])
            c.rect(x, row * course, 7, 1, mix(shades[n % 2], ramp.pale, 0.3))
    return c


def timber() -> Canvas:
    c = plaster(CREAM.light)
    for x in (0, 16, 32):
        c.rect(x, 0, 2, 32, WALNUT.mid)
    c.rect(0, 21, 48, 2, WALNUT.mid)
    c.line(WALNUT.mid, (2, 20), (15, 5), width=2)
    c.line(WALNUT.mid, (45, 20), (33, 5), width=2)
    return c


def corner_posts(c: Canvas) -> None:
    for x, edge in ((0, 0), (c.width - 4, c.width - 1)):
        c.rect(x, 0, 4, 32, WOOD.dark)
        c.rect(x + 1, 0, 1, 32, WOOD.mid)
        c.rect(edge, 0, 1, 32, INK)


def ground_floor(c: Canvas) -> Canvas:
    """A left end, a middle that repeats and a right end."""
    corner_posts(c)
    c.block(0, 27, 48, 1, 4, STONE)
    for x in range(3, 48, 8):
        c.rect(x, 28, 1, 3, STONE.dark)
    c.rect(0, 31, 48, 1, STONE.deep)
    cap(c)
    return c


def storey(c: Canvas) -> Canvas:
    corner_posts(c)
    shade_under_eaves(c)
    return c


def shade_under_eaves(c: Canvas) -> None:
    c.tint(0, 0, c.width, 5, INK, 0.2)
    c.tint(0, 0, c.width, 2, INK, 0.25)


def storey_window(material: Canvas, shutters: Ramp) -> Canvas:
    c, window = Canvas(2, 2), Canvas(2, 2)
    c.image.paste(material.image.crop((16, 0, 32, 32)), (0, 0))
    c.image.paste(material.image.crop((16, 0, 32, 32)), (16, 0))
    shuttered_window(window, shutters)
    window.outline()
    window.cast_shadow()
    c.paste(window)
    shade_under_eaves(c)
    return c


def pane(c: Canvas, x: int, y: int, width: int, height: int) -> None:
    c.rect(x, y, width, height, WATER.mid)
    c.rect(x, y, width, 2, WATER.dark)
    c.line(
        WATER.light, (x, y + height - 2), (x + min(width, height) - 3, y + height - min(width, height) + 1)
    )


def shuttered_window(c: Canvas, shutters: Ramp) -> None:
    c.rect(9, 9, 13, 15, WHITE)
    for x in (10, 16):
        pane(c, x, 10, 5, 6)
        pane(c, x, 17, 5, 6)
    for x in (5, 22):
        c.rect(x, 9, 4, 15, shutters.mid)
        for y in range(11, 23, 2):
            c.rect(x + 1, y, 2, 1, shutters.dark)
    c.rect(8, 24, 15, 1, STONE.pale)


def flowered_window(c: Canvas, shutters: Ramp) -> None:
    shuttered_window(c, shutters)
    c.block(7, 24, 17, 1, 3, WOOD)
    for x in range(7, 23, 3):
        c.pill(x - 1, 22, 5, 4, LEAF.mid if x % 2 else LEAF.light)
    for x in range(7, 23, 3):
        c.rect(x, 21 + x % 2 * 2, 2, 2, RED.mid if x % 2 else PINK.light)


def shop_window(c: Canvas) -> None:
    c.rect(3, 8, 42, 18, WOOD.dark)
    for x in (5, 18, 31):
        pane(c, x, 10, 12, 14)
        for left in (x + 1, x + 7):
            c.ball(left, 20, 4, 4, c.random.choice((BRICK, RED, GREEN, PINK)))
    c.block(2, 24, 44, 1, 2, WOOD)


def door(leaves: int, ramp: Ramp) -> Canvas:
    c = Canvas(leaves, 2, WALNUT.dark)
    for x in range(0, c.width, TILE):
        c.rect(x + 1, 7, 14, 22, ramp.dark)
        c.rect(x + 2, 8, 12, 21, ramp.mid)
        c.rect(x + 4, 10, 8, 7, ramp.deep)
        pane(c, x + 5, 11, 6, 5)
        c.frame(x + 4, 21, 8, 6, ramp.dark)
        c.rect(x + 5, 26, 7, 1, ramp.light)
        c.rect(x + (2 if x else 12), 18, 2, 2, GOLD.light)
    c.block(0, 29, c.width, 2, 1, STONE)
    cap(c)
    return c


def awning(ramp: Ramp) -> Canvas:
    c = Canvas()
    for x in range(0, 16, 4):
        top, front = (ramp.mid, ramp.dark) if x % 8 else (CREAM.pale, CREAM.mid)
        c.rect(x, 9, 4, 5, (*INK[:3], 70))
        c.pill(x, 6, 4, 6, front)
        c.rect(x, 0, 4, 8, top)
    c.tint(0, 0, 16, 2, INK, 0.25)
    return c


def lantern(c: Canvas) -> None:
    c.rect(7, 8, 2, 2, SLATE.deep)
    c.rect(5, 10, 6, 1, SLATE.deep)
    c.rect(6, 11, 4, 5, GOLD.light)
    c.rect(7, 12, 2, 3, GOLD.pale)
    c.rect(6, 16, 4, 1, SLATE.deep)


def ivy(c: Canvas) -> None:
    for y in range(6, 30, 2):
        for _ in range(1 + y // 9):
            x = 7 + c.random.randint(-1 - y // 7, y // 7)
            c.pill(x, y, 3, 3, c.random.choice((LEAF.dark, LEAF.mid, LEAF.light)))
            c.dot(x + 1, y, LEAF.light)


def sign(text: str, ramp: Ramp) -> Canvas:
    c = Canvas((len(text) * ADVANCE + 10) // TILE + 1, 1, ramp.deep)
    c.frame(0, 0, c.width, 16, INK)
    c.frame(1, 1, c.width - 2, 14, GOLD.dark)
    c.rect(1, 1, c.width - 2, 1, GOLD.mid)
    left = (c.width - len(text) * ADVANCE + 1) // 2
    write(c, text, left, 5, INK)
    write(c, text, left, 4, CREAM.pale)
    return c
