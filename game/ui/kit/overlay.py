"""Widgets that change slowly, kept as a picture between redraws."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.ui.kit.canvas import CLEAR
from game.ui.kit.ui import Ui

_FRAMES = 5  # for which a picture serves


class Overlay:
    def __init__(self) -> None:
        self._picture = Surface((0, 0))
        self._rects: list[Rect] = []
        self._ui: Ui | None = None  # a new one comes with each change of size
        self._live = False
        self._age = _FRAMES

    def show(self, ui: Ui, widgets: Callable[[], list[Rect]]) -> None:
        """`widgets` runs them and says where they are. Input, or the mouse over them, runs them at once."""
        if ui.event:
            self._age = _FRAMES
            widgets()
            return
        self._age += 1
        stale = self._age >= _FRAMES or (self._ui, self._live) != (ui, ui.live)
        if stale or ui.dragging or any(map(ui.over, self._rects)):
            self._redraw(ui, widgets)
        for box in map(ui.pixels, self._rects):
            ui.surface.blit(self._picture, box, box)

    def _redraw(self, ui: Ui, widgets: Callable[[], list[Rect]]) -> None:
        if ui is not self._ui:
            self._ui, self._picture = ui, Surface(ui.surface.size)
            self._picture.set_colorkey(CLEAR)
            self._picture.fill(CLEAR)
        for box in map(ui.pixels, self._rects):
            self._picture.fill(CLEAR, box)
        window, ui.surface = ui.surface, self._picture
        try:
            self._rects = widgets()
        finally:
            ui.surface = window
        self._live, self._age = ui.live, 0
