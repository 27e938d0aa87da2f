"""Reads a map through pytmx, after rewriting it in the one form that pytmx reads rightly.

That form is finite, with no groups and one embedded tileset. Its layers are CSV tile layers and object
layers, whose `id` is their order and which carry a `role` and a `tint`. Every object is a polygon.
"""

import os
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import numpy as np

from game.content.map.tiled.cells import Box, Chunk, assemble, extent, pieces, read_chunks
from game.content.map.tiled.layers import Placed, flatten
from game.content.map.tiled.markup import integer, make, read_markup
from game.content.map.tiled.objects import Objects
from game.content.map.tiled.tilesets import Tileset, Tilesets
from game.content.reading import limits
from game.content.reading.folder import Folder
from game.content.reading.images import Images
from game.content.reading.names import Names
from game.content.reading.problems import Findings, Spot, quoted

TiledMap = Any  # pytmx has no types


def read_map(folder: Folder, file: Path, images: Images, findings: Findings) -> TiledMap:
    """Raises ValueError if nothing can be made of it. Lesser faults go to `findings`."""
    plain = _Rewriter(folder, file, images, findings).plain()
    # pytmx imports pygame if it is there, and pygame would greet standard output.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pytmx

    tiled = pytmx.TiledMap(allow_duplicate_names=True, invert_y=False, load_all=False)
    tiled.filename = str(file)
    tiled.parse_xml(plain)
    tiled.layers.sort(key=lambda layer: layer.id)
    return tiled


def holds_objects(layer: Any) -> bool:
    return isinstance(layer, list)  # as pytmx's object layers are, and its tile layers are not


def object_label(number: object, name: str | None) -> str:
    return f"object {number} {quoted(name)}" if name else f"object {number}"


class _Rewriter:
    def __init__(self, folder: Folder, file: Path, images: Images, findings: Findings) -> None:
        self._file = file
        self._whole = findings.at(folder.label(file))
        self._root = read_markup(folder, file, "map", findings)
        self._tile = integer(self._root, "tilewidth"), integer(self._root, "tileheight")
        self._layers = list(islice(flatten(Placed(self._root)), limits.LAYERS + 1))
        self._refuse_the_unusable()
        self._tilesets = Tilesets(folder, images, findings)
        self._numbering = self._tilesets.numbering(self._root, file)
        self._objects = Objects(folder, file, self._tile, self._tilesets, findings)

    def plain(self) -> Element:
        chunks = {
            layer.element: self._chunks(layer) for layer in self._layers if layer.element.tag == "layer"
        }
        box = Box(0, 0, integer(self._root, "width"), integer(self._root, "height"))
        if integer(self._root, "infinite"):
            box = extent([chunk for found in chunks.values() for chunk in found], box)
        _refuse_size(box.width, box.height, len(chunks) * box.width * box.height)
        plain = make(
            "map", width=box.width, height=box.height, tilewidth=self._tile[0], tileheight=self._tile[1]
        )
        if background := self._root.get("backgroundcolor"):
            plain.set("background_color", background)
        for order, layer in enumerate(self._layers):
            if layer.element in chunks:
                element = self._tile_layer(layer, chunks[layer.element], box)
            else:
                shift = layer.offset[0] - box.x * self._tile[0], layer.offset[1] - box.y * self._tile[1]
                element = self._object_layer(replace(layer, offset=shift))
            tint = " ".join(map(str, layer.tint))
            element.attrib |= {"id": str(order), "name": layer.name, "role": layer.role, "tint": tint}
            element.set("visible", str(layer.visible))
            plain.append(element)
            if layer.role == "below" and Names("layer", ["collision"]).nearest(layer.name):
                self._spot(layer).warn('Its tiles do not block the way. Did you mean "collision"?')
        plain.append(self._tilesets.merged)
        return plain

    def _refuse_the_unusable(self) -> None:
        if (orientation := self._root.get("orientation", "orthogonal")).lower() != "orthogonal":
            raise ValueError(f"The map is {orientation[:20]}, and the game draws only orthogonal maps.")
        if not 0 < min(self._tile) <= max(self._tile) <= limits.TILE_SIDE:
            raise ValueError(f"Tiles must be from 1 to {limits.TILE_SIDE} pixels a side.")
        if len(self._layers) > limits.LAYERS or len(self._root.findall("tileset")) > limits.LAYERS:
            raise ValueError(f"The map is over the limit of {limits.LAYERS} layers, or as many tilesets.")
        if sum(len(layer.element) for layer in self._layers) > limits.MAP_OBJECTS:
            raise ValueError(f"The map is over the limit of {limits.MAP_OBJECTS:,} objects.")
        cells = 0
        for piece in (piece for layer in self._layers for piece in pieces(layer.element)):
            width, height = integer(piece, "width"), integer(piece, "height")
            _refuse_size(width, height, cells := cells + width * height)

    def _spot(self, layer: Placed) -> Spot:
        return replace(self._whole, where=f"layer {quoted(layer.element.get('name', ''))}")

    def _chunks(self, layer: Placed) -> list[Chunk]:
        with self._spot(layer).catching():
            return read_chunks(layer.element)
        return []

    def _tile_layer(self, layer: Placed, chunks: list[Chunk], box: Box) -> Element:
        grid = assemble(chunks, box)
        gids, first, cells = np.unique(grid.ravel(), return_index=True, return_inverse=True)
        renumbered = list(map(str, gids.tolist()))
        # Any tile blocks on a collision layer, and none is drawn, so there it need not exist.
        for index in np.flatnonzero(gids) if layer.role != "collision" else ():
            try:
                renumbered[index] = str(self._tilesets.renumber(int(gids[index]), self._numbering))
            except ValueError as error:
                renumbered[index] = "0"
                y, x = divmod(int(first[index]), box.width)
                where = f"{self._spot(layer).where}, tile {x + box.x}, {y + box.y}"
                replace(self._whole, where=where, tiles=((x, y),)).problem(str(error))
        data = make("data", encoding="csv")
        data.text = ",".join([renumbered[cell] for cell in cells.tolist()])
        x, y = (int(np.floor(part + 0.5)) for part in layer.offset)
        return make("layer", data, width=box.width, height=box.height, offsetx=x, offsety=y)

    def _object_layer(self, layer: Placed) -> Element:
        group = make("objectgroup", draworder=layer.element.get("draworder", "topdown"))
        for element in layer.element.findall("object"):
            with replace(
                self._whole, where=object_label(element.get("id", "?"), element.get("name"))
            ).catching():
                group.append(self._objects.plain(element, layer.offset, self._numbering))
        if (image := layer.element.find("image")) is not None and image.get("source"):
            with self._spot(layer).catching():
                # An image layer is one big tile, placed by its top left corner.
                alone = Tileset(
                    make("tileset", objectalignment="topleft"), self._file, {0: make("tile", image)}
                )
                group.append(self._objects.plain(make("object", gid=1), layer.offset, [(1, alone)]))
            if integer(layer.element, "repeatx") or integer(layer.element, "repeaty"):
                self._spot(layer).warn("The game draws this image once; it does not repeat it.")
        return group


def _refuse_size(width: int, height: int, cells: int) -> None:
    if not 0 < min(width, height) <= max(width, height) <= limits.MAP_SIDE:
        raise ValueError(
            f"The map is {width} x {height} tiles. Each side must be from 1 to {limits.MAP_SIDE:,}."
        )
    if cells > limits.CELLS:
        raise ValueError(
            f"The map is over the limit of {limits.CELLS:,} cells on all layers. Merge some layers."
        )
