"""The cards under the clock: goals, and hints for the first minutes."""

from pygame import Rect

from game.lab.goals import Progress
from game.ui.fonts import Colour
from game.ui.keys import ACTIONS, HEADINGS, Keys
from game.ui.kit import theme
from game.ui.kit.layout import cut_right, cut_top
from game.ui.kit.ui import Ui
from game.ui.preferences import Preferences

_HINTS = {
    "walk": "Walk with {walking} or the arrows, or click where you want to go.",
    "talk": "Go up to someone, press {act} and say anything. They will remember it.",
    "mind": "Click a resident, or press {mind}, to see what they plan and remember.",
    "edit": "Click any object, or press {nearby}, to change it. What if it were on fire?",
    "rumours": "News travels. Press {rumours} to watch who told whom.",
    "help": "There is more to try. Press {help} for ideas and every key.",
}
_TEXT = theme.Style(14)


def hint(preferences: Preferences, keys: Keys) -> str:
    text = next((text for name, text in _HINTS.items() if name not in preferences.learned), "")
    if not (text and preferences.hints):
        return ""
    labels = {action: keys.label(action) for action in ACTIONS}
    return text.format(walking=" ".join(map(keys.label, HEADINGS)), **labels)


def hint_card(ui: Ui, column: Rect, text: str) -> Rect:
    rect, area = _card(ui, column, ui.height(text, column.w - 24, _TEXT) + 18, theme.GOLD)
    ui.text(cut_top(area, 18, 0), "HINT", theme.LABEL.tinted(theme.WOOD))
    ui.paragraph(area, text, _TEXT)
    return rect


def goal_card(ui: Ui, column: Rect, goal: Progress) -> Rect:
    text = min(ui.height(goal.text, column.w - 24, _TEXT), 4 * _TEXT.line)
    note = min(ui.height(goal.note, column.w - 24, theme.SMALL), 2 * theme.SMALL.line)
    rect, area = _card(ui, column, text + note + 34, theme.WOOD_DARK)
    head = cut_top(area, 18, 0)
    ui.text(cut_right(head, 70), f"{goal.done} of {goal.needed}", theme.LABEL, "right")
    ui.text(head, "GOAL", theme.LABEL.tinted(theme.GREEN))
    ui.paragraph(cut_top(area, text, 4), goal.text, _TEXT)
    ui.bar(cut_top(area, 8, 4), goal.done / max(goal.needed, 1))
    ui.paragraph(area, goal.note, theme.SMALL)
    return rect


def _card(ui: Ui, column: Rect, height: int, edge: Colour) -> tuple[Rect, Rect]:
    rect = cut_top(column, height + 18)
    ui.box(rect, theme.PAPER, edge)
    return rect, rect.inflate(-24, -18)
