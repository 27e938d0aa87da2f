"""A map's visible layers, cut into pictures that are ready to draw."""

import math
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from game.content.map.art import Art, Layer, Level, Picture, Pixel, Stamp
from game.content.map.marks import Mark
from game.content.map.tiled.adapter import TiledMap, holds_objects
from game.content.map.tiled.markup import colour
from game.content.reading import limits
from game.content.reading.images import Images, png


@dataclass(frozen=True)
class _Pose:
    """All that is done to a tile on its way to the screen."""

    tint: tuple[float, ...]
    shift: Pixel = (0, 0)
    flips: tuple[bool, ...] = (False, False, False)  # across, down, diagonally
    size: Pixel | None = None  # of a stamp; a tile in a cell keeps its own
    rotation: float = 0


def read_art(tiled: TiledMap, marks: list[Mark], images: Images) -> Art:
    cutter = _Cutter(tiled, images)
    layers = []
    for layer in tiled.layers:
        # People hide the roofs to furnish a room, and forget them.
        if layer.role == "collision" or not (layer.visible or layer.role == "roof"):
            continue
        if holds_objects(layer):
            layers.append(cutter.stamps(layer, layer.role, [item for item in layer if item.type != "roof"]))
            layers.append(cutter.stamps(layer, "roof", [item for item in layer if item.type == "roof"]))
        else:
            layers.append(cutter.cells(layer))
    lamps = sorted(mark.tiles[len(mark.tiles) // 2] for mark in marks if mark.kind == "lamp")
    drawn = tuple(layer for layer in layers if layer.cells or layer.stamps)
    red, green, blue, alpha = colour(tiled.background_color or "#00000000")
    background = (red, green, blue) if alpha else None
    return Art(
        (tiled.tilewidth, tiled.tileheight), drawn, cutter.pictures, tuple(lamps), background=background
    )


class _Cutter:
    def __init__(self, tiled: TiledMap, images: Images) -> None:
        self._tiled = tiled
        self._images = images
        self._flips = {
            gid: tuple(map(bool, flags)) for forms in tiled.gidmap.values() for gid, flags in forms
        }
        self._numbers: dict[tuple[int, _Pose], int] = {}
        self._allowance = limits.PIXELS
        self.pictures: dict[int, Picture] = {}

    def cells(self, layer: Any) -> Layer:
        pose = _Pose(tuple(map(float, layer.tint.split())), (layer.offsetx, layer.offsety))
        gids = dict.fromkeys(gid for row in layer.data for gid in row)
        numbers = {gid: gid and self._picture(gid, replace(pose, flips=self._flips[gid])) for gid in gids}
        return Layer(
            layer.name, layer.role, tuple(tuple(map(numbers.__getitem__, row)) for row in layer.data)
        )

    def stamps(self, layer: Any, level: Level, objects: list[Any]) -> Layer:
        tint = tuple(map(float, layer.tint.split()))
        items = [item for item in objects if item.gid and item.visible]
        stamps = []
        for item in sorted(items, key=lambda item: item.y) if layer.draworder == "topdown" else items:
            size = max(1, round(item.width)), max(1, round(item.height))
            pose = _Pose(tint, flips=self._flips[item.gid], size=size, rotation=item.rotation)
            left, top = (
                math.floor(min(axis) + 0.5) for axis in zip(*item.apply_transformations(), strict=True)
            )
            stamps.append(Stamp(self._picture(item.gid, pose), (left, top)))
        return Layer(layer.name, level, stamps=tuple(stamps))

    def _picture(self, gid: int, pose: _Pose) -> int:
        key = self._tiled.tiledgidmap[gid], pose
        if key not in self._numbers:
            tile = self._tiled.tile_properties[gid]
            frames = tuple((self._picture(frame.gid, pose), frame.duration) for frame in tile["frames"])
            image = self._cut(tile, pose)
            # Tiled stands a tile on the bottom left corner of its cell.
            rise = 0 if pose.size else image.height - self._tiled.tileheight
            offset = pose.shift[0] + tile["offsetx"], pose.shift[1] + tile["offsety"] - rise
            self._numbers[key] = len(self.pictures) + 1
            self.pictures[self._numbers[key]] = Picture(png(image), offset, "glow" in tile, frames)
        return self._numbers[key]

    def _cut(self, tile: dict[str, Any], pose: _Pose) -> Image.Image:
        x, y, width, height = (int(tile[part]) for part in ("x", "y", "width", "height"))
        cell = self._tiled.tilewidth, self._tiled.tileheight
        size = pose.size or (cell if tile["size"] == "grid" else (width, height))
        self._allowance -= max(width * height, size[0] * size[1], 1024)
        if self._allowance < 0 or max(size) > limits.IMAGE_SIDE:
            raise ValueError(
                f"The map's pictures are over the limit of {limits.PIXELS:,} pixels in all,"
                f" or {limits.IMAGE_SIDE:,} a side."
            )
        image = self._images.open(Path(tile["source"])).crop((x, y, x + width, y + height))
        if tile["trans"] or pose.tint != (1, 1, 1, 1):
            image = _recoloured(image, tile["trans"], pose.tint)
        image = image.resize(size, Image.Resampling.NEAREST)
        across, down, diagonally = pose.flips
        turns = Image.Transpose
        for wanted, turn in (
            (diagonally, turns.TRANSPOSE),
            (across, turns.FLIP_LEFT_RIGHT),
            (down, turns.FLIP_TOP_BOTTOM),
        ):
            image = image.transpose(turn) if wanted else image
        return image.rotate(-pose.rotation, expand=True) if pose.rotation else image


def _recoloured(image: Image.Image, see_through: str, tint: tuple[float, ...]) -> Image.Image:
    pixels = np.array(image)
    if see_through:
        pixels[(pixels[..., :3] == colour(see_through)[:3]).all(axis=-1)] = 0
    channels = Image.fromarray(pixels).split()
    tinted = [
        channel.point([round(level * by) for level in range(256)])
        for channel, by in zip(channels, tint, strict=True)
    ]
    return Image.merge("RGBA", tinted)
