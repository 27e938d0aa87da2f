"""A guided way through a replay: from one talk to the next, at the pace of reading."""

from collections import defaultdict
from collections.abc import Iterable

from game.ui.view.town_view import TownView
from game.world.clock import MINUTE
from game.world.events import Event

LEAD = MINUTE  # before a talk's first line, to see where we are
CRAWL = 0.1  # of the clock's pace, while the reader catches up


class Tour:
    def __init__(self, view: TownView, events: Iterable[Event]) -> None:
        self.on = False
        self._view = view
        self._talks: defaultdict[int, list[Event]] = defaultdict(list)  # their lines, the earliest talk first
        for event in events:
            if event.kind == "say" and "talk" in event.details:
                self._talks[event.details["talk"]].append(event)
        self._talk: int | None = None

    def switch(self, on: bool) -> None:
        self.on, self._talk = on, None

    def advance(self, now: float, ticks: float) -> float:
        """Where the replay goes next, given that its clock would have moved on by `ticks`."""
        if self._talk is None:
            return self._next(now)
        lines, bubbles = self._talks[self._talk], self._view.bubbles
        if self._view.camera.following != lines[0].who:  # The player has looked elsewhere.
            self.switch(False)
        elif now >= lines[-1].tick:
            return now + ticks * CRAWL if bubbles.unread(self._talk) else self._next(now)
        elif bubbles.unread(self._talk) > 1:
            return now + ticks * CRAWL
        return now + ticks

    def _next(self, now: float) -> float:
        self._talk = next((talk for talk, lines in self._talks.items() if lines[0].tick > now), None)
        if self._talk is None:
            self.on = False
            return now
        first = self._talks[self._talk][0]
        self._view.camera.follow(first.who)
        return max(now, first.tick - LEAD)
