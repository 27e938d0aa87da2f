"""Wood, parchment and ink."""

from dataclasses import dataclass
from functools import cached_property

from game.ui.kit.fonts import Colour

INK = (62, 39, 35)
FADED = (124, 94, 70)
PAPER = (250, 236, 205)
CREAM = (255, 249, 232)
SAND = (240, 219, 176)
RULE = (212, 181, 134)
WOOD = (168, 106, 58)
WOOD_LIGHT = (208, 146, 84)
WOOD_DARK = (110, 64, 42)
NIGHT = (46, 32, 38)
GOLD = (247, 200, 92)
GREEN = (70, 122, 60)
RED = (178, 58, 46)
BLUE = (54, 104, 150)
PLUM = (128, 72, 132)


@dataclass(frozen=True)
class Style:
    size: int
    colour: Colour = INK
    bold: bool = False
    serif: bool = False

    @cached_property
    def line(self) -> int:
        return round(self.size * 1.38)

    def tinted(self, colour: Colour) -> "Style":
        return Style(self.size, colour, self.bold, self.serif)


BODY = Style(16)
STRONG = Style(16, bold=True)
SMALL = Style(14, FADED)
LABEL = Style(13, FADED, bold=True)
HEADING = Style(19, bold=True, serif=True)
TITLE = Style(25, bold=True, serif=True)


def mix(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue
