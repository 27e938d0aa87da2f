"""Asking leave to install and download."""

from pygame import Rect

from game.llm.setup import older_model
from game.ui.kit import theme
from game.ui.kit.layout import cut_bottom
from game.ui.kit.rows import Row, Rows
from game.ui.kit.ui import Ui
from game.ui.panels.parts import explain
from game.ui.shell.layers import Message, Panel, buttons
from game.ui.shell.window import Window

_WITH_NONE = "You can play meanwhile. Without it, residents keep their routines and talk in plain, set words."
_WITH_OLDER = "Without it, residents go on with the model that they have."


def offer_set_up(window: Window) -> None:
    """Called each frame. It waits until nothing else is open, and does not ask again after a no."""
    link = window.link
    if link.stage == "asking" and window.preferences.declined_setup:
        link.answer(False)
    elif window.panels:
        return
    elif link.stage == "asking":
        window.open(Consent(window))
    elif link.stage == "idle" and (error := link.error):
        link.error = None
        advice = "You can play meanwhile. Under Settings you can try again, or do without a model for good."
        window.open(Message("The residents have no model yet", f"{error}\n{advice}"))


class Consent(Panel):
    title = "Give the residents their minds?"
    size = (700, 470)
    focus = "Not now"  # it can open under a finger that is already on its way to Enter

    def __init__(self, window: Window) -> None:
        self.window, self.agreed = window, False
        self._later = _WITH_OLDER if older_model(window.link.choice) else _WITH_NONE
        lead, *wanted = window.link.request.splitlines()
        self._rows = [Row(lead, style=theme.STRONG), *(Row(line.lstrip("- "), lead="•") for line in wanted)]
        self._list = Rows("list", lead=10)

    def body(self, ui: Ui, area: Rect) -> None:
        chosen = buttons(ui, area, "Set it up", "Not now")
        later = self._later
        ui.paragraph(cut_bottom(area, ui.height(later, area.w, theme.SMALL)), later, theme.SMALL)
        explain(ui, area, "They think with a language model that runs on this computer.", theme.BODY)
        self._list.show(ui, area, self._rows)
        if chosen:
            self.agreed = chosen == "Set it up"
            self.close()

    def closed(self) -> None:
        self.window.link.answer(self.agreed)
        if self.window.running:
            self.window.preferences.declined_setup = not self.agreed
            self.window.remember()
