"""The story of a run in plain lines, as `run --trace` prints it."""

from collections.abc import Callable, Iterator

from game.base.words import capitalised
from game.mind.goals import Spread
from game.narration.voice import Voice
from game.sim.records import Page
from game.venture.model import figure
from game.world import events
from game.world.clock import Tick, digits, midnight, moment, weekday
from game.world.events import VISITOR, Event
from game.world.world import IN_USE

_VOICE = Voice(
    name=lambda who: "the visitor" if who == VISITOR else who,
    place=lambda place: place or "outdoors",
    time=lambda tick: f"{weekday(tick)} at {digits(tick)}",
)


class Trace:
    def __init__(self, show: Callable[[str], None]) -> None:
        self._show = show
        self._day: Tick | None = None
        self._users: dict[str, str] = {}  # of the objects in use
        self._last_memory = 0  # one comes again once it is rated

    def read(self, page: Page) -> None:
        for tick, line in sorted(self._lines(page), key=lambda timed: timed[0]):
            if midnight(tick) != self._day:
                self._day = midnight(tick)
                self._show(f"== {weekday(tick)} {moment(tick).date()} ==")
            self._show(f"{digits(tick)}  {line}")

    def _lines(self, page: Page) -> Iterator[tuple[Tick, str]]:
        for event in page.events:
            if not self._is_routine(event) and (clause := _VOICE.clause(event)):
                indent = "    " if isinstance(event, events.Said) else ""
                note = _note(event)
                yield event.tick, indent + capitalised(f"{clause} ({note})" if note else clause)
        for memory in page.memories:
            if memory.kind == "reflection" and memory.id > self._last_memory:
                yield memory.tick, f"{memory.who} reflects: {memory.text}"
            self._last_memory = max(self._last_memory, memory.id)

    def _is_routine(self, event: Event) -> bool:
        """Whether it is of the sort that would bury the story."""
        match event:
            case events.Planned() | events.Ushered():
                return True
            case events.BondChanged(cause="tie" | "chat") | events.GoalEvent(verb=Spread.name):
                return True
            case events.ObjectChanged() if event.text == IN_USE:
                self._users[event.object] = event.who
                return True
            case events.ObjectChanged():
                return self._users.pop(event.object, None) == event.who != VISITOR
        return False


def _note(event: Event) -> str:
    """What the trace adds to a sentence, in brackets."""
    match event:
        case events.Acted() | events.TalkBegan() | events.ObjectChanged() | events.Alarmed():
            return _VOICE.place(event.place)
        case events.Said() if event.who == VISITOR:
            return event.verb  # how it was understood
        case events.Outcome() | events.Voted():
            return event.reason
        case events.CrimeDone():
            return f"in secret, at {event.place}: {event.text}"
        case events.BondChanged():
            felt = {"liking": event.warmth, "trust": event.trust, "attraction": event.attraction}
            return ", ".join(f"{word} {value:+.2f}" for word, value in felt.items() if value) or "indifferent"
        case events.BooksClosed():
            inputs = [f"{name} {figure(value)}" for name, value in event.inputs.items()]
            return ", ".join(["estimated", *inputs] if event.estimated else inputs) or "no inputs"
    return ""
