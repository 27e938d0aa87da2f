"""The objects that a modder has put on a map to mean something: places, things to use, the spawn, lamps."""

import re
from dataclasses import dataclass, replace
from functools import partial

from game.content.map.rules import RULE_KEYS
from game.content.map.shapes import Coverage
from game.content.map.tiled.adapter import TiledMap, holds_objects, object_label
from game.content.map.tiled.objects import OWN
from game.content.reading import values
from game.content.reading.names import Names
from game.content.reading.problems import Spot, quoted
from game.content.reading.table import Table
from game.world.town import Tile

_CLASSES = Names("class", ("place", "object", "spawn", "lamp", "roof"))
_TELLING_KEYS = (
    *RULE_KEYS,
    "uses",
    "state",
    "sells",
)  # an object with one of these was meant to have a class


@dataclass(frozen=True)
class Mark:
    kind: str  # its class; empty for scenery
    name: str
    tiles: tuple[Tile, ...]
    solid: tuple[Tile, ...]  # those of its tiles that block the way
    table: Table
    spot: Spot


def read_marks(tiled: TiledMap, whole: Spot) -> list[Mark]:
    """Hidden ones count too: people hide their places to see the art."""
    coverage = Coverage(tiled.width, tiled.height)
    marks = []
    for layer in filter(holds_objects, tiled.layers):
        for item in layer:
            corners = [
                (round(x, 3) / tiled.tilewidth, round(y, 3) / tiled.tileheight)
                for x, y in item.apply_transformations()
            ]
            spot = replace(whole, where=object_label(item.id, item.name), tiles=coverage.tiles(corners))
            with spot.catching():
                marks.append(_mark(item.type, item.name, item.properties, layer.role == "collision", spot))
    return marks


def _mark(kind: str, name: str, properties: dict[str, str], blocks: bool, spot: Spot) -> Mark:
    own = {key.removeprefix(OWN): value or "" for key, value in properties.items() if key.startswith(OWN)}
    table = Table(own, lambda _: spot)
    signs = table.get("footprint", partial(_footprint, spot.tiles), None) or dict.fromkeys(spot.tiles, ".")
    blocks = table.get("solid", values.flag, False) or blocks
    solid = tuple(tile for tile, sign in signs.items() if blocks or sign == "#")
    spot = replace(spot, tiles=tuple(signs))
    table.allow("road", "glow")  # a tile object inherits these from its tile
    if not _CLASSES.get(kind):
        _doubt_scenery(kind, name, table, spot)
        return Mark("", "", spot.tiles, solid, table, spot)
    if not spot.tiles:
        raise ValueError(f"This {kind} is off the map. Move it onto the map, or delete it.")
    if kind in ("place", "object"):
        if not (name := values.optional_text(name)):
            raise ValueError(f"This {kind} has no name. Give it one in Tiled's Properties panel.")
        if ":" in values.label(name):
            raise ValueError("A name cannot hold a colon. Give its own name only: the address is worked out.")
    return Mark(kind, name, spot.tiles, solid, table, spot)


def _footprint(covered: tuple[Tile, ...], value: object) -> dict[Tile, str]:
    """A picture is often taller than the floor that it stands on, so the rows count up from its foot."""
    if not re.fullmatch(r"[#.\s]*", plan := str(value)):
        raise ValueError('Write a word for each row, with # for a solid tile and . for a clear one: "## .#".')
    rows = plan.split()
    left = min((x for x, _ in covered), default=0)
    top = max((y for _, y in covered), default=0) - len(rows) + 1
    return {(x, y): rows[y - top][x - left] for x, y in covered if y >= top and x - left < len(rows[y - top])}


def _doubt_scenery(kind: str, name: str, table: Table, spot: Spot) -> None:
    cause = f"The game has no class {quoted(kind)}" if kind else "It has no class"
    if _CLASSES.nearest(kind) or any(key in table for key in _TELLING_KEYS):
        spot.problem(f"{cause}. {_CLASSES.hint(kind)}")
    elif name:
        spot.warn(f"{cause}, so it is only scenery. {_CLASSES.hint(kind)}")
