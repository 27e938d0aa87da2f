"""How a town looks, ready to draw: flips, tints, opacity and offsets are already in the pictures."""

from dataclasses import dataclass, field
from typing import Literal

from game.world.town import Tile

Pixel = tuple[int, int]
Level = Literal["below", "canopy", "roof"]  # under people; over them; over all, and lifted to look in


@dataclass(frozen=True)
class Picture:
    png: bytes  # RGBA; may be larger than a tile
    offset: Pixel = (0, 0)  # of its top left corner, from that of its cell or stamp
    glow: bool = False  # lit at night
    frames: tuple[tuple[int, int], ...] = ()  # if animated, what to show instead: (picture, milliseconds)


@dataclass(frozen=True)
class Stamp:
    """A picture off the grid: a tile object or an image layer."""

    picture: int
    at: Pixel


@dataclass(frozen=True)
class Layer:
    name: str  # in lower case
    level: Level = "below"
    cells: tuple[tuple[int, ...], ...] = ()  # `cells[y][x]` is a picture, or 0; no rows if it has only stamps
    stamps: tuple[Stamp, ...] = ()


@dataclass(frozen=True)
class Likeness:
    """What a resident's file says of their looks. The window makes up the rest from their name."""

    sprite: bytes | None = None  # PNG
    portrait: bytes | None = None  # PNG
    look: dict[str, str] = field(default_factory=dict)  # "hair": "auburn"; keys in lower case


@dataclass(frozen=True)
class Art:
    tile_size: Pixel
    layers: tuple[Layer, ...]  # bottom first; without `collision`, or hidden layers but roofs
    pictures: dict[int, Picture]  # numbered from 1
    lamps: tuple[Tile, ...] = ()
    likenesses: dict[str, Likeness] = field(default_factory=dict)  # one for each of the cast, by name
    background: tuple[int, int, int] | None = None  # shows where no tile is painted
