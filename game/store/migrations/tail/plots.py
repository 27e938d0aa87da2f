"""A mystery and an election at the end of a tail."""

from collections import deque
from collections.abc import Iterator

from game.store.migrations.stored import VISITOR, Json
from game.store.migrations.tail.log import Tail
from game.world.clock import HOUR, MINUTE
from game.world.town import parent

_EVERY = 5 * MINUTE  # whereabouts are noted
_KEPT = 2 * HOUR  # of those from before the crime


def fold(snapshot: Json, tail: Tail) -> None:
    scenario = tail.content["scenario"]
    if scenario.get("mystery"):
        _mystery(snapshot, tail)
    if scenario.get("election"):
        _election(snapshot["life"], tail)


def _mystery(snapshot: Json, tail: Tail) -> None:
    life = snapshot["life"]
    for event in tail.of("crime", "case", "verdict"):
        match event["kind"]:
            case "crime":
                life["crime"] = _crime(event)
            case "case":
                life["crime"]["found"] = event["tick"]
            case "verdict":
                life["crime"]["accused"].append(event["who"])
    crime = life["crime"] or {"tick": tail.now, "found": 0}
    glimpses = [*life["glimpses"], *_glimpses(snapshot, tail, until=crime["found"] or tail.now)]
    life["glimpses"] = [each for each in glimpses if each["tick"] > crime["tick"] - _KEPT]


def _crime(event: Json) -> Json:
    people = {"culprit": event["who"], "victim": event["to"][0], "accused": []}
    deed = {"place": event["place"], "thing": event["object"], "item": event["details"]["item"]}
    return people | deed | {"motive": event["text"], "tick": event["tick"], "found": 0}


def _glimpses(snapshot: Json, tail: Tail, until: int) -> Iterator[Json]:
    """Sights are not logged, so each is taken to have seen all whom they know in the same building."""
    minds, inside = snapshot["minds"], snapshot["world"]["inside"]
    where = {name: place for place, names in inside.items() if not parent(place) for name in names}
    doors = deque(event for event in tail.of("enter", "leave") if not parent(event["place"]))
    for tick in range(tail.start - tail.start % _EVERY + _EVERY, until + 1, _EVERY):
        while doors and doors[0]["tick"] <= tick:
            event = doors.popleft()
            where[event["who"]] = event["place"] if event["kind"] == "enter" else ""
        for name, mind in minds.items():
            place, known = where.get(name, ""), (each for each in mind["state"]["bonds"] if each != VISITOR)
            saw = [each for each in known if place and where.get(each) == place]
            yield {"tick": tick, "who": name, "place": place, "saw": saw}


def _election(life: Json, tail: Tail) -> None:
    for event in tail.of("say", "result"):
        details = event["details"]
        life["counted"] |= event["kind"] == "result"
        if event["who"] == VISITOR and not life["counted"]:
            if details.get("corrects") == life["standing"]:
                life["standing"] = None
            if details["verb"] == "canvass" and "person" not in details:
                life["standing"] = life["standing"] or event["id"]
