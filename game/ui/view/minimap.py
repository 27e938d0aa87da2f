"""The whole town, small."""

import pygame

from game.ui.view.camera import Camera
from game.ui.view.crowd import Crowd
from game.ui.view.labels import GOLD, INK, PAPER
from game.ui.view.sheets import VOID, Pictures
from game.world.events import VISITOR
from game.world.town import Tile, Town


class Minimap:
    def __init__(self, town: Town, pictures: Pictures) -> None:
        self._town, self._pictures = town, pictures
        self._dots: pygame.Surface | None = None
        self._scaled: dict[tuple[int, int], pygame.Surface] = {}

    def draw(self, size: tuple[int, int], camera: Camera, crowd: Crowd, marked: str | None) -> pygame.Surface:
        scale = self._scale(size)
        if size not in self._scaled:
            self._dots = self._dots or self._a_dot_a_tile()
            sharp = pygame.transform.scale_by(self._dots, max(int(scale) + 1, 1))
            fitted = max(round(self._town.width * scale), 1), max(round(self._town.height * scale), 1)
            self._scaled = {
                **dict(list(self._scaled.items())[-2:]),
                size: pygame.transform.smoothscale(sharp, fitted),
            }
        surface = self._scaled[size].copy()
        frame = pygame.Rect(*(edge * scale for edge in camera.visible()))
        pygame.draw.rect(surface, PAPER, frame.clip(surface.get_rect()), 1)
        special = {marked: GOLD, VISITOR: (232, 72, 72)}
        for name in sorted(crowd.figures, key=special.__contains__):
            centre = [(axis + 0.5) * scale for axis in crowd.figures[name].point]
            radius = 3 if name in special else 2
            pygame.draw.circle(surface, INK, centre, radius + 1)
            pygame.draw.circle(surface, special.get(name, PAPER), centre, radius)
        return surface

    def tile(self, position: tuple[int, int], size: tuple[int, int]) -> Tile:
        x, y = (max(int(axis / self._scale(size)), 0) for axis in position)
        return min(x, self._town.width - 1), min(y, self._town.height - 1)

    def _scale(self, size: tuple[int, int]) -> float:
        return min(max(size[0], 1) / self._town.width, max(size[1], 1) / self._town.height)

    def _a_dot_a_tile(self) -> pygame.Surface:
        """Each cell takes the average colour of its topmost picture that covers much of it."""
        dots = pygame.Surface((self._town.width, self._town.height))
        dots.fill(VOID)
        art, originals = self._pictures.art, self._pictures.originals
        colours = {
            id: pygame.transform.average_color(picture, consider_alpha=True)[:3]
            for id, picture in originals.items()
            if pygame.transform.average_color(picture)[3] > 110
        }
        width, height = art.tile_size
        for layer in art.layers:
            for y, row in enumerate(layer.cells):
                for x, id in enumerate(row):
                    if id in colours:
                        dots.set_at((x, y), colours[id])
            for stamp in layer.stamps:
                picture = originals[stamp.picture]
                size = max(picture.width // width, 1), max(picture.height // height, 1)
                dots.blit(
                    pygame.transform.smoothscale(picture, size), (stamp.at[0] // width, stamp.at[1] // height)
                )
        return dots
