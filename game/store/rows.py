"""Records as `export` gives them: flat, with times on the game's clock."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from game.mind.memory.record import Memory
from game.sim.records import Call
from game.world.clock import iso
from game.world.events import Decided, Event, GoalEvent, Said, details_of

Row = dict[str, Any]

# A CSV's first columns, there even when no row has them.
COLUMNS = {
    "events": "id time kind who place object to text",
    "memories": "id who time kind text importance source evidence",
    "calls": "id time who kind source prompt reply prompt_tokens reply_tokens seconds memories",
}


def event_row(event: Event) -> Row:
    shared = {
        "who": event.who,
        "place": event.place,
        "object": event.object,
        "to": list(event.to),
        "text": event.text,
    }
    row: Row = {"id": event.id, "time": iso(event.tick), "kind": event.kind}
    row |= {name: value for name, value in shared.items() if value}
    return row | _even_if_empty(event) | _timed(details_of(event))


def memory_row(memory: Memory) -> Row:
    return {
        "id": memory.id,
        "who": memory.who,
        "time": iso(memory.tick),
        "kind": memory.kind,
        "text": memory.text,
        "importance": memory.importance,
        "source": memory.source,
        "evidence": list(memory.evidence),
        "people": list(memory.people),
        "speaker": memory.speaker,
        "story": memory.story,
    }


def call_row(call: Call) -> Row:
    return {
        "id": call.id,
        "time": iso(call.tick),
        "who": call.who,
        "kind": call.kind,
        "source": call.source,
        "prompt": call.prompt,
        "reply": call.reply,
        "prompt_tokens": call.prompt_tokens,
        "reply_tokens": call.reply_tokens,
        "seconds": call.seconds,
        "memories": [recalled.memory for recalled in call.recalled],
        "scores": [asdict(recalled) for recalled in call.recalled],
        "prompt_seconds": call.prompt_seconds,
        "outcome": call.outcome,
        "fault": call.fault,
    }


def _even_if_empty(event: Event) -> Row:
    """The few fields that a row has whatever their values, so that a script can count on them."""
    match event:
        case Said():
            return {"to": list(event.to), "memories": list(event.memories)}
        case Decided():
            return {"estimated": event.estimated}
        case GoalEvent(verb="attend"):
            return {"host": event.host}
    return {}


def _timed(details: Mapping[str, Any]) -> Row:
    def shown(name: str, value: Any) -> Any:
        if isinstance(value, int) and name.endswith(("start", "end", "until")):
            return iso(value)
        if isinstance(value, list):
            return [_timed(each) if isinstance(each, dict) else each for each in value]
        return value

    return {name: shown(name, value) for name, value in details.items()}
