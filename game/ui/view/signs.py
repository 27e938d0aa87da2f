"""Names of places, and at each door whether one may go in."""

from collections.abc import Iterator
from dataclasses import dataclass

import pygame

from game.ui.fonts import Colour
from game.ui.scene import Point, Scene
from game.ui.view import labels
from game.ui.view.camera import Camera, bounds
from game.ui.view.roofs import Roofs
from game.world.clock import DAY, spoken, weekday
from game.world.town import Address, Place, Tile, Town, neighbours, parent, short_name, within

WIDEST_DOORS = 8  # tiles; a place with more ways in than this is open ground


@dataclass(frozen=True)
class _Sign:
    place: Address
    door: Tile
    point: Point


def status(scene: Scene, place: Address) -> tuple[str, Colour]:
    rules = scene.rules(place)
    if rules.open and not rules.open.is_open(scene.tick):
        opens = rules.open.opens(scene.tick)
        if opens is None:
            return "Closed", labels.RED
        return f"Closed until {spoken(opens) if opens - scene.tick < DAY else weekday(opens)}", labels.RED
    if scene.is_full(place):
        return ("Occupied" if rules.capacity == 1 and parent(place) else "Full"), labels.AMBER
    return ("Open" if rules.open and scene.is_open(place) else ""), labels.GREEN


class Signs:
    def __init__(self, scene: Scene, roofs: Roofs) -> None:
        self._scene, self._roofs = scene, roofs
        town = scene.content.town
        self._signs = [_sign(town, place) for place in town.places.values() if place.tiles]

    def plates(self, camera: Camera, size: int) -> Iterator[tuple[pygame.Surface, pygame.Rect]]:
        visible = camera.visible().inflate(8, 2)
        for sign in self._signs:
            if not visible.collidepoint(sign.point):
                continue
            words, colour = status(self._scene, sign.place)
            if not parent(sign.place):
                inside = len(self._scene.occupants[sign.place]) if self._roofs.lift(sign.place) < 0.5 else 0
                plate = labels.plate(
                    short_name(sign.place),
                    words if camera.zoom > 1 else words.partition(" ")[0],
                    colour,
                    inside,
                    size,
                )
            elif colour != labels.GREEN and camera.zoom > 1 and not self._roofs.hides(sign.door):
                plate = labels.plate("", words, colour, 0, size)
            else:
                continue
            yield plate, plate.get_rect(center=camera.to_screen(sign.point))


def _sign(town: Town, place: Place) -> _Sign:
    area = bounds(place.tiles)
    rim = (tile for tile in place.tiles if town.walkable(tile))
    ways = [
        (tile, near)
        for tile in rim
        for near in neighbours(tile)
        if town.walkable(near) and not within(town.place_at(near), place.address)
    ]
    if not ways or (len(ways) > WIDEST_DOORS and not parent(place.address)):
        return _Sign(place.address, area.center, (area.x + (area.width - 1) / 2, area.y))
    door, outside = max(ways, key=lambda way: way[0][1])
    leaves = [tile for tile, _ in ways if abs(tile[0] - door[0]) + abs(tile[1] - door[1]) <= 2]
    x, y = (sum(axis) / len(leaves) for axis in zip(*leaves, strict=True))
    return _Sign(
        place.address, door, (x, y) if parent(place.address) else (x, y + (outside[1] - door[1]) * 0.9)
    )
