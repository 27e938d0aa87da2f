"""Settings, which take effect at once and are kept."""

from concurrent.futures import Future
from functools import partial

import pygame
from pygame import Rect

from game.language.pack import language, shipped_codes
from game.llm.connect import ModelChoice
from game.llm.models import NO_MODEL
from game.ui.hud.status import model_status
from game.ui.kit import theme
from game.ui.kit.layout import cut_right, cut_top
from game.ui.kit.rows import Row, Rows
from game.ui.kit.ui import ROW, Ui
from game.ui.panels.parts import explain, labelled
from game.ui.shell.keys import ACTIONS
from game.ui.shell.layers import Panel, buttons
from game.ui.shell.window import Window

_TABS = ("Game", "Model", "Keys")
_SCALES = ((0.85, "Small"), (1.0, "Usual"), (1.12, "Large"), (1.25, "Largest"))
_SWITCH = ((True, "On"), (False, "Off"))


class SettingsPanel(Panel):
    title = "Settings"
    size = (660, 460)

    def __init__(self, window: Window, tab: str = _TABS[0]) -> None:
        self.window, self.tab = window, tab
        self.binding: str | None = None  # the action that the next key will be given to
        self._models: Future[list[str]] | None = None
        self._lists = {tab: Rows("list") for tab in _TABS}

    def show(self, ui: Ui) -> None:
        if self.binding and (event := ui.take(pygame.KEYDOWN)):
            settled = event.key == pygame.K_ESCAPE or self.window.keys.bind(self.binding, event.key)
            self.binding = None if settled else self.binding
        super().show(ui)

    def body(self, ui: Ui, area: Rect) -> None:
        self.tab = ui.tabs(cut_top(area, ROW, 14), _TABS, self.tab)
        self.binding = self.binding if self.tab == "Keys" else None
        {"Game": self._game, "Model": self._model, "Keys": self._keys}[self.tab](ui, area)

    def closed(self) -> None:
        self.window.remember()

    def _game(self, ui: Ui, area: Rect) -> None:
        chosen = self.window.preferences
        chosen.scale = ui.choice(labelled(ui, area, "Interface size"), "scale", _SCALES, chosen.scale)
        if not self.window.screen.language:
            packs = [(code, language(code)["language.name"]) for code in shipped_codes()]
            chosen.language = ui.choice(labelled(ui, area, "Language"), "language", packs, chosen.language)
        full = self.window.display.full_screen
        if ui.choice(labelled(ui, area, "Full screen"), "full screen", _SWITCH, full) != full:
            self.window.display.switch_full_screen()
        chosen.muted = not ui.choice(labelled(ui, area, "Sound"), "sound", _SWITCH, not chosen.muted)
        row = labelled(ui, area, "Volume")
        ui.text(cut_right(row, 48), f"{chosen.volume:.0%}", theme.STRONG, "right")
        chosen.volume = ui.slider(row, "volume", chosen.volume)
        chosen.minimap = ui.choice(labelled(ui, area, "Minimap"), "minimap", _SWITCH, chosen.minimap)
        if (hints := ui.choice(labelled(ui, area, "Hints"), "hints", _SWITCH, chosen.hints)) != chosen.hints:
            chosen.hints, chosen.learned = hints, []

    def _model(self, ui: Ui, area: Rect) -> None:
        link = self.window.link
        self._models = self._models or link.installed()
        status = model_status(link)
        explain(ui, area, status.title, theme.STRONG.tinted(status.colour))
        explain(ui, area, status.detail)
        if link.stage == "installing":
            return
        if buttons(ui, area.copy(), "Set up whatever is missing"):
            self.window.preferences.declined_setup = False
            if link.choice.wants_none():
                self.window.remember(model=None)
            link.start(ModelChoice(None, link.choice.host) if link.choice.wants_none() else None, set_up=True)
            self.window.close_panels()
        area.h -= ROW + 14
        found = self._models.result() if self._models.done() and not self._models.exception() else []
        using = link.backend.name if link.backend else NO_MODEL
        rows = [
            Row(
                "No model" if name == NO_MODEL else name,
                tag="in use" if name == using else "",
                action=partial(self._use, name),
            )
            for name in (*found, NO_MODEL)
        ]
        self._lists["Model"].show(ui, area, rows)

    def _use(self, model: str) -> None:
        self.window.remember(model=model)
        self.window.link.start(ModelChoice(model, self.window.link.choice.host))

    def _keys(self, ui: Ui, area: Rect) -> None:
        keys, listing = self.window.keys, Rect(area.topleft, (area.w, area.h - ROW - 14))
        rows = [
            Row(
                does,
                tag="Press a key…" if action == self.binding else keys.label(action),
                accent=theme.RED if action == self.binding else theme.INK,
                action=partial(setattr, self, "binding", action),
            )
            for action, (_, does) in ACTIONS.items()
        ]
        self._lists["Keys"].show(ui, listing, rows)
        if buttons(ui, area, "Back to the usual keys"):
            keys.chosen.clear()
