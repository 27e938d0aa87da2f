"""A guided way through a replay: from one talk or happening to the next, at the pace of reading."""

from collections import defaultdict
from collections.abc import Iterable

from game.ui.view.town_view import TownView
from game.world.clock import MINUTE
from game.world.events import Event, Said

LEAD = MINUTE  # before a stop, to see where we are
LINGER = 3 * MINUTE  # after a happening that has no words to read
CRAWL = 0.1  # of the clock's pace, while the reader catches up


class Tour:
    def __init__(self, view: TownView, events: Iterable[Event]) -> None:
        self.on = False
        self.is_over = False  # it has run out of stops
        self._view = view
        stops: defaultdict[int, list[Event]] = defaultdict(list)
        for event in events:
            stops[event.talk if isinstance(event, Said) else -event.id].append(event)
        self._stops = list(stops.values())  # the earliest first
        self.stop: list[Event] = []

    def switch(self, on: bool) -> None:
        self.on, self.stop = on, []

    def advance(self, now: float, ticks: float) -> float:
        """Where the replay goes next, given that its clock would have moved on by `ticks`."""
        if not self.stop:
            return self._next(now)
        first, last = self.stop[0], self.stop[-1]
        unread = self._view.bubbles.unread(first.talk) if isinstance(first, Said) else 0
        if self._view.camera.following != _star(first):  # The player has looked elsewhere.
            self.switch(False)
        elif now >= last.tick + (0 if isinstance(last, Said) else LINGER):
            return now + ticks * CRAWL if unread else self._next(now)
        elif unread > 1:
            return now + ticks * CRAWL
        return now + ticks

    def _next(self, now: float) -> float:
        self.stop = next((stop for stop in self._stops if stop[0].tick > now), [])
        if not self.stop:
            self.on, self.is_over = False, True
            return now
        first = self.stop[0]
        self._view.camera.follow(_star(first))
        if thing := self._view.scene.content.town.things.get(first.object):
            self._view.selected = thing.address  # which lifts the roof over it
            self._view.camera.look_at(thing.tiles[0])
        return max(now, first.tick - LEAD)


def _star(event: Event) -> str | None:
    """Whom the camera follows. It stands still on an object."""
    return None if event.object else event.who
