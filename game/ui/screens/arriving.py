"""A new game's first hours pass unseen, up to a good moment for the visitor to arrive."""

from dataclasses import replace
from time import perf_counter

from game.base.errors import BadInput
from game.language.window import tr
from game.plots.opening import hours_before_arrival
from game.store.play import Playthrough
from game.ui.kit import theme
from game.ui.kit.layout import centred, cut_top
from game.ui.kit.ui import Ui
from game.ui.news import phrases
from game.ui.play.visit import newcomer
from game.ui.screens.live import enter
from game.ui.shell.layers import Screen
from game.ui.shell.window import Window
from game.world.clock import digits
from game.world.commands import Arrive

FRAME_WORK = 0.1  # seconds


class ArrivingScreen(Screen):
    def __init__(self, window: Window, play: Playthrough, arrival: Arrive | None = None) -> None:
        self._window, self._play, self._sim = window, play, play.runner.sim
        self._arrival = replace(arrival or newcomer(window, self._sim.content), stays=True)
        self._passing = hours_before_arrival(play.runner)
        self._handed_over = False

    def update(self, seconds: float) -> None:
        deadline = perf_counter() + FRAME_WORK
        try:
            for _ in self._passing:
                if perf_counter() > deadline:
                    return
            self._handed_over = True
            enter(self._window, self._play, self._arrival)
        except BadInput:
            self._window.go_home()
            raise

    def show(self, ui: Ui) -> None:
        area, now = ui.frame(centred(ui.area, 520, 170), 30), self._sim.tick
        ui.text(
            cut_top(area, 40),
            tr("On the road to {name}", name=self._sim.content.town.name),
            theme.TITLE,
            "centre",
        )
        ui.text(cut_top(area, 40), f"{phrases.date(now)}, {digits(now)}", theme.HEADING, "centre")

    def close(self) -> None:
        if not self._handed_over:
            self._play.close()
