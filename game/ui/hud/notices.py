"""Short messages that come and go."""

from dataclasses import dataclass
from typing import Literal

from pygame import Rect

from game.ui.kit import theme
from game.ui.kit.ui import Ui
from game.world.town import Address

Tone = Literal["news", "good", "warning"]

_COLOURS = {"news": theme.BLUE, "good": theme.GREEN, "warning": theme.RED}
_MOST = 3
_ROOM = 200  # the height of them all together, at most
_GAP = 6
_STYLE = theme.Style(15)


@dataclass
class Notice:
    text: str
    tone: Tone
    left: float  # seconds
    topic: str


def objects_in(room: Address) -> str:
    """The topic of all that befalls them, so that a fire has one notice however far it spreads."""
    return f"objects in {room}"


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

    def show(self, ui: Ui, column: Rect, clear: list[Rect]) -> list[Rect]:
        """The newest first, as many as there is room for. Each drops below whatever has to stay clear."""
        rects, room, top = [], _ROOM, column.top
        for notice in reversed(self.showing):
            width = min(ui.width(notice.text, _STYLE), column.w - 44)
            height = min(ui.height(notice.text, width, _STYLE), 4 * _STYLE.line)
            rect = Rect(0, 0, width + 44, height + 18).move_to(midtop=(column.centerx, top))
            while (hit := rect.collidelist(clear)) >= 0:
                rect.top = clear[hit].bottom + _GAP
            if rect.h > room or rect.bottom > column.bottom:
                break
            room, top = room - rect.h - _GAP, rect.bottom + _GAP
            ui.box(rect, theme.CREAM, theme.WOOD_DARK)
            ui.dot((rect.x + 17, rect.y + 19), 5, _COLOURS[notice.tone])
            ui.paragraph(Rect(rect.x + 30, rect.y + 9, width, height), notice.text, _STYLE)
            rects.append(rect)
        return rects
