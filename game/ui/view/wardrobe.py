"""People's sprites and portraits, put together from the parts in assets/sprites."""

import io
from enum import IntEnum
from functools import cache

import pygame

from game.content.content import Content
from game.content.map.art import Likeness
from game.ui.view.looks import DYES, PARTS, SPRITES, VISITOR_LOOK, Look, colour, look_of
from game.world.events import VISITOR

Facing = tuple[int, int]

DOWN, LEFT, RIGHT, UP = FACINGS = ((0, 1), (-1, 0), (1, 0), (0, -1))  # the rows of a sheet
WIDTH, HEIGHT = 16, 24
SHEET = pygame.Rect(0, 0, 80, 96)
PORTRAIT = pygame.Rect(80, 0, 48, 48)

_FOR_BED = {"hat": "none", "glasses": "none"}


class Pose(IntEnum):
    """The columns of a sheet."""

    STAND = 0
    STEP = 1
    OTHER_STEP = 2
    SIT = 3
    ASLEEP = 4


class Wardrobe:
    def __init__(self, content: Content) -> None:
        self._likenesses = content.art.likenesses if content.art else {}
        self._dressed: dict[tuple[str, bool], tuple[pygame.Surface, pygame.Surface]] = {}
        self._frames: dict[tuple[str, Facing, Pose, bool], pygame.Surface] = {}
        self._portraits: dict[tuple[str, int], pygame.Surface] = {}

    def look(self, name: str) -> Look:
        return VISITOR_LOOK if name == VISITOR else look_of(name, self._likenesses.get(name, Likeness()).look)

    def frame(
        self, name: str, facing: Facing = DOWN, pose: Pose = Pose.STAND, zoom: int = 1, in_bed: bool = False
    ) -> pygame.Surface:
        key, size = (name, facing, pose, in_bed), (WIDTH * zoom, HEIGHT * zoom)
        if key not in self._frames or self._frames[key].size != size:
            sheet = self._dress(name, in_bed)[0]
            width, height = sheet.width // len(Pose), sheet.height // len(FACINGS)
            cell = sheet.subsurface(pose * width, FACINGS.index(facing) * height, width, height)
            self._frames[key] = _fitted(cell, size)
        return self._frames[key]

    def portrait(self, name: str, size: int = 96) -> pygame.Surface:
        if (name, size) not in self._portraits:
            self._portraits[name, size] = _fitted(self._dress(name)[1], (size, size))
        return self._portraits[name, size]

    def _dress(self, name: str, in_bed: bool = False) -> tuple[pygame.Surface, pygame.Surface]:
        if (name, in_bed) not in self._dressed:
            likeness = self._likenesses.get(name, Likeness())
            sheet, portrait = _composed(self.look(name) | (_FOR_BED if in_bed else {}))
            if own := _decoded(likeness.sprite):
                sheet = own if own.width * SHEET.height == own.height * SHEET.width else _still(own)
                side = sheet.width // len(Pose)
                portrait = sheet.subsurface(0, 0, side, side)
            self._dressed[name, in_bed] = sheet, _decoded(likeness.portrait) or portrait
        return self._dressed[name, in_bed]


def likeness_of(look: Look) -> pygame.Surface:
    """The portrait of someone who is not yet in town."""
    return _composed(look)[1]


def _composed(look: Look) -> tuple[pygame.Surface, pygame.Surface]:
    figure = pygame.Surface(SHEET.union(PORTRAIT).size, pygame.SRCALPHA)
    keys = _part("keys")
    # Each part is dyed before it is laid on, since blush and lenses let what is beneath show through.
    dyes = [
        (keys.get_at((step, row)), shade)
        for row, key in enumerate(DYES)
        for step, shade in enumerate(_ramp(colour(look[key])))
    ]
    for name in ("body", *(f"{part}/{look[part]}" for part in PARTS if look[part] != "none")):
        layer = _part(name).copy()
        with pygame.PixelArray(layer) as pixels:
            for key, shade in dyes:
                pixels.replace(key, shade)
        figure.blit(layer)
    sheet, portrait = figure.subsurface(SHEET), figure.subsurface(PORTRAIT)
    return _outlined(sheet, (WIDTH, HEIGHT)), _outlined(portrait, PORTRAIT.size)


def _ramp(base: pygame.Color) -> list[pygame.Color]:
    """Shadows lean to plum and lights to gold, as in the town's own tiles."""
    dusk = pygame.Color(int(base.r * 0.6), int(base.g * 0.42), int(base.b * 0.54))
    return [dusk, base.lerp(dusk, 0.42), base, base.lerp((255, 240, 205), 0.26)]


def _outlined(picture: pygame.Surface, cell: tuple[int, int]) -> pygame.Surface:
    dark = picture.copy()
    dark.fill((70, 60, 70), special_flags=pygame.BLEND_RGB_MULT)
    dark.fill((26, 16, 28), special_flags=pygame.BLEND_RGB_ADD)
    result = pygame.Surface(picture.size, pygame.SRCALPHA)
    for left in range(0, picture.width, cell[0]):
        for top in range(0, picture.height, cell[1]):
            area = pygame.Rect((left, top), cell)
            result.set_clip(area)
            result.blits([(dark, area.move(step), area) for step in FACINGS] + [(picture, area, area)])
    result.set_clip(None)
    return result


def _still(picture: pygame.Surface) -> pygame.Surface:
    """One picture, in every frame of a sheet."""
    detail = min(max(picture.height // HEIGHT, 1), 6)
    frame = _fitted(picture, (WIDTH * detail, HEIGHT * detail))
    sheet = pygame.Surface((SHEET.width * detail, SHEET.height * detail), pygame.SRCALPHA)
    sheet.fblits([(frame, (x * frame.width, y * frame.height)) for x in Pose for y in range(len(FACINGS))])
    return sheet


def _fitted(picture: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    result = pygame.Surface(size, pygame.SRCALPHA)
    area = picture.get_rect().fit(result.get_rect())
    area.bottom = size[1]
    crisp = area.width >= 2 * picture.width or area.width == picture.width
    result.blit((pygame.transform.scale if crisp else pygame.transform.smoothscale)(picture, area.size), area)
    return result


def _decoded(png: bytes | None) -> pygame.Surface | None:
    try:
        return pygame.image.load(io.BytesIO(png)).convert_alpha() if png else None
    except pygame.error:
        return None  # `check` reports it; here the resident still gets a face


@cache
def _part(name: str) -> pygame.Surface:
    return pygame.image.load(SPRITES / f"{name}.png").convert_alpha()
