"""Forging a story from a sentence, and playing it."""

import re
from collections.abc import Callable
from concurrent.futures import Future
from itertools import count
from pathlib import Path

from pygame import Rect

from game import folders
from game.content.content import Content
from game.content.load import TownInfo, load
from game.errors import SmallvilleError
from game.forge.adviser import Adviser, Note
from game.forge.critic import Critic
from game.forge.loop import LONGEST, Forge, checked
from game.ui.chore import chore
from game.ui.kit import theme
from game.ui.kit.field import Field
from game.ui.kit.layout import cut_bottom, cut_right, cut_top
from game.ui.kit.rows import Row, Rows
from game.ui.kit.ui import ROW, Ui
from game.ui.layers import Panel, buttons
from game.ui.window import Window
from game.world.commands import Arrive

_COLOURS = {"planner": theme.BLUE, "designer": theme.GREEN, "critic": theme.PLUM}
_INVITATION = (
    "Describe a story in one sentence: something to run for weeks, a gathering, an accident or a rumour. "
    "A planner, a designer and a critic will then make it playable, which takes a minute or two."
)


class _Abandoned(Exception):
    """Ends the work of a panel that has been closed."""


class ForgePanel(Panel):
    """Its thread only adds rows and sets attributes, and the frame reads them."""

    title = "Forge a story"
    size = (980, 620)
    focus = "sentence"

    def __init__(
        self, window: Window, towns: list[TownInfo], begin: Callable[[Content, Arrive], object]
    ) -> None:
        self.window, self.towns, self._begin = window, towns, begin
        self.town = 0
        self.sentence = Field("sentence", hint="What is the story?", limit=LONGEST)
        self.wish = Field("criticism", hint="Something to change? Say so, and press Enter.", limit=LONGEST)
        self.file: Path | None = None  # where it is written, once there is something to play
        self._rows: list[Row] = []
        self._list = Rows("progress", lead=64, follow=True)
        self._wishes: list[str] = []
        self._forge: Forge | None = None
        self._work: Future[None] | None = None
        self._loading: Future[Content] | None = None
        self._next_focus = ""  # for a widget that is not on show until the next frame
        self._open = True

    def update(self, seconds: float) -> None:
        self.focus, self._next_focus = self._next_focus or self.focus, ""
        if self._work and self._work.done():
            ended, self._work = self._work, None
            try:
                ended.result()
            except SmallvilleError as error:
                self._wishes.clear()
                self._rows.append(Row(str(error), style=theme.BODY.tinted(theme.RED)))
            if not (self.file and (self.wish.text or self._wishes)):
                self.focus = "Play" if self.file else self.sentence.name
        if self._forge and self._wishes and not (self._work or self._loading):
            self._work = chore(self._revise)
        if self._loading and self._loading.done():
            loaded, self._loading = self._loading, None
            content, chosen = loaded.result(), self.window.preferences
            self._begin(content, Arrive(chosen.name or Arrive.name, chosen.role))

    def body(self, ui: Ui, area: Rect) -> None:
        top = cut_top(area, ROW, 10)
        if self._work or self.file:
            ui.text(top, self.sentence.value, theme.STRONG)
            entered = False
        else:
            picker = cut_right(top, 220, 10)
            entered = self.sentence.show(ui, top)
            names = [(index, town.name) for index, town in enumerate(self.towns)]
            self.town = ui.choice(picker, "town", names, self.town)

        main = "Forging…" if self._work else "Play" if self.file else "Forge"
        pressed = buttons(ui, area, main)
        if (self._work or self.file) and self.wish.show(ui, cut_bottom(area, ROW, 10)) and self.wish.value:
            self._wishes.append(self.wish.value)
            self._rows.append(Row(self.wish.value, lead="you", accent=theme.WOOD))
            self.wish.set("")
        self._list.show(ui, area, self._rows[:], _INVITATION)

        if pressed == "Play" and not self._loading:
            self._loading = chore(lambda: load(self.towns[self.town].path, self.file))
        elif (pressed == "Forge" or entered) and self.sentence.value:
            self._rows, self._forge, self._next_focus = [], None, self.wish.name
            self._work = chore(self._start)

    def closed(self) -> None:
        self._open = False

    def _start(self) -> None:
        sentence, adviser = checked(self.sentence.value), Adviser(self.window.link.backend, self._note)
        self._forge = Forge(sentence, Critic(self.towns[self.town].path), adviser)
        self._revise()

    def _revise(self) -> None:
        """What the player has asked for, or has edited in the file, comes before the critic's next round."""
        forge = self._forge
        assert forge
        if self.file:
            forge.adopt(self.file)
        while self._wishes or forge.refine():
            if self._wishes:
                forge.criticise(self._wishes.pop(0))
        file = self.file or _fresh_file(forge.verdict.content.scenario.name)
        forge.write(file)
        self.file = file
        self._rows.append(
            Row("It is ready to play.", f"Saved as {file}, where you can edit it.", style=theme.STRONG)
        )

    def _note(self, note: Note) -> None:
        if not self._open:
            raise _Abandoned
        self._rows.append(Row(note.text, lead=note.role, accent=_COLOURS[note.role]))


def _fresh_file(title: str) -> Path:
    stem = "-".join(re.findall(r"[^\W_]+", title.casefold()))[:40] or "story"
    files = (folders.home() / "scenarios" / f"{stem}-{number}.toml" for number in count(1))
    return next(file for file in files if not file.exists())
