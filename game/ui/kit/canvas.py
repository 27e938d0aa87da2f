"""Drawing in layout units, which are pixels in a 1280x720 window at the usual interface size."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal

import pygame
from pygame import Rect, Surface

from game.language.window import tr
from game.ui.kit import theme
from game.ui.kit.fonts import Colour, Font, font
from game.ui.kit.theme import Style

Align = Literal["left", "centre", "right"]
Point = tuple[float, float]

CLEAR = (255, 0, 255)
_FRAME = (
    (theme.NIGHT, 2),
    (theme.WOOD_LIGHT, 2),
    (theme.WOOD, 3),
    (theme.WOOD_DARK, 2),
    (theme.SAND, 2),
    (theme.PAPER, 0),
)


class Canvas:
    def __init__(self, surface: Surface, scale: float) -> None:
        self.surface = surface
        self.scale = scale
        _plate.cache_clear()  # plates of the old size are of no more use, and the big ones are megabytes

    @property
    def area(self) -> Rect:
        return Rect(0, 0, self.surface.get_width() / self.scale, self.surface.get_height() / self.scale)

    def pixels(self, rect: Rect) -> Rect:
        scale = self.scale
        return Rect(
            round(rect.x * scale), round(rect.y * scale), round(rect.w * scale), round(rect.h * scale)
        )

    def font(self, style: Style) -> Font:
        return font(round(style.size * self.scale), style.bold, style.serif)

    def width(self, text: str, style: Style = theme.BODY) -> int:
        return int(self.font(style).width(tr(text)) / self.scale) + 2

    def wrap(self, text: str, width: int, style: Style = theme.BODY) -> list[str]:
        return self.font(style).wrap(tr(text), round(width * self.scale))

    def height(self, text: str, width: int, style: Style = theme.BODY) -> int:
        return len(self.wrap(text, width, style)) * style.line

    def text(self, rect: Rect, text: str, style: Style = theme.BODY, align: Align = "left") -> None:
        """One line, centred from top to bottom, and cut short if it is too long."""
        box, face, clip = self.pixels(rect), self.font(style), self.surface.get_clip()
        reach = style.size * self.scale / 2
        if not clip.top + reach <= box.centery <= clip.bottom - reach:
            return  # The edge of a list would slice through its letters.
        line = face.render(face.fit(tr(text), box.w), style.colour)
        spare = box.w - line.get_width()
        x = {"left": 0, "centre": spare // 2, "right": spare}[align]
        self.surface.blit(line, (box.x + x, box.centery - face.height // 2))

    def paragraph(self, rect: Rect, text: str, style: Style = theme.BODY, align: Align = "left") -> int:
        """As many wrapped lines as fit. Returns the height used."""
        lines = self.wrap(text, rect.w, style)
        room = max(rect.h // style.line, 1)
        if len(lines) > room:
            lines[room - 1 :] = [" ".join(lines[room - 1 : room + 1]) + "…"]
        for index, line in enumerate(lines):
            self.text(Rect(rect.x, rect.y + index * style.line, rect.w, style.line), line, style, align)
        return len(lines) * style.line

    def box(self, rect: Rect, fill: Colour, edge: Colour | None = None) -> None:
        self._layers(rect, ((edge, 2), (fill, 0)) if edge else ((fill, 0),))

    def frame(self, rect: Rect, padding: int = 22) -> Rect:
        """Parchment in a wooden frame. Returns the room inside."""
        self._layers(rect, _FRAME)
        return rect.inflate(-2 * padding, -2 * padding)

    def fill(self, rect: Rect, colour: Colour) -> None:
        self.surface.fill(colour, self.pixels(rect))

    def bar(self, rect: Rect, share: float, colour: Colour = theme.GREEN) -> None:
        self.box(rect, theme.RULE)
        if (width := round(rect.w * min(share, 1))) > 0:
            self.box(Rect(rect.topleft, (max(width, 6), rect.h)), colour)

    def line(self, start: Point, end: Point, colour: Colour, width: int = 2) -> None:
        ends = (pygame.Vector2(start) * self.scale, pygame.Vector2(end) * self.scale)
        pygame.draw.line(self.surface, colour, *ends, max(round(width * self.scale), 1))

    def dot(self, centre: Point, radius: float, colour: Colour) -> None:
        pygame.draw.aacircle(self.surface, colour, pygame.Vector2(centre) * self.scale, radius * self.scale)

    def picture(self, rect: Rect, image: Surface) -> None:
        """Centred. Pixel art is enlarged by a whole step wherever that nearly fills the room."""
        box = self.pixels(rect)
        fitted = _fitted(image, box.size)
        self.surface.blit(fitted, fitted.get_rect(center=box.center))

    def dim(self) -> None:
        self.surface.blit(_shade(self.surface.size))

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.pixels(rect).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def _layers(self, rect: Rect, layers: tuple[tuple[Colour, int], ...]) -> None:
        box = self.pixels(rect)
        if box.w > 0 and box.h > 0:
            self.surface.blit(_plate(box.size, layers, self.scale), box)


@lru_cache(maxsize=256)
def _plate(size: tuple[int, int], layers: tuple[tuple[Colour, int], ...], scale: float) -> Surface:
    """Nested boxes, each a colour and a thickness, with corners stepped like the town's pixel art."""
    plate = Surface(size)
    plate.fill(CLEAR)
    rect, step = plate.get_rect(), max(round(2 * scale), 1)
    steps = 2 if min(size) > 8 * step else 1
    for colour, thickness in layers:
        for across in range(steps + 1):
            plate.fill(colour, rect.inflate(-2 * step * across, -2 * step * (steps - across)))
        inset = round(thickness * scale)
        rect, steps = rect.inflate(-2 * inset, -2 * inset), 1
    plate.set_colorkey(CLEAR, pygame.RLEACCEL)
    return plate


@lru_cache(maxsize=128)
def _fitted(image: Surface, size: tuple[int, int]) -> Surface:
    factor = min(size[0] / max(image.get_width(), 1), size[1] / max(image.get_height(), 1))
    if int(factor) >= 0.8 * factor:
        return pygame.transform.scale_by(image, int(factor))
    sharp = pygame.transform.scale_by(image, int(factor) + 2)
    return pygame.transform.smoothscale_by(sharp, factor / (int(factor) + 2))


@lru_cache(maxsize=1)
def _shade(size: tuple[int, int]) -> Surface:
    shade = Surface(size, pygame.SRCALPHA)
    shade.fill((*theme.NIGHT, 130))
    return shade
