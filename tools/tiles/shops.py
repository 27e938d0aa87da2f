"""Counters and shelves. Counters run edge to edge, so that a row of them reads as one."""

from functools import partial

from tools.canvas import Canvas
from tools.palette import (
    BLUE,
    CLOTHS,
    CREAM,
    GOLD,
    GREEN,
    LEAF,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SLATE,
    STEEL,
    TEAL,
    WALNUT,
    WATER,
    WHITE,
    WOOD,
    Ramp,
)
from tools.sheet import Sheet
from tools.tiles.home import legs
from tools.tiles.pastimes import stool


def add_to(sheet: Sheet) -> None:
    sheet.prop("counter", "### ...", cafe_counter)
    sheet.prop("bar", "#### ....", bar)
    sheet.prop("shop counter", "## ..", shop_counter)
    sheet.prop("cash register", ". #", register)
    sheet.prop("counter end", "#", counter)
    sheet.prop(
        "grocery shelf", "... ###", partial(shelves, frame=WOOD, goods=(RED, GOLD, GREEN, ORANGE, BLUE))
    )
    for name, draw in {
        "pastry case": pastry_case,
        "beer taps": beer_taps,
        "produce stand": partial(produce, crops=(RED, ORANGE, GOLD)),
        "greens produce stand": partial(produce, crops=(LEAF, PURPLE, CREAM)),
        "freezer": freezer,
        "medicine shelf": partial(shelves, frame=STEEL, goods=(TEAL, ORANGE, PINK, CREAM)),
        "paint shelf": partial(shelves, frame=SLATE, goods=tuple(CLOTHS.values())),
        "tool rack": tool_rack,
        "workbench": workbench,
        "noticeboard": noticeboard,
    }.items():
        sheet.prop(name, ".. ##", draw)
    sheet.prop("paint table", ".. ##", paint_table)
    sheet.prop("gnomes", "##", gnomes)


def counter(c: Canvas, y: int = 0) -> None:
    c.block(0, y + 1, c.width + 1, 7, 7, WOOD)
    c.rect(0, y + 8, c.width, 1, WOOD.deep)
    for x in range(1, c.width, 8):
        c.frame(x, y + 10, 6, 4, WOOD.dark)


def cafe_counter(c: Canvas) -> None:
    counter(c)
    for x in (6, 13):
        c.rect(x - 1, 5, 6, 1, STEEL.mid)
        c.rect(x, 2, 4, 3, WHITE)
        c.rect(x + 1, 2, 2, 1, WALNUT.mid)
    c.oval(29, 2, 11, 5, WHITE)
    c.block(31, 1, 7, 2, 3, PINK)


def bar(c: Canvas) -> None:
    counter(c)
    for x in range(3, 64, 16):
        stool(c, x, 20)
    for x in (9, 38, 53):
        c.rect(x, 2, 3, 4, GOLD.mid)
        c.rect(x, 1, 3, 2, WHITE)


def shop_counter(c: Canvas) -> None:
    counter(c)
    c.rect(5, 1, 6, 5, CREAM.mid)
    c.rect(6, 1, 2, 2, LEAF.mid)
    c.ball(21, 2, 5, 4, GOLD)


def register(c: Canvas) -> None:
    counter(c, 16)
    c.block(3, 16, 10, 3, 4, SLATE)
    c.rect(5, 17, 6, 1, GREEN.pale)
    c.dots(WHITE, (5, 20), (7, 20), (9, 20))


def pastry_case(c: Canvas) -> None:
    counter(c, 16)
    c.rect(1, 11, 30, 13, WATER.pale)
    for y in (16, 22):
        c.rect(1, y, 30, 1, WHITE)
        for x in range(3, 28, 7):
            c.ball(x, y - 4, 6, 4, c.random.choice((ORANGE, PINK, WOOD)))
    c.frame(1, 11, 30, 13, STEEL.mid)


def beer_taps(c: Canvas) -> None:
    counter(c, 13)
    c.rect(4, 12, 24, 2, GOLD.mid)
    for x, ramp in zip(range(6, 27, 6), CLOTHS.values(), strict=False):
        c.rect(x, 8, 2, 4, ramp.mid)
        c.rect(x, 14, 2, 4, GOLD.dark)


def shelves(c: Canvas, frame: Ramp, goods: tuple[Ramp, ...]) -> None:
    c.block(1, 7, c.width - 2, 2, 21, frame)
    for y in (10, 16, 22):
        c.rect(2, y, c.width - 4, 5, frame.deep)
        for n, x in enumerate(range(3, c.width - 5, 4)):
            if n % 2 == 0:
                ware, height = c.random.choice(goods), c.random.randint(4, 5)
            c.rect(x, y + 5 - height, 3, height, ware.mid)
            c.rect(x, y + 2, 3, 1, ware.pale)
        c.rect(2, y + 5, c.width - 4, 1, frame.light)


def produce(c: Canvas, crops: tuple[Ramp, ...]) -> None:
    c.block(1, 12, 30, 12, 6, WOOD)
    for left, crop in zip((2, 12, 22), crops, strict=True):
        c.rect(left, 13, 8, 10, WOOD.deep)
        for y in (11, 15, 19):
            for x in (left, left + 4):
                c.pill(x, y, 4, 4, crop.mid)
                c.dot(x + 1, y + 1, crop.pale)
        c.rect(left + 2, 25, 4, 2, WHITE)


def freezer(c: Canvas) -> None:
    c.block(1, 12, 30, 10, 8, STEEL)
    for x in (3, 17):
        c.rect(x, 14, 12, 6, WATER.light)
        c.rect(x + 1, 16, 3, 3, PINK.light)
        c.rect(x + 5, 16, 3, 3, GOLD.pale)
        c.line(WHITE, (x + 7, 18), (x + 10, 15))
    c.rect(1, 24, 29, 2, BLUE.mid)


def tool_rack(c: Canvas) -> None:
    c.block(1, 4, 30, 2, 23, WOOD)
    c.rect(3, 7, 26, 19, CREAM.dark)
    for x in (6, 13, 19, 25):
        c.rect(x, 9, 1, 13 if x < 15 else 8, WOOD.deep)
    c.pill(4, 19, 5, 6, STEEL.light)
    c.rect(10, 9, 7, 1, STEEL.light)
    c.dots(STEEL.light, (10, 10), (12, 10), (14, 10), (16, 10))
    c.rect(18, 9, 4, 2, SLATE.mid)
    c.rect(24, 9, 3, 4, GOLD.mid)
    c.block(18, 20, 10, 2, 4, RED)


def workbench(c: Canvas) -> None:
    legs(c, 2, 24, 28, 5)
    c.block(1, 14, 30, 8, 3, WOOD)
    c.block(3, 12, 6, 3, 4, BLUE)
    c.shape(STEEL.light, (13, 16), (24, 16), (24, 19), (13, 17))
    c.rect(24, 16, 3, 4, RED.mid)


def noticeboard(c: Canvas) -> None:
    legs(c, 3, 22, 26, 7)
    c.block(1, 5, 30, 2, 17, WOOD)
    c.rect(3, 8, 26, 14, CREAM.dark)
    for x, y, paper in ((4, 9, WHITE), (11, 13, GOLD.pale), (17, 9, PINK.pale), (23, 12, BLUE.pale)):
        c.rect(x, y, 5, 7, paper)
        c.dot(x + 2, y, RED.mid)
        c.rect(x + 1, y + 3, 3, 1, STEEL.dark)


def paint_table(c: Canvas) -> None:
    legs(c, 2, 24, 28, 5)
    c.block(1, 14, 30, 8, 3, WOOD)
    c.oval(3, 15, 15, 6, CREAM.pale)
    for n, paint in enumerate(CLOTHS.values()):
        c.rect(5 + n * 2, 16 + n % 2 * 2, 2, 2, paint.mid)
    c.line(RED.mid, (22, 9), (24, 15), (27, 10))
    c.rect(22, 14, 5, 6, WATER.pale)


def gnomes(c: Canvas) -> None:
    for x, coat in ((3, BLUE), (13, GREEN), (23, GOLD)):
        c.pill(x, 8, 6, 6, coat.mid)
        c.shape(WHITE, (x, 7), (x + 5, 7), (x + 3, 11), (x + 2, 11))
        c.rect(x + 1, 6, 4, 2, ORANGE.pale)
        c.shape(RED.mid, (x, 5), (x + 3, 1), (x + 5, 5))
