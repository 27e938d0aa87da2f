"""The rumour map: choose anything that was said, and watch it travel."""

import math
from functools import partial

from pygame import Rect

from game.base.text import MAX_STATE
from game.lab.measures.stories import Story, Telling, stories, told_in
from game.language.window import tr
from game.narration.wording import when
from game.ui.kit import theme
from game.ui.kit.field import Field
from game.ui.kit.layout import cut_bottom, cut_left, cut_right, cut_top
from game.ui.kit.rows import Row, Rows
from game.ui.kit.ui import ROW, Ui
from game.ui.news import knowledge, phrases
from game.ui.panels.rumour_chart import Chart
from game.ui.play.watch import Watch
from game.ui.shell.layers import Panel
from game.world.events import VISITOR, Said, of_kind

_PACE = 1.3  # seconds a telling
_HURRIED = 6  # tellings of the chosen story that are worded ahead of other work


class RumourMap(Panel):
    size = (1220, 690)

    def __init__(self, watch: Watch, story: int | None = None) -> None:
        self.watch = watch
        self.title = "Rumour map" if watch.all_seeing else "Rumour map: what you have heard"
        self.search = Field("search", hint="Search all that was said", limit=MAX_STATE)
        self.focus = "list"
        self.chart: Chart | None = None
        self.told = 0.0  # how many tellings have been shown
        self._playing = True
        self._all = self._found = _everything_said(watch)
        self._query = ""
        self._list = Rows("list")
        if self._all:
            self._list.selected = next((index for index, each in enumerate(self._all) if each.id == story), 0)
            self._choose(self._all[self._list.selected])

    def update(self, seconds: float) -> None:
        if self.chart and self._playing:
            self.told = min(self.told + seconds / _PACE, len(self.chart.tellings))

    def body(self, ui: Ui, area: Rect) -> None:
        side = cut_left(area, area.w * 3 // 10, 14)
        if not self.watch.all_seeing and ui.button(cut_bottom(side, ROW), "See everything…"):
            self.watch.offer_to_see_all()
        entered = self.search.show(ui, cut_top(side, ROW))
        if self.search.value != self._query:
            self._query, self._list = self.search.value, Rows("list")
            self._found = [
                each for each in self._all if phrases.matches(self._query, f"{each.text} {each.origin}")
            ]
        if entered and self._found:
            self._choose(self._found[0])
        self._list.show_each(ui, side, self._found, self._row, "Nothing of the kind has been said.")
        if not (chart := self.chart):
            ui.text(area, "Once someone has news, you can watch it travel here.", theme.SMALL, "centre")
            return
        controls, caption = cut_bottom(area, ROW, 4), cut_bottom(area, 64)
        chart.draw(ui, area, self.told)
        self._caption(ui, caption, chart)
        if steps := len(chart.tellings):
            again = cut_right(controls, 130)
            moved = ui.slider(controls, "time", self.told / steps, 1 / steps)
            if moved != self.told / steps:
                self.told, self._playing = round(moved * steps), False
            if ui.button(again, "Watch again"):
                self.told, self._playing = 0.0, True

    def _caption(self, ui: Ui, area: Rect, chart: Chart) -> None:
        scene, story = self.watch.scene, chart.story
        if telling := chart.latest(self.told):
            hearer = "you" if telling.hearer == VISITOR else telling.hearer
            head = tr(
                "{when}  ·  {who} told {hearer}",
                when=when(telling.tick),
                who=phrases.who(scene, telling.teller),
                hearer=hearer,
            )
            line = scene.event(telling.event or 0)
            text = f"“{line.text}”" if line else story.text
        else:
            origin = "you" if story.origin == VISITOR else story.origin
            start = (
                tr("It began with {origin}", origin=origin)
                if self.watch.all_seeing
                else tr("Your trail begins with {origin}", origin=origin)
            )
            head, text = f"{when(story.tick)}  ·  {start}", story.text
        top = cut_top(area, 22, 0)
        ui.text(
            cut_right(top, 120),
            tr("telling {count} of {other}", count=math.ceil(self.told), other=len(chart.tellings)),
            theme.LABEL,
            "right",
        )
        ui.text(top, head, theme.STRONG)
        ui.paragraph(area, text, theme.Style(15))

    def _row(self, story: Story) -> Row:
        chosen = self.chart is not None and story is self.chart.story
        text = story.text if len(story.text) < 120 else story.text[:110].rstrip() + "…"
        note = tr("{name}  ·  known to {reach}", name=phrases.first_name(story.origin), reach=story.reach)
        style = theme.Style(15, theme.RED if chosen else theme.INK)
        return Row(text, note, style=style, action=partial(self._choose, story))

    def _choose(self, story: Story) -> None:
        self.chart, self.told, self._playing = Chart(self.watch, story), 0.0, True
        self.watch.read([telling.event or 0 for telling in self.chart.tellings[:_HURRIED]])


def _everything_said(watch: Watch) -> list[Story]:
    """News first. A line that nobody took for news is a story that went no further than its hearers."""
    scene = watch.scene
    events = scene.events if watch.all_seeing else scene.heard
    lines = [line for line in of_kind(events, Said) if line.id not in scene.corrected]
    memories = (each for each in scene.memories.values() if not scene.is_void(each.id))
    found = stories(lines, memories) if watch.all_seeing else knowledge.rumours(scene)
    known = {story.id for story in found}
    for line in sorted(lines, key=lambda line: (line.who != VISITOR, -line.id)):
        if told_in(line) not in known:
            tellings = [Telling(line.tick, line.who, hearer, line.id, True) for hearer in line.to]
            knowers = dict.fromkeys((line.who, *line.to), line.tick)
            found.append(Story(-line.id, line.text, line.who, line.tick, tellings=tellings, knowers=knowers))
    return found
