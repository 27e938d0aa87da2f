"""A map's walls and marks, made into a town: which place is a room of which, and where each object stands."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from game.content.map.marks import Mark
from game.content.map.rules import read_rules
from game.content.map.tiled.adapter import TiledMap, holds_objects
from game.content.reading import limits, values
from game.content.reading.names import fold
from game.content.reading.problems import Spot, quoted
from game.world.town import OUTDOORS, Address, Place, Rules, Thing, Tile, Town, lineage

# What an object with one of these names is for, if its `uses` does not say.
_USUAL_USES = {
    "bed": ("sleep",),
    "shower": ("wash",),
    "toilet": ("use the toilet",),
    "stove": ("cook",),
    "fridge": ("store food",),
}


@dataclass(frozen=True)
class Layout:
    town: Town
    spots: dict[Address, Spot]  # where each place and object is in the map's file
    spawn: Spot | None


def lay_out(name: str, tiled: TiledMap, marks: list[Mark]) -> Layout:
    ground = _ground(tiled, marks)
    nester = _Nester(ground)
    for mark in sorted((mark for mark in marks if mark.kind == "place"), key=lambda mark: -len(mark.tiles)):
        with mark.spot.catching():
            nester.add_place(mark)
    for mark in (mark for mark in marks if mark.kind == "object"):
        with mark.spot.catching():
            nester.add_thing(mark)
    for mark in (mark for mark in marks if mark.kind):
        for key in mark.table.catch_slips():
            mark.spot.warn(f"The game does not use the property {quoted(key)} on a {mark.kind}.")
    # By address, so that the order in which they were drawn changes nothing.
    places, things = dict(sorted(nester.places.items())), dict(sorted(nester.things.items()))
    town = Town(name, tiled.width, tiled.height, ground, places, things, _spawn(marks, ground))
    return Layout(town, nester.spots, next((mark.spot for mark in marks if mark.kind == "spawn"), None))


def _ground(tiled: TiledMap, marks: list[Mark]) -> tuple[str, ...]:
    looks = {
        flag: [gid for gid, tile in tiled.tile_properties.items() if flag in tile]
        for flag in ("road", "solid")
    }
    ground = np.full((tiled.height, tiled.width), ".")
    grids = [(layer, np.array(layer.data)) for layer in tiled.layers if not holds_objects(layer)]
    for flag, sign in (("road", "="), ("solid", "#")):
        for layer, grid in grids:
            ys, xs = np.nonzero(grid if layer.role == "collision" else np.isin(grid, looks[flag]))
            xs, ys = xs + round(layer.offsetx / tiled.tilewidth), ys + round(layer.offsety / tiled.tileheight)
            on_map = (xs >= 0) & (xs < tiled.width) & (ys >= 0) & (ys < tiled.height)
            ground[ys[on_map], xs[on_map]] = sign
    for x, y in (tile for mark in marks for tile in mark.solid):
        ground[y, x] = "#"
    return tuple("".join(row) for row in ground.tolist())


def _spawn(marks: list[Mark], ground: tuple[str, ...]) -> Tile | None:
    spawns = [mark for mark in marks if mark.kind == "spawn"]
    for extra in spawns[1:]:
        extra.spot.warn("The map already has a spawn, so this one is not used.")
    if not spawns:
        return None
    clear = [(x, y) for x, y in spawns[0].tiles if ground[y][x] != "#"]
    if not clear:
        spawns[0].spot.problem("The spawn is on a solid tile. Move it to open ground.")
    return clear[len(clear) // 2] if clear else None


class _Nester:
    """Takes places largest first, so that whatever is around one is already there."""

    def __init__(self, ground: tuple[str, ...]) -> None:
        self._ground = ground
        self._innermost: dict[Tile, Address] = {}
        self._taken: dict[str, Spot] = {}
        self.places: dict[Address, Place] = {}
        self.things: dict[Address, Thing] = {}
        self.spots: dict[Address, Spot] = {}

    def add_place(self, mark: Mark) -> None:
        rules = read_rules(mark.table, Rules())
        # Only floor decides, since neighbours often share a wall.
        floor = [(x, y) for x, y in mark.tiles if self._ground[y][x] != "#"] or mark.tiles
        under = Counter(self._innermost.get(tile, OUTDOORS) for tile in floor)
        around = under.most_common(1)[0][0]
        if len(under) > 1:
            other = max(under, key=lambda address: len(lineage(address)))
            mark.spot.problem(
                f"It overlaps {quoted(other)}. Put it wholly inside that place, or wholly outside."
            )
        elif around and self.places[around].tiles == mark.tiles:
            raise ValueError(
                f"It covers just what {quoted(around)} does. Make the room the smaller of the two."
            )
        if len(lineage(around)) >= limits.NESTING:
            raise ValueError(f"Rooms are nested past the limit of {limits.NESTING}.")
        address = self._address(around, mark)
        self.places[address] = Place(address, mark.tiles, rules)
        self._innermost |= dict.fromkeys(mark.tiles, address)

    def add_thing(self, mark: Mark) -> None:
        uses = tuple(use.lower() for use in mark.table.get("uses", values.words, ()))
        state = mark.table.get("state", lambda value: values.label(value or "idle"), "idle")
        room = Counter(self._innermost.get(tile, OUTDOORS) for tile in mark.tiles).most_common(1)[0][0]
        address = self._address(room, mark)
        uses, sells = uses or _USUAL_USES.get(fold(mark.name), ()), mark.table.get("sells", values.wares, ())
        self.things[address] = Thing(address, mark.tiles, uses, state, sells)

    def _address(self, around: Address, mark: Mark) -> Address:
        address = f"{around}:{mark.name}" if around else mark.name
        if (first := self._taken.setdefault(fold(address), mark.spot)) is not mark.spot:
            raise ValueError(f"{quoted(address)} is also the address of {first.where}. Rename one of them.")
        self.spots[address] = mark.spot
        return address
