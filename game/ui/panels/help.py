"""How to play."""

from collections.abc import Container
from dataclasses import dataclass

from pygame import Rect

from game.ui.kit import theme
from game.ui.kit.layout import columns, cut_left, cut_top
from game.ui.kit.rows import Row, Rows
from game.ui.kit.ui import ROW, Ui
from game.ui.shell.keys import ACTIONS, HEADINGS, Keys
from game.ui.shell.layers import Panel


@dataclass(frozen=True)
class Guide:
    moving: str  # what the walking keys do
    mouse: dict[str, str]
    ideas: dict[str, str]


_MIND = {"Click a resident": "See their plan, their memories and why they do what they do"}
_LOOKING = {"Click the minimap": "Look there", "Wheel": "Zoom"}
_WHY = {"Ask why": "In a resident's mind, any action or line shows the memories behind it."}

PLAYING = Guide(
    "Walk, or the arrows",
    {
        "Click the ground": "Walk there",
        **_MIND,
        "Right-click a resident": "Walk over and talk",
        "Click an object": "Change its state, or use it",
        "Right-click a place": "Change its hours, its capacity or who may enter",
        **_LOOKING,
    },
    {
        "Do a favour": "Someone with a gold ! wants a word. The card under the clock shows the next step.",
        "Bring a present": "Order at a counter, and give it to someone. It pleases if it suits them.",
        "Throw a party": "Name a place, a day and a time. Each guest decides, and may ask others along.",
        "Start a rumour": "Tell someone a secret. Hours later, open the rumour map and see where it went.",
        "Make trouble": "Set a stove on fire or make a sink leak. Whoever sees it drops everything.",
        "Change a mind": "As someone's inner voice, tell them what they have decided to do.",
        "Shut a shop": "Close it, or leave room for two, and see what its regulars do.",
        **_WHY,
    },
)
WATCHING = Guide(
    "Move the camera",
    {"Click the timeline": "Go to that moment. Its bars show how much was said", **_MIND, **_LOOKING},
    {
        "Take the tour": "It goes from one talk to the next, and skips the quiet between them.",
        "Trace a rumour": "Go to the end, open the rumour map and watch who told whom.",
        "Read the paper": "The gazette tells each day's news, up to the moment that you are watching.",
        **_WHY,
    },
)
_TABS = ("Keys", "Mouse", "Things to try")


class Help(Panel):
    title = "How to play"
    size = (920, 540)

    def __init__(self, keys: Keys, actions: Container[str], guide: Guide) -> None:
        """Lists only the keys of `actions`."""
        self.tab, self._guide = _TABS[0], guide
        self._keys = [(" ".join(map(keys.label, HEADINGS)), guide.moving), ("Shift", "Hurry")]
        self._keys += [
            (keys.label(action), does)
            for action, (_, does) in ACTIONS.items()
            if action in actions and action not in HEADINGS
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
            self._list.show(ui, area, [Row(does, lead=how) for how, does in self._guide.mouse.items()])
        else:
            ideas = [Row(idea, how, style=theme.STRONG) for idea, how in self._guide.ideas.items()]
            self._list.show(ui, area, ideas)

    def _key_caps(self, ui: Ui, area: Rect) -> None:
        each = -(-len(self._keys) // 3)
        for index, column in enumerate(columns(area, 3, 12)):
            for key, does in self._keys[index * each : (index + 1) * each]:
                row = cut_top(column, 30, area.h // each - 30)
                cap = cut_left(row, 86, 10)
                ui.box(cap, theme.CREAM, theme.WOOD)
                ui.text(cap.inflate(-6, 0), key, theme.LABEL.tinted(theme.INK), "centre")
                ui.text(row, does, theme.Style(15))
