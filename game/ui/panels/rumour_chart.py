"""One story on a map of the town: each person pinned near where they heard it."""

import math
from bisect import bisect_right
from operator import attrgetter

import pygame
from pygame import Rect, Surface, Vector2

from game.lab.measures.stories import Story, Telling
from game.ui.kit import theme
from game.ui.kit.ui import Ui
from game.ui.news import phrases
from game.ui.panels.parts import face
from game.ui.play.watch import Watch
from game.ui.scene import Scene
from game.ui.view.marks import arrow
from game.world.clock import Tick
from game.world.events import Moved
from game.world.town import Tile

_CELL = (84, 76)  # the room that a pin keeps to itself, with its name
_PIN = 40


class Chart:
    def __init__(self, watch: Watch, story: Story) -> None:
        self.watch, self.story = watch, story
        self.tellings = [telling for telling in story.tellings if telling.first]
        learned = {story.origin: story.tick} | story.knowers
        for telling in self.tellings:
            learned.setdefault(telling.teller, telling.tick)
        self._tiles = {name: _tile_at(watch.scene, name, tick) for name, tick in learned.items()}
        self._laid_out: tuple[Rect, Surface, dict[str, Vector2]] | None = None
        self._settled = (Surface((0, 0)), 0, Surface((0, 0)))  # a backdrop, a count of tellings, both drawn

    def latest(self, told: float) -> Telling | None:
        return self.tellings[math.ceil(told) - 1] if told > 0 else None

    def draw(self, ui: Ui, area: Rect, told: float) -> None:
        if self._laid_out is None or self._laid_out[0] != ui.pixels(area):
            self._laid_out = (ui.pixels(area), *self._lay_out(ui, area))
        box, backdrop, pins = self._laid_out
        shown = self.tellings[: math.ceil(told)]
        if self._settled[:2] != (backdrop, len(shown)):
            self._settled = (backdrop, len(shown), backdrop.copy())
            for telling in shown[:-1]:
                self._arrow(
                    ui, self._settled[2], box.topleft, pins[telling.teller], pins[telling.hearer], None
                )
        ui.surface.blit(self._settled[2], box)
        for telling in shown[-1:]:
            flown = min((told - len(shown) + 1) * 2, 1)
            self._arrow(ui, ui.surface, (0, 0), pins[telling.teller], pins[telling.hearer], flown)
        knowing = {self.story.origin, *(each.teller for each in shown)}
        knowing.update(each.hearer for index, each in enumerate(shown) if told - index >= 0.5)
        for name, pin in pins.items():
            if name in knowing:
                self._pin(ui, pin, name)

    def _arrow(
        self,
        ui: Ui,
        onto: Surface,
        corner: tuple[int, int],
        start: Vector2,
        end: Vector2,
        flown: float | None,
    ) -> None:
        """The one in flight is gold, and those that have landed are red."""
        x, y = start * ui.scale - corner
        to_x, to_y = end.move_towards(start, _PIN * 0.75) * ui.scale - corner
        colour, progress = (theme.RED, 1.0) if flown is None else (theme.GOLD, flown)
        arrow(onto, (round(x), round(y)), (round(to_x), round(to_y)), colour, progress)

    def _pin(self, ui: Ui, centre: Vector2, name: str) -> None:
        rect = Rect(0, 0, _PIN, _PIN)
        rect.center = round(centre.x), round(centre.y)
        ui.box(rect.inflate(4, 4), theme.GOLD if name == self.story.origin else theme.CREAM, theme.WOOD_DARK)
        ui.picture(rect.inflate(-2, -2), face(self.watch, name))
        label = Rect(0, 0, min(ui.width(phrases.first_name(name), theme.LABEL) + 8, _CELL[0] - 2), 18)
        label.midtop = rect.midbottom
        ui.box(label, theme.NIGHT)
        ui.text(label, phrases.first_name(name), theme.LABEL.tinted(theme.CREAM), "centre")

    def _lay_out(self, ui: Ui, area: Rect) -> tuple[Surface, dict[str, Vector2]]:
        backdrop = Surface(ui.pixels(area).size)
        backdrop.fill(theme.SAND)
        town = self.watch.view.town_picture(backdrop.get_size()).copy()
        town.set_alpha(150)
        drawn = backdrop.blit(town, town.get_rect(center=backdrop.get_rect().center))
        pygame.draw.rect(backdrop, theme.RULE, backdrop.get_rect(), 2)

        across, down = max(area.w // _CELL[0] - 1, 1), max(area.h // _CELL[1], 1)
        while across * down < len(self._tiles):  # closer together, sooner than one on top of another
            across, down = (across + 1, down) if area.w / across > area.h / down else (across, down + 1)
        free = [
            Vector2(
                area.x + (x + 0.5 + y % 2 / 2) * area.w / (across + 0.5), area.y + (y + 0.4) * area.h / down
            )
            for x in range(across)
            for y in range(down)
        ]
        tile = drawn.w / self.watch.scene.content.town.width
        pins: dict[str, Vector2] = {}
        for name, (x, y) in self._tiles.items():
            true = (Vector2(drawn.topleft) + Vector2(x, y) * tile) / ui.scale + area.topleft
            pins[name] = min(free, key=true.distance_to)
            free.remove(pins[name])
        return backdrop, pins


def _tile_at(scene: Scene, name: str, tick: Tick) -> Tile:
    for index in reversed(range(bisect_right(scene.events, tick, key=attrgetter("tick")))):
        move = scene.events[index]
        if isinstance(move, Moved) and move.who == name:
            return move.path[min(tick - move.tick, len(move.path) - 1)]
    return scene.tile(name) or (0, 0)
