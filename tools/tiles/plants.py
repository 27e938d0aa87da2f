"""Trees, bushes and flowers."""

from itertools import product
from math import cos, hypot, sin, tau

from tools.canvas import Canvas
from tools.palette import (
    CREAM,
    GOLD,
    GRASS,
    LEAF,
    ORANGE,
    PINE,
    PINK,
    PURPLE,
    RED,
    SHADOW,
    STONE,
    WALNUT,
    WHITE,
    WOOD,
    Ramp,
    ramp,
)
from tools.sheet import Sheet

LIME = ramp("2f5238 47793e 6aa044 93c152 c4de78")
LEAF_SCALES = ((0.0, 0.4, 0.4, -0.3), (0.3, 0.4, 0.2, -0.5), (-0.5, 0.0, -0.5, -0.5))
TREE = "... ... ... .#."
BLOOMS = {"red": RED, "gold": GOLD, "purple": PURPLE, "pink": PINK, "white": CREAM}


def add_to(sheet: Sheet) -> None:
    for name, leaves in {"oak": LEAF, "lime": LIME, "cherry": PINK, "maple": ORANGE}.items():
        sheet.add(f"{name} tree", tree(3, 4, leaves), TREE)
    sheet.add("apple tree", tree(3, 4, LEAF, RED), TREE)
    sheet.add("pine tree", pine(), TREE)
    sheet.add("great oak tree", tree(5, 5, LEAF), "..... " * 4 + "..#..")
    sheet.add("willow tree", willow(), "..... " * 4 + "..#..")
    sheet.prop("bush", "#", bush)
    sheet.props("bush", "#", bush, BLOOMS)
    for colour, bloom in BLOOMS.items():
        c = Canvas(seed=colour)
        for x, y in ((4, 3), (12, 6), (5, 10)):
            flower(c, x + c.random.randint(-1, 1), y + c.random.randint(-1, 1), bloom)
        sheet.add(f"{colour} flowers", c)
    sheet.add("tall grass", blades(GRASS))
    sheet.add("reeds", reeds())
    sheet.add("lily pads", lily_pads())
    sheet.prop("rock", "#", rock)
    sheet.prop("stump", "#", stump)
    sheet.prop("mushrooms", ".", mushrooms)


def foliage(c: Canvas, x: float, y: float, across: float, down: float, leaves: Ramp, size: int) -> None:
    """Rings of round clumps, drawn from the top down, and darker the lower and further right they hang."""
    c.oval(
        round(x - across * 0.6), round(y - down * 0.6), round(across * 1.2), round(down * 1.3), leaves.deep
    )
    centres = [(-1.0, 0.0)]
    rings = max(1, round((across - size) / size / 1.5))
    for ring in range(1, rings + 1):
        count, reach = ring * 4 + 3, ring / rings
        for n in range(count):
            angle = (n + c.random.uniform(-0.15, 0.15)) * tau / count - tau / 4
            centres.append((cos(angle) * reach * (across - size), sin(angle) * reach * (down - size)))
    # The lowest clumps are the tree's underside, so they go behind the rest.
    for dx, dy in sorted(centres, key=lambda centre: -down if centre[1] > down * 0.45 else centre[1]):
        light = 2.2 - dx / across * 0.6 - dy / down * 1.3
        clump(c, round(x + dx), round(y + dy), size - c.random.randint(0, size // 8), leaves, light)


def clump(c: Canvas, x: int, y: int, radius: int, leaves: Ramp, light: float) -> None:
    for i, j in product(range(-radius - 2, radius + 3), repeat=2):
        # Leaves are small scales, which fray both the clump's edge and its bands of shade.
        leaf = LEAF_SCALES[(y + j) % 3][(x + i + (y + j) // 3 * 2) % 4]
        if hypot(i, j * 1.1) - leaf * 1.4 <= radius:
            shade = light - (i * 0.5 + j * 1.3) / radius + leaf * 0.6
            c.dot(x + i, y + j, leaves[max(0, min(4, round(shade)))])
        elif hypot(i, j - 1) - leaf <= radius + 0.6 and c.at(x + i, y + j) in leaves[1:]:
            c.dot(x + i, y + j, leaves[leaves.index(c.at(x + i, y + j)) - 1])


def trunk(c: Canvas, width: int) -> None:
    left, foot = (c.width - width) // 2, c.height - 5
    c.oval(c.width // 6 + 1, foot - 9, c.width * 3 // 4, 14, SHADOW)
    c.shape(
        WOOD.dark, (left - 3, foot), (left, foot - 5), (left + width - 1, foot - 5), (left + width + 2, foot)
    )
    c.rect(left, foot - 24, width, 26, WOOD.dark)
    c.rect(left + 1, foot - 24, width // 3, 24, WOOD.mid)
    c.rect(left + width - 2, foot - 24, 2, 25, WALNUT.dark)
    c.rect(left + width // 2, foot - 6, 1, 4, WALNUT.dark)
    c.tint(left, foot - 24, width, 15, WALNUT.deep, 0.45)


def tree(columns: int, rows: int, leaves: Ramp, fruit: Ramp | None = None) -> Canvas:
    c = Canvas(columns, rows, seed=f"{leaves}{fruit}")
    trunk(c, columns * 2 + 2)
    crown = (c.height - 14) / 2
    foliage(c, c.width / 2 - 0.5, crown + 1, c.width / 2 - 1.5, crown - 1, leaves, columns + 6)
    if fruit:
        for x, y in ((12, 16), (27, 10), (33, 24), (20, 26), (10, 31), (28, 37)):
            c.pill(x, y, 4, 4, fruit.mid)
            c.dot(x + 1, y + 1, fruit.pale)
    c.outline()
    return c


def pine() -> Canvas:
    c = Canvas(3, 4, seed="pine")
    trunk(c, 6)
    for top, height, half in ((28, 23, 20), (18, 21, 16), (9, 18, 12), (1, 15, 8)):
        for dx in range(-half, half + 1):
            start = abs(dx) * (height - 5) // half
            end = height - abs(dx) * 4 // half + (0, 1, 2, 1)[dx % 4]
            for dy in range(start, end):
                light = 1.1 + dy / height * 1.7 - dx / half * 1.1 + c.random.uniform(-0.3, 0.3)
                c.dot(24 + dx, top + dy, PINE[0 if dy == end - 1 else max(0, min(4, round(light)))])
            c.tint(24 + dx, top + end, 1, 3, PINE.deep, 0.5)
    c.outline()
    return c


def willow() -> Canvas:
    c = Canvas(5, 5, seed="willow")
    trunk(c, 10)
    foliage(c, 40, 27, 37, 25, LIME, 11)
    for top, length, light, reach in ((34, 30, 1, 34), (24, 26, 2, 35), (14, 20, 3, 28)):
        for x in range(40 - reach, 38 + reach, 4):
            start = top + c.random.randint(0, 5)
            end = start + length - c.random.randint(0, 7) - (12 if light == 1 and 28 < x < 48 else 0)
            for y in range(start, end):
                shade = light - (x > 52 and light > 1)
                c.rect(x, y, 4 if y < end - 3 else 2, 1, LIME[shade - 1])
                c.rect(x, y, 3 if y % 3 else 1, 1, LIME[shade + (y % 3 == 1 and y < start + 8)])
    c.outline()
    return c


def bush(c: Canvas, bloom: Ramp | None = None) -> None:
    foliage(c, 7.5, 7.5, 6.5, 6.2, LEAF, 4)
    if bloom:
        for x, y in ((4, 4), (9, 3), (11, 8), (6, 8), (3, 10)):
            c.rect(x, y, 2, 2, bloom.light)
            c.dot(x, y, bloom.pale)


def flower(c: Canvas, x: int, y: int, bloom: Ramp) -> None:
    c.dots(LEAF.mid, (x, y + 3), (x, y + 4), (x + 1, y + 4), (x + 2, y + 3), (x - 1, y + 4))
    for drop, shade in ((1, LEAF.dark), (0, bloom.mid if bloom is RED else bloom.light)):
        for dx, dy in ((-1, -2), (1, -1), (0, 1), (-2, 0)):
            c.rect(x + dx, y + dy + drop, 2, 2, shade)
    c.dots(bloom.pale, (x - 1, y - 2), (x - 2, y))
    c.dot(x, y, ORANGE.mid if bloom in (GOLD, CREAM) else GOLD.light)


def blades(shades: Ramp) -> Canvas:
    c = Canvas(seed="blades")
    for x in range(3, 13, 2):
        foot, lean = c.random.randint(11, 14), (x - 7) // 3
        tip = foot - c.random.randint(4, 7)
        c.line(shades.dark, (x + 1, foot), (x + 1 + lean, tip + 1))
        c.line(shades.light, (x, foot - 1), (x + lean, tip))
        c.dot(x, foot, shades.deep)
    return c


def reeds() -> Canvas:
    c = blades(LEAF)
    for x, y in ((4, 2), (8, 0), (11, 3)):
        c.rect(x, y, 1, 11, LEAF.light)
        c.rect(x, y + 1, 2, 4, WOOD.dark)
    return c


def lily_pads() -> Canvas:
    c = Canvas()
    for x, y, size in ((1, 2, 8), (8, 9, 7)):
        c.ball(x, y, size, size - 2, LIME)
    c.pill(4, 2, 4, 3, PINK.light)
    c.dots(WHITE, (5, 2), (6, 1))
    return c


def rock(c: Canvas) -> None:
    c.ball(2, 4, 11, 9, STONE)
    c.ball(9, 9, 6, 5, STONE)
    c.dots(GRASS.dark, (3, 11), (4, 12), (5, 12))


def stump(c: Canvas) -> None:
    c.pill(2, 6, 12, 8, WOOD.dark)
    c.oval(3, 3, 10, 7, WOOD.pale)
    c.oval(6, 5, 4, 3, WOOD.light)


def mushrooms(c: Canvas) -> None:
    for x, y in ((3, 5), (9, 8)):
        c.rect(x + 2, y + 3, 1, 2, CREAM.pale)
        c.pill(x, y, 5, 3, RED.mid)
        c.dot(x + 1, y + 1, WHITE)
