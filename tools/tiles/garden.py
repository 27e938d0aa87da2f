"""What people have put up out of doors."""

from functools import partial
from math import cos, sin, tau

from tools.canvas import Canvas
from tools.edges import Shape, inset
from tools.palette import (
    BLUE,
    BRICK,
    CLOTHS,
    CREAM,
    GOLD,
    GRASS,
    GREEN,
    INK,
    LEAF,
    ORANGE,
    RED,
    SHADOW,
    SLATE,
    SOIL,
    STONE,
    WALNUT,
    WATER,
    WHITE,
    WOOD,
    Ramp,
)
from tools.sheet import Sheet
from tools.tiles.floors import rosette
from tools.tiles.home import legs
from tools.tiles.kitchen import side_chairs, table
from tools.tiles.lettering import write
from tools.tiles.plants import BLOOMS, LEAF_SCALES, flower


def add_to(sheet: Sheet) -> None:
    sheet.animate("fountain", [fountain(frame) for frame in range(4)], ".... #### #### ####")
    sheet.prop("street lamp", "* . #", street_lamp)
    sheet.prop("swing", ".. .. ..", swing)
    sheet.prop("bench", ".. ..", bench)
    sheet.prop("picnic table", ".... .##.", picnic_table)
    sheet.prop("chess table", "... .#.", chess_table)
    sheet.prop("jetty", ".. ..", jetty)
    sheet.prop("bird bath", ". #", bird_bath)
    sheet.prop("mailbox", ". #", mailbox)
    sheet.prop("beehive", ". #", beehive)
    sheet.prop("vegetable patch", "### ###", vegetables)
    sheet.prop("washing line", ".... #..#", washing_line)
    sheet.prop("park sign", "... ###", park_sign)
    sheet.prop("bicycle", "##", bicycle)
    sheet.prop("sandwich board", "#", sandwich_board)
    sheet.props("flower bed", "###", flower_bed, BLOOMS)
    sheet.props("parasol", "... ... .#.", parasol, {"red": RED, "green": GREEN})
    sheet.props("stall", "... ... ###", stall, {"red": RED, "blue": BLUE})
    for name, ramp in {"fence": WOOD, "white fence": CREAM}.items():
        for joins in ("", "w", "e", "we", "s", "ws", "es", "wes"):
            sheet.prop(f"{name} {joins or 'post'}", "#", partial(fence, ramp=ramp, joins=joins))
    sheet.animate("duck", [duck(frame) for frame in range(4)])
    sheet.add("bunting", bunting())
    sheet.brush("hedge", lambda shape: [hedge(shape)], "#")
    sheet.prop("rowing boat", "###", rowing_boat)
    sheet.prop("scarecrow", ". #", scarecrow)
    sheet.prop("log pile", "##", log_pile)
    sheet.prop("signpost", ". #", signpost)
    sheet.animate("cat", [cat(frame) for frame in range(4)], "#")
    sheet.add("rosette", rosette(), "=")
    sheet.add("boardwalk", boardwalk())


def fountain(frame: int) -> Canvas:
    c = Canvas(4, 4)
    c.oval(2, 24, 60, 38, STONE.dark)
    c.oval(2, 21, 60, 38, STONE.mid)
    c.oval(2, 17, 60, 37, STONE.pale)
    c.oval(7, 21, 50, 29, STONE.dark)
    c.oval(7, 24, 50, 26, WATER.mid)
    for n in range(18):
        angle, radius = n * tau / 18, 11 + (frame + n % 2 * 2) % 4 * 3
        c.rect(round(31 + cos(angle) * radius), round(37 + sin(angle) * radius / 2), 2, 1, WATER.light)
    c.oval(24, 33, 16, 8, WATER.pale)
    c.block(28, 22, 8, 1, 15, STONE)
    c.oval(20, 15, 24, 12, STONE.mid)
    c.oval(20, 13, 24, 11, STONE.pale)
    c.oval(23, 15, 18, 7, WATER.light)
    c.block(30, 9, 4, 2, 8, STONE)
    c.outline()
    c.cast_shadow()
    for side in (-1, 1):
        for step in range(34):
            x, y = 31.5 + side * step * 0.45, 8 - step * 0.75 + step * step * 0.049
            c.rect(round(x), round(y), 1, 2, WHITE if (step - frame * 2) % 8 < 3 else WATER.light)
    return c


def street_lamp(c: Canvas) -> None:
    c.block(5, 41, 6, 1, 4, WALNUT)
    c.rect(7, 15, 2, 26, WALNUT.mid)
    c.rect(7, 15, 1, 26, WALNUT.light)
    c.rect(5, 14, 6, 2, WALNUT.mid)
    c.rect(4, 7, 8, 7, GOLD.light)
    c.rect(6, 8, 4, 5, GOLD.pale)
    c.shape(WALNUT.mid, (7, 2), (8, 2), (12, 6), (3, 6))


def swing(c: Canvas) -> None:
    for x in (1, 28):
        c.block(x, 12, 3, 1, 33, WOOD)
    c.block(1, 10, 30, 2, 2, WOOD)
    for x in (8, 23):
        c.rect(x, 14, 1, 24, CREAM.mid)
    c.block(7, 37, 18, 3, 2, RED)


def bench(c: Canvas) -> None:
    legs(c, 3, 14, 26, 16, SLATE)
    for y in (13, 17):
        c.block(1, y, 30, 1, 2, WOOD)
    c.block(1, 22, 30, 4, 2, WOOD)
    c.rect(1, 23, 30, 1, WOOD.mid)


def picnic_table(c: Canvas) -> None:
    for x in (4, 51):
        legs(c, x, 27, 9, 3)
        c.block(x, 17, 9, 9, 2, WOOD)
    legs(c, 17, 26, 30, 4)
    c.block(16, 13, 32, 12, 2, WOOD)
    c.rect(24, 13, 16, 14, WHITE)
    for n in range(4):
        c.tint(24 + n * 4, 13, 2, 14, BLUE.mid, 0.35)
        c.tint(24, 13 + n * 4, 16, 2, BLUE.mid, 0.35)
    c.block(28, 14, 8, 2, 4, ORANGE)


def chess_table(c: Canvas) -> None:
    side_chairs(c, 16, BLUE)
    c.rect(21, 26, 6, 4, STONE.dark)
    c.block(16, 13, 16, 12, 2, STONE)
    for x in range(6):
        for y in range(5):
            c.rect(18 + x * 2, 14 + y * 2, 2, 2, WALNUT.mid if (x + y) % 2 else CREAM.pale)


def jetty(c: Canvas) -> None:
    for y in range(1, 28, 4):
        c.block(2, y, 28, 3, 1, WOOD)
    for x in (1, 27):
        c.block(x, 22, 4, 3, 6, WALNUT)


def bird_bath(c: Canvas) -> None:
    c.block(4, 26, 8, 1, 2, STONE)
    c.block(6, 20, 4, 1, 6, STONE)
    c.oval(1, 14, 14, 8, STONE.light)
    c.oval(3, 15, 10, 5, WATER.light)
    c.pill(10, 11, 4, 4, RED.mid)
    c.dot(9, 12, GOLD.light)


def mailbox(c: Canvas) -> None:
    c.rect(7, 20, 2, 9, WOOD.mid)
    c.block(3, 13, 10, 3, 5, BLUE)
    c.rect(5, 17, 5, 1, INK)
    c.rect(12, 10, 2, 4, RED.mid)


def beehive(c: Canvas) -> None:
    legs(c, 3, 26, 10, 3)
    for y in (21, 17):
        c.block(3, y, 10, 1, 4, GOLD)
    c.block(2, 13, 12, 3, 2, CREAM)
    c.rect(6, 24, 4, 1, INK)


def vegetables(c: Canvas) -> None:
    c.block(1, 2, 46, 26, 2, WOOD)
    c.rect(3, 4, 42, 22, SOIL.mid)
    for y, crop in ((4, RED), (12, None), (19, ORANGE)):
        c.rect(3, y + 5, 42, 2, SOIL.dark)
        for x in range(4, 42, 8):
            c.ball(x, y - 1, 7, 7, LEAF if crop else GREEN)
            c.pill(x + 2, y + (2 if crop else 0), 3, 3, crop.mid if crop else GREEN.pale)


def washing_line(c: Canvas) -> None:
    legs(c, 7, 7, 50, 22)
    c.line(CREAM.mid, (8, 8), (24, 10), (40, 10), (55, 8))
    for x, width, height, cloth in ((13, 14, 13, CREAM), (30, 8, 9, RED), (42, 8, 12, BLUE)):
        c.rect(x, 10, width, height, cloth.light)
        c.rect(x + width - 2, 10, 2, height, cloth.mid)


def park_sign(c: Canvas) -> None:
    legs(c, 6, 22, 36, 7)
    c.block(1, 4, 46, 1, 19, WOOD)
    c.rect(2, 6, 44, 17, WOOD.dark)
    write(c, "JOHNSON", 3, 7, CREAM.pale)
    write(c, "PARK", 12, 15, CREAM.pale)


def bicycle(c: Canvas) -> None:
    for x in (3, 19):
        c.oval(x, 5, 9, 9, SLATE.dark)
        c.oval(x + 1, 6, 7, 7, STONE.light)
    c.line(GREEN.light, (7, 9), (12, 4), (21, 4), (15, 10), (7, 9))
    c.line(GREEN.light, (23, 9), (20, 1), (18, 1))
    c.rect(10, 2, 4, 1, WOOD.light)


def sandwich_board(c: Canvas) -> None:
    legs(c, 3, 11, 10, 3)
    c.rect(3, 1, 10, 11, WOOD.light)
    c.rect(4, 2, 8, 9, SLATE.dark)
    c.rect(6, 6, 4, 3, WHITE)
    c.dots(WHITE, (10, 7), (7, 4), (8, 3))


def flower_bed(c: Canvas, bloom: Ramp) -> None:
    c.block(1, 5, 46, 7, 3, BRICK)
    c.rect(2, 5, 44, 6, SOIL.dark)
    for x in range(2, 42, 5):
        c.ball(x, 3 + x % 2, 8, 8, LEAF)
    for n, x in enumerate(range(5, 45, 4)):
        flower(c, x, 3 + n % 2 * 4, bloom)


def parasol(c: Canvas, cloth: Ramp) -> None:
    below = Canvas(3, 2)
    table(below, cloth=False)
    c.paste(below, 0, 16)
    c.rect(23, 14, 2, 22, CREAM.pale)
    rim = ((4, 14), (11, 18), (19, 20), (28, 20), (36, 18), (43, 14))
    c.shape(cloth.mid, (24, 2), (12, 6), *rim, (35, 6))
    for n in (1, 3):
        c.shape(CREAM.pale, (24, 2), rim[n], rim[n + 1])
    c.tint(29, 2, 16, 19, cloth.deep, 0.15)


def stall(c: Canvas, cloth: Ramp) -> None:
    legs(c, 3, 16, 42, 20)
    c.block(2, 30, 44, 8, 8, WOOD)
    for n, x in enumerate(range(5, 42, 5)):
        for y in (29, 32):
            c.ball(x, y, 5, 5, (RED, GOLD, LEAF, ORANGE)[n // 2])
    for n, x in enumerate(range(2, 46, 4)):
        shades = CREAM if n % 2 else cloth
        c.pill(x, 15, 4, 6, shades.mid if n % 2 else shades.dark)
        c.rect(x, 5, 4, 12, shades.pale if n % 2 else shades.mid)


def fence(c: Canvas, ramp: Ramp, joins: str) -> None:
    for side, x in (("w", 0), ("e", 8)):
        if side in joins:
            for y in (5, 10):
                c.rect(x, y, 8, 2, ramp.mid)
                c.rect(x, y, 8, 1, ramp.light)
    if "s" in joins:
        c.rect(7, 12, 2, 4, ramp.light)
    c.block(6, 1, 4, 2, 11, ramp)


def duck(frame: int) -> Canvas:
    c, bob = Canvas(), frame // 2
    c.oval(3, 6 + bob, 10, 6, WHITE)
    c.pill(9, 3 + bob, 4, 5, WHITE)
    c.rect(13, 5 + bob, 2, 1, ORANGE.light)
    c.dots(WHITE, (2, 6 + bob), (3, 7 + bob))
    c.rect(5, 9 + bob, 4, 1, CREAM.mid)
    c.dot(11, 4 + bob, INK)
    c.outline()
    c.rect(2 + bob, 12, 12 - bob * 2, 2, WATER.light)
    return c


def bunting() -> Canvas:
    c = Canvas(2)
    for x, cloth in zip(range(1, 30, 6), CLOTHS.values(), strict=True):
        sag = round(sin((x + 2) / 32 * tau / 2) * 3)
        c.shape(cloth.light, (x, 3 + sag), (x + 4, 3 + sag), (x + 2, 8 + sag))
    c.line(WALNUT.mid, *((x, 2 + round(sin(x / 32 * tau / 2) * 3)) for x in range(32)))
    c.cast_shadow()
    return c


def hedge(shape: Shape) -> Canvas:
    c = Canvas()
    for x, y in c.points():
        leaf = LEAF_SCALES[y % 4 % 3][(x + y // 4 * 2) % 4]
        depth = inset(shape, x, y, 6)[0] - (x + y) % 8 // 6 * 0.6
        side = y > 8 and not shape[4]
        if depth > 1.2:
            c.dot(x, y, LEAF[round((1.2 if side else 2.4 if depth > 3 else 3) + leaf * 1.3)])
        elif depth > 0.2:
            c.dot(x, y, LEAF.deep)
        elif side:
            c.dot(x, y, SHADOW)
    return c


def rowing_boat(c: Canvas) -> None:
    c.shape(RED.dark, (3, 4), (34, 4), (45, 7), (34, 13), (5, 13))
    c.shape(CREAM.light, (3, 1), (34, 1), (45, 6), (34, 10), (3, 10))
    c.shape(WOOD.dark, (5, 3), (33, 3), (40, 6), (33, 8), (5, 8))
    for x in (11, 26):
        c.rect(x, 2, 4, 8, WOOD.light)
    c.line(WOOD.pale, (8, 7), (33, 4))


def scarecrow(c: Canvas) -> None:
    c.rect(7, 20, 2, 9, WOOD.mid)
    c.rect(1, 14, 14, 2, GOLD.light)
    c.rect(3, 13, 10, 4, RED.mid)
    c.rect(5, 16, 6, 7, BLUE.mid)
    c.pill(5, 7, 6, 6, CREAM.light)
    c.dots(INK, (6, 10), (9, 10))
    c.rect(3, 7, 10, 1, GOLD.dark)
    c.pill(5, 4, 6, 4, GOLD.mid)


def log_pile(c: Canvas) -> None:
    for y, left in ((7, 2), (1, 5)):
        for x in range(left, 29 - left, 7):
            c.oval(x, y, 7, 7, WOOD.dark)
            c.oval(x + 1, y + 1, 5, 5, WOOD.pale)
            c.dot(x + 3, y + 3, WOOD.mid)


def signpost(c: Canvas) -> None:
    c.rect(7, 6, 2, 23, WOOD.mid)
    c.shape(CREAM.light, (3, 7), (12, 7), (14, 9), (12, 11), (3, 11))
    c.shape(CREAM.mid, (12, 14), (3, 14), (1, 16), (3, 18), (12, 18))
    for y in (9, 16):
        c.rect(5, y, 6, 1, WOOD.dark)


def cat(frame: int) -> Canvas:
    c = Canvas()
    c.line(ORANGE.mid, (10, 12), (13, 11), (13 + (0, 1, 0, -1)[frame], 7))
    c.ball(4, 7, 7, 7, ORANGE)
    c.pill(3, 3, 7, 6, ORANGE.light)
    c.dots(ORANGE.mid, (3, 2), (3, 3), (9, 2), (9, 3), (6, 3), (6, 4))
    c.dots(GRASS.deep, (4, 6), (8, 6))
    c.rect(5, 8, 3, 3, CREAM.pale)
    c.outline()
    c.cast_shadow()
    return c


def boardwalk() -> Canvas:
    """Lengthens a jetty."""
    c = Canvas(2)
    for y in range(-3, 16, 4):
        c.block(2, y, 28, 3, 1, WOOD)
    c.outline()
    return c
