"""The 48x48 portrait: shapes, lit from the upper left, with the features drawn in by hand."""

import math
from itertools import pairwise

import pygame

from tools.people.ink import Drawing, Pixel, Shape, centred, grid, inked, mirrored, moved

SIZE = 48


def polygon(*points: Pixel) -> Shape:
    surface = pygame.Surface((SIZE, SIZE), pygame.SRCALPHA)
    pygame.draw.polygon(surface, "white", points)
    return {(x, y) for x in range(SIZE) for y in range(SIZE) if surface.get_at((x, y)).a}


def oval(x: float, y: float, across: float, down: float | None = None) -> Shape:
    pixels = ((i, j) for i in range(SIZE) for j in range(SIZE))
    return {(i, j) for i, j in pixels if math.hypot((i - x) / across, (j - y) / (down or across)) <= 1}


def both(shape: Shape) -> Shape:
    return shape | {(SIZE - 1 - x, y) for x, y in shape}


def pair(drawing: Drawing) -> Drawing:
    return drawing | mirrored(drawing, SIZE)


def rows(shape: Shape, first: int, last: int = SIZE) -> Shape:
    return {(x, y) for x, y in shape if first <= y <= last}


def lit(shape: Shape, ramp: str, depth: int = 2) -> Drawing:
    _, shade, base, light = ramp

    def ink(x: int, y: int) -> str:
        if (x + depth, y) not in shape or (y < SIZE - 1 and (x, y + 1) not in shape):
            return shade
        return light if (x - 1, y - 1) not in shape and x < SIZE // 2 else base

    return {(x, y): ink(x, y) for x, y in shape}


def middle(text: str, top: int) -> Drawing:
    return centred(text, top, SIZE)


FACE = rows(oval(23.5, 20, 11.4, 11.5), 0, 22) | rows(oval(23.5, 25, 11.4, 12.6), 22)
EARS = both(oval(12, 26, 2, 3)) - FACE
NECK = both(polygon((20, 35), (23, 35), (23, 43), (19, 41), (20, 39))) - FACE
CHEST = both(polygon((19, 39), (12, 41), (8, 43), (6, 47), (23, 47), (23, 43), (20, 42))) - NECK
BODY = (
    inked(NECK, "s")
    | inked(rows(NECK, 0, 39), "S")
    | inked(EARS, "s")
    | pair(grid("S S z", 25, 12))
    | lit(FACE, "zSss")
    | grid(".xxx xxx.", 13, 17)
    | grid("x. xS SS", 28, 23)
)


def _features(eye: str, brow: str, mouth: str, more: Drawing | None = None) -> Drawing:
    eyes = pair(grid(eye, 23, 15))
    # Both glints are on the side that the light comes from.
    glints = {pixel: "w" for pixel in ((18, 24), (28, 24)) if eyes.get(pixel) == "o" and "b" in eye}
    cheeks = pair(grid("ppp ppp", 28, 14))
    return cheeks | (more or {}) | eyes | glints | pair(grid(brow, 19, 15)) | middle(mouth, 32)


EYES = {
    "calm": _features(".ooooo .wwoo. .wwob. ..Sbb.", "...... .HHHH. H.....", "z....z zzzz"),
    "bright": _features(".oooo. owwoo. .wwoo. .wwbb.", "..HHH. .H...H", "zzzzzz mwwm mm"),
    "lashes": _features("oooooo owwoo. .wwob. ..wbb.", "..HHH. .H....", "m....m mmmm pp"),
    "stern": _features("...... .ooooo .wwob. ..SSS.", "...... HHH... .HHHHH ....HH", ". zzzzzz SS"),
    "merry": _features("..ooo. .o...o o.....", ".HHHH. H.....", "zzzzzzzz zwwwwz mmmm"),
    "wise": _features(
        "..SSS. .ooooo S.wob. .SSSS.",
        "...... .hhhhh hH....",
        "z....z zzzz",
        pair(grid(".S S. S.", 30, 18)) | middle("SSSSSSSS", 17),
    ),
}
# Each takes the place of the eyes above, in a portrait.
_BLUSH = pair(grid("pPPPp PPPPP pPPPp", 28, 14))
EXPRESSIONS = {
    "cheerful": _features("...... ..ooo. .o...o o.....", "..HHH. .H...H", "zzzzzzzzzz zwwwwwwz zmmmmz zzzz"),
    "hurt": _features("...ooo .oooo. .wwob. .aaaa.", "....HH ..HHH. HH....", ". zzzz z....z z......z")
    | grid("a. a. aa aw aa", 27, 16),
    "angry": _features(
        "oo.... .oooo. .wwooo ..SSS.",
        "jj.... jjjj.. ..jjjj ....jjj",
        "zzzzzz zwwwwwwz zmmmmmmz zzzzzz",
        pair(grid("ppppp ppppp ppppp", 28, 14)),
    ),
    "smitten": _features("...... ......", "..HHH. .H....", "m......m mmmmmm pp", _BLUSH)
    | pair(grid(".mm.mm. mwmmmmm mmmmmmm .mmmmm. ..mmm.. ...m...", 22, 14)),
    "ashamed": _features("...... ...... o....o .oooo.", "....HH ..HH.. HH....", ". zz.z ..z.", _BLUSH)
    | grid(".a .a aw aa", 18, 32),
    "startled": _features("", "", "zzzz zooooz zooooz zmmmmz zzzz")
    | pair(grid(".HHHH. H....H", 17, 15) | grid(".oooo. owwwwo owwowo owwowo owwwwo .SSSS.", 21, 15)),
}


def _hair(outer: Shape, fringe: list[Pixel], *, curls: bool = False, over_ears: bool = False) -> Drawing:
    """`fringe` runs across the face from left to right; what is above it is hair."""
    above = polygon((fringe[0][0], 0), *fringe, (fringe[-1][0], 0))
    shape = (outer - FACE - NECK - (set() if over_ears else EARS)) | (FACE & above)
    drawing = lit(shape, "jHhh", 3)
    for x, y in shape:
        around = math.atan2(y - 2, x - 21.5) * 7
        if curls:
            cell = (x + y // 4 % 2 * 2) % 5, y % 4
            if cell in ((1, 3), (2, 3), (3, 2)):
                drawing[x, y] = "H" if drawing[x, y] == "h" else "j"
            elif cell in ((1, 0), (0, 1)) and x + y < 42:
                drawing[x, y] = "i"
        elif y > 11 and (around if y < 22 else x / 4 + math.sin(y / 3) / 4) % 1 < 0.2:
            drawing[x, y] = "H"
        elif abs(math.hypot(x - 23.5, (y - 19) * 1.1) - 11) < 1.3 and y < 14 and x < 30 and x % 4:
            drawing[x, y] = "i"
        if y > 29 and 14 < x < 33:
            drawing[x, y] = "j"
    return {(x, y + 1): "S" for x, y in shape if (x, y + 1) in FACE} | drawing


def _puffs(centre: float, radius: float, size: float, spread: int) -> Shape:
    turns = [math.radians(degrees) for degrees in range(-spread, spread + 1, 26)]
    puffs = (oval(23.5 + radius * math.sin(turn), centre - radius * math.cos(turn), size) for turn in turns)
    return rows(oval(23.5, centre, radius), 0, 28).union(*puffs)


_CAP = rows(oval(23.5, 18, 14, 13.5), 0, 24)
_CURTAINS = [(12, 26), (15, 19), (20, 16), (23, 12), (24, 12), (27, 16), (32, 19), (35, 26)]
_SWEPT = [(12, 25), (14, 20), (20, 18), (26, 15), (29, 12), (32, 17), (35, 25)]
_CHOPPY = [(12, 25), (14, 17), (17, 18), (19, 15), (22, 18), (25, 15), (28, 18), (30, 15), (33, 18), (35, 25)]
_HIGH = [(12, 24), (14, 17), (17, 14), (30, 14), (33, 17), (35, 24)]
_TIPS = [(7, 17), (6, 9), (12, 3), (19, 1), (27, 1), (35, 3), (41, 9), (40, 17)]
_SPIKES = set().union(
    *(polygon(a, (23, 24), ((a[0] + b[0] + 23) // 3, (a[1] + b[1] + 16) // 3)) for a, b in pairwise(_TIPS))
)
_FALL = both(polygon((10, 17), (8, 32), (8, 42), (12, 46), (16, 43), (23, 40), (23, 17)))
_WAVES = both(oval(11, 23, 4, 6) | oval(10, 32, 5, 5) | oval(12, 40, 5, 5) | oval(18, 34, 6, 6))
_PLAIT = both(set().union(*(oval(11 + step / 2, 30 + step * 4, 2.8, 2.4) for step in range(5))))
HAIR = {
    "bald": {},
    "buzz": _hair(rows(oval(23.5, 19, 12.2, 12), 0, 23), _HIGH),
    "balding": lit(both(oval(12, 19.5, 3, 5.5)) - EARS, "jHhi", 1),
    "short": _hair(_CAP, _CHOPPY),
    "parted": _hair(_CAP | oval(19, 9, 9, 6), _SWEPT),
    "spiky": _hair(_CAP | both(_SPIKES), _CHOPPY),
    "curly": _hair(_puffs(18, 12, 4, 104), _CHOPPY, curls=True),
    "afro": _hair(_puffs(19, 14, 4.6, 130), _HIGH, curls=True),
    "bob": _hair(
        _CAP | rows(oval(23.5, 26, 15.5, 17), 0, 37),
        [(12, 32), (14, 26), (14, 18), (33, 18), (33, 26), (35, 32)],
        over_ears=True,
    ),
    "long": _hair(_CAP | _FALL, _CURTAINS, over_ears=True),
    "wavy": _hair(_CAP | _WAVES, _SWEPT, over_ears=True),
    "ponytail": _hair(_CAP | oval(37, 11, 5) | oval(40, 22, 4, 12), _SWEPT) | grid("er. rrR .rR .RR", 7, 33),
    "bun": _hair(_CAP | oval(23.5, 5, 6.5, 4.4), _CURTAINS) | middle("rrerrrrrRR", 6),
    "braids": _hair(_CAP | both(oval(10, 25, 2, 5)), _CURTAINS)
    | lit(_PLAIT, "jHhi", 1)
    | inked({(x, y) for x, y in _PLAIT if (y + min(x, 47 - x) // 2) % 4 == 0}, "j")
    | pair(grid("rrrr", 44, 11)),
}

_SHIRT = lit(CHEST, "uTty", 3) | pair(grid("T T T", 45, 12))
_FRONT = CHEST & both(polygon((18, 39), (21, 47), (23, 47), (23, 39)))
_COLLAR = {(x, y) for x, y in CHEST if {(x, y - 1), (x, y - 2), (x + 1, y), (x - 1, y)} & NECK}
_LAPELS = pair(grid("..yy... .yyyu.. yyyyu.. .Tyyyu. ..yyyu. ..Tyyu. ...Tyyu ....Tyu .....Tu", 39, 15))
TOPS = {
    "tee": _SHIRT | inked(_COLLAR, "T"),
    "stripes": _SHIRT | inked({(x, y) for x, y in CHEST if y % 4 > 1}, "r"),
    "sweater": _SHIRT | {(x, y): "T" for x, y in rows(CHEST, 45) if (x + y) % 4 == 0} | inked(_COLLAR, "r"),
    "hoodie": _SHIRT
    | lit(both(oval(17, 40, 6, 3.2)) - NECK - FACE, "uuyy", 1)
    | pair(grid("w w w W", 43, 20)),
    "jacket": _SHIRT | inked(_FRONT, "r") | _LAPELS,
    "coat": _SHIRT | inked(_FRONT, "r") | moved(_LAPELS, 0, -1) | _LAPELS | grid("gg GG", 46, 30),
    "vest": _SHIRT | inked({(x, y) for x, y in CHEST if not 12 < x < 35} | _FRONT, "r") | inked(_COLLAR, "e"),
    "apron": _SHIRT | pair(grid("rR " * 6, 40, 15)) | middle(f"{'e' * 18} {'r' * 18} {'r' * 18}", 45),
    "overalls": _SHIRT | middle(f"{'v' * 18} {'l' * 18}", 46) | pair(grid("vlL " * 5 + "ggL GGL", 40, 15)),
    "dress": _SHIRT | lit(both(oval(19.5, 42, 4, 2.6)) - NECK, "qRre", 1),
}

_JAW = {(x, y) for x, y in FACE if y > 30 or (y > 25 and not 14 < x < 33)}
_MOUSTACHE = middle("hihhhhhH hhhhHHhhhH hH......HH", 30)
FACES = {
    "beard": lit((_JAW | rows(oval(23.5, 33, 9.5, 8), 31)) - oval(23.5, 33, 3, 1.2), "jHhh") | _MOUSTACHE,
    "moustache": _MOUSTACHE,
    "stubble": inked({(x, y) for x, y in _JAW - oval(23.5, 32.5, 4.5, 2) if (x + y) % 2}, "S"),
    "freckles": pair(grid("z..z. ..z.. S...S", 28, 15)),
}
GLASSES = {
    "round": pair(inked(oval(17.5, 24.5, 4.6) - oval(17.5, 24.5, 3.6), "G")) | middle("GGGG", 24),
    "square": pair(grid("nnnnnnnnnnn .nff.....nn" + " .n.......n." * 4 + " ..nnnnnnn..", 22, 13)),
    "shades": pair(grid("ooooooooooo .oonWoooooo .onWnooooo. .oonoooooo. ..ooooooo.. ...ooooo...", 22, 13)),
}

_DOME = rows(oval(23.5, 16, 14.6, 13), 0, 16)
_BAND = rows(oval(23.5, 19, 14.4, 12) - oval(23.5, 21, 14, 11), 0, 19)
HATS = {
    "cap": lit(_DOME, "qRre", 3) | lit(oval(22, 16.5, 15, 2.6), "qqRr", 1) | middle("ww wwww wwww ww", 7),
    "beanie": lit(_DOME | oval(23.5, 3, 3, 2.4), "qRre", 3)
    | {(x, y): "e" if x % 2 else "R" for x in range(9, 39) for y in range(13, 18)},
    "beret": lit(oval(21, 9, 16, 6) | oval(23.5, 12, 13, 3), "qRre", 4) | grid("q q", 2, 22),
    "captain": lit(oval(23.5, 8, 16, 5.6), "WWww", 3)
    | middle(f"{'n' * 26} " * 3 + "g" * 26, 11)
    | inked(rows(oval(23.5, 15, 13.5, 3.6), 15), "o")
    | middle("gg gGGg gggg gGGg gg", 7),
    "sunhat": lit(oval(23.5, 14, 22, 4.2) | rows(oval(23.5, 11, 12, 9.4), 0, 12), "GGgg")
    | middle(f"{'r' * 24} " * 2 + "R" * 24, 10),
    "headband": lit(_BAND, "qRre", 1),
    "headphones": inked(rows(oval(23.5, 19, 15.4, 15.4) - oval(23.5, 19, 13.4, 13), 0, 21), "n")
    | lit(both(oval(10, 25, 3.4, 5.4)), "qRre"),
    "flower": grid("..ee.ee. .errerrR .rrggrR. errgGrrR .RrrrrR. ..RR.RR.", 9, 29),
}
NECKS = {
    "scarf": lit(oval(23.5, 40.5, 10, 3.8) - FACE, "qRre") | grid("qqqqq errrR errrR RRRRR", 44, 26),
    "tie": pair(grid("ww... wwww. .wwwW ..wW.", 40, 18)) | middle("rrrR rR rrrR rerR rrrR", 43),
    "necklace": pair(grid("g..... g..... .g.... ..gg.. ....gg .....r", 40, 18)),
    "camera": pair(grid("bb. bb. .bb .bb", 40, 16))
    | middle("nWWnnnnnnmnn nnnnWWWWnnnn nnnWaaooWnnn nnnWaoooWnnn", 44),
}
