"""The stories that have happened so far. Choosing one replays it."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.lab.chronicle import Tale, chronicle
from game.lab.chronicle.tale import NONE_YET
from game.ui.kit import theme
from game.ui.kit.rows import Row, Rows
from game.ui.kit.ui import Ui
from game.ui.news import knowledge
from game.ui.play.watch import Watch
from game.ui.shell.layers import Panel


class Chronicle(Panel):
    title = "Chronicle"
    size = (860, 600)
    focus = "list"

    def __init__(self, watch: Watch, retell: Callable[[Tale], object]) -> None:
        events = watch.scene.events if watch.all_seeing else knowledge.events(watch.scene)
        self._rows = [
            Row(tale.title, tale.text, "", "watch", theme.HEADING, theme.BLUE, action=partial(retell, tale))
            for tale in reversed(chronicle(events, watch.scene.memories.values()))
        ]
        self._list = Rows("list")

    def body(self, ui: Ui, area: Rect) -> None:
        self._list.show(ui, area, self._rows, NONE_YET)
