"""The row of buttons along the foot of the window."""

from collections.abc import Container, Sequence

from pygame import Rect

from game.ui.kit import theme
from game.ui.kit.layout import columns
from game.ui.kit.ui import Ui
from game.ui.shell.keys import Keys

_TOOLS = {
    "nearby": ("✋", "Change"),
    "tour": ("🎬", "Tour"),
    "mind": ("💡", "Mind"),
    "find": ("🔍", "Find"),
    "journal": ("📖", "Journal"),
    "venture": ("📈", "Venture"),
    "rumours": ("💬", "Rumours"),
    "gazette": ("📰", "Gazette"),
    "chronicle": ("📜", "Chronicle"),
    "observe": ("👀", "Observe"),
    "night": ("🌙", "Night"),
    "help": ("❓", "Help"),
    "menu": ("🏠", "Menu"),
}
_WIDTH, _HEIGHT = 68, 50
_ICON = theme.Style(19, theme.WOOD_DARK)
_NAME = theme.Style(12, bold=True)
_KEY = theme.Style(11, theme.FADED, bold=True)


def toolbar(ui: Ui, keys: Keys, actions: Container[str], lit: Sequence[str]) -> tuple[Rect, str | None]:
    """Returns where it is, and the action that was clicked."""
    tools = {action: tool for action, tool in _TOOLS.items() if action in actions}
    rect = Rect(0, 0, len(tools) * (_WIDTH + 3) + 13, _HEIGHT + 16)
    rect.midbottom = (ui.area.centerx, ui.area.bottom - 8)
    ui.box(rect, theme.WOOD, theme.NIGHT)
    chosen = None
    for (action, (icon, name)), cell in zip(
        tools.items(), columns(rect.inflate(-16, -16), len(tools), 3), strict=True
    ):
        ui.widgets[action] = cell
        ui.box(
            cell,
            theme.GOLD if action in lit else theme.CREAM if ui.over(cell) else theme.PAPER,
            theme.WOOD_DARK,
        )
        ui.text(Rect(cell.x + 6, cell.y + 4, cell.w - 6, 26), icon, _ICON, "centre")
        ui.text(Rect(cell.x, cell.bottom - 21, cell.w, 16), name, _NAME, "centre")
        ui.text(Rect(cell.x + 5, cell.y + 3, 22, 14), "Esc" if action == "menu" else keys.label(action), _KEY)
        if ui.clicked(cell):
            chosen = action
    return rect, chosen


def prompt(ui: Ui, above: Rect, key: str, text: str) -> Rect:
    """What a key would do just now."""
    cap = max(ui.width(key, theme.LABEL) + 12, 24)
    rect = Rect(0, 0, min(cap + ui.width(text, theme.STRONG) + 28, above.w), 34)
    rect.midbottom = (above.centerx, above.top - 8)
    ui.box(rect, theme.NIGHT)
    ui.box(Rect(rect.x + 6, rect.y + 5, cap, 24), theme.GOLD)
    ui.text(Rect(rect.x + 6, rect.y + 5, cap, 24), key, theme.LABEL.tinted(theme.INK), "centre")
    ui.text(
        Rect(rect.x + cap + 15, rect.y, rect.w - cap - 22, rect.h), text, theme.STRONG.tinted(theme.CREAM)
    )
    return rect
