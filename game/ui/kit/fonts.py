"""Text in any script. Each run of characters is drawn in the first face that has them."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame
import pygame.freetype

from game.base.folders import ASSETS

Colour = tuple[int, int, int]

_OURS = ASSETS / "fonts"
# For what the main face lacks. The Chinese one has Japanese too.
_NOTO = ("Sans", "SansHebrew", "SansArabic", "SansGeorgian", "SansSC", "SansKR", "Emoji")
_RIGHT_TO_LEFT = {"Hebrew": "Hebr", "Arabic": "Arab"}
_LONGEST = 2000  # characters in a drawn line: a wider surface could not be shown, and might not be made

# A line may break after a space, and between the characters of scripts that have no spaces.
_WORDS = re.compile(r"[\u2e80-\u9fff][、。，！？；：”）」]*\s*|[^\s\u2e80-\u9fff]+\s*|\s+")
_WORDS_OR_MARK = re.compile(r"\w(?:.*\w)?|.")
_MIRRORED = str.maketrans("()[]{}<>", ")(][}{><")


class Font:
    def __init__(self, size: int, bold: bool, serif: bool) -> None:
        self._size = size
        self._files = _faces(bold, serif)
        self._main = _face(self._files[0], size)
        self.height: int = self._main.get_height()

    def render(self, text: str, colour: Colour | pygame.Color) -> pygame.Surface:
        """One line, `height` tall. The surface is shared, so copy it before changing it."""
        return _rendered(self, text, (colour[0], colour[1], colour[2]))

    def width(self, text: str) -> int:
        return _measured(self, text)

    def wrap(self, text: str, width: int) -> list[str]:
        return list(_wrapped(self, text, width))

    def fit(self, text: str, width: int) -> str:
        """The text, cut short with an ellipsis if it is too wide."""
        if self.width(text) <= width:
            return text
        return text[: self.fitting(text, width - self.width("…"))].rstrip() + "…"

    def fitting(self, text: str, width: int) -> int:
        """How many of the first characters fit."""
        low, high = 0, min(len(text), max(width, 0))
        while low < high:
            middle = (low + high + 1) // 2
            low, high = (middle, high) if self.width(text[:middle]) <= width else (low, middle - 1)
        return low

    def carets(self, text: str) -> Callable[[int], int]:
        """How far from the line's left the caret is, after so many characters."""
        placed, x = [], 0
        for run in self._runs(text):
            placed.append((run, x))
            x += self._width(run.file, run.text)

        def caret(count: int) -> int:
            shown = sum(map(_shows, text[:count]))
            for run, left in placed:
                if run.start < shown <= run.start + len(run.text) or run.start == shown == 0:
                    part = self._width(run.file, run.text[: shown - run.start])
                    return left + (self._width(run.file, run.text) - part if run.leftward else part)
            return 0

        return caret

    def _width(self, file: Path, text: str) -> int:
        return _face(file, self._size).size(text)[0]

    def _runs(self, text: str) -> list["_Run"]:
        """From the left."""
        text = text[:_LONGEST]
        if text.isascii() and text.isprintable():
            return [_Run(self._files[0], text, 0, False)]
        runs: list[tuple[Path, str]] = []
        for char in filter(_shows, text):
            # A space stays in a right-to-left run, or its words would come out in the wrong order.
            stays = runs and char == " " and _script(runs[-1][0])
            file = runs[-1][0] if stays else next((f for f in self._files if _has(f, char)), self._files[0])
            if runs and runs[-1][0] == file:
                runs[-1] = (file, runs[-1][1] + char)
            else:
                runs.append((file, char))
        return _in_order(runs)


class _Run(NamedTuple):
    file: Path
    text: str
    start: int  # among the line's characters that show
    leftward: bool


def _in_order(runs: list[tuple[Path, str]]) -> list[_Run]:
    """A line whose first letter is Hebrew or Arabic runs leftward, but for other words and numbers."""
    leftward = next((bool(_script(file)) for file, text in runs if any(map(str.isalpha, text))), False)
    placed, start = [], 0
    for file, text in runs:
        for part in _WORDS_OR_MARK.findall(text) if leftward and not _script(file) else [text]:
            is_mark = leftward and len(part) == 1 and not part.isalnum()
            placed.append(
                _Run(
                    file,
                    part.translate(_MIRRORED) if is_mark else part,
                    start,
                    is_mark or bool(_script(file)),
                )
            )
            start += len(part)
    return placed[::-1] if leftward else placed


@cache
def font(size: int, bold: bool = False, serif: bool = False) -> Font:
    """`size` is in pixels to the em."""
    return Font(max(size, 4), bold, serif)


@lru_cache(maxsize=1024)
def _rendered(font: Font, text: str, colour: Colour) -> pygame.Surface:
    line = pygame.Surface((font.width(text), font.height), pygame.SRCALPHA)
    x = 0
    for run in font._runs(text):
        face = _face(run.file, font._size)
        if width := face.size(run.text)[0]:
            line.blit(face.render(run.text, True, colour), (x, font._main.get_ascent() - face.get_ascent()))
            x += width
    return line


@lru_cache(maxsize=8192)
def _measured(font: Font, text: str) -> int:
    return sum(font._width(run.file, run.text) for run in font._runs(text))


@lru_cache(maxsize=2048)
def _wrapped(font: Font, text: str, width: int) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in _WORDS.findall(paragraph):
            if line and font.width((line + word).rstrip()) > width:
                lines.append(line.rstrip())
                line = ""
            line += word
            while len(line) > 1 and font.width(line.rstrip()) > width:
                cut = max(font.fitting(line, width), 1)
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line.rstrip())
    return tuple(lines)


def _shows(char: str) -> bool:
    # SDL raises on NUL and on lone surrogates, and draws a box for a joiner or a variation selector.
    return unicodedata.category(char) not in ("Cc", "Cs", "Cf", "Zl", "Zp") and char not in "\ufe0e\ufe0f"


def _faces(bold: bool, serif: bool) -> list[Path]:
    main = "Lora-Bold" if serif else "Nunito-ExtraBold" if bold else "Nunito-SemiBold"
    return [_OURS / f"{main}.ttf", *(file for name in _NOTO for file in _OURS.glob(f"Noto{name}[-.]*tf"))]


def _script(file: Path) -> str:
    return next((code for name, code in _RIGHT_TO_LEFT.items() if name in file.name), "")


@cache
def _face(file: Path, size: int) -> pygame.Font:
    pygame.font.init()
    face = pygame.Font(file, size)
    if script := _script(file):
        face.set_script(script)
        face.set_direction(pygame.DIRECTION_RTL)
    return face


@cache
def _has(file: Path, char: str) -> bool:
    return _glyphs(file).get_metrics(char) != [None]


@cache
def _glyphs(file: Path) -> pygame.freetype.Font:
    """Only FreeType's own interface tells a missing glyph from the box that is drawn for it."""
    pygame.freetype.init()
    return pygame.freetype.Font(file, 12)
