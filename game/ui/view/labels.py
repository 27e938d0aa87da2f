"""Small pieces of writing that stand in the town."""

from functools import lru_cache

import pygame

from game.ui.kit.fonts import Colour, font
from game.ui.view.icons import icon

INK, PAPER, GOLD = (51, 34, 46), (255, 250, 240), (247, 213, 99)
GREEN, RED, AMBER = (70, 132, 67), (176, 58, 66), (190, 108, 40)


@lru_cache(maxsize=256)
def tag(text: str, size: int, colour: Colour = PAPER) -> pygame.Surface:
    """Outlined, to be read on any ground."""
    face = font(size, bold=True)
    text = face.fit(text, size * 24)
    light, dark = face.render(text, colour), face.render(text, INK)
    surface = pygame.Surface((light.width + 4, light.height + 4), pygame.SRCALPHA)
    surface.fblits([(dark, (x, y)) for x in (1, 2, 3) for y in (1, 2, 3, 4)] + [(light, (2, 2))])
    return surface


@lru_cache(maxsize=128)
def plate(name: str, status: str, colour: Colour, inside: int, size: int) -> pygame.Surface:
    """A place's name, whether one may go in, and how many have. Any of them may be left out."""
    face, pad = font(size, bold=True), size // 2
    parts = [face.render(face.fit(name, size * 20), PAPER)] if name else []
    if status:
        words = font(size - 2, bold=True).render(status, PAPER)
        pill = pygame.Surface((words.width + pad + 4, face.height - 2), pygame.SRCALPHA)
        pygame.draw.rect(pill, colour, pill.get_rect(), border_radius=4)
        pill.blit(words, words.get_rect(center=pill.get_rect().center))
        parts.append(pill)
    if inside:
        figure, count = icon("person", max(round(size / 12), 1)), face.render(str(inside), GOLD)
        both = pygame.Surface((figure.width + count.width, face.height), pygame.SRCALPHA)
        both.blit(figure, figure.get_rect(midleft=(0, both.height // 2)))
        both.blit(count, (figure.width, 0))
        parts.append(both)
    pad = pad if name else 2
    surface = pygame.Surface(
        (sum(part.width + pad for part in parts) + pad, face.height + 4), pygame.SRCALPHA
    )
    pygame.draw.rect(surface, (*INK, 215), surface.get_rect(), border_radius=6)
    x = pad
    for part in parts:
        x = surface.blit(part, part.get_rect(midleft=(x, surface.height // 2))).right + pad
    return surface


@lru_cache(maxsize=128)
def badge(name: str, zoom: int) -> pygame.Surface:
    """An icon in a little thought bubble."""
    surface = pygame.Surface((16, 17), pygame.SRCALPHA)
    for colour, inset in (((*INK, 200), 0), ((255, 246, 224), 1)):
        pygame.draw.rect(
            surface, colour, (inset, inset, 16 - 2 * inset, 15 - 2 * inset), border_radius=4 - inset
        )
        pygame.draw.rect(surface, colour, (6 + inset, 14, 4 - 2 * inset, 2 - inset))
    surface.fill((*INK, 200), (7, 16, 2, 1))
    surface.blit(icon(name), (2, 1))
    return pygame.transform.scale_by(surface, zoom)
