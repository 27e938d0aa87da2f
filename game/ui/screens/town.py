"""What a live town and a replay share: the view, the camera's controls and the panels that only look."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.lab.chronicle import Tale
from game.language.window import speak, tr
from game.ui.hud import clock
from game.ui.hud.toolbar import toolbar
from game.ui.kit import theme
from game.ui.kit.layout import cut_left, cut_right, cut_top
from game.ui.kit.overlay import Overlay
from game.ui.kit.rows import Row
from game.ui.kit.ui import Ui
from game.ui.news import phrases
from game.ui.panels.acquaintance import Acquaintance
from game.ui.panels.chronicle import Chronicle
from game.ui.panels.gazette import GazettePanel
from game.ui.panels.help import Guide, Help
from game.ui.panels.inspector import Inspector
from game.ui.panels.menu import Choices, Menu
from game.ui.panels.parts import face
from game.ui.panels.picker import Picker
from game.ui.panels.rumours import RumourMap
from game.ui.panels.settings import SettingsPanel
from game.ui.panels.venture import VenturePanel
from game.ui.play.watch import Watch
from game.ui.shell.keys import SHORTCUT
from game.ui.shell.layers import Screen
from game.ui.view import minimap
from game.ui.view.town_view import Pick
from game.world.commands import Command
from game.world.events import VISITOR

PAN = 700  # screen pixels a second
ZOOM_EVERY = 0.15  # seconds: one swipe on a trackpad is dozens of turns of the wheel
SIDE = 224  # the width of the columns left and right


class TownScreen(Screen):
    speeds: tuple[int, ...]  # game minutes a second
    guide: Guide

    def __init__(self, watch: Watch) -> None:
        self.watch, self.window, self.scene, self.view = watch, watch.window, watch.scene, watch.view
        self.speed, self.paused = self.speeds[0], False
        self.language = self.scene.content.language
        speak(self.language)
        self.now = float(self.scene.tick)  # between ticks, for smooth walking
        self.occupied: list[Rect] = []  # by the widgets, where a click is not meant for the town
        self.overlay = Overlay()
        self._zoomed_for = 1.0
        self._since_zoom = ZOOM_EVERY
        window, camera = self.window, self.view.camera
        self.actions: dict[str, Callable[[], object]] = {
            "menu": lambda: window.open(Menu("Paused", self.menu())),
            "mind": partial(self.with_nearest, self.inspect),
            "find": self._find,
            "rumours": lambda: window.open(RumourMap(watch)),
            "gazette": lambda: window.open(GazettePanel(watch)),
            "chronicle": lambda: window.open(Chronicle(watch, self.retell)),
            "help": lambda: window.open(Help(window.keys, self.actions, self.guide)),
            "pause": lambda: self.set_speed(self.speed if self.paused else 0),
            "slower": partial(self._shift_speed, -1),
            "faster": partial(self._shift_speed, 1),
            "zoom in": partial(camera.zoom_by, 1),
            "zoom out": partial(camera.zoom_by, -1),
            "roofs": lambda: setattr(self.view, "roofs", not self.view.roofs),
            "minimap": partial(self._switch, "minimap"),
            "mute": partial(self._switch, "muted"),
        }
        if self.scene.content.scenario.venture:
            self.actions["venture"] = self.open_books

    @property
    def stopped(self) -> bool:
        return self.paused or any(isinstance(panel, Menu) for panel in self.window.panels)

    def menu(self) -> Choices:
        window = self.window
        return {
            "Settings": lambda: window.open(SettingsPanel(window)),
            "How to play": self.actions["help"],
            "Title screen": window.go_home,
            "Quit": window.quit,
        }

    def act(self, action: str) -> None:
        if action in self.actions:
            self.actions[action]()

    def with_nearest(self, action: Callable[[str], object]) -> None:
        for person in self.watch.residents()[:1]:
            action(person.name)

    def inspect(self, name: str, actions: Choices | None = None) -> None:
        page = Inspector if self.watch.all_seeing else Acquaintance
        self.window.open(page(self.watch, name, actions or {}))

    def retell(self, tale: Tale) -> None:
        """Replays a story from the chronicle."""
        raise NotImplementedError

    def open_books(self, send: Callable[[Command], bool] | None = None) -> None:
        if venture := self.scene.content.scenario.venture:
            self.window.open(VenturePanel(self.watch, venture, send))

    def set_speed(self, speed: int) -> None:
        self.speed, self.paused = speed or self.speed, not speed

    def pan(self, seconds: float) -> None:
        if heading := self.window.heading():
            stride = PAN * seconds * self.window.ui.scale * (2 if self.window.hurrying else 1)
            self.view.camera.pan(heading[0] * stride, heading[1] * stride)

    def update(self, seconds: float) -> None:
        self._since_zoom += seconds
        self.view.discreet = not self.watch.all_seeing
        self.view.update(seconds)
        self.window.sound.update(seconds, self.view)
        if not self.window.covered:
            self.watch.notices.update(seconds)

    def draw(self, ui: Ui) -> None:
        # A bigger window shows the same stretch of town, larger.
        fit = ui.scale / self.window.preferences.scale
        self.view.camera.zoom_by(int(3 * fit) - int(3 * self._zoomed_for))
        self._zoomed_for, self.view.text_scale = fit, ui.scale
        self.view.hover = None if self.window.panels else self._pointed_at(ui)
        self.view.draw(ui.surface, self.now)

    def show(self, ui: Ui) -> None:
        self.overlay.show(ui, partial(self._lay_out, ui))
        self.view.keep_clear = [ui.pixels(rect) for rect in self.occupied]
        if event := ui.take(pygame.KEYDOWN):
            if not event.mod & SHORTCUT:
                self.act("menu" if event.key == pygame.K_ESCAPE else self.window.keys.action(event.key) or "")
        elif ui.event and (pick := self._pointed_at(ui)):
            if (turned := ui.wheel(ui.area)) and self._since_zoom >= ZOOM_EVERY:
                self._since_zoom = 0.0
                self.view.camera.zoom_by(1 if turned > 0 else -1, self._mouse(ui))
            elif (second := ui.clicked(ui.area, pygame.BUTTON_RIGHT)) or ui.clicked(ui.area):
                self.click(pick, second)

    def hud(self, ui: Ui, left: Rect, middle: Rect, right: Rect) -> None:
        """Draws into three columns, cutting off what it uses."""
        raise NotImplementedError

    def click(self, pick: Pick, second: bool) -> None:
        if pick.person and pick.person != VISITOR:
            self.inspect(pick.person)
        else:
            self.view.camera.look_at(pick.tile)

    def close(self) -> None:
        self.window.sound.hush()

    def show_clock(self, ui: Ui, column: Rect, note: str, pace: float = 1.0) -> None:
        rect = cut_top(column, clock.HEIGHT)
        chosen = clock.clock_card(
            ui, rect, self.scene.tick, note, self.speeds, 0 if self.paused else self.speed, pace
        )
        if chosen is not None:
            self.set_speed(chosen)
        self.occupied.append(rect)

    def show_minimap(self, ui: Ui, column: Rect) -> None:
        if not self.window.preferences.minimap:
            return
        size = ui.pixels(Rect(0, 0, column.w - 12, minimap.HEIGHT)).size
        picture = self.view.minimap(size)
        rect = cut_top(column, round(picture.get_height() / ui.scale) + 12, 6)
        ui.box(rect, theme.WOOD, theme.NIGHT)
        at = picture.get_rect(center=ui.pixels(rect).center)
        ui.surface.blit(picture, at)
        if ui.clicked(rect):
            x, y = self._mouse(ui)
            self.view.camera.look_at(self.view.minimap_tile((x - at.x, y - at.y), size))
        self.occupied.append(rect)

    def show_notices(self, ui: Ui, column: Rect) -> None:
        clear = [Rect(*(edge / ui.scale for edge in area)) for area in self.view.spectacles]
        self.occupied += self.watch.notices.show(ui, column, clear)

    def show_toolbar(self, ui: Ui, *lit: str) -> Rect:
        rect, chosen = toolbar(ui, self.window.keys, self.actions, lit)
        self.occupied.append(rect)
        self.act(chosen or "")
        return rect

    def whereabouts(self) -> str:
        following = self.view.camera.following
        if following and following != VISITOR:
            return tr("Following {name}", name=phrases.first_name(following))
        return phrases.brief(self.scene.content.town.place_at(self.watch.centre())) or "Outdoors"

    def _lay_out(self, ui: Ui) -> list[Rect]:
        self.occupied = []
        middle = ui.area.inflate(-20, -20)
        middle.h -= 76
        left, right = cut_left(middle, SIDE, 14), cut_right(middle, SIDE, 14)
        self.hud(ui, left, middle.inflate(min(560 - middle.w, 0), 0), right)
        return self.occupied

    def _find(self) -> None:
        rows = [
            Row(
                person.label,
                f"{phrases.doing(self.scene, person)}  ·  {phrases.where(person.place)}",
                style=theme.STRONG,
                picture=face(self.watch, person.name),
                action=partial(self.watch.follow, person.name),
            )
            for person in self.watch.residents()
        ]
        self.window.open(Picker("Find and follow", "A name, a place or an activity", rows))

    def _shift_speed(self, steps: int) -> None:
        self.set_speed(self.speeds[min(max(self.speeds.index(self.speed) + steps, 0), len(self.speeds) - 1)])

    def _switch(self, preference: str) -> None:
        setattr(self.window.preferences, preference, not getattr(self.window.preferences, preference))
        self.window.remember()

    def _mouse(self, ui: Ui) -> tuple[int, int]:
        return round(ui.mouse[0] * ui.scale), round(ui.mouse[1] * ui.scale)

    def _pointed_at(self, ui: Ui) -> Pick | None:
        if not ui.area.collidepoint(ui.mouse) or any(rect.collidepoint(ui.mouse) for rect in self.occupied):
            return None
        return self.view.pick(self._mouse(ui))
