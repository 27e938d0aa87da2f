"""Choosing a town, a story and who to be."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future

from pygame import Rect

from game.base.text import MAX_STATE
from game.content.content import Content
from game.content.loading.load import ScenarioInfo, TownInfo, load
from game.ui.kit import theme
from game.ui.kit.field import Field
from game.ui.kit.layout import cut_left, cut_top
from game.ui.kit.rows import Row, Rows
from game.ui.kit.ui import ROW, Ui
from game.ui.panels.parts import explain
from game.ui.shell.chore import chore
from game.ui.shell.layers import Panel, buttons
from game.ui.shell.window import Window
from game.world.commands import Arrive

_ROLES = ("a reporter", "a new neighbour", "a tourist", "a detective")
_NO_STORY = ScenarioInfo("", "An ordinary week", "No story but the one that you make.")


class NewGame(Panel):
    title = "New game"
    size = (900, 580)
    focus = "stories"

    def __init__(
        self, window: Window, towns: Sequence[TownInfo], begin: Callable[[Content, Arrive], object]
    ) -> None:
        self.window, self.towns, self._begin = window, towns, begin
        self.name = Field("name", window.preferences.name, Arrive.name, MAX_STATE)
        self.role = Field("role", window.preferences.role, "as the story has it", MAX_STATE)
        self._loading: Future[Content] | None = None
        self._choose_town(0)

    def update(self, seconds: float) -> None:
        if self._loading and self._loading.done():
            loaded, self._loading = self._loading, None
            content, chosen = loaded.result(), self.window.preferences
            chosen.name, chosen.role = self.name.value, self.role.value
            self.window.remember()
            usual = content.scenario.visitor or Arrive()
            self._begin(content, Arrive(chosen.name or usual.name, chosen.role or usual.role, usual.tile))

    def body(self, ui: Ui, area: Rect) -> None:
        left = cut_left(area, area.w * 3 // 5, 22)
        ui.text(cut_top(left, 22, 4), "Town", theme.STRONG)
        names = [(index, town.name) for index, town in enumerate(self.towns)]
        if (town := ui.choice(cut_top(left, ROW, 12), "town", names, self.town)) != self.town:
            self._choose_town(town)
        if len(self._shelves) == 1:
            ui.text(cut_top(left, 22, 4), self.shelf, theme.STRONG)
        elif (shelf := ui.tabs(cut_top(left, ROW, 6), list(self._shelves), self.shelf)) != self.shelf:
            self._choose_shelf(shelf)
        self._list.show(ui, left, [self._row(index) for index in range(len(self._stories))])

        ui.text(cut_top(area, 22, 4), "Your name", theme.STRONG)
        entered = self.name.show(ui, cut_top(area, ROW, 12))
        ui.text(cut_top(area, 22, 4), "Who you are in town", theme.STRONG)
        entered |= self.role.show(ui, cut_top(area, ROW))
        if role := ui.chips(cut_top(area, 62, 10), _ROLES):
            self.role.set(role)
        explain(ui, area, "Residents will know you by this, and treat you accordingly.")
        if (buttons(ui, area, "Arriving…" if self._loading else "Begin") or entered) and not self._loading:
            path, story = self.towns[self.town].path, self._stories[self._list.selected].name
            self._loading = chore(lambda: load(path, story or None))

    def _row(self, index: int) -> Row:
        story, chosen = self._stories[index], index == self._list.selected
        style = theme.STRONG.tinted(theme.GREEN if chosen else theme.INK)
        return Row(
            story.title or story.name,
            story.description,
            "●" if chosen else "○",
            style=style,
            accent=style.colour,
            action=self._next,
        )

    def _next(self) -> None:
        self.focus = self.name.name

    def _choose_town(self, index: int) -> None:
        self.town, town = index, self.towns[index]
        usual_first = sorted(town.scenarios, key=lambda each: each.name != town.default)
        stories = usual_first if town.default else [_NO_STORY, *usual_first]
        shelves = {
            "Stories": [each for each in stories if not each.is_experiment],
            "Experiments": [each for each in stories if each.is_experiment],
        }
        self._shelves = {name: shelf for name, shelf in shelves.items() if shelf} or {"Stories": [_NO_STORY]}
        self._choose_shelf(next(iter(self._shelves)))

    def _choose_shelf(self, name: str) -> None:
        self.shelf, self._stories, self._list = name, self._shelves[name], Rows("stories", lead=16)
