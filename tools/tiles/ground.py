"""Grass, paths, cobbles and water."""

from math import sin, tau

from tools.canvas import TILE, Canvas
from tools.edges import SHAPES, Shape, inset
from tools.palette import CLEAR, CREAM, GRASS, INK, SAND, SHADOW, SOIL, STONE, WATER, Colour, mix
from tools.sheet import Sheet

LUSH = mix(GRASS.mid, GRASS.dark, 0.55)
PAVING = mix(STONE.light, SAND.light, 0.35)
WHOLE = SHAPES[0]


def add_to(sheet: Sheet) -> None:
    for n in range(8):
        sheet.add(f"grass {n}", grass(GRASS.mid, n))
        sheet.add(f"lush grass {n}", grass(LUSH, n))
        sheet.add(f"path {n}", path(WHOLE, n), "=")
        sheet.add(f"cobbles {n}", cobbles(WHOLE, n), "=")
    sheet.brush("lush grass", lambda shape: [lush_grass(shape)])
    sheet.brush("path", lambda shape: [path(shape)], "=")
    sheet.brush("cobbles", lambda shape: [cobbles(shape)], "=")
    sheet.brush("water", lambda shape: [water(shape, frame) for frame in range(4)], "#")
    for n in range(3):
        sheet.animate(f"water {n}", [water(WHOLE, frame, n + 1) for frame in range(4)], "#")
    for name, area in {"east": (0, 0, 9, 16), "corner": (0, 0, 9, 4), "south": (0, 0, 16, 4)}.items():
        shadow = Canvas()
        shadow.rect(*area, SHADOW)
        sheet.add(f"shadow {name}", shadow)


def wobble(x: int, y: int) -> float:
    """Roughens an edge, and repeats with the tile so that neighbours join."""
    return (sin(x * tau / 16 + 1) + sin(y * tau / 16) + sin(x * tau * 3 / 16) + sin(y * tau * 3 / 16 + 2)) / 3


def grass(base: Colour, variant: int) -> Canvas:
    c = Canvas(fill=base, seed=f"grass {variant}")
    dark, light = mix(base, GRASS.deep, 0.3), mix(base, GRASS.pale, 0.35)
    c.speckle(6, mix(base, GRASS.deep, 0.12), 2)
    c.speckle(4, mix(base, GRASS.pale, 0.16), 2)
    for _ in range(variant // 2):
        x, y = c.random.randrange(2, 13), c.random.randrange(3, 15)
        c.dots(dark, (x - 1, y - 1), (x, y), (x + 1, y), (x + 2, y - 1), (x + 2, y - 2))
        c.dots(light, (x - 1, y - 2), (x + 2, y - 3), (x + 1, y - 1))
    return c


def lush_grass(shape: Shape) -> Canvas:
    c, lush = grass(GRASS.mid, 1), grass(LUSH, 3)
    for x, y in c.points():
        if inset(shape, x, y, 14)[0] + wobble(x, y) * 1.5 + c.random.uniform(-1.6, 1.6) > 3.5:
            c.dot(x, y, lush.at(x, y))
    return c


def path(shape: Shape, variant: int = 0) -> Canvas:
    c = Canvas(fill=SAND.mid, seed=f"path {variant} {shape}")
    c.speckle(5, mix(SAND.mid, SAND.light, 0.7), 3)
    c.speckle(7, mix(SAND.mid, SAND.dark, 0.45), 2)
    if variant > 5:
        x, y = c.random.randrange(4, 11), c.random.randrange(4, 11)
        c.rect(x, y + 1, 3, 1, SAND.dark)
        c.rect(x, y, 2, 1, SAND.pale)
    for x, y in c.points():
        depth, north = inset(shape, x, y, 8)
        depth += wobble(x, y) * 0.9
        if depth < 0.8:
            c.dot(x, y, CLEAR)
        elif depth < 1.8:
            c.dot(x, y, GRASS.dark)
        elif depth < 2.8:
            c.dot(x, y, SAND.dark if north else mix(SAND.mid, SAND.dark, 0.5))
    return c


def cobbles(shape: Shape, variant: int = 0) -> Canvas:
    c = Canvas(fill=mix(PAVING, STONE.dark, 0.42), seed=f"cobbles {variant}")
    for y, shift, height in ((0, 0, 4), (5, 4, 5), (11, 2, 4)):
        for x in (shift - 8, shift, shift + 8):
            # A stone that crosses into the next tile must be the same shade in every variant.
            whole = 0 <= x <= TILE - 7
            shade = mix(PAVING, c.random.choice((STONE.mid, CREAM.mid, SAND.mid)), 0.45) if whole else PAVING
            c.pill(x, y, 7, height, shade)
            c.rect(x + 1, y, 4, 1, mix(shade, CREAM.pale, 0.35))
    for x, y in c.points():
        depth = inset(shape, x, y, 5)[0]
        if depth < 0:
            c.dot(x, y, CLEAR)
        elif depth < 1 or 3 <= depth < 4:
            c.dot(x, y, STONE.dark if depth < 1 else STONE.mid)
        elif depth < 3:
            c.dot(x, y, STONE.mid if x % 8 == 7 or y % 8 == 7 else STONE.pale)
    return c


def water(shape: Shape, frame: int, variant: int = 0) -> Canvas:
    c = Canvas(fill=WATER.mid, seed=f"water {variant}")
    for ripple in range(2 if variant else 1):
        x, y, age = c.random.randrange(3, 10), c.random.randrange(2, 14), (frame + ripple * 2 + variant) % 4
        length = (2, 4, 5, 3)[age]
        c.rect(x - length // 2 + age // 2, y, length, 1, mix(WATER.mid, WATER.light, 1 if variant else 0.4))
        c.rect(x + age // 2, y + 1, length, 1, mix(WATER.mid, WATER.dark, 0.4))
        if variant == 3 and age == 2:
            c.dot(x, y, WATER.pale)
    lap = (0, 0.5, 1, 0.5)[frame]
    for x, y in c.points():
        depth, north = inset(shape, x, y, 14)
        depth += wobble(x, y) * 0.7
        bank = 5.5 if north else 2.8
        if depth < 0.8:
            c.dot(x, y, CLEAR)
        elif depth < 1.8:
            c.dot(x, y, GRASS.deep)
        elif depth < bank:
            c.dot(x, y, (SOIL.light if x % 4 and depth < 4.5 else SOIL.mid) if north else SAND.dark)
        elif depth < bank + 0.8 + lap:
            c.dot(x, y, mix(WATER.pale, WATER.light, 0.4))
        elif depth < bank + 3.5:
            c.dot(x, y, mix(WATER.mid, INK, 0.15) if north else mix(WATER.mid, WATER.light, 0.5))
    return c
