"""Walls as they look from inside, and what hangs on them. A wall that faces us is two tiles high."""

from tools.canvas import Canvas
from tools.edges import Shape, inset
from tools.palette import (
    BLUE,
    CLOTHS,
    CREAM,
    GOLD,
    GRASS,
    GREEN,
    INK,
    ORANGE,
    PINK,
    RED,
    SHADOW,
    SLATE,
    STEEL,
    TEAL,
    WALNUT,
    WATER,
    WHITE,
    WOOD,
    Colour,
    mix,
)
from tools.sheet import Sheet

CAP = 5  # rows of a wall's cut top that show above its face


def add_to(sheet: Sheet) -> None:
    sheet.brush("wall top", lambda shape: [wall_top(shape)], "#")
    for name, face in {
        "plain": papered(CREAM.light, mix(CREAM.mid, GREEN.pale, 0.4)),
        "rose": papered(mix(PINK.pale, CREAM.mid, 0.35), PINK.light, sprigs=True),
        "green": papered(mix(GREEN.pale, CREAM.mid, 0.35), GREEN.light),
        "blue": papered(mix(BLUE.pale, CREAM.light, 0.3), BLUE.light, sprigs=True),
        "panelled": papered(mix(RED.dark, WALNUT.pale, 0.5), RED.deep),
        "tiled": tiled(),
    }.items():
        cap(face)
        sheet.add(f"{name} wall", face, "#")
    sheet.add("doorway", doorway(left=True, right=True))
    for name, (north, west) in {"north": (1, 0), "west": (0, 1), "northwest": (1, 1)}.items():
        sheet.add(f"wall shadow {name}", wall_shadow(north, west))
    sheet.prop("inside window", ".. ..", window)
    sheet.prop("bottles", ".. ..", bottles)
    for name, draw in {
        "picture": picture,
        "portrait": portrait,
        "wall clock": clock,
        "pans": pans,
        "shelf": shelf,
        "menu": menu,
    }.items():
        sheet.prop(name, ". .", draw)


def wall_top(shape: Shape) -> Canvas:
    c = Canvas(fill=WALNUT.dark)
    for x, y in c.points():
        depth = inset(shape, x, y, 0)[0]
        if depth < CAP:
            c.dot(x, y, (INK, WOOD.light, WOOD.mid, WOOD.dark, INK)[int(depth)])
    return c


def cap(c: Canvas) -> None:
    for y, shade in enumerate((INK, WOOD.light, WOOD.mid, WOOD.dark, INK)):
        c.rect(0, y, c.width, 1, shade)
    c.tint(0, CAP, c.width, 2, INK, 0.22)


def papered(paper: Colour, pattern: Colour, sprigs: bool = False) -> Canvas:
    c = Canvas(1, 2, paper)
    if sprigs:
        for x, y in ((3, 9), (11, 13), (3, 17)):
            c.dots(mix(paper, pattern, 0.8), (x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1))
    else:
        for x in (1, 9):
            c.rect(x, 0, 3, 22, mix(paper, pattern, 0.4))
    panel = mix(pattern, WALNUT.light, 0.3)
    c.rect(0, 22, 16, 10, panel)
    for x in range(3, 16, 4):
        c.rect(x, 23, 1, 7, mix(panel, INK, 0.2))
    c.rect(0, 21, 16, 1, mix(paper, WHITE, 0.5))
    c.rect(0, 22, 16, 1, mix(panel, INK, 0.3))
    c.rect(0, 29, 16, 2, WOOD.dark)
    c.rect(0, 31, 16, 1, WOOD.deep)
    return c


def tiled() -> Canvas:
    c = Canvas(1, 2, CREAM.light)
    for x, y in c.points():
        if y > 15:
            c.dot(x, y, STEEL.mid if 3 in (x % 4, y % 4) else STEEL.pale)
    c.rect(0, 14, 16, 2, TEAL.light)
    c.rect(0, 30, 16, 2, TEAL.mid)
    return c


def doorway(left: bool, right: bool) -> Canvas:
    """The posts of an opening, on the sides where it meets the wall."""
    c = Canvas(1, 2)
    if left:
        c.rect(0, 0, 4, 32, SHADOW)
    for post, edge in [(0, 1)] * left + [(15, 14)] * right:
        c.rect(edge, 0, 1, 32, WOOD.deep)
        c.rect(post, 0, 1, 32, WOOD.mid)
    return c


def wall_shadow(north: int, west: int) -> Canvas:
    c = Canvas()
    for x, y in c.points():
        if (north and y < 3) or (west and x < 3):
            c.dot(x, y, SHADOW)
    return c


def window(c: Canvas) -> None:
    c.rect(7, 8, 18, 13, WHITE)
    c.rect(8, 9, 16, 11, WATER.light)
    c.rect(8, 15, 16, 5, WATER.pale)
    c.line(WHITE, (16, 8), (16, 20))
    c.line(WHITE, (8, 14), (24, 14))
    c.shape(RED.light, (5, 8), (10, 8), (7, 15), (7, 20), (5, 20))
    c.shape(RED.light, (26, 8), (21, 8), (24, 15), (24, 20), (26, 20))
    c.rect(4, 7, 24, 1, WOOD.dark)
    c.dots(GOLD.light, (5, 15), (6, 15), (25, 15), (26, 15))


def bottles(c: Canvas) -> None:
    c.rect(1, 7, 30, 16, WALNUT.dark)
    for y in (14, 22):
        c.rect(1, y, 30, 1, WOOD.light)
        for x in range(3, 28, 4):
            glass = c.random.choice((GREEN, ORANGE, TEAL, RED, CREAM))
            c.rect(x, y - 4, 3, 4, glass.mid)
            c.rect(x + 1, y - 6, 1, 3, glass.light)
            c.dot(x, y - 3, glass.pale)


def picture(c: Canvas) -> None:
    c.rect(2, 9, 12, 9, GOLD.mid)
    c.rect(3, 10, 10, 7, BLUE.pale)
    c.shape(GRASS.dark, (3, 16), (3, 14), (6, 12), (9, 15), (12, 14), (12, 16))
    c.dot(10, 11, GOLD.pale)


def portrait(c: Canvas) -> None:
    c.rect(4, 8, 8, 11, WOOD.light)
    c.rect(5, 9, 6, 9, TEAL.dark)
    c.rect(6, 15, 4, 3, RED.mid)
    c.pill(6, 10, 4, 4, WALNUT.mid)
    c.rect(7, 12, 2, 3, ORANGE.pale)


def clock(c: Canvas) -> None:
    c.oval(3, 8, 9, 9, WOOD.mid)
    c.oval(4, 9, 7, 7, WHITE)
    c.line(INK, (7, 10), (7, 12), (9, 12))


def pans(c: Canvas) -> None:
    c.rect(1, 8, 14, 1, SLATE.light)
    for x, size in ((1, 6), (9, 5)):
        c.rect(x + 2, 9, 1, 3, SLATE.mid)
        c.ball(x, 11, size, size, ORANGE)


def shelf(c: Canvas) -> None:
    c.rect(1, 16, 14, 2, WOOD.light)
    for x, ramp in zip((2, 6, 10), CLOTHS.values(), strict=False):
        c.rect(x, 12, 3, 4, ramp.mid)
        c.rect(x, 11, 3, 1, CREAM.pale)


def menu(c: Canvas) -> None:
    c.rect(1, 8, 14, 14, WOOD.light)
    c.rect(2, 9, 12, 12, SLATE.dark)
    c.rect(5, 10, 6, 1, PINK.light)
    for y in (13, 15, 17, 19):
        c.rect(3, y, c.random.randrange(4, 8), 1, STEEL.light)
        c.dot(12, y, GOLD.light)
