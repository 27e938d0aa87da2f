"""Looking into a resident's mind."""

from functools import partial

from pygame import Rect

from game.base.text import MAX_STATE
from game.base.words import capitalised
from game.mind.memory.record import Memory
from game.ui.kit import theme
from game.ui.kit.field import Field
from game.ui.kit.layout import cut_bottom, cut_left, cut_top
from game.ui.kit.rows import Row, Rows
from game.ui.kit.ui import ROW, Ui
from game.ui.news import phrases
from game.ui.panels import mind_pages
from game.ui.panels.menu import Choices
from game.ui.panels.parts import explain, memory_kind, memory_row, mood, portrait
from game.ui.play.watch import Watch
from game.ui.shell.layers import Panel

_PAGES = {
    "Today": (mind_pages.today, ""),
    "Why?": (mind_pages.deeds, "They haven't done anything yet."),
    "Thoughts": (
        mind_pages.thoughts,
        "No reflections yet. They come once a model has enough to think over.",
    ),
    "People": (mind_pages.people, "They don't know anyone yet."),
    "About": (mind_pages.about, ""),
}
_TABS = ("Today", "Why?", "Memories", "Thoughts", "People", "About")
_REFRESH = 2.0  # seconds


class Inspector(Panel):
    size = (980, 620)

    def __init__(self, watch: Watch, name: str, actions: Choices) -> None:
        self.watch, self.person = watch, watch.scene.person(name)
        self.title, self.tab = name, _TABS[0]
        self.search = Field("search", hint="Search their memories", limit=MAX_STATE)
        self._actions: Choices = {**actions, "Follow": partial(watch.follow, name)}
        self._lists = {tab: Rows("list") for tab in _TABS}
        self._pages: dict[str, list[Row]] = {}
        self._found: tuple[tuple[str, int] | None, list[Memory]] = (None, [])
        self._age = 0.0

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._age > _REFRESH:
            self._age, self._pages = 0.0, {}

    def body(self, ui: Ui, area: Rect) -> None:
        card = cut_left(area, 200, 18)
        self.tab = ui.tabs(cut_top(area, ROW), _TABS, self.tab)
        if self.tab == "Memories":
            self.search.show(ui, cut_top(area, ROW))
            self._lists[self.tab].show_each(ui, area, self._memories(), memory_row, "No memory of that.")
        else:
            make, empty = _PAGES[self.tab]
            if self.tab not in self._pages:
                self._pages[self.tab] = list(make(self.watch, self.person))
            self._lists[self.tab].show(ui, area, self._pages[self.tab], empty)
        self._card(ui, card)

    def _card(self, ui: Ui, card: Rect) -> None:
        foot = cut_bottom(card, len(self._actions) * (ROW + 6) - 6)
        for label, action in self._actions.items():
            if ui.button(cut_top(foot, ROW, 6), label):
                action()
        persona = self.watch.scene.content.cast[self.person.name]
        portrait(ui, cut_top(card, 156, 4), self.watch, persona.name)
        mood(ui, card, self.person)
        explain(ui, card, capitalised(", ".join(filter(None, (str(persona.age or ""), *persona.traits)))))
        for text, style in (
            (phrases.doing(self.watch.scene, self.person), theme.STRONG),
            (phrases.where(self.person.place), theme.SMALL),
        ):
            if card.h >= style.line:
                cut_top(card, ui.paragraph(card, text, style), 2)

    def _memories(self) -> list[Memory]:
        key = (self.search.value, len(self.person.memories))
        if key != self._found[0]:
            newest = reversed(self.person.memories.values())
            found = [
                each
                for each in newest
                if phrases.matches(key[0], f"{each.text} {memory_kind(each)[0]}")
                and not self.watch.scene.is_void(each.id)
            ]
            self._found = (key, found)
        return self._found[1]
