"""The end of a day: what changed because of the visitor."""

from collections.abc import Callable

from pygame import Rect

from game.language.window import tr
from game.ui.kit import theme
from game.ui.kit.rows import Row, Rows, heading, remark
from game.ui.kit.ui import Ui
from game.ui.news import agenda, phrases
from game.ui.news.ripples import Ripple, ripples
from game.ui.panels.parts import face
from game.ui.play.visit import Visit
from game.ui.shell.layers import Panel, buttons
from game.world.clock import HOUR, midnight

SMALL_HOURS = 6 * HOUR  # which still count as the day before
_QUIET = "Nothing in town is any different for you today. Tomorrow, ask someone what they need."
_MARKS = {True: ("▲", theme.GREEN), False: ("▼", theme.RED), None: ("", theme.FADED)}


class DayPage(Panel):
    focus = "Sleep until morning"

    def __init__(self, visit: Visit, sleep: Callable[[], object]) -> None:
        day = midnight(visit.scene.tick - SMALL_HOURS)
        self.title, self._sleep = tr("{date}: because of you", date=phrases.date(day)), sleep
        self._rows = [_row(visit, each) for each in ripples(visit.scene, day)]
        if waiting := agenda.open_requests(visit.scene):
            self._rows = [*(self._rows or [remark(_QUIET)]), heading("Still to do")]
            self._rows += [Row(each.text, picture=face(visit, each.who)) for each in waiting]
        self.size = (760, min(220 + 56 * len(self._rows), 620))
        self._list = Rows("list")

    def body(self, ui: Ui, area: Rect) -> None:
        chosen = buttons(ui, area, "Sleep until morning", "Stay up")
        self._list.show(ui, area, self._rows, _QUIET)
        if chosen:
            self.close()
        if chosen == "Sleep until morning":
            self._sleep()


def _row(visit: Visit, ripple: Ripple) -> Row:
    mark, colour = _MARKS[ripple.good]
    picture = face(visit, ripple.person) if ripple.person else None
    return Row(ripple.text, ripple.note, tag=mark, style=theme.STRONG, accent=colour, picture=picture)
