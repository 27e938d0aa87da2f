"""All that is read rather than seen, which the night does not dim: signs, names and activity icons."""

import math
from collections.abc import Container, Iterable
from dataclasses import dataclass

import pygame

from game.base.words import given_name
from game.ui.view import labels
from game.ui.view.crowd import Figure
from game.ui.view.icons import activity_icon, icon
from game.ui.view.wardrobe import UP
from game.world.events import VISITOR


@dataclass
class Captions:
    """One frame's worth. Each takes its room in turn, and is left out if it would cover another or a face."""

    surface: pygame.Surface
    zoom: int
    people: dict[str, pygame.Rect]
    taken: list[pygame.Rect]

    def sign(self, plate: pygame.Surface, area: pygame.Rect) -> None:
        if area.collidelist(self.taken) < 0:
            clear = area.collidelist(list(self.people.values())) < 0
            plate.set_alpha(255 if clear else 70)
            self.surface.blit(plate, area)
            if clear:
                self.taken.append(area)

    def name(
        self, figures: Iterable[Figure], pointed: Container[str | None], size: int, seconds: float
    ) -> None:
        zoom = self.zoom
        faces = [
            pygame.Rect(at.x + 3 * zoom, at.y + 6 * zoom, 10 * zoom, 7 * zoom) for at in self.people.values()
        ]
        for figure in sorted(figures, key=lambda figure: figure.person.name not in pointed):
            person, area = figure.person, self.people[figure.person.name]
            under = {"midtop": (area.centerx, area.bottom - 3)}
            if person.name in pointed:
                tag = labels.tag(person.label, size, labels.GOLD)
                self._put(tag, tag.get_rect(**under), [])
            elif zoom > 1 and person.name != VISITOR and not figure.in_bed:  # two in a bed read as one name
                tag = labels.tag(given_name(person.label), size)
                self._put(tag, tag.get_rect(**under), faces)
            if person.asleep and not figure.walking:
                snore = icon("sleep", max(zoom - 1, 1))
                at = snore.get_rect(midbottom=(area.right - 2 * zoom, area.top + 4 * zoom))
                self._put(snore, at, faces, round(math.sin(seconds * 1.5 + figure.point[0]) * zoom))
            elif person.wants_a_word:
                mark = labels.tag("!", 9 * zoom, labels.GOLD)
                at = mark.get_rect(midbottom=(area.centerx, area.top + 4 * zoom))
                self._put(mark, at, [], round(math.sin(seconds * 5) * zoom))
            elif doing := _icon(figure):
                badge = labels.badge(doing, max(round(zoom * 0.55), 1))
                bob = round(math.sin(seconds * (12 if doing == "alarm" else 2) + figure.point[0]) * zoom / 2)
                # Aside, when it would cover the very thing that they are busy with.
                right, down = (11, 8) if figure.facing == UP else (0, 2)
                at = badge.get_rect(midbottom=(area.centerx + right * zoom, area.top + down * zoom))
                self._put(badge, at, [] if doing == "alarm" else faces, bob)

    def _put(
        self, picture: pygame.Surface, area: pygame.Rect, faces: list[pygame.Rect], bob: int = 0
    ) -> None:
        core = area.inflate(-4, -8)
        if core.collidelist(self.taken) < 0 and core.collidelist(faces) < 0:
            self.surface.blit(picture, area.move(0, bob))
            self.taken.append(area)


def _icon(figure: Figure) -> str | None:
    person = figure.person
    if person.alarm:
        return "alarm"
    if figure.walking or person.name == VISITOR:
        return None
    if person.talk is not None:
        return "talk"
    return "wait" if person.wait else activity_icon(person.use, person.act.text if person.act else "")
