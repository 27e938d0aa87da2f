"""Names of places, and at each door whether one may go in."""

from collections.abc import Iterator
from dataclasses import dataclass

import pygame

from game.language.window import current, tr
from game.ui.kit.fonts import Colour
from game.ui.scene import Point, Scene
from game.ui.view import labels
from game.ui.view.camera import Camera, bounds
from game.ui.view.roofs import Roofs
from game.world.clock import DAY, weekday
from game.world.town import (
    Address,
    Place,
    Tile,
    Town,
    building,
    distance,
    neighbours,
    parent,
    short_name,
    within,
)

SAME_DOOR = 2  # tiles between the leaves of one door, at most
WIDEST_DOORS = 8  # tiles; a place with more ways in than this is open ground


@dataclass(frozen=True)
class _Sign:
    place: Address
    is_room: bool
    door: Tile
    point: Point
    middle: Point


def status(scene: Scene, place: Address) -> tuple[str, Colour]:
    rules = scene.rules(place)
    if any(within(room, place) for room in scene.dangerous):
        return "Danger! Keep out", labels.RED
    if rules.open and not rules.open.is_open(scene.tick):
        opens = rules.open.opens(scene.tick)
        if opens is None:
            return "Closed", labels.RED
        return tr(
            "Closed until {what}", what=current().time(opens) if opens - scene.tick < DAY else weekday(opens)
        ), labels.RED
    if scene.is_full(place):
        return ("Occupied" if rules.capacity == 1 and parent(place) else "Full"), labels.AMBER
    return ("Open" if rules.open and scene.is_open(place) else ""), labels.GREEN


class Signs:
    def __init__(self, scene: Scene, roofs: Roofs) -> None:
        self._scene, self._roofs = scene, roofs
        town = scene.content.town
        self._signs = [_sign(town, place) for place in town.places.values() if place.tiles]
        self._doors = {sign.place: sign.door for sign in self._signs}

    def plates(self, camera: Camera, size: int) -> Iterator[tuple[pygame.Surface, pygame.Rect]]:
        visible, far = camera.visible().inflate(8, 2), camera.zoom == 1
        for sign in self._signs:
            roofed = not sign.is_room and self._roofs.lift(sign.place) < 0.5
            # From far off a plate is wider than a house's front, so it lies on the roof, as on a map.
            point = sign.middle if far and roofed else sign.point
            if not visible.collidepoint(point) or (sign.is_room and (far or self._roofs.hides(sign.door))):
                continue
            words, colour = status(self._scene, sign.place)
            if not sign.is_room:
                inside = len(self._scene.occupants[sign.place]) if roofed else 0
                words = tr(words.partition(" ")[0] if far else words)
                plate = labels.plate(short_name(sign.place), words, colour, inside, size)
            elif colour != labels.GREEN and not self._is_at_the_front(sign):
                plate = labels.plate("", tr(words), colour, 0, size)
            else:
                continue
            yield plate, plate.get_rect(center=camera.to_screen(point))

    def _is_at_the_front(self, room: _Sign) -> bool:
        """Whether its building's sign hangs at the same door, and says the same."""
        outer = building(room.place)
        is_near = outer in self._doors and distance(room.door, self._doors[outer]) <= SAME_DOOR
        return is_near and status(self._scene, outer) == status(self._scene, room.place)


def _sign(town: Town, place: Place) -> _Sign:
    area, is_room = bounds(place.tiles), bool(parent(place.address))
    middle = area.x + (area.width - 1) / 2, area.y + (area.height - 1) / 3
    rim = (tile for tile in place.tiles if town.walkable(tile))
    ways = [
        tile
        for tile in rim
        for near in neighbours(tile)
        if town.walkable(near) and not within(town.place_at(near), place.address)
    ]
    if not ways or (len(ways) > WIDEST_DOORS and not is_room):
        return _Sign(place.address, is_room, area.center, (middle[0], area.y), middle)
    door = max(ways, key=lambda tile: tile[1])
    leaves = [tile for tile in ways if distance(tile, door) <= SAME_DOOR]
    x, y = (sum(axis) / len(leaves) for axis in zip(*leaves, strict=True))
    # Over the lintel, where it does not cover whoever has come to read it.
    return _Sign(place.address, is_room, door, (x, y if is_room else y - 1.15), middle)
