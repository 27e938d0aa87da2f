"""A map as the engine understands it, drawn over its art: walls, places, objects and problems."""

from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from typing import get_args

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from game.base import folders
from game.base.words import is_unspaced
from game.content.map.art import Art, Level, Pixel, Stamp
from game.content.reading.problems import Problem
from game.world.town import Tile, Town, parent, short_name

LEVELS = get_args(Level)

_LARGEST = 4096  # pixels a side
_CELL = 32
_FONT = folders.ASSETS / "fonts" / "Nunito-ExtraBold.ttf"
_UNSPACED_FONT = folders.ASSETS / "fonts" / "NotoSansSC-Regular.otf"
_WALL = (20, 16, 32, 130)
_BUILDING, _ROOM, _THING, _SPAWN, _PROBLEM = "#ffe066", "#8be9fd", "#b8f5a0", "#ff9ff3", "#ff2e3e"


def sketch(town: Town, art: Art | None, problems: Sequence[Problem]) -> Image.Image:
    """Problems are numbered from 1, in the order given."""
    cell = min(_CELL, _LARGEST // max(town.width, town.height))
    size = town.width * cell, town.height * cell
    image = Image.new("RGBA", size, (art and art.background) or "#9aa58c")
    if art and max(art.tile_size) * max(town.width, town.height) <= 2 * _LARGEST:
        image.alpha_composite(painted(town, art, levels=("below",)).resize(size, Image.Resampling.NEAREST))
    walls = np.array([[sign == "#" for sign in row] for row in town.ground])[..., None] * _WALL
    image.alpha_composite(Image.fromarray(walls.astype(np.uint8)).resize(size, Image.Resampling.NEAREST))
    pen = _Pen(image, cell)
    for thing in town.things.values():
        pen.outline(thing.tiles, _THING, 1)
    rooms_first = sorted(town.places.values(), key=lambda place: not parent(place.address))
    for place in rooms_first:
        pen.outline(place.tiles, *((_ROOM, 2) if parent(place.address) else (_BUILDING, 3)))
    for place in rooms_first:
        x, y = place.tiles[0]
        if parent(place.address):
            pen.write((x + 0.2, y + 0.2), short_name(place.address), _ROOM, 0.42)
        else:
            pen.write((x, max(0, y - 0.9)), place.address, _BUILDING, 0.62)
    if town.spawn:
        pen.outline([town.spawn], _SPAWN, 3)
        pen.write((town.spawn[0] + 1.1, town.spawn[1] + 0.2), "spawn", _SPAWN, 0.42)
    for number, problem in enumerate(problems, 1):
        if problem.tiles:
            pen.outline(problem.tiles, _PROBLEM, 4)
            pen.badge(problem.tiles[len(problem.tiles) // 3], str(number))
    return image.convert("RGB")


def painted(town: Town, art: Art, levels: Sequence[str] = LEVELS) -> Image.Image:
    """The art alone, as Tiled shows it."""
    image = Image.new("RGBA", (town.width * art.tile_size[0], town.height * art.tile_size[1]))
    for picture, (x, y) in strokes(art, levels):
        if -picture.width < x < image.width and -picture.height < y < image.height:
            image.alpha_composite(picture, (x, y))
    return image


def strokes(art: Art, levels: Sequence[str] = LEVELS) -> Iterator[tuple[Image.Image, Pixel]]:
    """Each picture and its top left corner, in the order of painting. An animation shows its first frame."""
    across, down = art.tile_size
    images = {number: Image.open(BytesIO(picture.png)) for number, picture in art.pictures.items()}
    for layer in (layer for layer in art.layers if layer.level in levels):
        cells = ((number, x, y) for y, row in enumerate(layer.cells) for x, number in enumerate(row))
        in_cells = [Stamp(number, (x * across, y * down)) for number, x, y in cells if number]
        for stamp in (*in_cells, *layer.stamps):
            picture = art.pictures[stamp.picture]
            corner = stamp.at[0] + picture.offset[0], stamp.at[1] + picture.offset[1]
            yield images[picture.frames[0][0] if picture.frames else stamp.picture], corner


class _Pen:
    """Takes positions and sizes of text in tiles."""

    def __init__(self, image: Image.Image, cell: int) -> None:
        self._draw = ImageDraw.Draw(image)
        self._cell = cell

    def outline(self, tiles: Iterable[Tile], colour: str, width: int) -> None:
        for edge in _edges(set(tiles)):
            self._draw.line([(x * self._cell, y * self._cell) for x, y in edge], colour, width)

    def write(self, at: tuple[float, float], text: str, colour: str, size: float, anchor: str = "la") -> None:
        font = ImageFont.truetype(_UNSPACED_FONT if is_unspaced(text) else _FONT, max(9, size * self._cell))
        xy = at[0] * self._cell, at[1] * self._cell
        self._draw.text(xy, text, colour, font, anchor, stroke_width=2, stroke_fill="#1c1424")

    def badge(self, tile: Tile, text: str) -> None:
        x, y, radius = (tile[0] + 0.5) * self._cell, (tile[1] + 0.5) * self._cell, max(9, 0.6 * self._cell)
        self._draw.ellipse((x - radius, y - radius, x + radius, y + radius), _PROBLEM, "white", 2)
        self.write((tile[0] + 0.5, tile[1] + 0.5), text, "white", 0.7, "mm")


def _edges(tiles: set[Tile]) -> Iterator[tuple[Pixel, Pixel]]:
    for x, y in tiles:
        for side in (0, 1):
            if (x + 2 * side - 1, y) not in tiles:
                yield (x + side, y), (x + side, y + 1)
            if (x, y + 2 * side - 1) not in tiles:
                yield (x, y + side), (x + 1, y + side)
