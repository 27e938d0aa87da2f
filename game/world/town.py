"""The town as its map draws it: walls, places and objects. Nothing here changes during play."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from game.world.hours import Hours
from game.world.pockets import Ware

Tile = tuple[int, int]
Address = str  # names joined by colons: "Corner Cafe:kitchen:stove"

OUTDOORS: Address = ""


@dataclass(frozen=True)
class Rules:
    open: Hours | None = None
    capacity: int | None = None
    private: bool = False
    forbids: tuple[str, ...] = ()


@dataclass(frozen=True)
class Place:
    address: Address
    tiles: tuple[Tile, ...]  # all that it covers, walls and rooms included
    rules: Rules = Rules()  # its own; those of the places around it hold as well


@dataclass(frozen=True)
class Thing:
    """What the map calls an object."""

    address: Address
    tiles: tuple[Tile, ...]  # used from one of these, or from beside them where they are solid
    uses: tuple[str, ...] = ()
    state: str = "idle"
    sells: tuple[Ware, ...] = ()


@dataclass(frozen=True)
class Town:
    name: str
    width: int
    height: int
    ground: tuple[str, ...]  # a string a row: "#" solid, "=" road (walkers prefer it), "." anything else
    places: dict[Address, Place]
    things: dict[Address, Thing]
    spawn: Tile | None = None

    def walkable(self, tile: Tile) -> bool:
        x, y = tile
        return 0 <= x < self.width and 0 <= y < self.height and self.ground[y][x] != "#"

    def place_at(self, tile: Tile) -> Address:
        """The innermost place."""
        return self._innermost.get(tile, OUTDOORS)

    def floor(self, place: Address) -> list[Tile]:
        """Where one can stand in a place without being in one of its rooms."""
        return self._floors.get(place, [])

    def rooms(self, place: Address) -> list[Address]:
        """The place and every place within it; for OUTDOORS, nothing."""
        return self._rooms.get(place, [])

    def buildings_near(self, place: Address) -> list[Address]:
        """All of them, the nearest first."""
        if place not in self._near:
            tile = self.places[place].tiles[0]
            self._near[place] = sorted(
                self.buildings, key=lambda each: distance(self.places[each].tiles[0], tile)
            )
        return self._near[place]

    def things_in(self, place: Address) -> list[Thing]:
        """What stands in the place itself, not in its rooms."""
        return self._things_in.get(place, [])

    def wares(self, place: Address) -> list[Ware]:
        """All that is sold in a place and its rooms."""
        return [ware for room in self.rooms(place) for thing in self.things_in(room) for ware in thing.sells]

    def spots(self, thing: Thing) -> list[Tile]:
        """Where one can stand to use a thing."""
        room = parent(thing.address)
        on = [tile for tile in thing.tiles if self.walkable(tile) and self.place_at(tile) == room]
        beside = (near for tile in thing.tiles for near in neighbours(tile))
        return on or [t for t in dict.fromkeys(beside) if self.walkable(t) and self.place_at(t) == room]

    @cached_property
    def middle(self) -> Tile:
        """A tile in the largest stretch of the town's open ground."""
        return min(largest_area({tile for tile in self.settled if not self.place_at(tile)}), default=(0, 0))

    @cached_property
    def settled(self) -> set[Tile]:
        """The stretch of ground that joins the most buildings and the spawn. More may lie beyond a fence."""

        def weight(area: set[Tile]) -> tuple[int, int]:
            places = {self._innermost[tile] for tile in area if tile in self._innermost}
            return len(set(map(building, places))) + (self.spawn in area), len(area)

        clear = {(x, y) for y, row in enumerate(self.ground) for x, sign in enumerate(row) if sign != "#"}
        return max(areas(clear), key=weight, default=set())

    @cached_property
    def buildings(self) -> list[Address]:
        """The outermost places, open areas too."""
        return [address for address in self.places if not parent(address)]

    @cached_property
    def _near(self) -> dict[Address, list[Address]]:
        return {}

    @cached_property
    def _innermost(self) -> dict[Tile, Address]:
        outer_first = sorted(self.places.values(), key=lambda place: place.address.count(":"))
        return {tile: place.address for place in outer_first for tile in place.tiles}

    @cached_property
    def _floors(self) -> dict[Address, list[Tile]]:
        floors: dict[Address, list[Tile]] = {}
        for tile, address in self._innermost.items():
            if self.walkable(tile):
                floors.setdefault(address, []).append(tile)
        return floors

    @cached_property
    def _rooms(self) -> dict[Address, list[Address]]:
        rooms: dict[Address, list[Address]] = {}
        for address in self.places:
            for outer in lineage(address):
                rooms.setdefault(outer, []).append(address)
        return rooms

    @cached_property
    def _things_in(self) -> dict[Address, list[Thing]]:
        things: dict[Address, list[Thing]] = {}
        for thing in self.things.values():
            things.setdefault(parent(thing.address), []).append(thing)
        return things


def parent(address: Address) -> Address:
    return address.rpartition(":")[0]


def building(address: Address) -> Address:
    return address.partition(":")[0]


def short_name(address: Address) -> str:
    return address.rpartition(":")[2]


def lineage(address: Address) -> list[Address]:
    """From the building down to the address itself."""
    return [*lineage(parent(address)), address] if address else []


def within(address: Address, outer: Address) -> bool:
    return address == outer or address.startswith(outer + ":")


def neighbours(tile: Tile) -> Iterator[Tile]:
    x, y = tile
    yield from ((x, y + 1), (x - 1, y), (x + 1, y), (x, y - 1))


def distance(a: Tile, b: Tile) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def areas(tiles: set[Tile]) -> Iterator[set[Tile]]:
    """The stretches in which each tile can be walked to from the others. Uses `tiles` up."""
    while tiles:
        area = set(spread([tiles.pop()], tiles.__contains__))
        tiles -= area
        yield area


def largest_area(tiles: set[Tile]) -> set[Tile]:
    """Uses `tiles` up."""
    return max(areas(tiles), key=len, default=set())


def spread(starts: list[Tile], passable: Callable[[Tile], bool]) -> Iterator[Tile]:
    """All that can be walked to, nearest first."""
    queue, seen = list(starts), set(starts)
    for tile in queue:
        yield tile
        for near in neighbours(tile):
            if near not in seen and passable(near):
                seen.add(near)
                queue.append(near)
