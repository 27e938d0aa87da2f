"""The end of the visitor's day: its page, and skipping to the morning."""

from game.ui.panels.day_page import DayPage
from game.ui.play.visit import Visit
from game.world.clock import DAY, HOUR, Tick, midnight
from game.world.events import VISITOR, Acted

DUSK, DAWN = 20 * HOUR, 6 * HOUR  # between which the night can be skipped
LIE_IN = 8 * HOUR  # when a visitor who has gone to bed wakes, to a town that is up
SPEED = 60


class Night:
    def __init__(self, visit: Visit) -> None:
        self._visit, self._scene = visit, visit.scene
        self.until: Tick | None = None  # while the night is being skipped
        self._lay_down = self._in_bed()
        self._summed_up = self._scene.tick // DAY  # the first day whose page has yet to be shown

    def switch(self) -> None:
        if self.until:
            self.until = None
        elif DAWN <= self._scene.tick % DAY < DUSK:
            self._visit.notices.post("The night can be skipped from 20:00.")
        elif self._visit.tile:
            self._turn_page()
        else:
            self._skip()

    def update(self) -> None:
        visit, now = self._visit, self._scene.tick
        if self.until and now >= self.until:
            self.until = None
        if (lay_down := self._in_bed()) is not self._lay_down:
            self._lay_down = lay_down
            if lay_down:
                self.switch()
        past_midnight = now // DAY > self._summed_up and now % DAY < DAWN
        if past_midnight and self._scene.bed and visit.tile and not (visit.window.panels or self.until):
            self._turn_page()

    def _in_bed(self) -> Acted | None:
        visitor = self._scene.person(VISITOR)
        return visitor.act if visitor.asleep else None

    def _turn_page(self) -> None:
        self._summed_up = (self._scene.tick - DAWN) // DAY + 1
        self._visit.window.open(DayPage(self._visit, self._skip))

    def _skip(self) -> None:
        self.until = midnight(self._scene.tick + DAY - DUSK) + (LIE_IN if self._in_bed() else DAWN)
