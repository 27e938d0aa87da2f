"""Choosing from a list by typing a few letters."""

from collections.abc import Sequence

from pygame import Rect

from game.base.text import MAX_STATE
from game.ui.kit.field import Field
from game.ui.kit.layout import cut_top
from game.ui.kit.rows import Row, Rows
from game.ui.kit.ui import ROW, Ui
from game.ui.news import phrases
from game.ui.shell.layers import Panel


class Picker(Panel):
    size = (640, 560)

    def __init__(self, title: str, hint: str, rows: Sequence[Row], empty: str = "Nothing matches.") -> None:
        self.title = title
        self.field = Field("search", hint=hint, limit=MAX_STATE)
        self.focus = self.field.name
        self._all = self._found = rows
        self._query = ""
        self._empty = empty
        self._list = Rows("list")

    def body(self, ui: Ui, area: Rect) -> None:
        entered = self.field.show(ui, cut_top(area, ROW))
        if self.field.value != self._query:
            self._query, self._list = self.field.value, Rows("list")
            found = (row for row in self._all if phrases.matches(self._query, f"{row.text} {row.note}"))
            self._found = sorted(found, key=lambda row: not phrases.matches(self._query, row.text))
        self._list.show(ui, area, self._found, "Nothing matches." if self._all else self._empty)
        if entered and self._found and self._found[0].action:
            self._found[0].action()
