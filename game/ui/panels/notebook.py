"""The journal's page on a case: statements side by side, and the traces. It draws no conclusions."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.base.words import capitalised
from game.language.window import tr
from game.narration.wording import listed
from game.plots.mystery.inquiry import INQUIRE
from game.ui.kit import theme
from game.ui.kit.layout import cut_bottom, cut_left, cut_right, cut_top
from game.ui.kit.rows import Row
from game.ui.kit.ui import Ui
from game.ui.news import knowledge, phrases
from game.ui.news.notes import Notes
from game.ui.panels.menu import GoAndTalk
from game.ui.panels.parts import face
from game.ui.panels.picker import Picker
from game.ui.play.visit import Visit
from game.world.events import Stated
from game.world.town import Address

_COLUMNS = {"Who": 0.21, "Says they were at": 0.31, "Says they saw": 0.17, "You notice on them": 0.31}
_ROW, _FACE, _BUTTON = 48, 40, 96
_NAME, _CELL = theme.Style(15, bold=True), theme.Style(14)
_EXCUSE = theme.Style(14, theme.PLUM)
_INDENT = _FACE + 8  # of an excuse, which stands under the name
_MOST_NAMES = 8


class Notebook:
    def __init__(self, visit: Visit, talk: GoAndTalk) -> None:
        self.visit, self._talk = visit, talk
        self._notes = notes = Notes.of(visit.scene)
        self._people = list(dict.fromkeys([*notes.suspects, *notes.statements]))
        self._top = 0  # the first person in view

    def show(self, ui: Ui, area: Rect) -> None:
        if not (case := self.visit.scene.case):
            return
        ui.text(cut_top(area, theme.STRONG.line, 4), case.text, theme.STRONG)
        self._traces(ui, cut_bottom(area, 2 * _CELL.line + 12), case.place)
        ui.box(area, theme.CREAM, theme.RULE)
        table = area.inflate(-20, -8)
        if self._people:
            self._table(ui, table)
        else:
            words = tr("Ask {name} what happened, and who could have done it.", name=case.who)
            ui.paragraph(table.move(0, 8), words, theme.BODY.tinted(theme.FADED))

    def _table(self, ui: Ui, area: Rect) -> None:
        head = cut_top(area, 28, 0)
        corner = cut_right(head, _BUTTON)
        for cell, title in zip(_cells(head), _COLUMNS, strict=True):
            ui.text(cell, title, theme.LABEL)
        index = self._top
        for name in self._people[self._top :]:
            story = self._notes.statements.get(name)
            excuse = f"“{story.text}”" if story and story.text else ""
            below = ui.height(excuse, area.w - _INDENT, _EXCUSE) + 4 if excuse else 0
            height = self._height(ui, head, story)
            if height + below > area.h and index > self._top:
                break
            ui.fill(Rect(area.x, area.y, area.w, 1), theme.RULE)
            self._row(ui, cut_top(area, height, 0), name)
            quote = cut_top(area, below, 0)
            cut_left(quote, _INDENT, 0)
            ui.paragraph(quote, excuse, _EXCUSE)
            index += 1
        is_last_page = index == len(self._people)
        if (self._top or not is_last_page) and ui.button(corner.inflate(0, -2), "More…"):
            self._top = 0 if is_last_page else index

    def _height(self, ui: Ui, head: Rect, story: Stated | None) -> int:
        """A row grows to hold its lists, since a clue must never be cut short."""
        *_, company, signs = _cells(head)
        lists = ((_company(story), company), (_signs(story), signs)) if story else ()
        return max([_ROW, *(ui.height(text, cell.w, _CELL) + 8 for text, cell in lists)])

    def _row(self, ui: Ui, row: Rect, name: str) -> None:
        button, story = cut_right(row, _BUTTON).inflate(0, 28 - row.h), self._notes.statements.get(name)
        who, place, company, signs = _cells(row)
        is_open = knowledge.is_case_open(self.visit.scene)
        if ui.clicked(row) or (is_open and not story and ui.button(button, "Go to", name=f"go to {name}")):
            self._talk(name)
        ui.picture(cut_left(who, _FACE).inflate(0, _FACE - row.h), face(self.visit, name))
        _write(ui, who, name, _NAME, self._role(name))
        if not story:
            _write(ui, place, "Not yet questioned", theme.SMALL)
            return
        first = self._notes.first_stories[name].place
        changed = tr("first said {place}", place=phrases.where(first)) if first != story.place else ""
        _write(ui, place, phrases.where(story.place), _CELL, changed)
        _write(ui, company, _company(story), theme.SMALL if story.guarded else _CELL)
        _write(ui, signs, _signs(story) if name in self._notes.suspects else "")
        if is_open and ui.button(button, "Confront…", name=f"confront {name}"):
            rows, title = list(self._challenges(story)), tr("Put it to {name}", name=name)
            self.visit.window.open(
                Picker(title, "Search", rows, "Nothing in your notebook bears on this story.")
            )

    def _role(self, name: str) -> str:
        case = self.visit.scene.case
        return (
            "suspect"
            if name in self._notes.suspects
            else "victim"
            if case and name == case.who
            else "witness"
        )

    def _challenges(self, story: Stated) -> Iterator[Row]:
        notes, name = self._notes, story.who
        for word in notes.words_about(name):
            line = notes.putting_word(word, name)
            yield Row(
                line, picture=face(self.visit, word.who), action=partial(self._talk, name, line, INQUIRE.name)
            )
        if notes.traces and name in notes.suspects:
            line = notes.putting_traces()
            yield Row(line, action=partial(self._talk, name, line, INQUIRE.name))

    def _traces(self, ui: Ui, area: Rect, scene: Address) -> None:
        notes = self._notes
        ui.box(area, theme.CREAM, theme.RULE)
        inner = area.inflate(-20, 0)
        ui.text(cut_left(inner, round(inner.w * _COLUMNS["Who"] * 0.87)), "Traces at the scene", _NAME)
        more = "" if notes.is_searched else tr("Examine objects at {place} to find more.", place=scene)
        _write(ui, inner, capitalised(listed(notes.traces) or tr("none found")), _CELL, more)


def _company(story: Stated) -> str:
    if story.guarded:
        return "Won't say. A present might help."
    return listed([phrases.first_name(each) for each in story.to], _MOST_NAMES) or "no suspect"


def _signs(story: Stated) -> str:
    return listed(story.signs, len(story.signs)) or "nothing of note"


def _cells(row: Rect) -> list[Rect]:
    rest = row.copy()
    return [cut_left(rest, round(row.w * share) - 10, 10) for share in _COLUMNS.values()]


def _write(ui: Ui, cell: Rect, text: str, style: theme.Style = _CELL, note: str = "") -> None:
    """In the middle of a cell's height: all of the text, or one line with a note under it."""
    lines = 1 if note else len(ui.wrap(text, cell.w, style))
    height = lines * style.line + (theme.SMALL.line if note else 0)
    area = Rect(cell.x, cell.centery - height // 2, cell.w, height)
    ui.paragraph(cut_top(area, lines * style.line, 0), text, style)
    if note:
        ui.text(area, note, theme.SMALL)
