"""The state of each object at the end of a tail, and what it has been taken to mean."""

from game.store.migrations.stored import VISITOR, Json
from game.store.migrations.tail.log import Tail
from game.world.town import parent, short_name


def fold(snapshot: Json, tail: Tail) -> None:
    world, things = snapshot["world"], tail.content["town"]["things"]
    for event in tail.of("object"):
        if event["object"] in things:
            _change(world, event, tail)
    for name in ("states", "conditions"):  # an edit may have taken objects away
        world[name] = {thing: each for thing, each in world[name].items() if thing in things}
    world["unsettled"] = [thing for thing in world["unsettled"] if thing in things]
    for name, body in world["bodies"].items():
        condition = world["conditions"].get(body["using"]) if body["use"] == "fixing" else None
        if condition and condition["nature"].get("urgent") and name not in (*condition["hands"], VISITOR):
            condition["hands"].append(name)
    for mind in snapshot["minds"].values():
        _look_again(mind["state"], world)


def _change(world: Json, event: Json, tail: Tail) -> None:
    thing, state, nature = event["object"], event["text"], event["details"].get("nature")
    condition = nature and (_caught(world, event) or _condition(world, event, tail))
    usual = ("in use", tail.content["town"]["things"][thing]["state"])
    world["states"][thing] = state
    world["unsettled"] = [each for each in world["unsettled"] if each != thing]
    world["conditions"].pop(thing, None)
    if condition:
        world["conditions"][thing] = condition
    if condition or (event["who"] == VISITOR and state not in usual):
        world["unsettled"].append(thing)


def _caught(world: Json, event: Json) -> Json | None:
    """Its condition, if that has spread to it from another object in the room."""
    if event["who"] or event["object"] in world["unsettled"]:
        return None
    for thing, origin in world["conditions"].items():
        alike = origin["nature"]["name"] == event["details"]["nature"] and origin["nature"].get("spreads")
        if alike and thing == origin["origin"] and parent(thing) == event["place"]:
            origin["spread"] += 1
            return dict(origin, hands=list(origin["hands"]), progress=0)
    return None


def _condition(world: Json, event: Json, tail: Tail) -> Json:
    thing, name = event["object"], event["details"]["nature"]
    before = world["conditions"].get(thing)
    is_left_behind = before and before["nature"].get("leaves") == name
    return {
        "nature": {"name": name} | tail.language["natures"][name]["is"],
        "since": event["tick"],
        "origin": thing,
        "story": before["story"] if is_left_behind else _story(event, tail),
        "hands": [],
        "progress": 0,
        "spread": 0,
    }


def _story(event: Json, tail: Tail) -> int | None:
    """That of the first memory of seeing it so."""
    for memory in tail.new_memories:
        names_it = short_name(event["object"]) in memory["text"] and event["text"] in memory["text"]
        if names_it and memory["tick"] >= event["tick"] and memory["story"] and not memory["source"]:
            return int(memory["story"])
    return None


def _look_again(state: Json, world: Json) -> None:
    """They have to see trouble anew, since what they meant to do about it is not in the log."""
    settled = world["states"].keys() - world["unsettled"]
    state["believed"] = {thing: each for thing, each in state["believed"].items() if thing in settled}
    state["faulty"] = [thing for thing in state["faulty"] if thing in world["unsettled"]]
    state["claims"] = {thing: each for thing, each in state["claims"].items() if thing in world["states"]}
