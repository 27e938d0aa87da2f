"""The cards under the clock: goals, what is next, pockets, and hints for the first minutes."""

from collections import Counter

from pygame import Rect

from game.lab.measures.goals import Progress
from game.language.window import tr
from game.narration.wording import count
from game.ui.kit import theme
from game.ui.kit.fonts import Colour
from game.ui.kit.layout import cut_right, cut_top
from game.ui.kit.ui import Ui
from game.ui.news.agenda import Lead
from game.ui.shell.keys import ACTIONS, HEADINGS, Keys
from game.ui.shell.preferences import Preferences
from game.world.pockets import Pockets

_HINTS = {
    "walk": "Walk with {walking} or the arrows, or click where you want to go.",
    "talk": "Go up to someone, press {act} and say anything. They will remember it.",
    "mind": "Click a resident, or press {mind}, to see what there is to know of them.",
    "edit": "Click any object, or press {nearby}, to change it. What if it were on fire?",
    "rumours": "News travels. Press {rumours} to watch who told whom.",
    "help": "There is more to try. Press {help} for ideas and every key.",
}
_ON_A_CASE = {
    "walk": _HINTS["walk"],
    "journal": "Press {journal} for your notebook, and compare what people have told you.",
}
_TEXT = theme.Style(14)
HINT_ROOM = 110


def hint(preferences: Preferences, keys: Keys, is_on_a_case: bool) -> str:
    hints = _ON_A_CASE if is_on_a_case else _HINTS
    text = next((text for name, text in hints.items() if name not in preferences.learned), "")
    if not (text and preferences.hints):
        return ""
    labels = {action: keys.label(action) for action in ACTIONS}
    return tr(text, walking=" ".join(map(keys.label, HEADINGS)), **labels)


def hint_card(ui: Ui, column: Rect, text: str) -> Rect:
    rect, area = _card(ui, column, ui.height(text, column.w - 24, _TEXT) + 18, theme.GOLD)
    ui.text(cut_top(area, 18, 0), "HINT", theme.LABEL.tinted(theme.WOOD))
    ui.paragraph(area, text, _TEXT)
    return rect


def goal_card(ui: Ui, column: Rect, goal: Progress) -> Rect:
    text = min(ui.height(goal.text, column.w - 24, _TEXT), 5 * _TEXT.line)
    note = min(ui.height(goal.note, column.w - 24, theme.SMALL), 3 * theme.SMALL.line)
    counted = goal.needed > 1
    rect, area = _card(ui, column, text + note + (34 if counted else 22), theme.WOOD_DARK)
    head = cut_top(area, 18, 0)
    ui.text(
        cut_right(head, 70),
        tr("{done} of {needed}", done=goal.done, needed=goal.needed) if counted else "",
        theme.LABEL,
        "right",
    )
    ui.text(head, "GOAL", theme.LABEL.tinted(theme.GREEN))
    ui.paragraph(cut_top(area, text, 4), goal.text, _TEXT)
    if counted:
        ui.bar(cut_top(area, 8, 4), goal.done / goal.needed)
    ui.paragraph(area, goal.note, theme.SMALL)
    return rect


def lead_card(ui: Ui, column: Rect, lead: Lead, key: str) -> Rect:
    title = min(ui.height(lead.title, column.w - 24, theme.LABEL), 2 * theme.LABEL.line)
    text = min(ui.height(lead.text, column.w - 24, _TEXT), 4 * _TEXT.line)
    rect, area = _card(ui, column, title + text + 26, theme.BLUE)
    ui.paragraph(cut_top(area, title, 2), lead.title, theme.LABEL.tinted(theme.BLUE))
    ui.paragraph(cut_top(area, text, 4), lead.text, _TEXT)
    hint = tr("Press {key} to watch", key=key) if lead.watches else tr("Press {key} to walk there", key=key)
    ui.text(area, hint, theme.Style(13, theme.FADED))
    ui.widgets["next"] = rect
    return rect


def pockets_card(ui: Ui, column: Rect, pockets: Pockets) -> Rect:
    items = ", ".join(f"{item} ×{n}" if n > 1 else item for item, n in Counter(pockets.items).items())
    height = min(ui.height(items, column.w - 24, theme.SMALL), 3 * theme.SMALL.line) if items else 0
    rect, area = _card(ui, column, 18 + height, theme.WOOD_DARK)
    head = cut_top(area, 18, 0)
    ui.dot((head.x + 7, head.centery), 7, theme.WOOD)
    ui.dot((head.x + 7, head.centery), 5.5, theme.GOLD)
    ui.text(head.move(20, 0), count(pockets.money, "coin"), theme.LABEL.tinted(theme.INK))
    ui.paragraph(area, items, theme.SMALL)
    return rect


def _card(ui: Ui, column: Rect, height: int, edge: Colour) -> tuple[Rect, Rect]:
    rect = cut_top(column, height + 18)
    ui.box(rect, theme.PAPER, edge)
    return rect, rect.inflate(-24, -18)
