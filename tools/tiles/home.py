"""Bedrooms, bathrooms and sitting rooms. A piece's marks say how large it is and which tiles are solid."""

from functools import partial

from tools.canvas import Canvas
from tools.palette import (
    BRICK,
    CLOTHS,
    CREAM,
    GOLD,
    INK,
    LEAF,
    ORANGE,
    PINK,
    RED,
    SLATE,
    STEEL,
    STONE,
    TEAL,
    WALNUT,
    WATER,
    WHITE,
    WOOD,
    Ramp,
    mix,
)
from tools.sheet import Sheet


def add_to(sheet: Sheet) -> None:
    sheet.props("bed", ". . .", bed, CLOTHS)
    sheet.props("double bed", ".. .. ..", bed, CLOTHS)
    sheet.props("sofa", ".. ..", sofa, CLOTHS)
    sheet.props("armchair", ". .", sofa, CLOTHS)
    sheet.prop("shower", ". .", shower)
    sheet.prop("toilet", ". .", toilet)
    for name, draw in {
        "sink": sink, "closet": closet, "nightstand": nightstand, "floor lamp": floor_lamp, "clock": clock,
        "houseplant": partial(plant, flowers=True), "plant": plant, "washing machine": washing_machine,
    }.items():  # fmt: skip
        sheet.prop(name, ". #", draw)
    sheet.prop("bookshelf", ".. ##", bookshelf)
    sheet.prop("fireplace", ".. ##", fireplace)
    sheet.prop("coffee table", "##", coffee_table)


def legs(c: Canvas, x: int, y: int, width: int, height: int, ramp: Ramp = WOOD) -> None:
    c.rect(x, y, 2, height, ramp.dark)
    c.rect(x + width - 2, y, 2, height, ramp.dark)


def bed(c: Canvas, cloth: Ramp) -> None:
    width = c.width - 2
    c.block(1, 10, width, 2, 7, WOOD)
    c.rect(1, 17, width, 25, STEEL.light)
    for x in range(0, c.width, 16):
        c.pill(x + 3, 19, 10, 7, STEEL.mid)
        c.pill(x + 3, 18, 10, 7, WHITE)
    c.rect(1, 28, width, 14, cloth.mid)
    for x, y in c.points():
        if 0 < x <= width and 30 < y < 42 and (x // 4 + (y + 1) // 4) % 2:
            c.dot(x, y, mix(cloth.mid, cloth.light, 0.6))
    c.rect(1, 27, width, 3, cloth.pale)
    c.rect(1, 30, width, 1, cloth.dark)
    c.tint(width, 27, 1, 15, cloth.deep, 0.4)
    c.block(1, 41, width, 2, 3, WOOD)


def sofa(c: Canvas, cloth: Ramp) -> None:
    c.pill(2, 11, c.width - 4, 12, cloth.mid)
    c.rect(3, 11, c.width - 6, 2, cloth.light)
    c.rect(3, 20, c.width - 6, 1, cloth.dark)
    c.block(2, 21, c.width - 4, 5, 3, cloth)
    if c.width > 16:
        c.rect(16, 13, 1, 14, cloth.dark)
        c.pill(5, 16, 6, 6, CREAM.light)
    for x in (1, c.width - 4):
        c.rect(x, 17, 3, 12, cloth.dark)
        c.rect(x, 17, 3, 7, cloth.light)
        c.rect(x, 29, 2, 1, WOOD.dark)


def shower(c: Canvas) -> None:
    c.rect(1, 6, 14, 14, TEAL.pale)
    for n in (4, 8, 12):
        c.rect(n, 6, 1, 14, TEAL.light)
        c.rect(1, n + 5, 14, 1, TEAL.light)
    c.block(1, 19, 14, 10, 2, STEEL)
    c.rect(3, 21, 10, 6, WATER.pale)
    c.rect(7, 24, 2, 1, STEEL.dark)
    c.rect(6, 6, 1, 3, STEEL.deep)
    c.rect(4, 9, 5, 2, STEEL.dark)
    c.dots(WHITE, (4, 12), (6, 13), (8, 12), (5, 15), (7, 16))
    for x in range(11, 15):
        c.rect(x, 6, 1, 20 + x % 2, WHITE if x % 2 else PINK.light)
    c.rect(1, 5, 14, 1, STEEL.mid)


def toilet(c: Canvas) -> None:
    c.block(3, 10, 10, 3, 7, STEEL)
    c.rect(4, 13, 8, 5, STEEL.light)
    c.rect(10, 14, 2, 1, GOLD.dark)
    c.rect(5, 25, 6, 4, STEEL.mid)
    c.oval(3, 18, 10, 9, WHITE)
    c.oval(5, 20, 6, 5, WATER.light)


def sink(c: Canvas) -> None:
    c.pill(4, 3, 8, 9, WOOD.light)
    c.rect(5, 4, 6, 7, WATER.pale)
    c.line(WHITE, (6, 8), (9, 5))
    c.rect(6, 22, 4, 6, STEEL.mid)
    c.pill(2, 15, 12, 8, WHITE)
    c.pill(4, 17, 8, 4, STEEL.mid)
    c.rect(7, 14, 2, 4, STEEL.dark)


def closet(c: Canvas) -> None:
    c.block(1, 3, 14, 4, 22, WOOD)
    for x in (2, 8):
        c.frame(x, 8, 6, 14, WOOD.dark)
        c.rect(x + 2, 10, 2, 10, WOOD.light)
    c.frame(2, 23, 12, 4, WOOD.dark)
    c.dots(GOLD.light, (6, 15), (9, 15), (7, 24), (8, 24))


def lampshade(c: Canvas, y: int) -> None:
    c.shape(GOLD.light, (6, y), (9, y), (11, y + 5), (4, y + 5))
    c.line(GOLD.pale, (6, y + 1), (5, y + 4))


def nightstand(c: Canvas) -> None:
    c.block(3, 16, 10, 5, 7, WOOD)
    c.frame(4, 22, 8, 4, WOOD.dark)
    c.rect(7, 14, 2, 5, TEAL.mid)
    lampshade(c, 9)


def floor_lamp(c: Canvas) -> None:
    c.oval(5, 26, 6, 3, GOLD.dark)
    c.rect(7, 12, 1, 15, GOLD.dark)
    lampshade(c, 7)


def clock(c: Canvas) -> None:
    c.block(3, 3, 10, 2, 23, WALNUT)
    c.oval(4, 6, 7, 7, CREAM.pale)
    c.line(INK, (7, 7), (7, 9), (9, 9))
    c.rect(5, 15, 5, 10, WALNUT.deep)
    c.rect(7, 15, 1, 6, GOLD.dark)
    c.pill(6, 20, 3, 3, GOLD.light)


def plant(c: Canvas, flowers: bool = False) -> None:
    c.block(5, 22, 6, 1, 6, TEAL if flowers else BRICK)
    c.block(4, 21, 8, 2, 1, TEAL if flowers else BRICK)
    for x, y in ((5, 7), (9, 10), (1, 11), (5, 13), (9, 16), (2, 16)):
        c.line(LEAF.dark, (8, 21), (x + 3, y + 3))
        c.ball(x, y, 6, 5, LEAF)
        if flowers and y < 14:
            c.pill(x + 2, y, 3, 3, PINK.light)
            c.dot(x + 3, y + 1, GOLD.light)


def washing_machine(c: Canvas) -> None:
    c.block(1, 11, 14, 5, 13, STEEL)
    c.oval(3, 18, 9, 9, STEEL.deep)
    c.ball(4, 19, 7, 7, WATER)
    c.dots(RED.mid, (12, 17))
    c.rect(3, 9, 4, 5, ORANGE.light)


def bookshelf(c: Canvas) -> None:
    c.block(1, 3, 30, 3, 23, WOOD)
    for y in (7, 14, 21):
        c.rect(3, y, 26, 6, WOOD.deep)
        x = 3
        while x < 27:
            cover, height = c.random.choice([*CLOTHS.values(), CREAM]), c.random.randint(4, 6)
            c.rect(x, y + 6 - height, 2, height, cover.mid)
            c.rect(x + 1, y + 6 - height, 1, height, cover.dark)
            c.dot(x, y + 3, cover.pale)
            x += c.random.choice((2, 2, 2, 2, 3))


def fireplace(c: Canvas) -> None:
    c.rect(3, 7, 26, 19, BRICK.dark)
    for row, y in enumerate(range(8, 26, 3)):
        for x in range(3 + row % 2 * 2, 26, 5):
            c.rect(x, y, 4, 2, c.random.choice((BRICK.mid, BRICK.light)))
    c.block(1, 6, 30, 3, 2, WALNUT)
    c.pill(8, 14, 16, 13, INK)
    c.shape(RED.mid, (10, 25), (12, 19), (14, 21), (16, 16), (19, 21), (20, 19), (21, 25))
    c.shape(ORANGE.light, (12, 25), (16, 19), (19, 25))
    c.shape(GOLD.pale, (15, 25), (16, 22), (17, 25))
    c.block(2, 26, 28, 2, 2, STONE)
    c.rect(11, 25, 10, 1, WOOD.dark)
    c.rect(5, 3, 2, 5, CREAM.pale)
    c.rect(23, 4, 4, 4, SLATE.light)


def coffee_table(c: Canvas) -> None:
    legs(c, 5, 10, 22, 3)
    c.block(4, 3, 24, 6, 2, WOOD)
    c.rect(8, 4, 6, 3, TEAL.mid)
    c.pill(19, 3, 4, 4, WHITE)
