"""The objects that a modder has put on a map to mean something: places, things to use, the spawn, lamps."""

from dataclasses import dataclass, replace

from game.content import values
from game.content.names import Names
from game.content.problems import Spot, quoted
from game.content.rules import RULE_KEYS
from game.content.shapes import Coverage
from game.content.table import Table
from game.content.tiled.adapter import TiledMap, object_label
from game.content.tiled.objects import OWN
from game.world.town import Tile

_CLASSES = Names("class", ("place", "object", "spawn", "lamp"))
_TELLING_KEYS = (*RULE_KEYS, "uses", "state")  # an object with one of these was meant to have a class


@dataclass(frozen=True)
class Mark:
    kind: str  # its class; empty for scenery
    name: str
    tiles: tuple[Tile, ...]
    solid: bool
    table: Table
    spot: Spot


def read_marks(tiled: TiledMap, whole: Spot) -> list[Mark]:
    """Hidden ones count too: people hide their places to see the art."""
    coverage = Coverage(tiled.width, tiled.height)
    marks = []
    for layer in (layer for layer in tiled.layers if isinstance(layer, list)):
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
    solid = table.get("solid", values.flag, False) or blocks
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


def _doubt_scenery(kind: str, name: str, table: Table, spot: Spot) -> None:
    cause = f"The game has no class {quoted(kind)}" if kind else "It has no class"
    if _CLASSES.nearest(kind) or any(key in table for key in _TELLING_KEYS):
        spot.problem(f"{cause}. {_CLASSES.hint(kind)}")
    elif kind or name:
        spot.warn(f"{cause}, so it is only scenery. {_CLASSES.hint(kind)}")
