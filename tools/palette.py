"""The one palette of all the art. Shadows lean to plum and lights to butter, which keeps the town warm."""

from typing import NamedTuple

Colour = tuple[int, int, int, int]


class Ramp(NamedTuple):
    """Five shades of one material."""

    deep: Colour
    dark: Colour
    mid: Colour
    light: Colour
    pale: Colour


def rgb(code: str, alpha: int = 255) -> Colour:
    red, green, blue = bytes.fromhex(code)
    return red, green, blue, alpha


def ramp(codes: str) -> Ramp:
    return Ramp(*map(rgb, codes.split()))


def mix(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue, alpha = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue, alpha


INK = rgb("33222e")
WHITE = rgb("fffaf0")
SHADOW = rgb("33223e", 64)
CLEAR = rgb("000000", 0)

GRASS = ramp("3f7040 5b9144 74a94b 8cbd55 b2d46c")
LEAF = ramp("23443a 2f6340 468443 69a648 9cc95c")
PINE = ramp("1c3538 244f44 326b4b 4b8a55 77ad66")
WATER = ramp("2b527f 3673a3 4593bd 6cb8d2 c6ebea")
SAND = ramp("8f6644 b98c58 d6ae72 e5c48a f2dcaa")
SOIL = ramp("3d2628 57362e 734a35 8f6140 ab7d52")
WOOD = ramp("4a2b2a 74432f 9c6139 c0854b dcab6a")
WALNUT = ramp("33222e 4b2e2e 663f34 85553e a5714d")
STONE = ramp("574f5e 7d7379 a39792 c2b6a8 ddd3c1")
SLATE = ramp("2a2838 3e3f54 565b72 767f94 a0aab8")
STEEL = ramp("565b72 8791a2 b4bfc6 d9e1df f7f8f0")
CREAM = ramp("9c7b62 c9aa84 e6cfa6 f5e6c4 fff6e0")
BRICK = ramp("5c2c30 853c36 a8523f c46f4e dd9668")
RED = ramp("66243a 9c3340 cb4a48 e8735c f7a688")
ORANGE = ramp("7a3a2a b0552c dc7c34 f0a24a fbcb7c")
GOLD = ramp("85552a bb8430 e5b23e f7d563 fff0a6")
GREEN = ramp("27453c 38664a 508a58 78ad6c aed092")
TEAL = ramp("22404c 2c6068 3c8686 62ada0 a2d6bf")
BLUE = ramp("2b3058 394c80 4f6fa8 7599c8 aecbe4")
PURPLE = ramp("3c2a52 5b3d74 80599a a882ba d2b4d8")
PINK = ramp("7c3a58 b0567a dc82a0 f2aebc fddad8")

CLOTHS = {"red": RED, "gold": GOLD, "green": GREEN, "blue": BLUE, "purple": PURPLE}
