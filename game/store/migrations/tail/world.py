"""Where everybody is at the end of a tail, and the state of each rule and of the visitor's pockets."""

from game.content.map.rules import read_hours
from game.store.migrations.stored import VISITOR, Json
from game.store.migrations.tail.log import Tail
from game.world.clock import MINUTE

_GRACE = 10 * MINUTE
_IDLE = {"doing": "", "use": "", "using": ""}


def fold(snapshot: Json, tail: Tail) -> None:
    world, town = snapshot["world"], tail.content["town"]
    world["now"], world["lines"] = tail.now, {}  # whoever was waiting tries the door again
    _move(world["bodies"], tail)
    for event in tail.of("enter", "leave"):
        names = world["inside"].setdefault(event["place"], [])
        names[:] = [name for name in names if name != event["who"]]
        if event["kind"] == "enter":
            names.append(event["who"])
    inside = {place: names for place, names in world["inside"].items() if place}
    inside[""] = [name for name in world["bodies"] if not any(name in names for names in inside.values())]
    world["inside"] = {place: names for place, names in inside.items() if names}

    for event in tail.of("give"):
        _hand_over(world["pockets"], event)
    for event in tail.of("rule"):
        _set_rules(world, event)
    for event in tail.of("arrive"):
        snapshot["books"].update(visitor_name=event["text"], visitor_role=event["details"].get("role", ""))

    for name in ("rules", "grace"):  # an edit may have taken places away
        world[name] = {place: each for place, each in world[name].items() if place in town["places"]}


def rules_in(event: Json) -> Json:
    details = event["details"]
    return {"open": hours(details["open"])} | {
        key: details[key] for key in ("capacity", "private", "forbids")
    }


def hours(text: str | None) -> Json | None:
    """An event gives opening hours only as they were written."""
    read = read_hours(text) if text else None
    return {"text": text, "spans": [list(span) for span in read.spans]} if read else None


def _move(bodies: Json, tail: Tail) -> None:
    walks = {name: (tail.start, [body["tile"], *body["path"][::-1]]) for name, body in bodies.items()}
    for event in tail.of("move", "act", "usher", "admit", "depart", "revise"):
        who, details = event["who"], event["details"]
        match event["kind"]:
            case "move":
                body = bodies.setdefault(who, {"name": who, "passes": {}, "ushered": False} | _IDLE)
                walks[who] = event["tick"], details["path"]
                if len(details["path"]) > 1 and body["use"] != "leaving":
                    body.update(_IDLE)
                body["ushered"] &= len(details["path"]) > 1
            case "act":
                bodies[who].update(doing=event["text"], use=details["use"], using=event["object"])
                bodies[who]["ushered"] = False
            case "usher":
                bodies[who].update(doing="leaving", use="leaving", using="", ushered=True)
            case "admit":
                bodies[event["to"][0]]["passes"][event["place"]] = details["until"]
            case "depart":
                del bodies[who]
            case "revise":
                for body in bodies.values():
                    body.update(_IDLE)
    for name, body in bodies.items():
        since, path = walks[name]
        steps = min(tail.now - since, len(path) - 1)  # a tile a tick
        body["tile"], body["path"] = path[steps], path[:steps:-1]
        body["ushered"] &= bool(body["path"])
        if persona := tail.content["cast"].get(name):
            body.update(home=persona["home"], work=persona["work"] or "", pronoun=persona["pronoun"])


def _hand_over(pockets: Json, event: Json) -> None:
    item, amount, received = event["details"]["item"], event["details"]["amount"], VISITOR in event["to"]
    if item == "money":
        pockets["money"] += amount if received else -amount
    elif received:
        pockets["items"].append(item)
    else:
        pockets["items"].remove(item)


def _set_rules(world: Json, event: Json) -> None:
    place, rules = event["place"], rules_in(event)
    if world["rules"].get(place, rules) != rules:
        world["grace"].setdefault(place, []).append([event["tick"] + _GRACE, world["rules"][place]])
    world["rules"][place] = rules
