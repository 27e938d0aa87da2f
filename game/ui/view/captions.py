"""All that is read rather than seen, which the night does not dim: signs, names, emotes and icons."""

import math
from collections.abc import Container, Iterable
from dataclasses import dataclass

import pygame

from game.base.words import given_name
from game.ui.view import labels
from game.ui.view.crowd import Figure
from game.ui.view.icons import activity_icon, icon
from game.ui.view.wardrobe import RIGHT, UP
from game.world.events import VISITOR

SIGN_STEPS = (0, -1, 1, -2, 2)  # in its own heights
POP = 0.15  # seconds for which a new emote is larger


@dataclass
class Captions:
    """One frame's worth. Each takes its room in turn, and is left out if it would cover another or a face."""

    surface: pygame.Surface
    zoom: int
    people: dict[str, pygame.Rect]
    taken: list[pygame.Rect]

    def sign(self, plate: pygame.Surface, area: pygame.Rect) -> None:
        """It steps up or down to keep clear."""
        obstacles = [*self.taken, *self.people.values()]
        spots = (area.move(0, rows * (area.height + 2)) for rows in SIGN_STEPS)
        if spot := next((each for each in spots if each.collidelist(obstacles) < 0), None):
            self.surface.blit(plate, spot)
            self.taken.append(spot)

    def emote(self, figures: Iterable[Figure]) -> None:
        """Beside the head, since a bubble may be above it, and on the side where it hides less."""
        for figure in figures:
            if figure.gesture:
                area, size = self.people[figure.person.name], max(round(self.zoom * 0.7), 1)
                picture = labels.badge(figure.gesture.emote, size + (figure.gesture.age < POP))
                behind = -1 if figure.facing == RIGHT else 1
                spots = [
                    picture.get_rect(center=(area.centerx + side * 12 * self.zoom, area.top + 5 * self.zoom))
                    for side in (behind, -behind)
                ]
                at = min(spots, key=lambda spot: len(spot.collidelistall([*self._faces(), *self.taken])))
                self.taken.append(self.surface.blit(picture, at))

    def name(
        self, figures: Iterable[Figure], pointed: Container[str | None], size: int, seconds: float
    ) -> None:
        zoom, faces = self.zoom, self._faces()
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

    def _faces(self) -> list[pygame.Rect]:
        zoom = self.zoom
        return [
            pygame.Rect(at.x + 3 * zoom, at.y + 6 * zoom, 10 * zoom, 7 * zoom) for at in self.people.values()
        ]

    def _put(
        self, picture: pygame.Surface, area: pygame.Rect, faces: list[pygame.Rect], bob: int = 0
    ) -> None:
        core = area.inflate(-4, -8)
        if core.collidelist(self.taken) < 0 and core.collidelist(faces) < 0:
            self.surface.blit(picture, area.move(0, bob))
            self.taken.append(area)


def _icon(figure: Figure) -> str | None:
    person = figure.person
    if figure.gesture or figure.festive:  # they have an emote or a hat instead
        return None
    if person.alarm:
        return "alarm"
    if figure.walking or person.name == VISITOR:
        return None
    if person.talk is not None:
        return "talk"
    return "wait" if person.wait else activity_icon(person.use, person.act.text if person.act else "")
