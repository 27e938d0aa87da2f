"""The morning paper."""

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, Rect, Surface, draw, transform

from game.lab.reports.gazette import gazette
from game.language.window import tr
from game.ui.kit import theme
from game.ui.kit.layout import cut_left, cut_right, cut_top
from game.ui.kit.rows import Row, Rows
from game.ui.kit.ui import ROW, Ui
from game.ui.news import phrases
from game.ui.play.watch import Watch
from game.ui.shell.layers import Panel
from game.world.clock import DAY, Tick, midnight

_MASTHEAD = theme.Style(32, bold=True, serif=True)
_HEADLINE = theme.Style(28, bold=True, serif=True)


class GazettePanel(Panel):
    size = (920, 620)
    focus = "×"

    def __init__(self, watch: Watch) -> None:
        self.scene, self._view = watch.scene, watch.view
        self._picture = Surface((0, 0))
        self._first, self._today = midnight(self.scene.content.scenario.start), midnight(self.scene.tick)
        self._print(max(self._today - DAY, self._first))

    def head(self, ui: Ui, area: Rect) -> None:
        cut_left(area, ROW)  # to balance the button that closes it
        ui.text(area, tr("The {name} Gazette", name=self.scene.content.town.name), _MASTHEAD, "centre")

    def body(self, ui: Ui, area: Rect) -> None:
        ui.fill(cut_top(area, 3, 6), theme.INK)
        dateline = cut_top(area, 28, 6)
        ui.fill(cut_top(area, 1, 14), theme.INK)
        earlier, later, day = cut_left(dateline, 96), cut_right(dateline, 96), self.paper.day
        edition = "So far today:" if day == self._today else "The news of"
        ui.text(dateline, f"{tr(edition)} {phrases.date(day)}".upper(), theme.LABEL, "centre")

        lead, *others = self.paper.items
        column = cut_left(area, area.w * 2 // 5, 20) if others else area
        cut_top(column, ui.paragraph(column, self.paper.headline, _HEADLINE), 10)
        ui.fill(cut_left(cut_top(column, 3, 12), 64), theme.RED)
        cut_top(column, ui.paragraph(column, lead.text, theme.Style(18)), 14)
        if column.h > 80:
            picture = ui.pixels(column)
            ui.surface.blit(self._engraving(picture.size), picture)
        if others:
            self._list.show(ui, area, [Row(item.title, item.text, style=theme.HEADING) for item in others])
        if day > self._first and ui.button(earlier, "‹ Earlier"):
            self._print(day - DAY)
        if day < self._today and ui.button(later, "Later ›"):
            self._print(day + DAY)

    def _engraving(self, size: tuple[int, int]) -> Surface:
        """The town in one ink."""
        if self._picture.size != size:
            town = transform.grayscale(self._view.town_picture((max(size) * 3 // 2,) * 2))
            self._picture = Surface(size)
            self._picture.blit(town, town.get_rect(center=self._picture.get_rect().center))
            self._picture.fill(theme.INK, special_flags=BLEND_RGB_ADD)
            self._picture.fill(theme.SAND, special_flags=BLEND_RGB_MULT)
            draw.rect(self._picture, theme.INK, self._picture.get_rect(), 2)
        return self._picture

    def _print(self, day: Tick) -> None:
        self.paper = gazette(self.scene.content, self.scene.events, list(self.scene.memories.values()), day)
        self._list = Rows("list")
