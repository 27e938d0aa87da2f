"""What an object's state looks like, by how it was understood."""

import math
import random
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import Literal

import pygame

from game.language.pack import language
from game.ui.scene import Scene
from game.ui.view import labels
from game.ui.view.camera import Camera, bounds
from game.ui.view.icons import animation, icon
from game.ui.view.roofs import Roofs
from game.world.town import Thing
from game.world.world import IN_USE

Effect = Literal["fire", "smoke", "leak", "bunting", "sparkle", "steam", "scorch", "puddle", "odd"]

_MOST = 6  # tiles of one object that show its effect
_TAG = 28  # characters of a state that are shown over its object
_PUDDLE, _SOOT, _GLOW = (96, 160, 220, 140), (22, 16, 20), (72, 22, 0)
# Its frames a second, and how far below the middle of a tile its foot is.
_ANIMATED = {"fire": (11, 6), "leak": (11, 13), "bunting": (4, 6)}
# Puffs, how high they rise, and how pale they are.
_SMOKE = {"fire": (10, 64, 84), "smoke": (7, 44, 130), "steam": (3, 14, 250), "scorch": (2, 18, 130)}
_FLAMES = 8, 26  # how far flames reach beyond their object: to each side, and upwards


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


def extents(camera: Camera, shown: list[tuple[Thing, Effect]], roofs: Roofs) -> Iterator[pygame.Rect]:
    """What there is to see of each affliction, which nothing may cover."""
    for thing, effect in shown:
        area = camera.area(bounds(thing.tiles))
        if effect == "fire":
            across, up = (each * camera.zoom for each in _FLAMES)
            yield area.inflate(2 * across, 0).union(area.move(0, -up))
        elif effect != "steam" and not roofs.hides(thing.tiles[0]):
            yield area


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
            if effect == "fire" and index == 0:
                glow = _glow(round(math.sin(seconds * 9) + math.sin(seconds * 23)), zoom)
                surface.blit(glow, glow.get_rect(center=(x, y)), None, pygame.BLEND_RGB_ADD)
            if effect in _ANIMATED:
                (rate, foot), frames = _ANIMATED[effect], animation(effect, zoom)
                frame = frames[int(seconds * rate + index * 2) % len(frames)]
                surface.blit(frame, frame.get_rect(midbottom=(x, y + foot * zoom)))
            elif effect == "scorch":
                soot = _soot(sum(tile) % 4, zoom)
                surface.blit(soot, soot.get_rect(center=(x, y - 3 * zoom)))
            elif effect == "puddle":
                puddle = _puddle(sum(tile) % 4, zoom)
                surface.blit(puddle, puddle.get_rect(center=(x, y + 5 * zoom)))
            elif effect == "sparkle":
                for twinkle in range(2):
                    count, part = divmod(seconds * 1.3 + twinkle / 2 + index * 0.3, 1)
                    right, down = 6 * math.sin(count * 2.4 + twinkle * 3), 5 * math.cos(count * 1.7 + twinkle)
                    star = icon("sparkle", max(round(zoom * math.sin(part * math.pi)), 1))
                    surface.blit(star, star.get_rect(center=(x + right * zoom, y + (down - 3) * zoom)))


def draw_in_the_air(
    surface: pygame.Surface, camera: Camera, shown: list[tuple[Thing, Effect]], roofs: Roofs, seconds: float
) -> None:
    """Smoke and flames come through a roof, so that a fire can be seen from the street."""
    zoom = camera.zoom
    for thing, effect in shown:
        x, y = camera.area(bounds(thing.tiles)).midtop
        hidden = roofs.hides(thing.tiles[0])
        if effect == "fire" and hidden:
            draw_on_objects(surface, camera, [(thing, effect)], seconds)
        if effect in ("fire", "smoke") or (effect in _SMOKE and not hidden):
            puffs, rise, shade = _SMOKE[effect]
            for puff in range(puffs):
                part = (seconds * 0.42 + puff / puffs) % 1
                radius = round(2 + part * rise / 7)
                cloud = _puff(radius, shade + puff % 3 * 2, round((1 - part) * 8) * 24, zoom)
                right = math.sin(puff * 2.4 + part * 4) * (2 + part * 4) + part * rise / 6
                up = part * rise + (_FLAMES[1] if effect == "fire" else -3)
                surface.blit(cloud, cloud.get_rect(center=(x + right * zoom, y - up * zoom)))


@lru_cache(maxsize=16)
def _glow(flicker: int, zoom: int) -> pygame.Surface:
    """Firelight, to be added to the ground."""
    radius, rings = 40 + flicker, 8
    glow = pygame.Surface((2 * radius, 2 * radius))
    for ring in range(rings):
        colour = [channel * (ring + 1) // rings for channel in _GLOW]
        pygame.draw.circle(glow, colour, (radius, radius), radius * (1 - ring / rings))
    return pygame.transform.scale_by(glow, zoom)


@lru_cache(maxsize=16)
def _soot(shape: int, zoom: int) -> pygame.Surface:
    """Blackest in the middle, and ragged at the rim."""
    dice, soot = random.Random(shape), pygame.Surface((36, 36), pygame.SRCALPHA)
    middle = soot.get_rect().center
    for pixel in product(range(soot.width), range(soot.height)):
        depth = 1 - math.dist(pixel, middle) / middle[0] - dice.random() / 5
        soot.set_at(pixel, (*_SOOT, min(max(round(depth * 7), 0), 4) * 46))
    return pygame.transform.scale_by(soot, zoom)


@lru_cache(maxsize=16)
def _puddle(shape: int, zoom: int) -> pygame.Surface:
    puddle = pygame.Surface((22, 16), pygame.SRCALPHA)
    for blot in range(4):
        turn = shape + blot * 1.7
        pygame.draw.ellipse(puddle, _PUDDLE, (5 + 4 * math.cos(turn), 4 + 3 * math.sin(turn), 12, 8))
    return pygame.transform.scale_by(puddle, zoom)


@lru_cache(maxsize=256)
def _puff(radius: int, shade: int, alpha: int, zoom: int) -> pygame.Surface:
    puff = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    pygame.draw.circle(puff, (shade - 22, shade - 26, shade - 16, alpha), (radius, radius), radius)
    pygame.draw.circle(puff, (shade, shade - 4, shade, alpha), (radius - 1, radius - 1), radius - 1)
    return pygame.transform.scale_by(puff, zoom)
