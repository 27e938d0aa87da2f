"""Objects of every form as plain polygons, with what they inherit from templates and tiles written out."""

import math
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element

from game.content.map.tiled.markup import (
    class_of,
    inherit,
    integer,
    make,
    make_properties,
    number,
    properties,
    read_markup,
    to_number,
)
from game.content.map.tiled.tilesets import Numbering, Tileset, Tilesets
from game.content.reading import limits
from game.content.reading.folder import Folder
from game.content.reading.names import fold_key
from game.content.reading.problems import Findings

Point = tuple[float, float]

OWN = "own "  # before each property's name, since pytmx mixes properties up with its own attributes
_SHAPES = ("polygon", "polyline", "ellipse", "capsule", "point", "text")
_ELLIPSE_SIDES = 96


@dataclass(frozen=True)
class _Template:
    element: Element = field(default_factory=lambda: Element("object"))
    numbering: Numbering = field(default_factory=list)


class Objects:
    def __init__(
        self, folder: Folder, file: Path, tile: tuple[int, int], tilesets: Tilesets, findings: Findings
    ) -> None:
        self._folder = folder
        self._file = file
        self._tile = tile
        self._tilesets = tilesets
        self._findings = findings
        self._allowance = limits.MARKUP
        self._templates = {"": _Template()}

    def plain(self, own: Element, shift: Point, numbering: Numbering) -> Element:
        template = self._template(own.get("template", ""))
        whole = Element("object", template.element.attrib | own.attrib)
        kind = class_of(own) or class_of(template.element)
        values = inherit(properties(template.element), properties(own))
        width, height = number(whole, "width"), number(whole, "height")
        gid, numbering = integer(whole, "gid"), numbering if "gid" in own.attrib else template.numbering
        if found := gid and self._tilesets.locate(gid, numbering):
            tileset, index = found
            kind = kind or class_of(tileset.tile(index))
            values = inherit(properties(tileset.tile(index)), values)
            corners = self._tile_corners(tileset, index, width, height)
        else:
            shapes = [child for holder in (own, template.element) for child in holder if child.tag in _SHAPES]
            corners = _corners(shapes[0] if shapes else Element("rectangle"), width, height)
        self._allowance -= len(corners) + len(values) + sum(map(len, values.values())) // 100
        if self._allowance < 0:  # one template, placed many times, says much in few bytes
            raise ValueError(f"The objects are over the limit of {limits.MARKUP:,} points and properties.")
        x, y = number(own, "x") + shift[0], number(own, "y") + shift[1]
        if kind == "roof" or "footprint" in map(fold_key, values):
            # Tiled drops a template off the grid, where its picture would miss the tiles that it blocks.
            x, y = (round(at / size) * size for at, size in zip((x, y), self._tile, strict=True))
        return make(
            "object",
            make("polygon", points=" ".join(f"{x},{y}" for x, y in corners)),
            make_properties({OWN + key: value for key, value in values.items()}),
            id=integer(own, "id"),
            name=whole.get("name", ""),
            type=kind,
            x=x,
            y=y,
            rotation=number(whole, "rotation"),
            visible=integer(whole, "visible", 1) != 0,
            gid=self._tilesets.renumber(gid, numbering) if gid else 0,
        )

    def _template(self, reference: str) -> _Template:
        if reference not in self._templates:
            path = self._folder.find(reference, self._file)
            root = read_markup(self._folder, path, "template", self._findings)
            if (element := root.find("object")) is None:
                raise ValueError(f"The template {path.name} holds no object. Save it again from Tiled.")
            self._templates[reference] = _Template(element, self._tilesets.numbering(root, path))
        return self._templates[reference]

    def _tile_corners(self, tileset: Tileset, index: int, width: float, height: float) -> list[Point]:
        *_, across, down = self._tilesets.cut(tileset, index)
        width, height = width or across, height or down
        anchor = tileset.element.get("objectalignment", "unspecified").replace("unspecified", "bottomleft")
        left = 0 if "left" in anchor else -width if "right" in anchor else -width / 2
        top = 0 if "top" in anchor else -height if "bottom" in anchor else -height / 2
        return _rectangle(left, top, width, height)


def _corners(shape: Element, width: float, height: float) -> list[Point]:
    if shape.tag in ("polygon", "polyline"):
        pairs = [pair.partition(",") for pair in shape.get("points", "").split(maxsplit=limits.CORNERS)]
        if not 0 < len(pairs) <= limits.CORNERS:
            raise ValueError(f"A polygon needs from 1 to {limits.CORNERS:,} points.")
        return [(to_number(x, "A point's x"), to_number(y, "A point's y")) for x, _, y in pairs]
    if shape.tag == "ellipse":
        return _rounded(width, height, width / 2, height / 2)
    if shape.tag == "capsule":
        return _rounded(width, height, min(width, height) / 2, min(width, height) / 2)
    return [(0, 0)] if shape.tag == "point" else _rectangle(0, 0, width, height)


def _rounded(width: float, height: float, across: float, down: float) -> list[Point]:
    """A rectangle whose corners have these radii."""
    angles = (math.tau * side / _ELLIPSE_SIDES for side in range(_ELLIPSE_SIDES))
    return [
        (across * (1 + x) + (width - 2 * across) * (x > 0), down * (1 + y) + (height - 2 * down) * (y > 0))
        for x, y in ((math.cos(angle), math.sin(angle)) for angle in angles)
    ]


def _rectangle(x: float, y: float, width: float, height: float) -> list[Point]:
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
