"""What people work, study and play at."""

from tools.canvas import Canvas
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
    PURPLE,
    RED,
    SLATE,
    STEEL,
    TEAL,
    WALNUT,
    WATER,
    WHITE,
    WOOD,
)
from tools.sheet import Sheet
from tools.tiles.home import legs


def add_to(sheet: Sheet) -> None:
    for name, draw in {"desk": writing_desk, "computer": computer, "typewriter": typewriter}.items():
        sheet.prop(name, ".. ## .#", draw)
    sheet.prop("piano", ".. ## ..", piano)
    sheet.prop("student desk", "# .", student_desk)
    sheet.prop("pool table", "### ###", pool_table)
    sheet.prop("blackboard", "... ###", blackboard)
    for name, draw in {"television": television, "game console": console, "lab bench": lab_bench}.items():
        sheet.prop(name, ".. ##", draw)
    for name, draw in {
        "guitar": guitar, "harp": harp, "easel": easel, "camera": camera, "microphone": microphone,
        "dartboard": dartboard, "lectern": lectern, "globe": globe, "weights": weights,
        "sewing machine": sewing_machine, "model ship": model_ship,
    }.items():  # fmt: skip
        sheet.prop(name, ". #", draw)


def stool(c: Canvas, x: int, y: int, width: int = 10) -> None:
    legs(c, x, y + 6, width, 3)
    c.block(x, y, width, 5, 2, WOOD)
    c.pill(x + 1, y, width - 2, 4, RED.mid)


def desk(c: Canvas) -> None:
    legs(c, 1, 25, 30, 6)
    c.block(1, 14, 30, 10, 3, WOOD)
    c.rect(20, 26, 10, 4, WOOD.mid)
    c.dots(GOLD.light, (24, 25), (24, 28))
    stool(c, 3, 35)
    for y, ramp in ((40, BLUE), (37, RED), (34, GREEN)):
        c.block(20 + y % 2, y, 8, 3, 2, ramp)
        c.rect(21 + y % 2, y + 3, 7, 1, CREAM.pale)


def writing_desk(c: Canvas) -> None:
    desk(c)
    c.rect(4, 16, 11, 6, WHITE)
    c.rect(9, 16, 1, 6, CREAM.dark)
    for y in (17, 19):
        c.dots(STEEL.dark, (5, y), (6, y), (7, y), (11, y), (12, y))
    c.rect(25, 12, 1, 7, GOLD.dark)
    c.pill(21, 9, 8, 4, GREEN.mid)
    c.rect(18, 18, 3, 3, RED.light)


def computer(c: Canvas) -> None:
    desk(c)
    c.rect(8, 16, 4, 3, SLATE.mid)
    c.rect(2, 6, 16, 11, SLATE.dark)
    c.rect(3, 7, 14, 8, BLUE.dark)
    for y, shade in ((8, TEAL.pale), (10, PINK.light), (12, GOLD.light)):
        c.rect(4 + y % 4, y, c.random.randint(5, 9), 1, shade)
    c.rect(4, 20, 11, 2, STEEL.pale)
    c.block(22, 9, 7, 3, 9, STEEL)
    c.dot(24, 14, GREEN.mid)


def typewriter(c: Canvas) -> None:
    desk(c)
    c.rect(6, 8, 7, 6, WHITE)
    c.rect(2, 13, 15, 2, SLATE.dark)
    c.rect(3, 15, 13, 7, TEAL.dark)
    for x in range(4, 15, 2):
        c.dots(WHITE, (x, 18), (x, 20))
    c.rect(21, 16, 7, 6, CREAM.pale)


def piano(c: Canvas) -> None:
    c.block(1, 6, 30, 4, 20, WALNUT)
    c.frame(3, 11, 26, 7, WALNUT.dark)
    c.rect(11, 11, 10, 6, CREAM.pale)
    c.dots(INK, (13, 13), (14, 15), (17, 12), (19, 14))
    c.rect(2, 19, 28, 5, WHITE)
    for n, x in enumerate(range(3, 30, 2)):
        if n % 7 not in (2, 6):
            c.rect(x, 19, 1, 3, INK)
    c.rect(4, 26, 24, 4, WALNUT.deep)
    c.dots(GOLD.mid, (14, 29), (17, 29))
    stool(c, 4, 35, 24)


def student_desk(c: Canvas) -> None:
    legs(c, 2, 12, 12, 3, SLATE)
    c.block(1, 3, 14, 8, 2, WOOD)
    c.rect(4, 4, 6, 5, WHITE)
    c.rect(11, 5, 1, 4, RED.mid)
    stool(c, 3, 19)


def pool_table(c: Canvas) -> None:
    legs(c, 4, 26, 40, 4, WALNUT)
    c.block(2, 2, 44, 22, 4, WALNUT)
    c.rect(5, 5, 38, 16, GREEN.mid)
    c.rect(5, 5, 38, 1, GREEN.deep)
    for x in (4, 22, 41):
        c.pill(x, 4, 3, 3, INK)
        c.pill(x, 19, 3, 3, INK)
    for (x, y), ramp in zip(((31, 12), (34, 10), (34, 14), (37, 12), (24, 16)), CLOTHS.values(), strict=True):
        c.rect(x, y, 2, 2, ramp.light)
    c.rect(15, 11, 2, 2, WHITE)
    c.line(WOOD.pale, (3, 17), (13, 13))


def blackboard(c: Canvas) -> None:
    legs(c, 3, 22, 42, 6)
    c.rect(1, 3, 46, 19, WOOD.light)
    c.rect(3, 5, 42, 15, GREEN.deep)
    for y in (8, 11, 14, 17):
        c.rect(6, y, c.random.randint(5, 9), 1, STEEL.light)
        c.rect(17, y, c.random.randint(3, 8), 1, STEEL.mid)
    c.line(GOLD.pale, (30, 17), (41, 17), (41, 8), (30, 17))


def screen(c: Canvas) -> None:
    c.block(2, 17, 28, 5, 7, WOOD)
    c.rect(4, 23, 24, 4, WOOD.deep)
    c.rect(5, 5, 22, 15, SLATE.dark)


def television(c: Canvas) -> None:
    screen(c)
    c.pill(7, 7, 15, 11, SLATE.light)
    c.line(SLATE.pale, (9, 13), (13, 9))
    c.dots(GOLD.light, (24, 9), (24, 12))
    c.line(STEEL.mid, (12, 1), (15, 4), (19, 1))


def console(c: Canvas) -> None:
    screen(c)
    c.rect(6, 6, 20, 12, WATER.light)
    c.rect(6, 15, 20, 3, GRASS.dark)
    c.rect(11, 12, 2, 3, RED.mid)
    c.rect(17, 10, 5, 2, GOLD.light)
    c.rect(7, 24, 9, 3, STEEL.pale)
    c.pill(20, 24, 5, 3, PURPLE.light)


def lab_bench(c: Canvas) -> None:
    c.block(1, 14, 30, 7, 8, STEEL)
    for x, ramp in ((6, PURPLE), (15, GREEN), (24, ORANGE)):
        c.rect(x, 9, 2, 5, WATER.pale)
        c.shape(ramp.mid, (x, 14), (x + 1, 14), (x + 3, 18), (x - 2, 18))
        c.frame(x - 3, 22, 8, 5, STEEL.dark)


def guitar(c: Canvas) -> None:
    c.ball(3, 20, 10, 9, ORANGE)
    c.ball(4, 15, 8, 7, ORANGE)
    c.rect(7, 7, 2, 12, WALNUT.mid)
    c.rect(6, 5, 4, 3, WOOD.light)
    c.pill(6, 19, 4, 3, INK)
    c.rect(6, 25, 4, 1, WALNUT.dark)


def harp(c: Canvas) -> None:
    c.shape(WALNUT.mid, (3, 8), (13, 12), (5, 27))
    for x in (5, 7, 9, 11):
        c.line(CREAM.pale, (x, 8 + x // 3), (x, 36 - x * 2))
    c.line(GOLD.mid, (5, 27), (13, 12), (10, 11), (6, 6), (2, 6), (2, 27), width=2)
    c.block(1, 26, 9, 1, 2, GOLD)


def tripod(c: Canvas, top: int, shade: tuple[int, int, int, int]) -> None:
    for x in (3, 8, 12):
        c.line(shade, (8, top), (x, 28))


def easel(c: Canvas) -> None:
    tripod(c, 4, WOOD.light)
    c.rect(2, 7, 12, 13, WHITE)
    c.rect(3, 8, 10, 6, BLUE.pale)
    c.shape(GRASS.mid, (3, 18), (3, 14), (7, 12), (12, 15), (12, 18))
    c.rect(10, 9, 2, 2, ORANGE.light)
    c.dots(RED.mid, (5, 16), (8, 17), (10, 16))
    c.rect(1, 20, 14, 1, WOOD.mid)


def camera(c: Canvas) -> None:
    tripod(c, 15, STEEL.dark)
    c.block(3, 9, 11, 2, 5, SLATE)
    c.oval(6, 10, 6, 6, STEEL.light)
    c.oval(7, 11, 4, 4, BLUE.dark)
    c.dot(4, 8, RED.mid)


def microphone(c: Canvas) -> None:
    c.oval(4, 25, 8, 4, SLATE.mid)
    c.rect(7, 12, 1, 14, STEEL.mid)
    c.ball(5, 7, 5, 6, STEEL)


def dartboard(c: Canvas) -> None:
    for ring, shade in enumerate((SLATE.dark, RED.mid, CREAM.light, CREAM.light, GREEN.mid, RED.mid)):
        c.oval(2 + ring, 1 + ring, 12 - ring * 2, 12 - ring * 2, shade)
    stool(c, 3, 19)
    c.dots(GOLD.light, (5, 20), (6, 20), (9, 21), (10, 21))


def lectern(c: Canvas) -> None:
    c.block(3, 26, 10, 1, 2, WOOD)
    c.block(5, 18, 6, 1, 8, WOOD)
    c.block(2, 12, 12, 6, 2, WOOD)
    c.rect(5, 12, 6, 4, WHITE)


def stand(c: Canvas) -> None:
    legs(c, 2, 24, 12, 5)
    c.block(1, 18, 14, 5, 2, WOOD)


def globe(c: Canvas) -> None:
    stand(c)
    c.rect(6, 17, 4, 4, GOLD.dark)
    c.ball(3, 8, 10, 10, WATER)
    c.pill(5, 10, 3, 4, GRASS.light)
    c.pill(8, 13, 3, 3, GRASS.mid)


def weights(c: Canvas) -> None:
    for y, ramp in ((17, SLATE), (24, RED)):
        c.rect(3, y + 2, 10, 1, STEEL.light)
        c.block(2, y, 3, 2, 3, ramp)
        c.block(11, y, 3, 2, 3, ramp)


def sewing_machine(c: Canvas) -> None:
    stand(c)
    c.rect(2, 19, 7, 6, PINK.mid)
    c.line(SLATE.dark, (4, 16), (4, 13), (11, 13), (11, 20), width=3)
    c.rect(6, 13, 4, 1, GOLD.mid)
    c.rect(9, 9, 2, 3, RED.light)


def model_ship(c: Canvas) -> None:
    stand(c)
    c.shape(RED.dark, (2, 17), (13, 17), (11, 20), (4, 20))
    c.rect(8, 6, 1, 11, WALNUT.mid)
    c.shape(WHITE, (7, 7), (7, 15), (2, 15))
    c.shape(CREAM.light, (9, 9), (9, 15), (13, 15))
