"""Which roof belongs to which building, and how far each is lifted."""

from collections import deque
from collections.abc import Container
from dataclasses import dataclass

import pygame

from game.ui.view.camera import PIXELS, Camera, bounds
from game.ui.view.sheets import Bakery, Pictures, Sheet
from game.world.town import OUTDOORS, Address, Tile, Town, building, neighbours

LIFTING = 0.22  # seconds


@dataclass
class _Roof:
    sheet: Sheet
    bounds: pygame.Rect  # in tiles
    lift: float = 0.0


class Roofs:
    def __init__(self, town: Town, pictures: Pictures) -> None:
        self._town = town
        layers = [layer for layer in pictures.art.layers if layer.level == "roof"]
        covered = {
            (x, y) for layer in layers for y, row in enumerate(layer.cells) for x, id in enumerate(row) if id
        }
        pictures.rescale(PIXELS)
        for stamp in (stamp for layer in layers for stamp in layer.stamps):
            area = pictures.area(stamp.picture, stamp.at)
            across = range(area.left, area.right, PIXELS // 2)
            down = range(area.top, area.bottom, PIXELS // 2)
            covered |= {(x // PIXELS, y // PIXELS) for x in across for y in down}
        self._owners = _owners(town, covered)
        tiles: dict[Address, set[Tile]] = {}
        for tile, owner in self._owners.items():
            tiles.setdefault(owner, set()).add(tile)
        self._roofs = {
            owner: _Roof(Sheet(layers, own), bounds(own).inflate(2 * pictures.reach, 2 * pictures.reach))
            for owner, own in tiles.items()
        }

    def over(self, tile: Tile) -> Address | None:
        """The building that must be opened to see this tile. Roofs of no building share OUTDOORS."""
        return self._owners.get(tile, building(self._town.place_at(tile)) or None)

    def has(self, place: Address) -> bool:
        return building(place) in self._roofs

    def lift(self, place: Address) -> float:
        return self._roofs[building(place)].lift if self.has(place) else 1.0

    def lifts(self) -> list[float]:
        return [roof.lift for roof in self._roofs.values()]

    def covers(self, tile: Tile) -> bool:
        return tile in self._owners

    def hides(self, tile: Tile) -> bool:
        return tile in self._owners and self._roofs[self._owners[tile]].lift < 0.5

    def update(self, seconds: float, opened: Container[Address | None] | None) -> None:
        """With None, every roof is lifted."""
        for owner, roof in self._roofs.items():
            change = seconds / LIFTING * (1 if opened is None or owner in opened else -1)
            roof.lift = min(max(roof.lift + change, 0), 1)

    def draw(self, surface: pygame.Surface, camera: Camera, bakery: Bakery, seconds: float) -> None:
        visible = camera.visible()
        for roof in self._roofs.values():
            if roof.lift < 1 and visible.colliderect(roof.bounds):
                bakery.draw(surface, camera, roof.sheet, seconds, round(255 * (1 - roof.lift)))


def _owners(town: Town, covered: set[Tile]) -> dict[Tile, Address]:
    """Eaves and chimneys reach past their building, and belong to the nearest one under the same roof."""
    owners = {tile: building(town.place_at(tile)) for tile in sorted(covered) if town.place_at(tile)}
    edge = deque(owners)
    while edge:
        tile = edge.popleft()
        for near in neighbours(tile):
            if near in covered and near not in owners:
                owners[near] = owners[tile]
                edge.append(near)
    return dict.fromkeys(covered, OUTDOORS) | owners
