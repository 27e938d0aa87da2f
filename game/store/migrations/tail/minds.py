"""What each resident remembers at the end of a tail, and how they see themselves."""

from game.store.migrations import defaults
from game.store.migrations.stored import Json
from game.store.migrations.tail.log import Tail


def fold(snapshot: Json, tail: Tail) -> None:
    minds, cast = snapshot["minds"], tail.content["cast"]
    for name in cast:
        mind = minds.setdefault(name, _newcomer(tail.now))
        _remember(mind, [memory for memory in tail.memories if memory["who"] == name])
    for event in tail.of("enter"):
        if event["who"] in minds:
            minds[event["who"]]["state"]["visited"][event["place"]] = event["tick"]
    for event in tail.of("summary"):
        outlook = event["text"].removeprefix(cast[event["who"]]["about"]).strip()
        minds[event["who"]]["state"]["outlook"] = outlook


def memory_with(mind: Json, **fields: int | None) -> Json:
    """The first that has one of these values, for choice one that is news. Empty if there is none."""
    memories: list[Json] = mind["memories"]
    for name, value in fields.items():
        if fitting := [each for each in memories if value and each[name] == value]:
            return next((each for each in fitting if each["story"]), fitting[0])
    return {}


def _newcomer(now: int) -> Json:
    """Someone whom an edit added in the tail."""
    return {"state": defaults.mind_state() | {"last_toilet": now}, "memories": [], "recalled": []}


def _remember(mind: Json, logged: list[Json]) -> None:
    state, memories = mind["state"], {memory["id"]: memory for memory in mind["memories"]}
    recalled = dict(zip(memories, mind["recalled"], strict=True))
    for memory in logged:
        id, kind = memory["id"], memory["kind"]
        if id not in recalled:
            recalled[id] = memory["tick"]
            if kind == "reflection":
                state.update(unreflected=0.0, reflected=id, reflected_at=memory["tick"])
            elif kind == "summary":  # it takes the place of what it sums up
                for faded in memory["evidence"]:
                    memories.pop(faded, None)
        elif id not in memories:
            continue
        elif kind in ("observation", "heard"):  # it has been rated
            state["unreflected"] += memory["importance"]
        memories[id] = memory
    mind["memories"], mind["recalled"] = list(memories.values()), [recalled[id] for id in memories]
    state["to_ask_after"] = [id for id in state["to_ask_after"] if id in memories]
