"""The story of a run in plain lines, as `run --trace` prints it."""

from collections.abc import Callable, Iterator

from game.mind.planning.errands import ERRANDS
from game.sim.records import Page
from game.venture.model import figure
from game.world.clock import Tick, digits, midnight, moment, weekday
from game.world.events import VISITOR, Event
from game.world.world import IN_USE

# Kinds that are not here (footsteps, doors, rules at the start) would bury the story.
_LINES = {
    "arrive": "{text} comes to town",
    "depart": "{who} leaves town",
    "act": "{who}: {text} ({place})",
    "refuse": "{who} is turned away from {place}: {text}",
    "knock": "{who} knocks at {place}",
    "admit": "{who} lets {to} into {place}",
    "rebuff": "{who} does not let {to} into {place}",
    "object": "{object} is now {text}",
    "alarm": "{who} drops everything: {object} is {text}",
    "talk": "{to} are talking ({place})",
    "say": '    {who}: "{text}"',
    "whisper": '{to} hears an inner voice: "{text}"',
    "promise": "{who} means to be at {place} on {start}: {text}",
    "withdraw": "{who} will not be at {place} on {start} after all: {text}",
    "decline": "{who} will not come to {place} on {start}: {reason}",
    "bond": "{who} now thinks of {to} as {text}",
    "intend": "{who} means to {text}",
    "outcome": "{who} meant to {text}: {result}",
    "decide": "{who} decides to {text}",
    "books": "{who} closes the books of day {day}: {text} ({inputs})",
}
_FEELING = "{who}'s warmth for {to} is now {warmth:+.2f}: {reason}"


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
            if event.kind in _LINES and not self._is_routine(event):
                yield event.tick, _tell(event)
        for memory in page.memories:
            if memory.kind == "reflection" and memory.id > self._last_memory:
                yield memory.tick, f"{memory.who} reflects: {memory.text}"
            self._last_memory = max(self._last_memory, memory.id)

    def _is_routine(self, event: Event) -> bool:
        """Taking up an object or leaving it, a bond that only a chat has moved, or a mere aim."""
        if event.kind == "bond":
            return not event.details["new"] and "memory" not in event.details
        if event.kind in ("intend", "outcome"):
            return event.details.get("verb") not in ERRANDS
        if event.kind != "object":
            return False
        if event.text == IN_USE:
            self._users[event.object] = event.who
            return True
        return self._users.pop(event.object, None) == event.who != VISITOR


def _tell(event: Event) -> str:
    start = event.details.get("start", event.tick)
    inputs = [f"{name} {figure(value)}" for name, value in event.details.get("inputs", {}).items()]
    details, line = event.details, _LINES[event.kind]
    if event.kind == "bond" and not details["new"]:
        line = _FEELING
    elif event.kind == "say" and event.who == VISITOR and "verb" in details:
        line += " ({verb})"  # how it was understood
    elif event.kind == "outcome" and "reason" in details:
        line += " ({reason})"
    return line.format(
        verb=details.get("verb"),
        result=details.get("result"),
        warmth=details.get("warmth"),
        who=_name(event.who),
        to=" and ".join(map(_name, event.to)),
        place=event.place or "outdoors",
        object=event.object,
        text=event.text,
        start=f"{weekday(start)} at {digits(start)}",
        reason=event.details.get("reason") or event.text,
        day=event.details.get("day"),
        inputs=", ".join(["estimated"] * bool(event.details.get("estimated")) + inputs) or "no inputs",
    )


def _name(who: str) -> str:
    return "The visitor" if who == VISITOR else who
