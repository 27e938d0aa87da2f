"""The whole town, small."""

from copy import copy

import pygame

from game.ui.view.camera import PIXELS, Camera
from game.ui.view.crowd import Crowd
from game.ui.view.labels import GOLD, INK, PAPER
from game.ui.view.sheets import Pictures, Sheet
from game.world.events import VISITOR
from game.world.town import Tile, Town

DETAIL = 900  # pixels along the longer side of the picture from which each size is made
HEIGHT = 170  # at the usual interface size; the dots grow with a taller one


class Minimap:
    def __init__(self, town: Town, pictures: Pictures) -> None:
        self._town, self._pictures = town, pictures
        self._whole: pygame.Surface | None = None
        self._scaled: dict[tuple[int, int], pygame.Surface] = {}

    def picture(self, size: tuple[int, int]) -> pygame.Surface:
        if size not in self._scaled:
            self._whole = self._whole or self._paint()
            fitted = [
                max(round(edge * self._scale(size)), 1) for edge in (self._town.width, self._town.height)
            ]
            if len(self._scaled) > 3:  # the window is being dragged to a new size
                self._scaled.clear()
            self._scaled[size] = pygame.transform.smoothscale(self._whole, fitted)
        return self._scaled[size]

    def draw(
        self, size: tuple[int, int], camera: Camera, crowd: Crowd, marked: str | None, aim: Tile | None
    ) -> pygame.Surface:
        scale, surface = self._scale(size), self.picture(size).copy()
        frame = pygame.Rect(*(edge * scale for edge in camera.visible()))
        pygame.draw.rect(surface, PAPER, frame.clip(surface.get_rect()), 1)
        dot = max(size[1] / HEIGHT, 1)
        special = {marked: GOLD, VISITOR: (232, 72, 72)}
        for name in sorted(crowd.figures, key=special.__contains__):
            centre = [(axis + 0.5) * scale for axis in crowd.figures[name].point]
            rings = (
                ((INK, 6), (PAPER, 5), (special[name], 3.5)) if name in special else ((INK, 3), (PAPER, 2))
            )
            for colour, radius in rings:
                pygame.draw.circle(surface, colour, centre, radius * dot)
        for colour, radius, width in ((INK, 8, 4), (GOLD, 7, 2)) if aim else ():
            centre = [(axis + 0.5) * scale for axis in aim or ()]
            pygame.draw.circle(surface, colour, centre, radius * dot, round(width * dot))
        return surface

    def tile(self, position: tuple[int, int], size: tuple[int, int]) -> Tile:
        x, y = (max(int(axis / self._scale(size)), 0) for axis in position)
        return min(x, self._town.width - 1), min(y, self._town.height - 1)

    def _scale(self, size: tuple[int, int]) -> float:
        return min(max(size[0], 1) / self._town.width, max(size[1], 1) / self._town.height)

    def _paint(self) -> pygame.Surface:
        tiles, pictures = pygame.Rect(0, 0, self._town.width, self._town.height), copy(self._pictures)
        pictures.rescale(min(max(DETAIL // max(tiles.size), 1), PIXELS))
        whole = pygame.Surface((tiles.width * pictures.scale, tiles.height * pictures.scale))
        whole.fill(pictures.background)
        whole.fblits(
            (pictures.scaled(id), at) for id, at in Sheet(pictures.art.layers).placed(pictures, tiles)
        )
        return whole
