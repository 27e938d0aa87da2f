"""Small pictures, and which of them stands for an activity."""

import re
from functools import lru_cache

import pygame

from game.base.folders import ASSETS
from game.base.words import is_unspaced
from game.language.pack import every_language

_FRAMES = 6  # of an animation
_VAGUE = ("work", "rest", "play", None)


@lru_cache(maxsize=512)
def activity_icon(use: str, text: str = "") -> str | None:
    """By its use; where that says little ("working"), by the words of the activity."""

    def first(words: str) -> str | None:
        marked = " " + re.sub(r"\W+|$", ". ", words.lower())
        listed = (
            (name, stem)
            for pack in every_language()
            for name, stems in pack["icons"].items()
            for stem in stems.split()
        )
        return next(
            (name for name, stem in listed if (stem if is_unspaced(stem) else f" {stem}") in marked), None
        )

    by_use = first(use)
    return (first(text) or by_use) if by_use in _VAGUE else by_use


@lru_cache(maxsize=256)
def icon(name: str, zoom: int = 1) -> pygame.Surface:
    picture = pygame.image.load(ASSETS / "icons" / f"{name}.png").convert_alpha()
    return pygame.transform.scale(picture, (12 * zoom, 12 * zoom))


@lru_cache(maxsize=16)
def animation(name: str, zoom: int) -> list[pygame.Surface]:
    picture = pygame.image.load(ASSETS / "sprites" / "effects" / f"{name}.png").convert_alpha()
    sheet = pygame.transform.scale_by(picture, zoom)
    width = sheet.width // _FRAMES
    return [sheet.subsurface(frame * width, 0, width, sheet.height) for frame in range(_FRAMES)]
