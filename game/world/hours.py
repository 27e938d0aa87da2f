"""Opening hours."""

from dataclasses import dataclass

from game.world.clock import WEEK, Tick


@dataclass(frozen=True)
class Hours:
    text: str  # as shown to people: "Mo-Fr 09:00-17:00; Sa 10:00-14:00"
    spans: tuple[tuple[int, int], ...]  # ticks from Monday 00:00, sorted and merged, each within the week

    def is_open(self, tick: Tick) -> bool:
        return any(start <= tick % WEEK < end for start, end in self.spans)

    def closes(self, tick: Tick) -> Tick | None:
        """The first closed moment from `tick` on; None if it never closes."""
        if self.spans == ((0, WEEK),):
            return None
        while end := next((end for start, end in self.spans if start <= tick % WEEK < end), None):
            tick += end - tick % WEEK
        return tick

    def stretch(self, start: Tick, end: Tick) -> tuple[Tick, Tick] | None:
        """From the first opening between two moments to the last closing; None if it stays shut."""
        first = opens = self.opens(start)
        last = None
        while opens is not None and opens < end:
            last = self.closes(opens) or end
            opens = self.opens(last)
        return None if first is None or last is None else (first, last)

    def opens(self, tick: Tick) -> Tick | None:
        """The first open moment from `tick` on; None if it never opens."""
        if self.is_open(tick):
            return tick
        return min((tick + (start - tick) % WEEK for start, _ in self.spans), default=None)
