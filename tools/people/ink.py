"""Pictures as dictionaries from pixel to letter, and the colour that each letter stands for."""

import textwrap
from collections.abc import Iterable, Mapping

import pygame
from pygame.typing import ColorLike

Pixel = tuple[int, int]
Shape = set[Pixel]
Drawing = dict[Pixel, str]

# Deep, shade, base and light of skin, hair, top, trim and legs. The game swaps these for a look's own.
KEYS = {
    "zSsx": ("#96583c", "#c88a64", "#e8b088", "#f8d0ac"),
    "jHhi": ("#40241c", "#603828", "#845034", "#ac7448"),
    "uTty": ("#203c70", "#30589c", "#447cc8", "#70a4e4"),
    "qRre": ("#782028", "#a83438", "#d45048", "#f08068"),
    "kLlv": ("#24402c", "#345c3c", "#487c50", "#68a068"),
}
FIXED = {
    "o": "#2e2233",
    "w": "#fffaf0",
    "W": "#d9d2d0",
    "b": "#5b3a32",
    "B": "#855a42",
    "m": "#a8454a",
    "g": "#f2c14e",
    "G": "#c98b32",
    "n": "#4a4558",
    "a": "#bfe3ee",
    "p": "#f0606050",
    "P": "#f0485088",
    "f": "#ffffff48",
}
INKS = FIXED | {
    letter: ink for letters, ramp in KEYS.items() for letter, ink in zip(letters, ramp, strict=True)
}


def grid(text: str, top: int = 0, left: int = 0) -> Drawing:
    """Rows of letters, apart by spaces or lines. A dot is clear."""
    rows = enumerate(textwrap.dedent(text).split())
    return {(left + x, top + y): letter for y, row in rows for x, letter in enumerate(row) if letter != "."}


def centred(text: str, top: int, width: int = 16) -> Drawing:
    drawing: Drawing = {}
    for y, row in enumerate(text.split()):
        drawing |= grid(row, top + y, (width - len(row)) // 2)
    return drawing


def moved(drawing: Drawing, right: int, down: int) -> Drawing:
    return {(x + right, y + down): letter for (x, y), letter in drawing.items()}


def mirrored(drawing: Drawing, width: int) -> Drawing:
    return {(width - 1 - x, y): letter for (x, y), letter in drawing.items()}


def inked(shape: Iterable[Pixel], letter: str) -> Drawing:
    return dict.fromkeys(shape, letter)


def painted(drawing: Drawing, size: Pixel, inks: Mapping[str, ColorLike] = INKS) -> pygame.Surface:
    surface = pygame.Surface(size, pygame.SRCALPHA)
    for pixel, letter in drawing.items():
        surface.set_at(pixel, inks[letter])
    return surface
