"""The game may have been killed between an invitation and its hearers' decisions. They still decide."""

from game.store.migrations import defaults
from game.store.migrations.stored import Json, picked
from game.store.migrations.tail.log import Tail
from game.store.migrations.tail.minds import memory_with
from game.store.migrations.tail.terms import is_twin
from game.world.clock import MINUTE

_PROMPT = {"system": "Decide: Accepts or Declines.", "opening": "", "labels": ["Accepts", "Declines"]}
_GOODWILL = 0.1


def fold(snapshot: Json, tail: Tail) -> None:
    minds, desk = snapshot["minds"], snapshot["books"]["desk"]
    for event in tail.of("say"):
        fresh = event["details"]["verb"] == "invite" and event["tick"] > tail.now - MINUTE
        if fresh and (gathering := _gathering_in(event, minds)):
            addressed = event["to"] if gathering["public"] else [event["details"].get("listener")]
            for name in minds.keys() & addressed:
                _hear_of(minds[name], gathering, event)
    asked = {
        (each["who"], each["about"]["memory"]) for each in desk["pending"].values() if each["kind"] == "weigh"
    }
    for name, mind in minds.items():
        for each in mind["state"]["intentions"]:
            if each["status"] == "weighing" and (name, each["memory"]) not in asked:
                _ask(desk, name, each, tail.now)


def _gathering_in(event: Json, minds: Json) -> Json | None:
    """As the line gives it, or else as its speaker knows it."""
    details, speaker = event["details"], event["who"]
    if "start" in details:
        terms = picked(details, "start", "end", "host", "public")
        told = {
            "text": details["what"],
            "place": details["venue"],
            "to": "" if details.get("public") else speaker,
        }
        return defaults.intention(verb="attend", **told, **terms)
    for each in minds[speaker]["state"]["intentions"] if speaker in minds else ():
        if each["verb"] == "attend" and each["story"] == details.get("story"):
            return defaults.intention(
                **picked(each, "verb", "text", "place", "start", "end", "host", "public")
            )
    return None


def _hear_of(mind: Json, gathering: Json, event: Json) -> None:
    intentions, memory = mind["state"]["intentions"], memory_with(mind, source=event["id"])
    if memory and not any(is_twin(each, gathering) for each in intentions):
        origin = {
            "asker": event["who"],
            "story": memory["story"],
            "memory": memory["id"],
            "source": event["id"],
        }
        intentions.append(gathering | origin)


def _ask(desk: Json, name: str, intention: Json, now: int) -> None:
    id = desk["last_question"] = desk["last_question"] + 1
    desk["pending"][str(id)] = {
        "id": id,
        "kind": "weigh",
        "who": name,
        "prompt": _PROMPT | {"turns": [f"{name} is asked by {intention['asker']}: {intention['text']}."]},
        "due": now + 1,
        "about": {"verb": intention["verb"], "leaning": _GOODWILL, "memory": intention["memory"]},
    }
