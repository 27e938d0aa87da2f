"""Short messages that come and go."""

from dataclasses import dataclass
from typing import Literal

from pygame import Rect

from game.ui.kit import theme
from game.ui.kit.layout import cut_top
from game.ui.kit.ui import Ui

Tone = Literal["news", "good", "warning"]

_COLOURS = {"news": theme.BLUE, "good": theme.GREEN, "warning": theme.RED}
_MOST = 3
_STYLE = theme.Style(15)


@dataclass
class Notice:
    text: str
    tone: Tone
    left: float  # seconds
    topic: str


class Notices:
    def __init__(self) -> None:
        self.showing: list[Notice] = []

    def post(self, text: str, tone: Tone = "news", topic: str = "") -> None:
        """It takes the place of one on the same topic."""
        topic = topic or text
        others = [notice for notice in self.showing if notice.topic != topic]
        self.showing = [*others, Notice(text, tone, min(4 + len(text) / 20, 14), topic)][-_MOST:]

    def update(self, seconds: float) -> None:
        for notice in self.showing:
            notice.left -= seconds
        self.showing = [notice for notice in self.showing if notice.left > 0]

    def show(self, ui: Ui, column: Rect) -> list[Rect]:
        """The newest first, as many as there is room for."""
        rects = []
        for notice in reversed(self.showing):
            width = min(ui.width(notice.text, _STYLE), column.w - 44)
            height = min(ui.height(notice.text, width, _STYLE), 4 * _STYLE.line)
            if height + 18 > column.h:
                break
            strip = cut_top(column, height + 18, 6)
            rect = strip.inflate(width + 44 - strip.w, 0)
            ui.box(rect, theme.CREAM, theme.WOOD_DARK)
            ui.dot((rect.x + 17, rect.y + 19), 5, _COLOURS[notice.tone])
            ui.paragraph(Rect(rect.x + 30, rect.y + 9, width, height), notice.text, _STYLE)
            rects.append(rect)
        return rects
