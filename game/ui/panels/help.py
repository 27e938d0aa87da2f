"""How to play."""

from pygame import Rect

from game.ui.keys import ACTIONS, HEADINGS, Keys
from game.ui.kit import theme
from game.ui.kit.layout import columns, cut_left, cut_top
from game.ui.kit.rows import Row, Rows
from game.ui.kit.ui import ROW, Ui
from game.ui.layers import Panel

_MOUSE = {
    "Click the ground": "Walk there",
    "Click a resident": "See their plan, their memories and why they do what they do",
    "Right-click a resident": "Walk over and talk",
    "Click an object": "Change its state, or use it",
    "Right-click a place": "Change its hours, its capacity or who may enter",
    "Click the minimap": "Look there",
    "Wheel": "Zoom",
}
_IDEAS = {
    "Throw a party": "Invite people with a place, a day and a time. Each decides, and may ask others along.",
    "Start a rumour": "Tell someone a secret. Hours later, open the rumour map and see where it went.",
    "Make trouble": "Set a stove on fire or make a sink leak. Whoever sees it drops everything.",
    "Change a mind": "As someone's inner voice, tell them what they have decided to do.",
    "Shut a shop": "Close it, or leave room for two, and see what its regulars do.",
    "Ask why": "In a resident's mind, any action or line shows the memories behind it.",
}
_TABS = ("Keys", "Mouse", "Things to try")


class Help(Panel):
    title = "How to play"
    size = (900, 540)

    def __init__(self, keys: Keys) -> None:
        self.tab = _TABS[0]
        self._keys = [(" ".join(map(keys.label, HEADINGS)), "Walk, or the arrows"), ("Shift", "Hurry")]
        self._keys += [
            (keys.label(action), does) for action, (_, does) in ACTIONS.items() if action not in HEADINGS
        ]
        self._keys += [
            ("Tab", "Next button in a panel"),
            ("F11", "Full screen"),
            ("Esc", "Close, or the menu"),
        ]
        self._list = Rows("list", lead=170)

    def body(self, ui: Ui, area: Rect) -> None:
        self.tab = ui.tabs(cut_top(area, ROW, 14), _TABS, self.tab)
        if self.tab == "Keys":
            self._key_caps(ui, area)
        elif self.tab == "Mouse":
            self._list.show(ui, area, [Row(does, lead=how) for how, does in _MOUSE.items()])
        else:
            self._list.show(ui, area, [Row(idea, how, style=theme.STRONG) for idea, how in _IDEAS.items()])

    def _key_caps(self, ui: Ui, area: Rect) -> None:
        each = -(-len(self._keys) // 3)
        for index, column in enumerate(columns(area, 3, 12)):
            for key, does in self._keys[index * each : (index + 1) * each]:
                row = cut_top(column, 30, area.h // each - 30)
                cap = cut_left(row, 76, 10)
                ui.box(cap, theme.CREAM, theme.WOOD)
                ui.text(cap.inflate(-6, 0), key, theme.LABEL.tinted(theme.INK), "centre")
                ui.text(row, does, theme.Style(15))
