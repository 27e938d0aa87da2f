"""The title screen, over a town that drifts by."""

import math
import random
from functools import partial
from pathlib import Path

from pygame import Rect

from game.base.folders import ASSETS
from game.content.content import Content
from game.content.loading.load import load, towns
from game.language.window import tr
from game.narration.wording import count, when
from game.store.play import Playthrough
from game.store.reading import SaveInfo, fresh_path, list_saves
from game.ui.hud.status import banner, model_status, status_chip
from game.ui.kit import theme
from game.ui.kit.layout import centred, cut_bottom, cut_top
from game.ui.kit.ui import ROW, Ui
from game.ui.news import phrases
from game.ui.panels import menu
from game.ui.panels.consent import offer_set_up
from game.ui.panels.forge import ForgePanel
from game.ui.panels.new_game import NewGame
from game.ui.panels.saves import save_picker
from game.ui.panels.settings import SettingsPanel
from game.ui.scene import Scene
from game.ui.screens.arriving import ArrivingScreen
from game.ui.screens.live import resume
from game.ui.screens.replay import ReplayScreen
from game.ui.shell.chore import chore
from game.ui.shell.layers import Screen
from game.ui.shell.window import Window
from game.ui.view.town_view import TownView
from game.world.clock import HOUR, midnight
from game.world.commands import Arrive

RECORDINGS = ASSETS / "recordings"

_LOGO = theme.Style(58, theme.WOOD_DARK, bold=True, serif=True)


class TitleScreen(Screen):
    focus = ""

    def __init__(self, window: Window) -> None:
        self.window = window
        self._saves, self._recordings = list_saves(), list_saves(RECORDINGS)
        self._backdrop = chore(load)
        self._view: TownView | None = None
        self._age = 0.0

    def update(self, seconds: float) -> None:
        offer_set_up(self.window)
        if self._view is None and self._backdrop.done() and not self._backdrop.exception():
            scene = Scene(self._backdrop.result())
            scene.tick = midnight(scene.tick) + 15 * HOUR
            self._view = TownView(scene)
            self._view.labels = False
        if self._view:
            self._age += 0 if self.window.panels else seconds
            town, turn = self._view.scene.content.town, self._age / 70
            spot = (town.width * (0.5 + 0.25 * math.sin(turn)), town.height * (0.5 - 0.2 * math.cos(turn)))
            self._view.camera.look_at(spot, at_once=True)
            self._view.update(seconds)

    def draw(self, ui: Ui) -> None:
        if self._view:
            self._view.camera.zoom = max(round(2 * ui.scale), 1)
            self._view.draw(ui.surface, self._view.scene.tick)
        else:
            super().draw(ui)

    def show(self, ui: Ui) -> None:
        choices = self._choices()
        rect = centred(ui.area, 400, 174 + menu.STEP * len(choices) + 24 * bool(self._saves))
        rect.x = ui.area.w // 14
        area = ui.frame(rect, 30)
        ui.text(cut_top(area, 70, 0), "Smallville", _LOGO, "centre")
        ui.text(
            cut_top(area, 24, 8), "A town that remembers, and talks", theme.BODY.tinted(theme.FADED), "centre"
        )
        ui.fill(cut_top(area, 2, 18).inflate(-200, 0), theme.RULE)
        menu.column(ui, area, choices)
        for last in self._saves[:1]:
            left_off = tr(
                "Last played: {scenario}, {when}", scenario=last.scenario or last.town, when=when(last.tick)
            )
            ui.text(cut_top(area, 22), left_off, theme.Style(13, theme.FADED), "centre")
        for recording in self._recordings[:1]:
            self._offer(ui, recording)

        status, corner = model_status(self.window.link), Rect(ui.area.right - 430, 10, 420, 300)
        if status.urgent:
            banner(ui, corner, status)
        elif status_chip(ui, Rect(corner.right - 224, corner.y, 224, 28), status):
            self.window.open(SettingsPanel(self.window, "Model"))

    def _offer(self, ui: Ui, recording: SaveInfo) -> None:
        """The one way to see what a model makes of the town before downloading any."""
        hours = count(round((recording.tick - recording.start) / HOUR), "game hour")
        text = tr(
            "{hours}, recorded with {model}. Watching needs no download.",
            hours=hours,
            model=phrases.model(recording.model),
        )
        rect = Rect(0, 0, 360, 146 + ui.height(text, 316, theme.SMALL))
        rect.bottomright = ui.area.inflate(-48, -48).bottomright
        area = ui.frame(rect)
        ui.text(cut_top(area, 18, 0), "A RECORDING", theme.LABEL.tinted(theme.RED))
        ui.text(cut_top(area, 30, 2), recording.scenario or recording.town, theme.HEADING)
        if ui.button(cut_bottom(area, ROW + 4), "Watch the recording"):
            self._replay(recording.path)
        ui.paragraph(area, text, theme.SMALL)

    def _choices(self) -> menu.Choices:
        window, saves = self.window, self._saves
        choices: menu.Choices = {"Continue": partial(resume, window, saves[0].path)} if saves else {}
        return choices | {
            "New game": lambda: window.open(NewGame(window, towns(), self._begin)),
            "Forge a story": lambda: window.open(ForgePanel(window, towns(), self._begin)),
            "Load": lambda: window.open(save_picker("Load", saves, partial(resume, window))),
            "Replays": lambda: window.open(save_picker("Replays", saves, self._replay, self._recordings)),
            "Settings": lambda: window.open(SettingsPanel(window)),
            "Quit": window.quit,
        }

    def _begin(self, content: Content, arrival: Arrive | None = None) -> None:
        link, path = self.window.link, fresh_path(content.scenario.name or content.town.name)
        seed = random.randrange(1_000_000) if content.scenario.mystery else 0  # a new crime each time
        play = Playthrough.new(content, path, link.backend, seed=seed, depth=link.depth)
        self.window.go(ArrivingScreen(self.window, play, arrival))

    def _replay(self, path: Path) -> None:
        self.window.go(screen := ReplayScreen(self.window, path))
        if path.parent == RECORDINGS:
            screen.open_on_best_story()
