"""One mind: occasions and aims become intentions, and warmth becomes a lasting reason."""

from game.base.words import words
from game.store.migrations.format_2.record import Record
from game.store.migrations.stored import Json

_TRUST = 0.8  # for each unit of warmth, as in a new town's ties
_ATTRACTION = 0.7
_ROMANTIC = {"wife", "husband", "partner", "crush", "love", "girlfriend", "boyfriend", "sweetheart"}


def convert(name: str, mind: Json, record: Record) -> None:
    state, memories = mind["state"], {memory["id"]: memory for memory in mind["memories"]}
    for memory in memories.values():
        mark_if_secret(memory)
    state["intentions"] = [aim(memories[id]) for id in state.pop("aims") if id in memories]
    for occasion in _distinct(state.pop("occasions")):
        asker = memories.get(occasion["memory"], {}).get("speaker") or name
        intention = gathering(occasion, asker) | _status(occasion)
        if occasion["going"]:
            intention["event"] = record.promises.get((name, occasion["story"]))
        state["intentions"].append(intention)
    state["bonds"] = {who: bond(**old) for who, old in state["bonds"].items()}
    state["unreflected"] = state.pop("stirred")
    del state["asked_after"]  # what had been asked; format 2 lists what is still to be


def mark_if_secret(memory: Json) -> None:
    memory["secret"] = memory["text"].lower().startswith("secretly")


def gathering(occasion: Json, asker: str) -> Json:
    """An intention that has yet to be weighed."""
    same = ("place", "start", "end", "host", "public", "story", "memory", "source", "forgotten")
    return {"verb": "attend", "text": occasion["what"], "asker": asker} | {key: occasion[key] for key in same}


def _distinct(occasions: list[Json]) -> list[Json]:
    """Format 1 kept a cancelled occasion twice: as it was, marked `moved`, and as the news that it is off."""
    off = {(each["place"], each["start"]) for each in occasions if each["called_off"]}
    return [each for each in occasions if not (each["moved"] and (each["place"], each["start"]) in off)]


def _status(occasion: Json) -> Json:
    if occasion["called_off"] or occasion["moved"]:
        return {"status": "dropped", "reason": "cancelled" if occasion["called_off"] else "moved"}
    if occasion["going"] is False:
        return {"status": "refused", "reason": occasion["reason"]}
    if occasion["over"]:
        return {"status": "done"}
    return {"status": "open" if occasion["going"] else "weighing"}


def aim(memory: Json) -> Json:
    return {
        "verb": "spread",
        "text": memory["text"],
        "end": memory["tick"],
        "story": memory["story"],
        "memory": memory["id"],
        "source": memory["source"],
        "status": "open",
    }


def bond(relation: str, warmth: float) -> Json:
    tie = {
        "kind": "tie",
        "text": relation,
        "tick": 0,
        "liking": warmth,
        "trust": round(_TRUST * warmth, 2),
        "attraction": _ATTRACTION if _ROMANTIC & set(words(relation)) else 0.0,
    }
    return {"relation": relation, "reasons": [tie]}
