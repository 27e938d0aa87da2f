"""Who is doing the residents' thinking, in plain words."""

from dataclasses import dataclass

from pygame import Rect

from game.base.errors import ModelError
from game.language.window import tr
from game.ui.kit import theme
from game.ui.kit.fonts import Colour
from game.ui.kit.layout import cut_top
from game.ui.kit.ui import Ui
from game.ui.shell.model_link import ModelLink

_PLAIN = "Residents keep their routines and talk in plain, set words."


@dataclass(frozen=True)
class Status:
    title: str
    detail: str
    colour: Colour
    share: float | None = None  # of a download
    urgent: bool = False


def model_status(link: ModelLink, outage: ModelError | None = None) -> Status:
    if link.stage == "connecting":
        return Status("Waking the model…", "This takes longest the first time.", theme.BLUE)
    if link.stage == "installing":
        doing, share = link.progress
        return Status("No model yet: setting up", doing, theme.BLUE, share, urgent=True)
    if trouble := outage or (link.error if link.stage == "retrying" else None):
        detail = tr("{trouble} The town goes on, and thinking resumes by itself.", trouble=trouble)
        return Status("The model is not answering", detail, theme.RED, urgent=True)
    if link.backend:
        return Status(link.backend.name, "Residents think with this model.", theme.GREEN)
    return Status("No model", _PLAIN, theme.WOOD)


def status_chip(ui: Ui, rect: Rect, status: Status) -> bool:
    ui.box(rect, theme.CREAM if ui.over(rect) else theme.PAPER, theme.WOOD_DARK)
    ui.dot((rect.x + 15, rect.centery), 5, status.colour)
    ui.text(Rect(rect.x + 27, rect.y, rect.w - 35, rect.h), status.title, theme.LABEL.tinted(theme.INK))
    if ui.over(rect) and not status.urgent:
        ui.tip = (rect, status.detail)
    return ui.clicked(rect)


def banner(ui: Ui, column: Rect, status: Status) -> Rect:
    text = min(ui.height(status.detail, column.w - 28, theme.SMALL), 6 * theme.SMALL.line)
    rect = cut_top(column, 42 + text + 14 * (status.share is not None))
    ui.box(rect, theme.CREAM, status.colour)
    area = rect.inflate(-28, -18)
    ui.text(cut_top(area, 22, 2), status.title, theme.STRONG.tinted(status.colour))
    ui.paragraph(cut_top(area, text, 4), status.detail, theme.SMALL.tinted(theme.INK))
    if status.share is not None:
        ui.bar(cut_top(area, 8), status.share, status.colour)
    return rect
