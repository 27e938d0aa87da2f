"""People's sprites and portraits, put together from the parts in assets/sprites."""

import io
from enum import IntEnum, StrEnum, auto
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


class Expression(StrEnum):
    """The files in assets/sprites/expressions. A calm face is the resident's own."""

    CALM = auto()
    CHEERFUL = auto()
    HURT = auto()
    ANGRY = auto()
    SMITTEN = auto()
    ASHAMED = auto()
    STARTLED = auto()


class Wardrobe:
    def __init__(self, content: Content) -> None:
        self._likenesses = content.art.likenesses if content.art else {}
        self._dressed: dict[tuple[str, bool], pygame.Surface] = {}
        self._frames: dict[tuple[str, Facing, Pose, bool], pygame.Surface] = {}
        self._portraits: dict[tuple[str, int, Expression], pygame.Surface] = {}

    def look(self, name: str) -> Look:
        return VISITOR_LOOK if name == VISITOR else look_of(name, self._likenesses.get(name, Likeness()).look)

    def frame(
        self, name: str, facing: Facing = DOWN, pose: Pose = Pose.STAND, zoom: int = 1, in_bed: bool = False
    ) -> pygame.Surface:
        key, size = (name, facing, pose, in_bed), (WIDTH * zoom, HEIGHT * zoom)
        if key not in self._frames or self._frames[key].size != size:
            sheet = self._sheet(name, in_bed)
            width, height = sheet.width // len(Pose), sheet.height // len(FACINGS)
            cell = sheet.subsurface(pose * width, FACINGS.index(facing) * height, width, height)
            self._frames[key] = _fitted(cell, size)
        return self._frames[key]

    def portrait(self, name: str, size: int = 96, expression: Expression = Expression.CALM) -> pygame.Surface:
        """A picture of their own stays as it is, whatever they feel."""
        key = name, size, expression
        if key not in self._portraits:
            picture = self._own_portrait(name) or likeness_of(self.look(name), expression)
            self._portraits[key] = _fitted(picture, (size, size))
        return self._portraits[key]

    def _sheet(self, name: str, in_bed: bool) -> pygame.Surface:
        if (name, in_bed) not in self._dressed:
            look = self.look(name) | (_FOR_BED if in_bed else {})
            sheet = self._own_sheet(name) or _outlined(_composed(look).subsurface(SHEET), (WIDTH, HEIGHT))
            self._dressed[name, in_bed] = sheet
        return self._dressed[name, in_bed]

    def _own_sheet(self, name: str) -> pygame.Surface | None:
        own = _decoded(self._likenesses.get(name, Likeness()).sprite)
        return _still(own) if own and own.width * SHEET.height != own.height * SHEET.width else own

    def _own_portrait(self, name: str) -> pygame.Surface | None:
        portrait = _decoded(self._likenesses.get(name, Likeness()).portrait)
        if not portrait and (sheet := self._own_sheet(name)):
            side = sheet.width // len(Pose)
            return sheet.subsurface(0, 0, side, side)
        return portrait


def likeness_of(look: Look, expression: Expression = Expression.CALM) -> pygame.Surface:
    """The portrait of anyone with this look."""
    return _outlined(_composed(look, expression).subsurface(PORTRAIT), PORTRAIT.size)


def _composed(look: Look, expression: Expression = Expression.CALM) -> pygame.Surface:
    """A sheet, with the portrait beside it."""
    figure = pygame.Surface(SHEET.union(PORTRAIT).size, pygame.SRCALPHA)
    keys = _part("keys")
    # Each part is dyed before it is laid on, since blush and lenses let what is beneath show through.
    dyes = [
        (keys.get_at((step, row)), shade)
        for row, key in enumerate(DYES)
        for step, shade in enumerate(_ramp(colour(look[key])))
    ]
    files = {part: f"{part}/{look[part]}" for part in PARTS if look[part] != "none"}
    if expression is not Expression.CALM:
        files["eyes"] = f"expressions/{expression}"
    for name in ("body", *files.values()):
        layer = _part(name).copy()
        with pygame.PixelArray(layer) as pixels:
            for key, shade in dyes:
                pixels.replace(key, shade)
        figure.blit(layer)
    return figure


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
