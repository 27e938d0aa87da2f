"""A small picture to draw on, pixel by pixel. Light comes from the top left."""

from collections.abc import Iterator
from random import Random

from PIL import Image, ImageDraw

from tools.palette import CLEAR, INK, SHADOW, Colour, Ramp, mix

TILE = 16
Point = tuple[int, int]


class Canvas:
    def __init__(self, columns: int = 1, rows: int = 1, fill: Colour = CLEAR, seed: str = "") -> None:
        self.width, self.height = columns * TILE, rows * TILE
        self.image = Image.new("RGBA", (self.width, self.height), fill)
        self.random = Random(seed)
        self._pen = ImageDraw.Draw(self.image)

    def points(self) -> Iterator[Point]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def at(self, x: int, y: int) -> Colour:
        if not (0 <= x < self.width and 0 <= y < self.height):
            return CLEAR
        red, green, blue, alpha = self.image.getpixel((x, y))
        return red, green, blue, alpha

    def dot(self, x: int, y: int, colour: Colour) -> None:
        self._pen.point((x, y), colour)

    def dots(self, colour: Colour, *points: Point) -> None:
        self._pen.point(points, colour)

    def rect(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        self._pen.rectangle((x, y, x + width - 1, y + height - 1), colour)

    def frame(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        self._pen.rectangle((x, y, x + width - 1, y + height - 1), outline=colour)

    def pill(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        """A rectangle without its four corner pixels."""
        self.rect(x + 1, y, width - 2, height, colour)
        self.rect(x, y + 1, width, height - 2, colour)

    def oval(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        self._pen.ellipse((x, y, x + width - 1, y + height - 1), colour)

    def line(self, colour: Colour, *points: Point, width: int = 1) -> None:
        self._pen.line(points, colour, width)

    def shape(self, colour: Colour, *points: Point) -> None:
        self._pen.polygon(points, colour)

    def block(self, x: int, y: int, width: int, top: int, front: int, ramp: Ramp) -> None:
        """A box seen from above and in front: `top` rows of lid over `front` rows of side."""
        self.rect(x, y, width, top, ramp.light)
        self.rect(x, y + top - 1, width, 1, ramp.pale)
        self.rect(x, y + top, width, front, ramp.mid)
        self.rect(x, y + top + front - 1, width, 1, ramp.dark)
        self.rect(x + width - 1, y + top, 1, front, ramp.dark)

    def ball(self, x: int, y: int, width: int, height: int, ramp: Ramp) -> None:
        self.oval(x, y, width, height, ramp.dark)
        self.oval(x, y, width - 1, height - 1, ramp.mid)
        self.oval(x + 1, y + 1, max(1, width // 2 - 1), max(1, height // 2 - 1), ramp.light)

    def tint(self, x: int, y: int, width: int, height: int, colour: Colour, share: float) -> None:
        """Shades what is already drawn there."""
        for row in range(y, y + height):
            for column in range(x, x + width):
                if (old := self.at(column, row))[3] == 255:
                    self.dot(column, row, mix(old, colour, share))

    def speckle(self, count: int, colour: Colour, length: int = 1) -> None:
        for _ in range(count):
            x, y = self.random.randrange(self.width - length + 1), self.random.randrange(self.height)
            self.rect(x, y, length, 1, colour)

    def paste(self, other: "Canvas", x: int = 0, y: int = 0) -> None:
        self.image.alpha_composite(other.image, (x, y))

    def outline(self) -> None:
        """Rings what is drawn with a darker shade of itself."""
        ring = {}
        for x, y in self.points():
            if self.at(x, y)[3] < 255:
                near = (self.at(x, y - 1), self.at(x - 1, y), self.at(x + 1, y), self.at(x, y + 1))
                if inside := next((colour for colour in near if colour[3] == 255), None):
                    ring[x, y] = mix(inside, INK, 0.72)
        for point, colour in ring.items():
            self.dot(*point, colour)

    def cast_shadow(self, right: int = 1, down: int = 2) -> None:
        for x, y in self.points():
            if not self.at(x, y)[3] and self.at(x - right, y - down)[3] == 255:
                self.dot(x, y, SHADOW)
