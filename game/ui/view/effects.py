"""What an object's state looks like, by how it was understood."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

import pygame

from game.language.pack import language
from game.ui.scene import Scene
from game.ui.view import labels
from game.ui.view.camera import Camera, bounds
from game.ui.view.icons import icon
from game.ui.view.looks import SPRITES
from game.ui.view.roofs import Roofs
from game.world.town import Thing
from game.world.world import IN_USE

Effect = Literal["fire", "smoke", "leak", "bunting", "sparkle", "steam", "scorch", "puddle", "odd"]

_FRAMES = 6
_MOST = 6  # tiles of one object that show its effect
_TAG = 28  # characters of a state that are shown over its object
_STAINS = {"scorch": (28, 20, 22, 150), "puddle": (96, 160, 220, 140)}


def afflicted(scene: Scene, camera: Camera) -> Iterator[tuple[Thing, Effect]]:
    """The objects on screen that have something to show."""
    visible, things = camera.visible().inflate(8, 8), scene.content.town.things
    for address, state in scene.states.items():
        thing = things.get(address)
        if not (thing and thing.tiles and visible.collidepoint(thing.tiles[0])) or state == thing.state:
            continue
        if state != IN_USE:
            yield thing, language()["natures"].get(scene.natures.get(address), {}).get("look", "odd")
        elif {"cook", "wash"} & {*thing.uses}:
            yield thing, "steam"


def tags(
    scene: Scene, camera: Camera, shown: list[tuple[Thing, Effect]], roofs: Roofs, size: int
) -> Iterator[tuple[pygame.Surface, pygame.Rect]]:
    """A state in its own words, unless its effect says it all."""
    for thing, effect in shown:
        if effect not in ("fire", "leak", "steam") and camera.zoom > 1 and not roofs.hides(thing.tiles[0]):
            state = scene.state(thing.address)
            tag = labels.tag(state if len(state) <= _TAG else f"{state[:_TAG].rstrip()}…", size, labels.GOLD)
            yield tag, tag.get_rect(midbottom=camera.area(bounds(thing.tiles)).midtop)


def draw_on_objects(
    surface: pygame.Surface, camera: Camera, shown: list[tuple[Thing, Effect]], seconds: float
) -> None:
    zoom = camera.zoom
    for thing, effect in shown:
        for index, tile in enumerate(thing.tiles[:: math.ceil(len(thing.tiles) / _MOST)]):
            x, y = camera.to_screen(tile)
            if effect in ("fire", "leak", "bunting"):
                frame = int(seconds * (4 if effect == "bunting" else 11) + index * 2) % _FRAMES
                rise = {"fire": 21, "leak": 11, "bunting": 18}[effect]
                surface.blit(_frames(effect, zoom)[frame], (x - 8 * zoom, y - rise * zoom))
            elif effect in _STAINS:
                stain = _stain(effect, sum(tile) % 4, zoom)
                surface.blit(stain, stain.get_rect(center=(x, y + 5 * zoom * (effect == "puddle"))))
            elif effect == "sparkle":
                for twinkle in range(2):
                    count, part = divmod(seconds * 1.3 + twinkle / 2 + index * 0.3, 1)
                    right, down = 6 * math.sin(count * 2.4 + twinkle * 3), 5 * math.cos(count * 1.7 + twinkle)
                    star = icon("sparkle", max(round(zoom * math.sin(part * math.pi)), 1))
                    surface.blit(star, star.get_rect(center=(x + right * zoom, y + (down - 3) * zoom)))


def draw_in_the_air(
    surface: pygame.Surface, camera: Camera, shown: list[tuple[Thing, Effect]], roofs: Roofs, seconds: float
) -> None:
    """Smoke rises through a roof, so that a fire can be seen from the street."""
    zoom = camera.zoom
    for thing, effect in shown:
        x, y = camera.area(bounds(thing.tiles)).midtop
        hidden = roofs.hides(thing.tiles[0])
        if effect in ("fire", "smoke") or (effect == "steam" and not hidden):
            puffs, rise, shade = (
                (3, 14, 250) if effect == "steam" else (7, 44, 84 if effect == "fire" else 130)
            )
            for puff in range(puffs):
                part = (seconds * 0.42 + puff / puffs) % 1
                radius = round(2 + part * rise / 7)
                cloud = _puff(radius, shade + puff % 3 * 2, round((1 - part) * 8) * 24, zoom)
                right = math.sin(puff * 2.4 + part * 4) * (2 + part * 4) + part * rise / 6
                up = part * rise + (10 if effect == "fire" else -3)
                surface.blit(cloud, cloud.get_rect(center=(x + right * zoom, y - up * zoom)))


@lru_cache(maxsize=8)
def _frames(effect: str, zoom: int) -> list[pygame.Surface]:
    picture = pygame.image.load(SPRITES / "effects" / f"{effect}.png").convert_alpha()
    sheet = pygame.transform.scale(picture, (_FRAMES * 16 * zoom, 24 * zoom))
    return [sheet.subsurface(frame * 16 * zoom, 0, 16 * zoom, 24 * zoom) for frame in range(_FRAMES)]


@lru_cache(maxsize=32)
def _stain(effect: str, shape: int, zoom: int) -> pygame.Surface:
    stain = pygame.Surface((22, 16), pygame.SRCALPHA)
    for blot in range(4):
        turn = shape + blot * 1.7
        pygame.draw.ellipse(stain, _STAINS[effect], (5 + 4 * math.cos(turn), 4 + 3 * math.sin(turn), 12, 8))
    return pygame.transform.scale_by(stain, zoom)


@lru_cache(maxsize=256)
def _puff(radius: int, shade: int, alpha: int, zoom: int) -> pygame.Surface:
    puff = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    pygame.draw.circle(puff, (shade - 22, shade - 26, shade - 16, alpha), (radius, radius), radius)
    pygame.draw.circle(puff, (shade, shade - 4, shade, alpha), (radius - 1, radius - 1), radius - 1)
    return pygame.transform.scale_by(puff, zoom)
