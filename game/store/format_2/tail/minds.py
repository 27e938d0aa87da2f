"""What each resident remembers at the end of a tail, whom they know, and what is on their mind."""

from game.store.format_2.tail.log import Tail
from game.store.stored import Json

_MOST_AIMS = 3
_AIM = 8  # the importance with which a thought was taken to heart


def fold(snapshot: Json, tail: Tail) -> None:
    minds = snapshot["minds"]
    for name in tail.content["cast"]:
        mind = minds.setdefault(name, _newcomer(tail.now))
        _remember(mind, [memory for memory in tail.memories if memory["who"] == name])
        state = mind["state"]
        # They have to see trouble anew, since what they were doing about it is not in the log.
        for thing in snapshot["world"]["unsettled"]:
            state["believed"].pop(thing, None)
        state["believed"] = {k: v for k, v in state["believed"].items() if k in snapshot["world"]["states"]}
        state["faulty"] = [thing for thing in state["faulty"] if thing in snapshot["world"]["unsettled"]]
    for event in tail.of("bond", "enter", "summary"):
        if event["who"] in minds:
            _take_in(minds[event["who"]]["state"], event, tail.content["cast"][event["who"]])


def _newcomer(now: int) -> Json:
    """Someone whom an edit added in the tail."""
    state: Json = {name: [] for name in ("plan", "wishes", "occasions", "aims", "faulty", "asked_after")}
    state |= {name: {} for name in ("visited", "believed", "bonds", "shared", "met")}
    state |= {"stirred": 0.0, "talks_today": 0, "last_essential": 0, "last_toilet": now}
    return {"state": state, "memories": [], "recalled": []}


def _remember(mind: Json, logged: list[Json]) -> None:
    state, memories = mind["state"], {memory["id"]: memory for memory in mind["memories"]}
    recalled = dict(zip(memories, mind["recalled"], strict=True))
    for memory in logged:
        id, kind = memory["id"], memory["kind"]
        if id not in recalled:
            recalled[id] = memory["tick"]
            if kind == "seed" and memory["importance"] == _AIM:
                others = (aim for aim in state["aims"] if memories.get(aim, {}).get("text") != memory["text"])
                state["aims"] = [*others, id][-_MOST_AIMS:]
            elif kind == "reflection":
                state.update(stirred=0.0, reflected=id, reflected_at=memory["tick"])
            elif kind == "summary":  # it takes the place of what it sums up
                for faded in memory["evidence"]:
                    memories.pop(faded, None)
        elif id not in memories:
            continue
        elif kind in ("observation", "heard"):  # it has been rated
            state["stirred"] += memory["importance"]
        memories[id] = memory
    mind["memories"], mind["recalled"] = list(memories.values()), [recalled[id] for id in memories]


def _take_in(state: Json, event: Json, persona: Json) -> None:
    match event["kind"]:
        case "bond":
            state["bonds"][event["to"][0]] = {"relation": event["text"], "warmth": event["details"]["warmth"]}
        case "enter":
            state["visited"][event["place"]] = event["tick"]
        case "summary":
            state["outlook"] = event["text"].removeprefix(persona["about"]).strip()
