"""A public gathering as it is drawn: garlands, confetti and music, and hats for the guests."""

import math
import random
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.lab.measures.gatherings import Key, Rsvp, rsvp_in
from game.ui.scene import Scene
from game.ui.view.camera import Camera, bounds
from game.ui.view.icons import animation, icon
from game.ui.view.roofs import Roofs
from game.world.town import Address, Tile, building, within

SWAG = 2  # tiles that one loop of a garland spans
APART = 4  # rows between garlands
WALL = 2  # rows above the floor at which the first hangs, on the back wall
BEAT = 2.0  # a second
FLAKES = 3  # of confetti on a tile
COLOURS = ((232, 84, 84), (250, 210, 80), (96, 176, 240), (240, 140, 200), (130, 210, 110))


@dataclass(frozen=True)
class _Trimmings:
    """Where a room's decorations go. A garland is given by the left tile of each loop."""

    floor: list[Tile]
    garlands: list[Tile]
    front: list[Tile]  # the garland that is seen from the street


class Parties:
    def __init__(self, scene: Scene, roofs: Roofs) -> None:
        self.guests: set[str] = set()  # who are at one now
        self.rooms: list[Address] = []  # in which one is on
        self._scene, self._roofs = scene, roofs
        self._promises: dict[Key, dict[str, Rsvp]] = {}
        self._trimmings: dict[Address, _Trimmings] = {}
        self._read = 0

    def update(self) -> None:
        scene = self._scene
        for rsvp in filter(None, map(rsvp_in, scene.events[self._read :])):
            if rsvp.answer == "yes" and not rsvp.is_meeting:
                self._promises.setdefault(rsvp.key, {})[rsvp.event.who] = rsvp
            else:
                self._promises.get(rsvp.key, {}).pop(rsvp.event.who, None)
        self._read = len(scene.events)
        self.guests, self.rooms = set(), []
        for key, promises in list(self._promises.items()):
            first = next(iter(promises.values()), None)
            if not first or first.end <= scene.tick:
                del self._promises[key]
            elif first.start <= scene.tick:
                self._hold(first.event.place, {*promises, first.event.host} - {""})

    def lanterns(self) -> list[Tile]:
        """Those that light the open air. A room has its own light."""
        loops = (tile for room in self.rooms for tile in self._trimmed(room).garlands[::2])
        return [tile for tile in loops if not self._roofs.covers(tile)]

    def draw_inside(self, surface: pygame.Surface, camera: Camera, seconds: float) -> None:
        """It goes behind the people, so that no garland hangs across a face."""
        visible = camera.visible().inflate(2 * SWAG, 2 * SWAG)
        for trimmings in map(self._trimmed, self.rooms):
            for x, y in filter(visible.collidepoint, trimmings.floor):
                flakes = _confetti((x * 7 + y * 13) % 11, camera.zoom)
                surface.blit(flakes, flakes.get_rect(center=camera.to_screen((x, y))))
            _hang(surface, camera, filter(visible.collidepoint, trimmings.garlands), seconds)

    def draw_in_the_air(self, surface: pygame.Surface, camera: Camera, seconds: float) -> None:
        """Music rises through a roof, and the front is hung, so that a party can be found from the street."""
        visible = camera.visible().inflate(2 * SWAG, 2 * SWAG)
        for trimmings in map(self._trimmed, self.rooms):
            front = (tile for tile in trimmings.front if self._roofs.hides(tile))
            _hang(surface, camera, filter(visible.collidepoint, front), seconds)
            for x, y in filter(visible.collidepoint, trimmings.garlands[1::3]):
                part = (seconds / 3 + x * 0.37 + y * 0.21) % 1
                note = icon("note", max(round(camera.zoom * 0.7 * math.sin(part * math.pi) ** 0.3), 1))
                at = camera.to_screen((x + 0.3 * math.sin(part * 9), y + 2 - 2 * part))
                surface.blit(note, note.get_rect(center=at))

    def _hold(self, place: Address, invited: set[str]) -> None:
        """It is wherever most of the guests are. One person makes no party, and danger ends one."""
        scene, town = self._scene, self._scene.content.town
        venue = building(place)
        if len(invited) < 2 or place not in town.places or any(within(at, venue) for at in scene.dangerous):
            return
        here = {name: scene.people[name].place for name in sorted(invited & scene.occupants[venue])}
        rooms = Counter(room for room in here.values() if room in town.places)
        largest = max(town.rooms(place) or [place], key=lambda room: len(town.floor(room)))
        self.rooms.append(max([largest, *rooms], key=rooms.__getitem__))
        self.guests.update(here)

    def _trimmed(self, room: Address) -> _Trimmings:
        if room not in self._trimmings:
            town = self._scene.content.town
            tiles = {tile for tile in town.places[room].tiles if town.place_at(tile) == room}
            roofed = set(filter(self._roofs.covers, town.places[building(room)].tiles))
            floor = town.floor(room)
            rows = range(min(_wide_rows(floor), default=0) - WALL, bounds(tiles).bottom - 1, APART)
            garlands = [tile for y in rows for tile in _loops(tiles, y)]
            front = list(_loops(roofed, max(_wide_rows(roofed), default=0) - 1))  # clear of a shop sign
            self._trimmings[room] = _Trimmings(floor, garlands, front)
        return self._trimmings[room]


def sway(name: str, seconds: float) -> tuple[int, int]:
    """How far the music moves a guest, in the sprite's pixels. Some are on the off beat."""
    return 0, -round(1.4 * abs(math.sin((seconds * BEAT + len(name) / 2) * math.pi)))


def _wide_rows(tiles: Collection[Tile]) -> list[int]:
    """Those that are most of the width, which leaves out passages and porches."""
    widths = Counter(y for _, y in tiles)
    return [y for y in widths if 2 * widths[y] > max(widths.values())]


def _loops(tiles: set[Tile], y: int) -> Iterator[Tile]:
    area = bounds(tiles)
    return ((x, y) for x in range(area.left, area.right, SWAG) if {(x, y), (x + SWAG - 1, y)} <= tiles)


def _hang(surface: pygame.Surface, camera: Camera, loops: Iterator[Tile], seconds: float) -> None:
    frames = animation("garland", camera.zoom)
    for x, y in loops:
        frame = frames[int(seconds * 4 + x) % len(frames)]
        surface.blit(frame, camera.area(pygame.Rect(x, y, SWAG, 1)))


@lru_cache(maxsize=32)
def _confetti(pattern: int, zoom: int) -> pygame.Surface:
    dice, flakes = random.Random(pattern), pygame.Surface((16, 16))
    flakes.set_colorkey("black")
    for _ in range(FLAKES):
        size = dice.choice(((2, 1), (1, 2), (1, 1)))
        flakes.fill(dice.choice(COLOURS), ((dice.randrange(15), dice.randrange(15)), size))
    return pygame.transform.scale_by(flakes, zoom)
