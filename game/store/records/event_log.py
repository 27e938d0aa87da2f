"""Events as they lie in a log: the shared fields, then a kind's own under `details`.

Logs are never rewritten, so what an earlier release logged is translated here as it is read.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from game.world.events import KINDS, VISITOR, Event, details_of

Json = dict[str, Any]

# The kinds that told of gatherings until an `intend` and an `outcome` did, with what each now is.
_RETIRED: dict[str, tuple[str, Json]] = {
    "promise": ("intend", {"verb": "attend"}),
    "withdraw": ("outcome", {"verb": "attend", "result": "dropped"}),
    "decline": ("outcome", {"verb": "attend", "result": "refused"}),
}
_TERMS = ("start", "end", "host", "story", "source")  # of a gathering
_UNFELT = {"trust": 0.0, "attraction": 0.0, "reason": ""}  # what a bond of format 1 lacks

# Format 1's moves. Any other was small talk.
_VERBS = {
    "tell": "tell",
    "pass on": "gossip",
    "invite": "invite",
    "introduce": "introduce",
    "ask after": "ask",
    "leave": "part",
    "update": "update",
    "accept": "accept",
    "confirm": "confirm",
    "decline": "decline",
    "reply": "answer",
    "deny": "answer",
}


def record_of(event: Event) -> Json:
    return {
        "id": event.id,
        "tick": event.tick,
        "kind": event.kind,
        "who": event.who,
        "place": event.place,
        "object": event.object,
        "to": event.to,
        "text": event.text,
        "details": details_of(event),
    }


def events_in(records: Iterable[Json]) -> list[Event]:
    """The events of a log of any format. Their ids rise, but may have gaps."""
    return [_adapter(each["kind"]).validate_python(each["details"] | each) for each in translated(records)]


def translated(records: Iterable[Json]) -> Iterator[Json]:
    """The records of a log of any format, as this release would have written them."""
    return _with_terms(_without_retired(map(_completed, records)))


def format_1_verb(who: str, move: str, text: str) -> str:
    """The verb of a line of format 1, in which only a resident's had so much as a move."""
    if who == VISITOR:
        return "ask" if text.endswith("?") else "tell"
    return _VERBS.get(move, "remark")


@cache
def _adapter(kind: str) -> TypeAdapter[Event]:
    return TypeAdapter(KINDS[kind])


def _completed(record: Json) -> Json:
    """Adds the fields that format 1 did not have."""
    details = record["details"]
    if record["kind"] == "say" and "verb" not in details:
        details["verb"] = format_1_verb(record["who"], details.get("move", ""), record["text"])
    elif record["kind"] == "bond":
        record["details"] = _UNFELT | details
    return record


def _without_retired(records: Iterable[Json]) -> list[Json]:
    """A record of a retired kind is folded into the one that it echoes, or else takes today's kind."""
    kept: list[Json] = []
    for record in records:
        if record["kind"] in _RETIRED:
            record["kind"], implied = _RETIRED[record["kind"]]
            record["details"] |= implied
            if kept and _echoes(record, kept[-1]):
                first = kept.pop()
                record |= {"id": first["id"], "details": first["details"] | record["details"]}
        kept.append(record)
    return kept


def _echoes(record: Json, before: Json) -> bool:
    """An echo came straight after an event about the same gathering, which did not say when it ends."""
    same = all(record[name] == before[name] for name in ("kind", "tick", "who", "text"))
    return same and before["details"]["verb"] == "attend" and "end" not in before["details"]


def _with_terms(records: Iterable[Json]) -> Iterator[Json]:
    """Links each old outcome to its intention, and gives it that one's place, company and terms."""
    intentions: dict[int, Json] = {}
    promises: dict[tuple[str, str, int | None], int] = {}  # the latest for each person and gathering
    for record in records:
        details = record["details"]
        if record["kind"] == "intend":
            intentions[record["id"]] = record
            promises[_occasion(record)] = record["id"]
        elif record["kind"] == "outcome":
            if details["result"] == "dropped" and "intention" not in details:
                details["intention"] = promises.get(_occasion(record))
            if not (record["place"] or record["to"]) and details.get("intention") in intentions:
                _inherit(record, intentions[details["intention"]])
        yield record


def _occasion(record: Json) -> tuple[str, str, int | None]:
    return record["who"], record["place"], record["details"].get("start")


def _inherit(outcome: Json, intention: Json) -> None:
    outcome |= {"place": intention["place"], "to": intention["to"]}
    if intention["details"]["verb"] == "attend":
        terms = {name: value for name, value in intention["details"].items() if name in _TERMS}
        outcome["details"] = terms | outcome["details"]
