"""Choosing a save, and making a copy of one."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from pygame import Rect

from game.base.errors import SmallvilleError
from game.language.window import tr
from game.narration.wording import when
from game.store.files import make_read_only
from game.store.reading import SaveInfo, fresh_path
from game.ui.kit import theme
from game.ui.kit.field import Field
from game.ui.kit.layout import cut_top
from game.ui.kit.rows import Row
from game.ui.kit.ui import ROW, Ui
from game.ui.news import phrases
from game.ui.panels.parts import explain
from game.ui.panels.picker import Picker
from game.ui.play.visit import Visit
from game.ui.shell.layers import Panel, buttons
from game.world.clock import digits


def save_picker(
    title: str,
    saves: Sequence[SaveInfo],
    choose: Callable[[Path], object],
    recordings: Sequence[SaveInfo] = (),
) -> Picker:
    rows = [
        Row(
            info.path.stem,
            f"{info.scenario or info.town}  ·  {phrases.date(info.tick)}, {digits(info.tick)}",
            tag=(tr("a recording, ") if info in recordings else "") + phrases.model(info.model),
            style=theme.STRONG,
            action=partial(choose, info.path),
        )
        for info in (*recordings, *saves)
    ]
    return Picker(
        title,
        "Search by name or story",
        rows,
        "There is no other game to choose. Each one saves itself as you play.",
    )


class SaveCopy(Panel):
    title = "Save a copy"
    size = (560, 270)

    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self.field = Field("name", when(visit.scene.tick).replace(":", ""), "A name", 40)
        self.focus = self.field.name
        self.fault = ""

    def body(self, ui: Ui, area: Rect) -> None:
        own = self.visit.play.path.stem
        explain(
            ui,
            area,
            tr("This game saves itself as you play, as {own}. A copy keeps this moment for later.", own=own),
        )
        entered = self.field.show(ui, cut_top(area, ROW, 6))
        if (buttons(ui, area, "Save") or entered) and self.field.value:
            self._save()
        ui.paragraph(area, self.fault, theme.SMALL.tinted(theme.RED))

    def _save(self) -> None:
        path = fresh_path(self.field.value)
        try:
            self.visit.play.save_copy(path)
            make_read_only(path)  # so that loading it leaves it as it is
        except SmallvilleError as error:
            self.fault = str(error)
        else:
            self.visit.notices.post(tr("Saved as {stem}.", stem=path.stem), "good")
            self.visit.window.close_panels()
