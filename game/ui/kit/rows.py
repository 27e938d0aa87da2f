"""A scrolling list. Only the rows in view are measured and drawn, so its length costs nothing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

import pygame
from pygame import Rect, Surface

from game.ui.kit import theme
from game.ui.kit.fonts import Colour
from game.ui.kit.layout import cut_bottom, cut_left, cut_right
from game.ui.kit.ui import ENTER, Ui

T = TypeVar("T")

_PADDING = 5
_PICTURE = 44
_METERS = 26


@dataclass(frozen=True)
class Row:
    text: str
    note: str = ""  # smaller, under the text
    lead: str = ""  # in the left margin: a time, a name
    tag: str = ""  # in the right margin
    style: theme.Style = theme.BODY
    accent: Colour = theme.FADED  # of the lead and the tag
    picture: Surface | None = None
    meters: tuple[tuple[str, float, Colour], ...] = ()
    depth: int = 0  # in a tree
    action: Callable[[], object] | None = None


def heading(text: str) -> Row:
    return Row(text, style=theme.HEADING)


def remark(text: str) -> Row:
    return Row(text, style=theme.BODY.tinted(theme.FADED))


class Rows:
    def __init__(self, name: str, lead: int = 52, follow: bool = False) -> None:
        """`lead` is the width of the left margin. A list that follows keeps its last row in view."""
        self.name = name
        self.selected = 0
        self._lead = lead
        self._follow = follow
        self._at_end = follow
        self._top = (0, 0)  # the first row in view, and how much of it is hidden

    def to_end(self) -> None:
        self._at_end = True

    def show(self, ui: Ui, rect: Rect, rows: Sequence[Row], empty: str = "") -> None:
        self.show_each(ui, rect, rows, lambda row: row, empty)

    def show_each(
        self, ui: Ui, rect: Rect, items: Sequence[T], describe: Callable[[T], Row], empty: str = ""
    ) -> None:
        focused = ui.focusable(self.name, rect)
        ui.box(rect, theme.CREAM, theme.BLUE if focused else theme.RULE)
        inner = rect.inflate(-12, -12)
        if not items:
            ui.paragraph(inner.inflate(-20, -12), empty, theme.BODY.tinted(theme.FADED))
            return
        gutter = cut_right(inner, 8, 4)

        @cache
        def height(index: int) -> int:
            return self._lay_out(ui, describe(items[index]), inner, draw=False)

        self.selected = min(self.selected, len(items) - 1)
        end = _moved((len(items), 0), -inner.h, len(items), height)
        top = end if self._at_end else min(self._top, end)
        page = ui.pressed(pygame.K_PAGEDOWN) - ui.pressed(pygame.K_PAGEUP)
        top = _moved(top, page * (inner.h - 24) - 48 * ui.wheel(rect), len(items), height)
        if focused and self._steer(ui, len(items)):
            lowest = _moved((self.selected + 1, 0), -inner.h, len(items), height)
            top = min(max(top, lowest), (self.selected, 0))
        if ui.clicked(gutter.inflate(8, 0)):
            ui.dragging = self.name
        if ui.live and ui.dragging == self.name:
            share = (ui.mouse[1] - gutter.y) / max(gutter.h, 1)
            top = (max(round(share * (end[0] + 1)), 0), 0)
        self._top = min(top, end)
        self._at_end = self._follow and self._top == end

        index, y = self._top[0], inner.y - self._top[1]
        if self._at_end and self._top[1] > _PADDING and index < len(items) - 1:
            # The tail of a row would be words with no speaker, so the list starts with the next whole one.
            index, y = index + 1, inner.y
        chosen = describe(items[self.selected]) if focused and ui.pressed(*ENTER) else None
        with ui.clipped(inner):
            while index < len(items) and y < inner.bottom:
                row, box = describe(items[index]), Rect(inner.x, y, inner.w, height(index))
                if ui.clicked(box.clip(inner)):
                    self.selected, chosen = index, row
                if (focused and index == self.selected) or (row.action and ui.over(box.clip(inner))):
                    ui.box(
                        box, theme.SAND if focused and row.action and index == self.selected else theme.PAPER
                    )
                self._lay_out(ui, row, box, draw=True)
                index, y = index + 1, box.bottom
        if end > (0, 0):
            self._scrollbar(ui, gutter, (index - self._top[0]) / (len(items) + 1), end)
        if chosen and chosen.action:
            chosen.action()

    def _steer(self, ui: Ui, count: int) -> bool:
        """Up from the first row is left for the focus, which then goes back to what is above the list."""
        moves = {pygame.K_DOWN: self.selected + 1, pygame.K_HOME: 0, pygame.K_END: count - 1}
        moves[pygame.K_UP] = self.selected - 1
        for key, index in moves.items():
            if 0 <= index < count and ui.pressed(key):
                self.selected = index
                return True
        return False

    def _scrollbar(self, ui: Ui, gutter: Rect, shown: float, end: tuple[int, int]) -> None:
        length = max(round(gutter.h * shown), 24)
        share = (self._top[0] * 40 + self._top[1]) / (end[0] * 40 + end[1])
        ui.box(gutter, theme.SAND)
        ui.box(Rect(gutter.x, gutter.y + (gutter.h - length) * min(share, 1), gutter.w, length), theme.WOOD)

    def _lay_out(self, ui: Ui, row: Row, box: Rect, draw: bool) -> int:
        area = Rect(box.x + 8, box.y + _PADDING, box.w - 16, box.h - 2 * _PADDING)
        branch = cut_left(area, 20 * min(row.depth, 6), 0)
        lead = cut_left(area, self._lead, 6) if row.lead else None
        picture = cut_left(area, _PICTURE, 10) if row.picture else None
        meters = cut_bottom(area, _METERS, 0) if row.meters else None
        tag = cut_right(area, min(ui.width(row.tag, theme.LABEL), area.w // 3)) if row.tag else None
        text = ui.height(row.text, area.w, row.style)
        note = ui.height(row.note, area.w, theme.SMALL) if row.note else 0
        height = max(text + note, _PICTURE if picture else 0)
        if draw:
            y = area.y + (height - text - note) // 2
            ui.paragraph(Rect(area.x, y, area.w, text), row.text, row.style)
            ui.paragraph(Rect(area.x, y + text, area.w, note), row.note, theme.SMALL)
            for margin, words in ((lead, row.lead), (tag, row.tag)):
                if margin:
                    ui.text(
                        Rect(margin.x, y, margin.w, row.style.line), words, theme.LABEL.tinted(row.accent)
                    )
            if picture and row.picture:
                ui.picture(Rect(picture.topleft, (_PICTURE, _PICTURE)), row.picture)
            if row.depth:
                ui.fill(Rect(branch.right - 14, box.y, 2, 17), theme.RULE)
                ui.fill(Rect(branch.right - 14, box.y + 15, 9, 2), theme.RULE)
            if meters:
                _meters(ui, meters, row.meters)
        return height + (_METERS if meters else 0) + 2 * _PADDING


def _meters(ui: Ui, area: Rect, meters: tuple[tuple[str, float, Colour], ...]) -> None:
    width = min(area.w // len(meters), 230)
    for label, share, colour in meters:
        cell = cut_left(area, width - 12, 12)
        ui.text(cut_left(cell, ui.width(label, theme.LABEL), 4), label, theme.LABEL)
        ui.bar(Rect(cell.x, cell.centery - 4, cell.w, 8), share, colour)


def _moved(top: tuple[int, int], distance: int, count: int, height: Callable[[int], int]) -> tuple[int, int]:
    index, hidden = top[0], top[1] + distance
    while hidden < 0 < index:
        index -= 1
        hidden += height(index)
    while index < count - 1 and hidden >= height(index):
        hidden -= height(index)
        index += 1
    return index, max(hidden, 0)
