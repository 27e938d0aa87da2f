"""The story of a run in plain lines, as `run --trace` prints it."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from game.lab.measures.resolves import is_echo, purpose, was_asked
from game.lab.reports.wording import capitalised
from game.sim.records import Page
from game.venture.model import figure
from game.world.clock import Tick, digits, midnight, moment, weekday
from game.world.events import VISITOR, Event
from game.world.pockets import MONEY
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
    "bond": "{who} on {to}: {reason} ({feelings})",
    "intend": "{who} resolves to {purpose}",
    "outcome": "{who} meant to {purpose}: {result}",
    "notice": "{who} notices: {text}",
    "mood": "{who} feels {text}",
    "give": "{who} gives {to} {gift}",
    "request": "{who} asks the visitor: {text} ({status})",
    "crime": "{who} wrongs {to} in secret, at {place}: {text}",
    "case": "{text}",
    "verdict": "{who} is accused, and is {result}",
    "vote": "{who} votes for {choice}: {reason}",
    "result": "The votes for {text}: {votes}",
    "decide": "{who} decides to {text}",
    "books": "{who} closes the books of day {day}: {text} ({inputs})",
}
_MEETING = "{who} means to meet {to} at {place} on {start}"
_FEELINGS = {"warmth": "liking", "trust": "trust", "attraction": "attraction"}


class Trace:
    def __init__(self, show: Callable[[str], None]) -> None:
        self._show = show
        self._day: Tick | None = None
        self._users: dict[str, str] = {}  # of the objects in use
        self._company: dict[str, tuple[str, ...]] = {}  # whom each one's latest intention is for
        self._last_memory = 0  # one comes again once it is rated

    def read(self, page: Page) -> None:
        for tick, line in sorted(self._lines(page), key=lambda timed: timed[0]):
            if midnight(tick) != self._day:
                self._day = midnight(tick)
                self._show(f"== {weekday(tick)} {moment(tick).date()} ==")
            self._show(f"{digits(tick)}  {line}")

    def _lines(self, page: Page) -> Iterator[tuple[Tick, str]]:
        for event in page.events:
            if event.kind == "intend":
                self._company[event.who] = event.to
            elif event.kind == "promise":  # it follows its intention, which alone says with whom
                event = replace(event, to=self._company.pop(event.who, ()))
            if event.kind in _LINES and not self._is_routine(event):
                yield event.tick, _tell(event)
        for memory in page.memories:
            if memory.kind == "reflection" and memory.id > self._last_memory:
                yield memory.tick, f"{memory.who} reflects: {memory.text}"
            self._last_memory = max(self._last_memory, memory.id)

    def _is_routine(self, event: Event) -> bool:
        """Taking up an object or leaving it, a tie, a chat's small warmth, or a mere wish to talk."""
        if event.kind == "bond":
            return event.details.get("cause") in ("tie", "chat")
        if event.kind in ("intend", "outcome"):
            return event.details.get("verb") == "spread" or is_echo(event)
        if event.kind != "object":
            return False
        if event.text == IN_USE:
            self._users[event.object] = event.who
            return True
        return self._users.pop(event.object, None) == event.who != VISITOR


def _tell(event: Event) -> str:
    start = event.details.get("start", event.tick)
    inputs = [f"{name} {figure(value)}" for name, value in event.details.get("inputs", {}).items()]
    details, others = event.details, " and ".join(map(_name, event.to))
    feelings = (f"{word} {details[name]:+.2f}" for name, word in _FEELINGS.items() if details.get(name))
    return _wording(event).format(
        verb=details.get("verb"),
        status=details.get("status"),
        gift=f"{details['amount']} coins" if details.get("item") == MONEY else f"one {details.get('item')}",
        choice=others or "nobody",
        votes=", ".join(f"{_name(name)} {votes}" for name, votes in details.get("votes", {}).items()),
        result=details.get("result"),
        purpose=purpose(event) if event.kind in ("intend", "outcome") else "",
        feelings=", ".join(feelings) or "indifferent",
        who=capitalised(_name(event.who)),
        to=capitalised(others) if event.kind == "talk" else others,
        place=event.place or "outdoors",
        object=event.object,
        text=event.text,
        start=f"{weekday(start)} at {digits(start)}",
        reason=event.details.get("reason") or event.text,
        day=event.details.get("day"),
        inputs=", ".join(["estimated"] * bool(event.details.get("estimated")) + inputs) or "no inputs",
    )


def _wording(event: Event) -> str:
    details, line = event.details, _LINES[event.kind]
    match event.kind:
        case "say" if event.who == VISITOR and "verb" in details:
            return line + " ({verb})"  # how it was understood
        case "promise" if event.to:
            return _MEETING
        case "intend" if was_asked(event):
            return "{who} agrees to {purpose}"
        case "outcome":
            line = "{who} refuses to {purpose}" if details["result"] == "refused" else line
            return line + " ({reason})" * ("reason" in details)
    return line


def _name(who: str) -> str:
    return "the visitor" if who == VISITOR else who
