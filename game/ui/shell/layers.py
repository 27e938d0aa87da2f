"""The two kinds of thing that a window shows: a screen that fills it, and panels over that."""

from collections.abc import Callable
from pathlib import Path

import pygame
from pygame import Rect

from game.base.errors import BadInput
from game.language.pack import Language
from game.ui.kit import theme
from game.ui.kit.layout import centred, cut_bottom, cut_right, cut_top
from game.ui.kit.rows import Row, Rows
from game.ui.kit.ui import ROW, Layer, Ui


class Screen(Layer):
    frame_rate = 60
    language: Language | None = None  # a town's

    def update(self, seconds: float) -> None:
        pass

    def draw(self, ui: Ui) -> None:
        """What lies behind the widgets. Unlike `show`, it runs just once a frame."""
        ui.surface.fill(theme.NIGHT)

    def dropped(self, file: Path) -> None:
        raise BadInput("A card can be dropped on a town that you are playing.")

    def close(self) -> None:
        pass


class Panel(Layer):
    """Only the topmost panel is shown, and it gets all input."""

    title = ""
    size = (560, 400)
    focus: str | None = ""
    covers = True  # False for one that leaves the town in view, with its clock and notices
    close: Callable[[], None]  # given by the window that opens it

    def update(self, seconds: float) -> None:
        pass

    def show(self, ui: Ui) -> None:
        area = ui.frame(centred(ui.area, *self.size))
        head = cut_top(area, ROW, 10)
        cross = cut_right(head, ROW)
        self.head(ui, head)
        self.body(ui, area)
        if ui.button(cross, "×", tip="Close (Esc)") or ui.pressed(pygame.K_ESCAPE):
            self.close()

    def head(self, ui: Ui, area: Rect) -> None:
        ui.text(area, self.title, theme.TITLE)

    def body(self, ui: Ui, area: Rect) -> None:
        pass

    def closed(self) -> None:
        pass


def buttons(ui: Ui, area: Rect, main: str, *others: str) -> str | None:
    """Cuts a row of buttons off the foot of a panel, the main one on the right. Returns the one chosen."""
    row, chosen = cut_bottom(area, ROW + 2, 12), None
    rects = [
        (label, cut_right(row, max(ui.width(label, theme.STRONG) + 32, 104))) for label in (main, *others)
    ]
    for label, rect in reversed(rects):
        if ui.button(rect, label, main=label == main):
            chosen = label
    return chosen


class Message(Panel):
    """Says something, or with `agreed` asks it. `after` runs however it is closed."""

    def __init__(
        self,
        title: str,
        text: str,
        button: str = "OK",
        *,
        agreed: Callable[[], object] | None = None,
        after: Callable[[], object] | None = None,
    ) -> None:
        self.title, self.text, self.focus = title, text, button
        self._buttons = (button, "Not now") if agreed else (button,)
        self._agreed, self._after = agreed, after
        self._long = Rows("text")

    def show(self, ui: Ui) -> None:
        self.size = (640, ui.height(self.text, 596) + 146)
        super().show(ui)

    def body(self, ui: Ui, area: Rect) -> None:
        chosen = buttons(ui, area, *self._buttons)
        if ui.height(self.text, area.w) <= area.h:
            ui.paragraph(area, self.text)
        else:
            self._long.show(ui, area, [Row(line) for line in self.text.splitlines()])
        if chosen == self._buttons[0] and self._agreed:
            self._agreed()
        if chosen:
            self.close()

    def closed(self) -> None:
        if self._after:
            self._after()
