"""A small chart for each of a venture's variables."""

from itertools import pairwise

from pygame import Rect

from game.base.words import capitalised
from game.lab.measures.accounts import Accounts
from game.language.window import tr
from game.ui.kit import theme
from game.ui.kit.layout import GAP, columns, cut_bottom, cut_left, cut_right, cut_top
from game.ui.kit.ui import Ui
from game.venture.model import Variable, figure

_LEAST = (190, 110)  # of one chart
_FEWEST_DAYS = 7  # across it
_SCALE = theme.Style(11, theme.FADED)


class Charts:
    def __init__(self) -> None:
        self._page = 0

    def show(self, ui: Ui, area: Rect, books: Accounts) -> None:
        foot, shown = cut_bottom(area, 28), books.venture.shown
        across, most_down = max(area.w // _LEAST[0], 1), max(area.h // _LEAST[1], 1)
        if len(shown) <= 2 * most_down:
            across = min(across, 2)
        pages = [shown[at : at + across * most_down] for at in range(0, len(shown), across * most_down)]
        if len(pages) > 1:
            options = [
                (index, tr("{index} of {count}", index=index + 1, count=len(pages)))
                for index in range(len(pages))
            ]
            self._page = ui.choice(cut_right(foot, 140), "charts", options, self._page)
        if any(entry.estimated for entry in books.entries):
            for label, colour in (("lived in town", theme.BLUE), ("skipped, on estimates", theme.WOOD_LIGHT)):
                key = cut_left(foot, 18, 6)
                ui.line(key.midleft, key.midright, colour, 3)
                ui.text(cut_left(foot, ui.width(label, theme.SMALL), 20), label, theme.SMALL)
        else:
            ui.text(foot, "The books are closed each midnight.", theme.SMALL)
        down = min(-(-len(shown) // across), most_down) or 1
        height = (area.h + GAP) // down - GAP
        cells = [cell for _ in range(down) for cell in columns(cut_top(area, height), across)]
        for variable, cell in zip(pages[self._page % len(pages)] if pages else (), cells, strict=False):
            _chart(ui, cell, variable, books)


def _chart(ui: Ui, rect: Rect, variable: Variable, books: Accounts) -> None:
    ui.box(rect, theme.CREAM, theme.RULE)
    area = rect.inflate(-20, -14)
    head, now = cut_top(area, 22, 10), books.standing.values[variable.name]
    ui.text(cut_right(head, ui.width(figure(now), theme.HEADING)), figure(now), theme.HEADING, "right")
    ui.text(head, capitalised(variable.title), theme.LABEL)
    values = books.series(variable.name)
    low, high = min(*values, now, max(variable.min, 0)), max(*values, now)
    high = high if high > low else variable.max
    days, axis = max(len(values), _FEWEST_DAYS), cut_bottom(area, 14, 3)
    scale = cut_left(area, max(32, *(ui.width(figure(each), _SCALE) for each in (low, high))), 6)
    ui.text(Rect(area.x, axis.y, area.w, axis.h), "start", _SCALE)
    ui.text(axis, tr("day {days}", days=days), _SCALE, "right")
    for level, y in ((low, area.bottom), (high, area.top)):
        ui.line((area.left, y), (area.right, y), theme.SAND, 1)
        ui.text(Rect(scale.x, y - 8, scale.w, 16), figure(level), _SCALE, "right")
    # Today's spending and deliveries are not in the books yet, but the line must end at the figure shown.
    today = [(len(values) - 0.5, now)] if now != values[-1] else []
    points = [
        (area.left + area.w * day / days, area.bottom - area.h * (value - low) / ((high - low) or 1))
        for day, value in (*enumerate(values), *today)
    ]
    colours = [theme.WOOD_LIGHT if entry.estimated else theme.BLUE for entry in books.entries]
    for (start, end), colour in zip(pairwise(points), [*colours, theme.BLUE], strict=False):
        ui.line(start, end, colour)
    ui.dot(points[-1], 3, theme.INK)
