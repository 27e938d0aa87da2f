"""Forging a story from a sentence, and playing it."""

from collections.abc import Callable
from concurrent.futures import Future

import pygame
from pygame import Rect

from game.content.content import Content
from game.content.loading.load import TownInfo, load
from game.forge.loop import LONGEST
from game.language.window import tr
from game.ui.kit import theme
from game.ui.kit.field import Field
from game.ui.kit.layout import cut_bottom, cut_right, cut_top
from game.ui.kit.rows import Row, Rows
from game.ui.kit.ui import ROW, Ui
from game.ui.panels.parts import explain
from game.ui.panels.settings import SettingsPanel
from game.ui.shell.chore import chore
from game.ui.shell.forging import Forging
from game.ui.shell.layers import Panel, buttons
from game.ui.shell.window import Window

_COLOURS = {"planner": theme.BLUE, "designer": theme.GREEN, "critic": theme.PLUM, "you": theme.WOOD}
_INVITATION = (
    "Describe a story in one sentence: something to run for weeks, a gathering, an accident or a rumour."
)
_EXAMPLES = ("Someone starts a bakery", "A surprise birthday party", "A rumour of buried gold")
_AHEAD = "A planner, a designer and a critic will make it playable, which takes a minute or two."
_NO_MODEL = "The forge needs a model, and there is none yet. The stories under New game need none."


class ForgePanel(Panel):
    title = "Forge a story"
    size = (900, 580)
    focus = "sentence"

    def __init__(self, window: Window, towns: list[TownInfo], begin: Callable[[Content], object]) -> None:
        self.window, self.towns, self._begin = window, towns, begin
        self.town = 0
        self.sentence = Field("sentence", hint="What is the story?", limit=LONGEST)
        self.wish = Field("criticism", hint="Something to change? Say so, and press Enter.", limit=LONGEST)
        self.forging: Forging | None = None
        self._list = Rows("progress", lead=72, follow=True)
        self._loading: Future[Content] | None = None
        self._next_focus = ""  # for a widget that is not on show until the next frame

    def update(self, seconds: float) -> None:
        self.focus, self._next_focus = self._next_focus or self.focus, ""
        if (forging := self.forging) and forging.busy:
            forging.update()
            if not (forging.busy or (forging.file and self.wish.text)):
                self.focus = "Play" if forging.file else self.sentence.name
        if self._loading and self._loading.done():
            loaded, self._loading = self._loading, None
            self._begin(loaded.result())

    def body(self, ui: Ui, area: Rect) -> None:
        if self.forging and (self.forging.busy or self.forging.file):
            self._show_draft(ui, area, self.forging)
        else:
            self._show_start(ui, area)

    def closed(self) -> None:
        if self.forging:
            self.forging.abandon()

    def _show_start(self, ui: Ui, area: Rect) -> None:
        explain(ui, area, _INVITATION, theme.BODY)
        top = cut_top(area, ROW)
        picker = cut_right(top, 200, 10)
        entered = self.sentence.show(ui, top)
        names = [(index, town.name) for index, town in enumerate(self.towns)]
        self.town = ui.choice(picker, "town", names, self.town)
        if example := ui.chips(cut_top(area, 28, 12), _EXAMPLES):
            self.sentence.set(example)
            self.focus = self.sentence.name
        ready = self.window.link.backend is not None
        pressed = buttons(ui, area, "Forge" if ready else "Get a model")
        self._show_log(ui, area, _AHEAD if ready else _NO_MODEL)
        if not ready and (pressed or entered):
            self.window.open(SettingsPanel(self.window, "Model"))
        elif (pressed or entered) and self.sentence.value:
            self.forging = Forging(self.sentence.value, self.towns[self.town].path, self.window.link.backend)
            self._next_focus = self.wish.name

    def _show_draft(self, ui: Ui, area: Rect, forging: Forging) -> None:
        ui.text(cut_top(area, 24, 10), f"“{self.sentence.value}”", theme.STRONG)
        foot = cut_bottom(area, ROW + 2, 10)
        corner = cut_right(foot, 120, 10)
        if self.wish.show(ui, foot) and self.wish.value and not self._loading:
            forging.wish(self.wish.value)
            self.wish.set("")
        if forging.busy or self._loading:
            dots = "." * (1 + pygame.time.get_ticks() // 350 % 3)
            ui.text(corner.move(20, 0), ("Forging" if forging.busy else "Arriving") + dots, theme.STRONG)
        elif ui.button(corner, "Play", main=True):
            self._loading = chore(lambda: load(forging.town, forging.file))
        self._show_log(ui, area, "The planner is reading your sentence.")

    def _show_log(self, ui: Ui, area: Rect, empty: str) -> None:
        rows = []
        if forging := self.forging:
            rows = [
                _row(who, text, tr("Saved as {file}, where you can edit it.", file=forging.file))
                for who, text in forging.log[:]
            ]
        self._list.show(ui, area, rows, empty)


def _row(who: str, text: str, saved: str) -> Row:
    if who == "ready":
        return Row(text, saved, style=theme.STRONG)
    if who == "fault":
        return Row(text, style=theme.BODY.tinted(theme.RED))
    return Row(text, lead=who, accent=_COLOURS[who])
