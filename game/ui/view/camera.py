"""Which part of the town is on screen."""

import math
from collections.abc import Collection
from functools import lru_cache

import pygame

from game.ui.scene import Point
from game.world.town import Tile

PIXELS = 16  # along a tile's edge at zoom 1; maps with other tile sizes are scaled to match
ZOOMS = range(1, 7)
EASE = 7.0  # how briskly it closes on whom it follows, a second


class Camera:
    def __init__(self, extent: tuple[int, int], centre: Point) -> None:
        self.extent = extent  # the map, in tiles
        self.centre: Point = centre
        self.size = (1280, 720)  # of the surface last drawn on
        self.zoom = 3
        self.following: str | None = None
        self._goal: Point | None = None
        self._begun = False

    @property
    def scale(self) -> int:
        """Screen pixels along a tile's edge."""
        return PIXELS * self.zoom

    @property
    def origin(self) -> tuple[int, int]:
        """The screen's top left corner, in zoomed pixels from the map's."""
        return _origin(self.centre, self.size, self.extent, self.scale)

    def follow(self, name: str | None) -> None:
        self.following, self._goal = name, None

    def look_at(self, point: Point, *, at_once: bool = False) -> None:
        """Stops following."""
        self.following, self._goal = None, point
        if at_once:
            self.centre = point[0], point[1]

    def pan(self, right: float, down: float) -> None:
        """By screen pixels. Stops following."""
        x, y = self._clamped(self.centre)
        self.look_at(self._clamped((x + right / self.scale, y + down / self.scale)), at_once=True)

    def zoom_by(self, steps: int, anchor: tuple[int, int] | None = None) -> None:
        """A free camera keeps what is under `anchor`, a screen position, where it is."""
        zoom = min(max(self.zoom + steps, ZOOMS[0]), ZOOMS[-1])
        if anchor is None or self.following:
            self.zoom = zoom
            return
        right, down = anchor[0] - self.size[0] / 2, anchor[1] - self.size[1] / 2
        x, y = self._clamped(self.centre)
        shift = 1 / self.scale - 1 / (PIXELS * zoom)
        self.zoom = zoom
        self.look_at((x + right * shift, y + down * shift), at_once=True)

    def update(self, seconds: float, followed: Point | None) -> None:
        goal = followed or self._goal
        if goal:
            (x, y), (goal_x, goal_y) = self._clamped(self.centre), self._clamped(goal)
            # A long way is a cut: a sweep across town would be a blur, and bake all that lies between.
            # So is the first frame, which may be the only one.
            far = math.hypot(goal_x - x, goal_y - y) * self.scale > max(self.size)
            part = 1 - math.exp(-EASE * seconds) if self._begun and not far else 1
            self.centre = x + (goal_x - x) * part, y + (goal_y - y) * part
        self._begun = True

    def to_screen(self, point: Point) -> tuple[int, int]:
        """The middle of the tile."""
        left, top = self.origin
        return round((point[0] + 0.5) * self.scale) - left, round((point[1] + 0.5) * self.scale) - top

    def area(self, tiles: pygame.Rect) -> pygame.Rect:
        """On the screen."""
        left, top = self.origin
        return pygame.Rect(*(edge * self.scale for edge in tiles)).move(-left, -top)

    def to_tile(self, position: tuple[int, int]) -> Tile:
        left, top = self.origin
        return (position[0] + left) // self.scale, (position[1] + top) // self.scale

    def visible(self) -> pygame.FRect:
        """In tiles."""
        left, top = self.origin
        return pygame.FRect(*(edge / self.scale for edge in (left, top, *self.size)))

    def _clamped(self, point: Point) -> Point:
        return _clamped(point, self.size, self.extent, self.scale)


def _clamped(point: Point, size: tuple[int, int], extent: tuple[int, int], scale: int) -> Point:
    """The nearest centre that shows nothing beyond the map. A map smaller than the screen is centred."""

    def axis(index: int) -> float:
        half = min(size[index] / scale, extent[index]) / 2
        return min(max(point[index] + 0.5, half), extent[index] - half) - 0.5

    return axis(0), axis(1)


@lru_cache(maxsize=1)  # it is asked for by everything that is drawn
def _origin(centre: Point, size: tuple[int, int], extent: tuple[int, int], scale: int) -> tuple[int, int]:
    x, y = _clamped(centre, size, extent, scale)
    return round((x + 0.5) * scale - size[0] / 2), round((y + 0.5) * scale - size[1] / 2)


def bounds(tiles: Collection[Tile]) -> pygame.Rect:
    across, down = [x for x, _ in tiles] or [0], [y for _, y in tiles] or [0]
    return pygame.Rect(min(across), min(down), max(across) - min(across) + 1, max(down) - min(down) + 1)
