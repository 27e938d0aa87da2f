"""Packs named pieces into a PNG and describes them in a Tiled tileset."""

import xml.etree.ElementTree as ET
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from tools.canvas import TILE, Canvas
from tools.edges import SHAPES, Shape
from tools.palette import Ramp

COLUMNS = 32
MARKS = {"#": "solid", "=": "road", "*": "glow"}
FRAME_MILLISECONDS = 320


class Sheet:
    """Pieces take the first free space in the order added. Maps hold tile ids, so add new ones last."""

    def __init__(self, name: str, rows: int) -> None:
        self.name, self.rows = name, rows
        self.canvas = Canvas(COLUMNS, rows)
        self.pieces: dict[str, list[list[int]]] = {}
        self._tiles: dict[int, ET.Element] = {}
        self._brushes = ET.Element("wangsets")

    def add(self, name: str, canvas: Canvas, marks: str = "") -> list[list[int]]:
        """`marks` has a word a row and a letter of MARKS, or a dot, a tile. One letter marks them all."""
        columns, rows = canvas.width // TILE, canvas.height // TILE
        grid = self._free_space(columns, rows)
        self.canvas.paste(canvas, grid[0][0] % COLUMNS * TILE, grid[0][0] // COLUMNS * TILE)
        letters = marks.split() if len(marks) > 1 else [(marks or ".") * columns] * rows
        for row, word in zip(grid, letters, strict=True):
            for tile, letter in zip(row, word, strict=True):
                self._tiles[tile] = ET.Element("tile", id=str(tile), type=name)
                if letter in MARKS:
                    properties = ET.SubElement(self._tiles[tile], "properties")
                    ET.SubElement(properties, "property", name=MARKS[letter], type="bool", value="true")
        self.pieces[name] = grid
        return grid

    def animate(self, name: str, frames: Sequence[Canvas], marks: str = "") -> list[list[int]]:
        grids = [self.add(f"{name} frame {n}" if n else name, frame, marks) for n, frame in enumerate(frames)]
        for tiles in zip(*([tile for row in grid for tile in row] for grid in grids), strict=True):
            animation = ET.SubElement(self._tiles[tiles[0]], "animation")
            for tile in tiles:
                ET.SubElement(animation, "frame", tileid=str(tile), duration=str(FRAME_MILLISECONDS))
        return grids[0]

    def brush(self, name: str, draw: Callable[[Shape], Sequence[Canvas]], marks: str = "") -> None:
        """A tile, still or animated, for every shape of edge, and a terrain brush that picks among them."""
        brush = ET.SubElement(self._brushes, "wangset", name=name, type="mixed", tile="-1")
        ET.SubElement(brush, "wangcolor", name=name, color="#e5b23e", tile="-1", probability="1")
        for shape in SHAPES:
            digits = [str(int(joined)) for joined in shape]
            label, frames = f"{name} {''.join(digits)}", draw(shape)
            grid = self.animate(label, frames, marks) if frames[1:] else self.add(label, frames[0], marks)
            ET.SubElement(brush, "wangtile", tileid=str(grid[0][0]), wangid=",".join(digits))

    def prop(self, name: str, marks: str, draw: Callable[[Canvas], None]) -> None:
        """Something that stands on the ground: it is as large as its marks, and gets outline and shadow."""
        words = marks.split()
        canvas = Canvas(len(words[0]), len(words), seed=name)
        draw(canvas)
        canvas.outline()
        canvas.cast_shadow()
        self.add(name, canvas, marks)

    def props(
        self, name: str, marks: str, draw: Callable[[Canvas, Ramp], None], ramps: Mapping[str, Ramp]
    ) -> None:
        for colour, ramp in ramps.items():
            self.prop(f"{colour} {name}", marks, lambda canvas, ramp=ramp: draw(canvas, ramp))

    def save(self, folder: Path) -> None:
        self.canvas.image.save(folder / f"{self.name}.png", optimize=True)
        root = ET.Element("tileset", version="1.8", name=self.name, tilewidth=str(TILE), tileheight=str(TILE))
        root.attrib |= {"tilecount": str(COLUMNS * self.rows), "columns": str(COLUMNS)}
        size = {"width": str(self.canvas.width), "height": str(self.canvas.height)}
        ET.SubElement(root, "image", {"source": f"{self.name}.png", **size})
        root.extend(tile for _, tile in sorted(self._tiles.items()))
        if len(self._brushes):
            root.append(self._brushes)
        ET.indent(root, " ")
        (folder / f"{self.name}.tsx").write_bytes(ET.tostring(root, "UTF-8", xml_declaration=True) + b"\n")

    def _free_space(self, columns: int, rows: int) -> list[list[int]]:
        for y in range(self.rows - rows + 1):
            for x in range(COLUMNS - columns + 1):
                if y * COLUMNS + x in self._tiles:
                    continue
                grid = [[(y + j) * COLUMNS + x + i for i in range(columns)] for j in range(rows)]
                if not any(tile in self._tiles for row in grid for tile in row):
                    return grid
        raise ValueError(f"The {self.name} sheet is full: start another.")
