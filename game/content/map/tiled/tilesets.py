"""Tilesets of every form, merged into one that spells out each tile in use."""

from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from game.content.map.tiled.cells import FLIPS, TILE_ID
from game.content.map.tiled.markup import colour, integer, make, make_properties, properties, read_markup
from game.content.reading import limits, values
from game.content.reading.folder import Folder
from game.content.reading.images import Images
from game.content.reading.problems import Findings, quoted
from game.content.reading.table import Table

TILE_FLAGS = ("solid", "road", "glow")


@dataclass(frozen=True)
class Tileset:
    element: Element
    file: Path  # its images are relative to this
    tiles: dict[int, Element]  # those that it says something about

    def tile(self, index: int) -> Element:
        return self.tiles.get(index, Element("tile"))


Numbering = list[
    tuple[int, Tileset | None]
]  # a file's tilesets by first id; None for one that cannot be read


class Tilesets:
    """Gives each tile in use a new id, since a map and its templates each number theirs in their own way."""

    def __init__(self, folder: Folder, images: Images, findings: Findings) -> None:
        self._folder = folder
        self._images = images
        self._findings = findings
        self._files: dict[Path, Tileset] = {}
        self._found: dict[Element, tuple[Path, int, int]] = {}
        self._flag_sets: dict[tuple[tuple[str, str], ...], list[str]] = {}
        self._ids: dict[tuple[Element, int], int] = {}
        self.merged = make("tileset", firstgid=1)

    def numbering(self, holder: Element, file: Path) -> Numbering:
        found: Numbering = []
        for element in holder.findall("tileset"):
            tileset, name = None, element.get("source") or element.get("name", "")
            with self._findings.at(self._folder.label(file), f"tileset {quoted(name)}").catching():
                tileset = self._read(element, file)
            found.append((integer(element, "firstgid", 1), tileset))
        return sorted(found, key=lambda entry: -entry[0])

    def locate(self, gid: int, numbering: Numbering) -> tuple[Tileset, int] | None:
        """None if its tileset has already been reported as unreadable."""
        for first, tileset in numbering:
            if first <= gid & TILE_ID:
                return (tileset, (gid & TILE_ID) - first) if tileset else None
        raise ValueError(f"Tile {gid & TILE_ID} is in no tileset. Paint over it in Tiled.")

    def renumber(self, gid: int, numbering: Numbering) -> int:
        found = self.locate(gid, numbering)
        return self._id(*found) | gid & FLIPS if found else 0

    def image(self, element: Element, file: Path) -> tuple[Path, int, int]:
        """Where an <image> is, and its true size, whatever the file says."""
        if element in self._found:
            return self._found[element]
        if not (source := element.get("source")):
            raise ValueError("An image has no file. Save the image beside the map and choose it in Tiled.")
        colour(element.get("trans", ""))
        path = self._folder.find(source, file)
        return self._found.setdefault(element, (path, *self._images.open(path).size))

    def cut(self, tileset: Tileset, index: int) -> tuple[Element, int, int, int, int]:
        """A tile's <image>, and its rectangle in that."""
        tile, sheet = tileset.tile(index), tileset.element
        if (image := tile.find("image")) is not None:
            _, width, height = self.image(image, tileset.file)
            x, y = integer(tile, "x"), integer(tile, "y")
            across, down = integer(tile, "width") or width, integer(tile, "height") or height
        elif (image := sheet.find("image")) is not None:
            _, width, height = self.image(image, tileset.file)
            across, down = integer(sheet, "tilewidth"), integer(sheet, "tileheight")
            margin, gap = integer(sheet, "margin"), max(0, integer(sheet, "spacing"))
            row, column = divmod(index, max(1, (width - margin + gap) // max(1, across + gap)))
            x, y = margin + column * (across + gap), margin + row * (down + gap)
        if image is None or not (0 <= x < x + across <= width and 0 <= y < y + down <= height):
            raise ValueError(
                f"The tileset {quoted(sheet.get('name'))} has no tile {index}. Paint over it in Tiled."
            )
        return image, x, y, across, down

    def _read(self, element: Element, file: Path) -> Tileset:
        if source := element.get("source"):
            file = self._folder.find(source, file)
            if file in self._files:
                return self._files[file]
            element = read_markup(self._folder, file, "tileset", self._findings)
        if (sheet := element.find("image")) is not None:
            self.image(sheet, file)
        tileset = Tileset(element, file, {integer(tile, "id"): tile for tile in element.findall("tile")})
        if source:
            self._files[file] = tileset
        return tileset

    def _id(self, tileset: Tileset, index: int, *, animated: bool = True) -> int:
        if (key := (tileset.element, index if animated else ~index)) in self._ids:
            return self._ids[key]
        if len(self._ids) >= limits.TILE_KINDS:
            raise ValueError(f"The map is over the limit of {limits.TILE_KINDS:,} different tiles.")
        image, x, y, width, height = self.cut(tileset, index)
        shift = next(tileset.element.iterfind("tileoffset"), Element("tileoffset"))
        frames = [
            make(
                "frame",
                tileid=self._id(tileset, integer(frame, "tileid"), animated=False) - 1,
                duration=max(1, integer(frame, "duration")),
            )
            for frame in tileset.tile(index).findall("animation/frame")
            if animated
        ]
        self.merged.append(
            make(
                "tile",
                make(
                    "image",
                    source=self.image(image, tileset.file)[0],
                    trans=image.get("trans", ""),
                    width=width,
                    height=height,
                ),
                make("animation", *frames),
                make_properties(dict.fromkeys(self._flags(tileset, index), "true")),
                id=len(self._ids),
                x=x,
                y=y,
                offsetx=integer(shift, "x"),
                offsety=integer(shift, "y"),
                size=tileset.element.get("tilerendersize", "tile"),
            )
        )
        return self._ids.setdefault(key, len(self._ids) + 1)

    def _flags(self, tileset: Tileset, index: int) -> list[str]:
        typed = properties(tileset.tile(index))
        if (key := tuple(typed.items())) not in self._flag_sets:  # thousands of tiles share a handful
            spot = self._findings.at(self._folder.label(tileset.file), f"tile {index}")
            table = Table(typed, lambda _: spot)
            self._flag_sets[key] = [flag for flag in TILE_FLAGS if table.get(flag, values.flag, False)]
            table.catch_slips()
        return self._flag_sets[key]
