"""Highlights, the walk marker and arrows."""

import math
from itertools import pairwise

import pygame
from pygame.typing import ColorLike

from game.ui.scene import Point
from game.ui.view.camera import Camera
from game.ui.view.labels import GOLD, INK, PAPER
from game.world.town import Tile


def brackets(surface: pygame.Surface, area: pygame.Rect, colour: ColorLike, zoom: int) -> None:
    """The four corners of a frame."""
    arm, thick = 4 * zoom, max(zoom, 2)
    for ink, drop in ((INK, thick // 2 + 1), (colour, 0)):
        for corner in ("topleft", "topright", "bottomleft", "bottomright"):
            for size in ((arm, thick), (thick, arm)):
                bar = pygame.Rect((0, 0), size).move_to(**{corner: getattr(area, corner)})
                pygame.draw.rect(surface, ink, bar.move(0, drop))


def ring(surface: pygame.Surface, figure: pygame.Rect, colour: ColorLike, zoom: int) -> None:
    """On the ground, round someone's feet."""
    picture = pygame.Surface((18, 9), pygame.SRCALPHA)
    pygame.draw.ellipse(picture, colour, picture.get_rect(), 1)
    surface.blit(pygame.transform.scale_by(picture, zoom), (figure.x - zoom, figure.bottom - 6 * zoom))


def target(surface: pygame.Surface, camera: Camera, tile: Tile, seconds: float) -> None:
    """Where the visitor is walking to."""
    pulse = round(1 + math.sin(seconds * 7)) * 2 * camera.zoom
    brackets(surface, camera.area(pygame.Rect(tile, (1, 1))).inflate(-pulse, -pulse), PAPER, camera.zoom)


def pointer(surface: pygame.Surface, camera: Camera, visitor: Point, aim: Tile, seconds: float) -> None:
    """It hangs over its aim. If that is off the screen, it stands by the visitor and shows the way."""
    bob, goal = math.sin(seconds * 4) * camera.zoom, pygame.Vector2(camera.to_screen(aim))
    if camera.visible().inflate(-2, -4).collidepoint(aim):
        heading, tip = pygame.Vector2(0, 1), goal - (0, 2.1 * camera.scale + bob)
    else:
        here = pygame.Vector2(camera.to_screen(visitor))
        heading = (goal - here).normalize() if goal != here else pygame.Vector2(0, 1)
        tip = here + heading * (2.4 * camera.scale + bob)
    corners = [tip, *(tip - heading.rotate(turn) * 10 * camera.zoom for turn in (-32, 32))]
    pygame.draw.polygon(surface, GOLD, corners)
    pygame.draw.polygon(surface, INK, corners, 2)


def arrow(
    surface: pygame.Surface,
    start: tuple[int, int],
    end: tuple[int, int],
    colour: ColorLike,
    progress: float = 1.0,
) -> None:
    """It bows to one side, so that there and back do not lie on each other."""
    first, last = pygame.Vector2(start), pygame.Vector2(end)
    if first == last or progress <= 0:
        return
    bow = first.lerp(last, 0.5) + (last - first).rotate(-90) * 0.2
    parts = (min(progress, 1) * step / 20 for step in range(21))
    points = [first.lerp(bow, part).lerp(bow.lerp(last, part), part) for part in parts]
    heading = pygame.Vector2(1, 0).rotate((points[-1] - points[-2]).as_polar()[1])
    for ink, extra in ((INK, 2), (colour, 0)):
        for a, b in pairwise(points[:-1]):
            pygame.draw.line(surface, ink, a, b, 4 + 2 * extra)
        tip = points[-1] + heading * 2 * extra
        barbs = [tip - heading.rotate(turn) * (17 + 3 * extra) for turn in (-27, 27)]
        pygame.draw.polygon(surface, ink, [tip, *barbs])
