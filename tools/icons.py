"""Draws the 12x12 icons, and the sheets of what befalls objects: `python -m tools.icons`."""

import math

import pygame

from game.base.folders import ASSETS
from tools import palette
from tools.people.ink import Drawing, centred, grid, inked, moved, painted

_RAMPS = {
    "r": palette.RED,
    "o": palette.ORANGE,
    "y": palette.GOLD,
    "g": palette.LEAF,
    "b": palette.WATER,
    "p": palette.PINK,
    "v": palette.PURPLE,
    "d": palette.WOOD,
    "s": palette.STEEL,
}
# A capital is the darker shade.
INKS = {
    **{letter: ramp.light for letter, ramp in _RAMPS.items()},
    **{letter.upper(): ramp.dark if letter in "sdv" else ramp.mid for letter, ramp in _RAMPS.items()},
    "w": palette.WHITE,
    "k": palette.INK,
    "n": palette.SLATE.mid,
    "f": palette.GOLD.pale,
}

ICONS = {
    "sleep": "....bbbbb ......bb. .....bb.. ....bBBBB . wwww..... ..w...... .w....... wwss.....",
    "wash": "b bbb bwbbb bwbbbbB bwbbbbB bbbbbBB bbBBB",
    "eat": "...Dgg.. ...D.... rrr.rrR. rwrrrrRR rwrrrrRR rrrrrrRR rrrrRR RR..RR",
    "drink": "w..w.... .w..w... . wDDDDDw.. wwwwwwwww wwwwwws.w wwwwwssww .wwsss...",
    "cook": "s..s s..s . ..nn.. ssssssSS nSssssSSSn SssssSSS SSSSSSSS",
    "work": "DDDD D..D dddddddddd dddddddddd DDDDyyDDDD ddddYYdddd dddddddddd DDDDDDDDDD",
    "talk": "wwwwwwww wwwwwwwwww wwwwwwwwww wnwwnwwnww wwwwwwwwws swwwssss ..ws.... ..s.....",
    "rest": "rrrrrR rrrrrR rrrrrR RRrrrrrRRR rRRRRRRRrR rRrrrrrRrR RRRRRRRRRR D......D",
    "wait": "DDDDDDD wwwww wyyyw wyw y wyw wwyww yyyyy DDDDDDD",
    "fix": ".....ss.. ....ss... ....ss..s ....sssss ...ssSSS. ..ssS.... .ssS..... ssS...... SS.......",
    "shop": "DDDD D.gg.D D.ggrrrD dddddddddd dDdDdDdD DdDdDdDd dDdDdDdD DDDDDD",
    "read": "wwww..wwww wSSwsswSSw wwwwsswwww wSSwsswSSw wwwwsswwww wwwwsswwww RRRRssRRRR RR",
    "write": "......pp. .....sppP ....yysP. ...yyYY.. ..yyYY... .yyYY.... ffYY..... ffd...... n........",
    "paint": "dddddd ddrrddyydd ddrrddyydd dddddddddd dbbddd..dD dbbdggdddD dddggddD DDDDD.",
    "music": "..vvvvvvv ..vVVVVVv ..v.....v ..v.....v ..v.....v vvv...vvv vvV...vvV VV....VV.",
    "garden": "......ggg ggg..gggG gggG.ggG. .gGGgGG.. g G DDDDD DDDDDDD",
    "exercise": "nn......nn Sn......Sn SnssssssSn SnSSSSSSSn Sn......Sn nn......nn",
    "computer": "nnnnnnnn nbwbbbbn nwbbbbbn nbbbbbBn nnnnnnnn ssssssssss SSSSSSSSSS",
    "photo": "ss..r... nnnnnnnnnn nnnnssnnwn nnnsbwsnnn nnnsBbsnnn nnnnssnnnn nnnnnnnnnn",
    "clean": ".......d. ......d.. .....d... ....d.... ..RRR.... .yyyRR... yyyyyY... yyYyY.... .YyY.....",
    "party": "y yyy fyy yyyffyyyY yyyyyyY yyyyY yyY.YyY YY...YY",
    "play": "wwwwwwww wnnwwwws wnnwwwws wwwrrwws wwwrrwws wwwwwnns wwwwwnns ssssssss",
    "alarm": "rrrr rwrR rrrR rrrR rR rR . rR RR",
    "odd": "yyyy yf..yY yY..yY ...yyY .yY. yY . yY YY",
    "person": "fff fffff fffff fff . bbbbb bbbbbbB bbbbbBB",
    "smile": "yyyyy yyyyyyy yykyyykyy yykyyykyy yyyyyyyyy ykwwwwwkY yykRRRkYY yykkkYY YYYYY",
    "blush": "yyyyy yyyyyyy yyyyyyyyy ykkyyykky rryyyyyrr rryyyyyrr yyykkkyYY yyyyyYY YYYYY",
    "tear": "b b bbb bbb bwbbb bwbbbbB bwbbbbB bbbbbBB bbBBB",
    "anger": "..rR.rR.. ..rR.rR.. rrrR.rrrr RRR...RRR . rrr...rrr RRrR.rRRR ..rR.rR.. ..rR.rR..",
    "heart": ".pp...pp. pwpp.pppP pwppppppP pppppppPP pppppPP pppPP pPP P",
    "hat": ". . . . f r yyY rrR yyyyY rrrrR",
    "note": "..yy... ..yyyy. ..y.yyy ..y...y ..y.... yyy.... fyY.... YY.....",
    "sparkle": "f f fwf ffwwwff fwf f f",
}


def outlined(drawing: Drawing) -> Drawing:
    around = {(x + i, y + j) for x, y in drawing for i, j in ((0, 1), (1, 0), (0, -1), (-1, 0))}
    return inked(around, "k") | drawing


def fire(phase: float) -> Drawing:
    """Four tongues, each a teardrop that sways, cooling from the core outwards."""
    drawing: Drawing = {}
    for ink, size in (("R", 1.0), ("O", 0.82), ("y", 0.58), ("f", 0.32)):
        for root, tall, offset in ((7, 22, 2.1), (24, 25, 4.2), (12, 31, 5.3), (18, 36, 0)):
            height = (tall + 3.5 * math.sin(phase + offset)) * size
            for up in range(int(height)):
                part = up / height
                half = 6.4 * size * math.sin(math.pi * (0.14 + 0.86 * part) ** 0.7)
                centre = root + 3 * part * math.sin(part * 5 - phase + offset)
                drawing |= inked(((x, 39 - up) for x in range(32) if abs(x - centre) <= half), ink)
    return drawing


def leak(phase: float) -> Drawing:
    drawing = centred("BBBBBB.... BBbbbbbbbBBB BbbbbbbbbbbbbbBB BbbbbbbbbbbbbB ..BBbbbbBB ...BBB", 18)
    ripple = int(phase / math.tau * 4) + 1
    drawing |= inked({(7 - ripple, 20), (8 + ripple, 20), (8 - ripple, 21), (7 + ripple, 19)}, "w")
    for drop in range(6):
        part = (phase / math.tau + drop / 6) % 1
        x, y = 7.5 + (-1) ** drop * part * (3 + drop * 0.7), 6 - 14 * part + 27 * part**2
        drawing |= grid("w b", int(y), int(x))
    return drawing


def bunting(phase: float) -> Drawing:
    drawing = grid("ww............ww ..www......www.. .....wwwwww.....", 12)
    for left, top, ink in ((1, 14, "r"), (6, 15, "y"), (11, 14, "b")):
        drawing |= grid(f"{ink * 4} {ink * 3}{ink.upper()} .{ink}{ink.upper()}.", top, left)
    for left, ink, offset in ((1, "p", 0), (9, "v", 2)):
        top = 2 + round(math.sin(phase + offset))
        balloon = grid(
            ".xxx. xwxxx xxxxX xxxxX .xXX. ..X..".replace("x", ink).replace("X", ink.upper()), top, left
        )
        drawing |= inked(((left + 2, y) for y in range(top + 6, 13)), "s") | balloon
    return drawing


def garland(phase: float) -> Drawing:
    """One loop of pennants, with a lantern where it meets the next."""
    droop = [round(4 * math.sin(math.pi * x / 32)) for x in range(32)]
    drawing = inked(enumerate(droop), "w")
    for index, ink in enumerate("rybg"):
        left, flutter = 8 + 6 * index, round(0.7 * math.sin(phase + 2 * index))
        pennant = grid("xxxxx xxxxX .xxX.", 1) | grid(".xxX. ..X.. ..X..", 4, flutter)
        for (x, y), shade in pennant.items():
            drawing[left + x, droop[left + x] + y] = ink if shade == "x" else ink.upper()
    return drawing | grid("..k.. .kkk. OoyoO oyfyo oyfyo OoyoO .kkk. ..R..", 2, 1)


def main() -> None:
    for name, rows in ICONS.items():
        drawing = centred(rows, (12 - len(rows.split())) // 2, 12)
        picture = painted(drawing if name == "sparkle" else outlined(drawing), (12, 12), INKS)
        pygame.image.save(picture, ASSETS / "icons" / f"{name}.png")
    (ASSETS / "sprites" / "effects").mkdir(exist_ok=True)
    sizes = {fire: (32, 40), leak: (16, 24), bunting: (16, 24), garland: (32, 16)}
    for effect, (width, height) in sizes.items():
        sheet: Drawing = {}
        for frame in range(6):
            sheet |= moved(effect(frame / 6 * math.tau), frame * width, 0)
        pygame.image.save(
            painted(sheet, (6 * width, height), INKS),
            ASSETS / "sprites" / "effects" / f"{effect.__name__}.png",
        )


if __name__ == "__main__":
    main()
