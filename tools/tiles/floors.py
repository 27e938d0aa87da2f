"""Floors and what lies on them."""

from math import atan2, hypot, tau

from tools.canvas import Canvas
from tools.palette import (
    BLUE,
    BRICK,
    CLOTHS,
    CREAM,
    GREEN,
    INK,
    SAND,
    STEEL,
    STONE,
    TEAL,
    WALNUT,
    WATER,
    WOOD,
    Colour,
    Ramp,
    mix,
)
from tools.sheet import Sheet


def add_to(sheet: Sheet) -> None:
    for name, floor in {
        "boards": boards(mix(WOOD.pale, SAND.mid, 0.4), WOOD.mid),
        "dark boards": boards(mix(WALNUT.pale, WOOD.light, 0.2), WALNUT.mid),
        "checks": tiles(CREAM.light, mix(BRICK.pale, CREAM.mid, 0.4), 8),
        "blue tiles": tiles(mix(BLUE.pale, STEEL.pale, 0.5), BLUE.pale, 4),
        "green tiles": tiles(mix(TEAL.pale, CREAM.pale, 0.5), TEAL.pale, 8),
        "lino": tiles(CREAM.mid, mix(CREAM.mid, GREEN.pale, 0.5), 16),
        "marble": tiles(STONE.pale, STONE.light, 16),
        "flagstones": flagstones(),
    }.items():
        sheet.add(name, floor)
    for colour, ramp in CLOTHS.items():
        sheet.add(f"{colour} rug", rug(ramp))
        sheet.add(f"{colour} mat", mat(2, ramp))
    sheet.add("bath mat", mat(1, TEAL))
    sheet.add("doormat", mat(1, SAND))
    sheet.add("shallows", Canvas(fill=WATER.dark))  # not solid, so it can lie under a jetty


def boards(base: Colour, seam: Colour) -> Canvas:
    c = Canvas(2, 2, seed="boards")
    for y in range(0, 32, 4):
        shade = mix(base, seam, c.random.choice((0, 0.08, 0.18)))
        c.rect(0, y, 32, 3, shade)
        c.rect(0, y + 3, 32, 1, mix(base, seam, 0.5))
        c.rect((y * 11 // 4 + 3) % 32, y, 1, 3, mix(base, seam, 0.6))
        c.rect(c.random.randrange(26), y + 1, 5, 1, mix(shade, seam, 0.16))
    return c


def tiles(light: Colour, dark: Colour, size: int) -> Canvas:
    c = Canvas(2, 2)
    for x, y in c.points():
        shade = dark if (x // size + y // size) % 2 else light
        grout = size > 4 and size - 1 in (x % size, y % size)
        c.dot(x, y, mix(shade, STONE.dark, 0.18) if grout else shade)
    return c


def flagstones() -> Canvas:
    c = Canvas(2, 2, mix(STONE.mid, SAND.dark, 0.25), "flagstones")
    for y in range(0, 32, 8):
        shades = [mix(STONE.light, shade, c.random.uniform(0.2, 0.5)) for shade in (STONE.mid, SAND.mid)]
        for n in range(3):
            c.pill(n * 16 - y % 16, y, 15, 7, shades[n % 2])
    return c


def rug(ramp: Ramp) -> Canvas:
    """Its middle row and column repeat, for a rug of any size."""
    field = mix(ramp.dark, CREAM.dark, 0.3)
    trim = mix(ramp.pale, CREAM.mid, 0.6)
    c = Canvas(3, 3)
    c.rect(2, 2, 44, 44, mix(field, INK, 0.25))
    c.rect(3, 3, 42, 42, mix(ramp.mid, CREAM.dark, 0.35))
    c.rect(8, 8, 32, 32, field)
    c.frame(7, 7, 34, 34, trim)
    for n in range(5, 43, 4):
        c.dots(trim, (n, 5), (n, 42), (5, n), (42, n))
    for y in range(3, 45, 2):
        c.dots(CREAM.light, (1, y), (46, y))
    for x in (16, 32):
        for y in (16, 32):
            c.line(mix(field, trim, 0.4), (x, y - 4), (x + 4, y), (x, y + 4), (x - 4, y), (x, y - 4))
            c.dot(x, y, trim)
    c.dots(mix(field, trim, 0.4), (24, 23), (23, 24), (25, 24), (24, 25))
    return c


def mat(columns: int, ramp: Ramp) -> Canvas:
    c = Canvas(columns)
    for ring, shade in enumerate((ramp.dark, ramp.mid, CREAM.mid, ramp.light)):
        c.pill(1 + ring, 3 + ring, c.width - 2 - ring * 2, 10 - ring * 2, mix(shade, CREAM.dark, 0.25))
    return c


def rosette() -> Canvas:
    """Rings of paving, to lay over cobbles."""
    c = Canvas(8, 7)
    rings = (STONE.pale, BRICK.pale, CREAM.mid, CREAM.mid, BRICK.light, STONE.pale)
    for x, y in c.points():
        dx, dy = x - 63.5, (y - 55.5) * 8 / 7
        ring, within = divmod(max(0, hypot(dx, dy) - 27), 6)
        if ring < len(rings):
            stone, along = divmod((atan2(dy, dx) / tau + 1) * (24 + ring * 4) + ring / 2, 1)
            shade = mix(rings[int(ring)], STONE.light, 0.2 + stone % 3 * 0.12)
            c.dot(x, y, mix(shade, STONE.dark, 0.45) if within > 5 or along < 0.12 else shade)
    return c
