"""Kitchens, and the tables that people eat at."""

from functools import partial

from tools.canvas import Canvas
from tools.palette import (
    BLUE,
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


def add_to(sheet: Sheet) -> None:
    for name, draw in {
        "stove": stove, "fridge": fridge, "kitchen sink": sink, "toaster": toaster, "worktop": worktop,
        "coffee machine": coffee_machine, "dresser": dresser, "barrel": barrel, "crates": crates,
        "sacks": sacks,
    }.items():  # fmt: skip
        sheet.prop(name, ". #", draw)
    for cloth in (False, True):
        prefix = "cloth " if cloth else ""
        sheet.prop(f"{prefix}table", "... .#.", partial(table, cloth=cloth))
        sheet.prop(f"{prefix}dining table", ".... .##. .##.", partial(dining_table, cloth=cloth))
    sheet.prop("library table", ".... .##. .##.", library_table)


def cupboard(c: Canvas) -> None:
    c.block(0, 13, 16, 7, 9, CREAM)
    c.rect(0, 20, 16, 8, GREEN.mid)
    for x in (1, 8):
        c.frame(x, 21, 7, 6, GREEN.dark)
    c.dots(GOLD.light, (6, 23), (9, 23))


def stove(c: Canvas) -> None:
    c.block(1, 10, 14, 10, 9, STEEL)
    c.rect(2, 12, 12, 7, SLATE.dark)
    for x in (3, 9):
        c.pill(x, 15, 4, 3, SLATE.light)
        c.rect(x + 1, 16, 2, 1, INK)
    c.block(8, 9, 6, 2, 4, RED)
    c.dots(INK, (3, 20), (6, 20), (9, 20), (12, 20))
    c.rect(3, 22, 10, 5, SLATE.deep)
    c.rect(4, 24, 8, 2, ORANGE.dark)


def fridge(c: Canvas) -> None:
    c.block(1, 2, 14, 4, 23, STEEL)
    c.rect(1, 6, 13, 21, STEEL.pale)
    c.rect(1, 13, 14, 1, STEEL.dark)
    c.rect(3, 8, 1, 4, STEEL.deep)
    c.rect(3, 15, 1, 6, STEEL.deep)
    c.rect(8, 17, 4, 5, GOLD.pale)
    c.dots(RED.mid, (9, 17), (11, 9))
    c.dot(8, 10, BLUE.mid)


def sink(c: Canvas) -> None:
    cupboard(c)
    c.pill(2, 14, 12, 5, STEEL.dark)
    c.rect(3, 16, 10, 2, WATER.light)
    c.line(STEEL.light, (9, 14), (9, 9), (6, 9), (6, 11))


def toaster(c: Canvas) -> None:
    cupboard(c)
    c.rect(5, 9, 6, 3, SAND.mid)
    c.block(3, 11, 10, 2, 5, STEEL)
    c.rect(5, 11, 6, 1, SLATE.dark)
    c.dot(10, 15, RED.mid)


def worktop(c: Canvas) -> None:
    cupboard(c)
    c.pill(2, 14, 9, 5, WOOD.light)
    c.ball(3, 13, 7, 4, ORANGE)
    c.rect(12, 11, 3, 6, TEAL.light)


def coffee_machine(c: Canvas) -> None:
    cupboard(c)
    c.block(2, 5, 12, 3, 10, RED)
    c.rect(4, 11, 8, 6, SLATE.deep)
    c.rect(4, 10, 8, 1, STEEL.light)
    for x in (5, 9):
        c.dot(x, 12, STEEL.mid)
        c.rect(x, 14, 2, 3, WHITE)


def dresser(c: Canvas) -> None:
    c.block(1, 3, 14, 2, 13, WOOD)
    for y in (6, 11):
        c.rect(2, y, 12, 4, WOOD.deep)
        for x in (3, 8):
            c.pill(x, y, 4, 4, WHITE if y < 8 else BLUE.pale)
    c.block(1, 16, 14, 4, 9, WOOD)
    for x in (2, 8):
        c.frame(x, 21, 6, 6, WOOD.dark)


def barrel(c: Canvas) -> None:
    c.pill(2, 16, 12, 13, WOOD.mid)
    for x, shade in ((4, WOOD.light), (7, WOOD.dark), (11, WOOD.dark), (12, WOOD.dark)):
        c.rect(x, 17, 1, 12, shade)
    for y in (20, 25):
        c.rect(2, y, 12, 1, SLATE.mid)
    c.oval(2, 12, 12, 7, WOOD.dark)
    c.oval(3, 13, 10, 5, WOOD.pale)


def crates(c: Canvas) -> None:
    for x, y, size in ((1, 15, 14), (3, 7, 10)):
        c.block(x, y, size, 4, size - 4, WOOD)
        c.frame(x, y + 4, size, size - 4, WOOD.dark)
        c.line(WOOD.light, (x + 1, y + size - 2), (x + size - 2, y + 5))


def sacks(c: Canvas) -> None:
    c.pill(2, 17, 12, 12, SAND.dark)
    c.pill(2, 17, 10, 11, SAND.mid)
    c.oval(2, 14, 12, 6, SAND.light)
    c.oval(4, 13, 8, 5, WHITE)
    c.rect(5, 22, 5, 4, CREAM.pale)
    c.rect(6, 23, 3, 2, GREEN.mid)


def side_chairs(c: Canvas, y: int, seat: Ramp) -> None:
    """One at each end of the piece, facing in."""
    for x, back in ((4, 3), (c.width - 13, c.width - 5)):
        legs(c, x, y + 11, 9, 3)
        c.block(x, y + 5, 9, 5, 2, WOOD)
        c.pill(x + 1, y + 5, 7, 4, seat.mid)
        c.block(back, y, 2, 2, 10, WOOD)


def vase(c: Canvas, x: int, y: int) -> None:
    c.rect(x, y + 3, 3, 4, BLUE.mid)
    c.dots(LEAF.mid, (x, y + 2), (x + 1, y + 2), (x + 3, y + 1))
    c.pill(x - 1, y - 1, 3, 3, RED.mid)
    c.dots(GOLD.light, (x + 2, y), (x + 2, y - 1))


def tabletop(c: Canvas, x: int, y: int, width: int, depth: int, cloth: bool) -> None:
    legs(c, x + 1, y + depth + 2, width - 2, 4)
    c.block(x, y, width, depth, 2, WOOD)
    for row in range(y + 3, y + depth - 1, 4):
        c.tint(x, row, width, 1, WOOD.mid, 0.4)
    if cloth:
        c.rect(x, y, width, depth + 3, WHITE)
        for column in range(x, x + width, 4):
            c.tint(column, y, 2, depth + 3, RED.mid, 0.3)
        for row in range(y, y + depth + 3, 4):
            c.tint(x, row, width, 2, RED.mid, 0.3)
        c.tint(x, y + depth, width, 3, PINK.deep, 0.3)


def table(c: Canvas, cloth: bool) -> None:
    side_chairs(c, 16, GREEN)
    tabletop(c, 15, 14, 18, 10, cloth)
    vase(c, 23, 13)


def dining_table(c: Canvas, cloth: bool) -> None:
    for y in (16, 32):
        side_chairs(c, y, GREEN)
    tabletop(c, 16, 15, 32, 25, cloth)
    for x in (18, 39):
        for y in (18, 31):
            c.oval(x, y + 1, 7, 6, STEEL.dark)
            c.oval(x, y, 7, 6, WHITE)
            c.rect(x + 2, y + 2, 3, 2, STEEL.light)
    vase(c, 31, 22)


def library_table(c: Canvas) -> None:
    for y in (16, 32):
        side_chairs(c, y, RED)
    legs(c, 17, 42, 30, 4, WALNUT)
    c.block(16, 15, 32, 25, 3, WALNUT)
    c.rect(18, 17, 28, 20, GREEN.dark)
    for x, y in ((19, 19), (36, 30)):
        c.rect(x, y, 9, 6, CREAM.pale)
        c.rect(x + 4, y, 1, 6, CREAM.dark)
    c.block(20, 30, 6, 3, 2, RED)
    c.block(38, 18, 6, 3, 2, BLUE)
    c.rect(31, 24, 2, 5, GOLD.mid)
    c.pill(28, 21, 8, 4, GREEN.light)
