"""A column of buttons."""

from collections.abc import Callable

from pygame import Rect

from game.ui.kit.layout import cut_top
from game.ui.kit.ui import Ui
from game.ui.shell.layers import Panel

Choices = dict[str, Callable[[], object]]
GoAndTalk = Callable[..., object]  # given a name, and perhaps a line to say with its verb

STEP = 48


def column(ui: Ui, area: Rect, choices: Choices) -> None:
    """The first is the likely one."""
    for index, (label, action) in enumerate(choices.items()):
        if ui.button(cut_top(area, STEP - 8), label, main=index == 0):
            action()


class Menu(Panel):
    def __init__(self, title: str, choices: Choices) -> None:
        self.title = title
        self.size = (340, 84 + STEP * (len(choices) + 1))
        self._choices = choices

    def body(self, ui: Ui, area: Rect) -> None:
        column(ui, area, {"Carry on": self.close, **self._choices})
