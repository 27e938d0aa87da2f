"""An intention's terms. Its event leaves some out, and they follow from its verb and from what led to it."""

import re

from game.store.migrations import defaults
from game.store.migrations.stored import VISITOR, Json, picked
from game.store.migrations.tail.log import Tail
from game.store.migrations.tail.minds import memory_with
from game.world.clock import DAY, HOUR, MINUTE

_ERRANDS = ("follow", "help", "lead", "go", "relay")
_AT_A_STOP = 20 * MINUTE  # for which a guide waits to show it
_PATIENCE = 2 * DAY  # for any verb that is not below
_TIME_ALLOWED = {
    "spread": 0,
    "prepare": 45 * MINUTE,
    **dict.fromkeys(("help", "lead", "go", "show"), HOUR),
    "follow": 2 * HOUR,
    "request": 6 * HOUR,
    "relay": DAY,
    "campaign": 5 * DAY,
    "pursue": 7 * DAY,
    "quit": 365 * DAY,
}


def intention_in(event: Json, minds: Json, tail: Tail) -> Json:
    details, mind = event["details"], minds[event["who"]]
    line = tail.line(details.get("source"))
    if "memory" in details:
        memory = memory_with(mind, id=details["memory"])
    else:
        memory = memory_with(mind, source=details.get("source"), story=details.get("story"))
    intention = defaults.intention(
        **picked(event, "text", "place"),
        to=next(iter(event["to"]), ""),
        end=(details.get("start") or event["tick"]) + _TIME_ALLOWED.get(details["verb"], _PATIENCE),
        story=memory.get("story"),
        memory=memory.get("id"),
    )
    intention |= picked(details, "verb", "source", "memory", "start", "end", "host", "story")
    if intention["verb"] == "attend":
        asker = event["who"] if intention["host"] == event["who"] else memory.get("speaker") or event["who"]
        secret = memory.get("secret", memory.get("text", "").lower().startswith("secretly"))
        return intention | {"asker": asker, "public": not secret and _is_public(intention, line, minds, tail)}
    if intention["verb"] in (*_ERRANDS, "prepare") and line.get("verb") in _ERRANDS:
        return intention | {"asker": line["who"], "story": line.get("story")}
    return intention | _particulars(intention, memory, mind, tail)


def is_twin(one: Json, other: Json) -> bool:
    """Whether two intentions are for the same gathering."""
    return all(one[key] == other[key] for key in ("verb", "place", "start"))


def _is_public(gathering: Json, line: Json, minds: Json, tail: Tail) -> bool:
    if "start" in line:
        return bool(line.get("public"))
    known = (each for mind in minds.values() for each in mind["state"]["intentions"])
    if twin := next((each for each in known if is_twin(each, gathering)), None):
        return bool(twin["public"])
    # A private one is called "a meeting", or by a bare word such as "tea".
    plain = gathering["text"] == tail.language["occasions.meeting"] or re.fullmatch(
        "[a-z]+", gathering["text"]
    )
    return not (plain or gathering["to"])


def _particulars(intention: Json, memory: Json, mind: Json, tail: Tail) -> Json:
    """What they have to say, or until when. Where the very words were not logged, these are plainer."""
    match intention["verb"]:
        case "campaign" if election := tail.content["scenario"].get("election"):
            return {"end": max(intention["end"], election["at"] + MINUTE)}
        case "bring":
            parties = (each for each in mind["state"]["intentions"] if each["verb"] == "attend")
            return next(
                ({"end": each["start"]} for each in parties if each["story"] == intention["story"]), {}
            )
        case "show" if intention["place"]:
            return {"end": intention["end"] - _TIME_ALLOWED["show"] + _AT_A_STOP}
        case "confront":
            return {"fact": tail.language["charges.plain"]}
        case "warn":
            charge = "charges.leak" if memory.get("secret") else "charges.rumour"
            source = _first_name(memory.get("speaker", ""), tail)
            return {"fact": tail.language.text(charge, source=source, fact=memory.get("gist", ""))}
        case "tell" if not memory.get("gist"):  # a message of their own
            return {"fact": memory.get("text", "")}
    return {}


def _first_name(who: str, tail: Tail) -> str:
    arrivals = (each["text"] for each in reversed(tail.history.values()) if each["kind"] == "arrive")
    return (next(arrivals, who) if who == VISITOR else who).partition(" ")[0]
