"""A save, watched again from its records. No mind is run and no model is asked."""

from collections import Counter
from functools import partial
from pathlib import Path

from pygame import Rect

from game.lab.chronicle import Tale, chronicle
from game.language.window import tr
from game.narration.wording import when
from game.store.reading import SaveReader
from game.ui.kit import theme
from game.ui.kit.layout import cut_left, cut_right, cut_top
from game.ui.kit.ui import Ui
from game.ui.news import phrases
from game.ui.panels.help import WATCHING
from game.ui.play.tour import LEAD, Tour
from game.ui.play.watch import Watch
from game.ui.scene import Scene
from game.ui.screens.town import TownScreen
from game.ui.shell.window import Window
from game.world.clock import HOUR, MINUTE
from game.world.events import VISITOR, Revised, Said, of_kind

_JUMPS = {"back": -10 * MINUTE, "on": 10 * MINUTE, "hour back": -HOUR, "hour on": HOUR}
_BARS = 120  # across the timeline, each as tall as there was talk
_REWIND_EVERY = 0.15  # seconds: going back reads the history from its start


class ReplayScreen(TownScreen):
    speeds = (1, 4, 15, 60)
    guide = WATCHING

    def __init__(self, window: Window, path: Path) -> None:
        with SaveReader(path) as reader:
            self.info, history = reader.info, reader.history()
            revisions = of_kind(history.events, Revised)
            self._versions = {event.version: reader.content(event.tick) for event in revisions}
            self._versions[0] = first = reader.archive.content(0)
        super().__init__(Watch(window, Scene.at(first, history, self.info.start)))
        self._history = history
        self._length = max(self.info.tick - self.info.start, 1)
        self._lines = of_kind(history.events, Said)
        self._talk = Counter(
            min((line.tick - self.info.start) * _BARS // self._length, _BARS - 1) for line in self._lines
        )
        self._since_rewind = _REWIND_EVERY
        self.tour = Tour(self.view, self._lines)
        self.tale: Tale | None = None  # that the tour is retelling
        jumps = {**_JUMPS, "start": -self._length, "end": self._length}
        self.actions |= {action: partial(self._jump, ticks) for action, ticks in jumps.items()}
        self.actions["tour"] = self.switch_tour
        if self.scene.tile(VISITOR) is None and self._lines:
            self.view.camera.follow(self._lines[0].who)

    def seek(self, tick: float) -> None:
        """A tour goes on from there."""
        self.now = min(max(tick, self.info.start), self.info.tick)
        self.tour.switch(self.tour.on)

    def retell(self, tale: Tale) -> None:
        self.window.close_panels()
        talks = {line.talk for line in of_kind(tale.events, Said)}
        lines = [line for line in self._lines if line.talk in talks]
        others = [each for each in tale.events if not isinstance(each, Said) and (each.who or each.object)]
        stops = sorted([*lines, *others], key=lambda event: event.id)
        self.tale, self.tour = tale, Tour(self.view, stops)
        self.tour.switch(True)
        self.set_speed(self.speeds[0])
        self.seek(stops[0].tick - LEAD)

    def open_on_best_story(self) -> None:
        tales = chronicle(self._history.events, self._history.memories)
        if best := max(tales, key=lambda tale: tale.interest, default=None):
            self.retell(best)
            self.watch.notices.post(tr("A story from this recording: {title}", title=best.title), "good")
        else:
            self.switch_tour()

    def after_story(self) -> None:
        """The tour goes on from where the story ends."""
        self.switch_tour()

    def switch_tour(self) -> None:
        if self.tale:
            self.tale, self.tour = None, Tour(self.view, self._lines)
        self.tour.switch(not self.tour.on)
        if self.tour.on:
            self.set_speed(self.speeds[0])
            self.watch.notices.post(
                "The tour goes from talk to talk. Click anyone to look into their mind, "
                "or move the camera to look about by yourself."
            )

    def set_speed(self, speed: int) -> None:
        super().set_speed(speed)
        if speed > self.speeds[0]:
            self.tour.switch(False)

    def update(self, seconds: float) -> None:
        if not (self.stopped or self.window.panels or self.window.ui.dragging):
            ticks = seconds * self.speed * MINUTE
            later = self.tour.advance(self.now, ticks) if self.tour.on else self.now + ticks
            self.now = min(later, self.info.tick)
        if self.tale and self.tour.stop:
            ids = {event.id for event in self.tour.stop}
            for passage in (each for each in self.tale.passages if ids & {event.id for event in each.events}):
                self.watch.notices.post(passage.text, topic="story")
        self._since_rewind += seconds
        if int(self.now) >= self.scene.tick:
            self.scene.seek(int(self.now))
        elif self._since_rewind >= _REWIND_EVERY or not self.window.ui.dragging:
            self._since_rewind = 0.0
            self.scene.seek(int(self.now))
        if self.scene.content is not (content := self._versions[self.scene.version]):
            self.scene.revise(content)
        self.pan(seconds)
        super().update(seconds)
        if self.tale and self.tour.is_over:
            self.after_story()

    def hud(self, ui: Ui, left: Rect, middle: Rect, right: Rect) -> None:
        self.show_clock(ui, left, "The end" if self.now >= self.info.tick else self.whereabouts())
        self.show_minimap(ui, right)
        chip = cut_top(right, 28)
        ui.box(chip, theme.NIGHT)
        label = tr("A recording: {model}", model=phrases.model(self.info.model))
        ui.text(chip.inflate(-16, 0), label, theme.LABEL.tinted(theme.GOLD), "centre")
        self.show_notices(ui, middle)
        bar = self.show_toolbar(ui, "tour" if self.tour.on else "")
        rect = Rect(10, bar.top - 62, ui.area.w - 20, 56)
        self._timeline(ui, rect)
        self.occupied += [chip, rect]

    def _jump(self, ticks: int) -> None:
        self.seek(self.now + ticks)

    def _timeline(self, ui: Ui, rect: Rect) -> None:
        ui.box(rect, theme.PAPER, theme.WOOD_DARK)
        area = rect.inflate(-24, -8)
        ui.text(cut_left(area, 72), when(self.info.start), theme.LABEL)
        ui.text(cut_right(area, 72), when(self.info.tick), theme.LABEL, "right")
        most, width = max(self._talk.values(), default=1), (area.w - 20) / _BARS
        for index, lines in self._talk.items():
            height = 2 + 16 * lines // most
            ui.fill(
                Rect(area.x + 10 + index * width, area.centery - 4 - height, width - 1, height),
                theme.WOOD_LIGHT,
            )
        if ui.over(area):
            pointed = min(max((ui.mouse[0] - area.x - 10) / max(area.w - 20, 1), 0), 1)
            ui.tip = (Rect(ui.mouse[0], rect.y, 0, 0), when(int(self.info.start + pointed * self._length)))
        share = (self.now - self.info.start) / self._length
        if (moved := ui.slider(area, "timeline", share)) != share:
            self.seek(self.info.start + moved * self._length)


class Flashback(ReplayScreen):
    """A story from a game that is being played, which waits meanwhile."""

    def __init__(self, waiting: TownScreen, path: Path, tale: Tale) -> None:
        super().__init__(waiting.window, path)
        self._waiting = waiting
        self.watch.blinkered = not waiting.watch.all_seeing
        self.actions["menu"] = self._go_back
        self.retell(tale)

    def after_story(self) -> None:
        self._go_back()

    def whereabouts(self) -> str:
        return "Esc returns to your game"

    def close(self) -> None:
        super().close()
        self._waiting.close()

    def _go_back(self) -> None:
        self.window.sound.hush()
        self.window.screen = self._waiting
