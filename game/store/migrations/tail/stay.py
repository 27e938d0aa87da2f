"""The visitor's stay at the end of a tail: their bed, the tour, and the favours that they were asked."""

from game.store.migrations.stored import VISITOR, Json, picked
from game.store.migrations.tail.log import Tail
from game.world.town import building


def fold(snapshot: Json, tail: Tail) -> None:
    life = snapshot["life"]
    life["stays"] |= any(entry["kind"] == "arrive" and entry.get("stays") for _, entry in tail.journal)
    for event in tail.of("lodge"):
        life.update(stays=True, bed=event["object"])
    _tour(snapshot, tail)
    _favours(snapshot, tail)


def _tour(snapshot: Json, tail: Tail) -> None:
    """A stop is logged only once the guide sets out for it. The last is always the visitor's lodging."""
    life = snapshot["life"]
    for event in tail.of("intend"):
        tour, place = life["tour"], event["place"]
        later = [stop for stop in tour["stops"] if stop != place] if tour else []
        match event["details"]["verb"]:
            case "show" if not place:
                life["tour"] = {
                    "guide": event["who"],
                    "stops": [building(life["bed"])] if life["bed"] else [],
                }
            case "show" if tour:
                tour["stops"] = later
            case "lead" if tour and event["who"] == tour["guide"] and "source" not in event["details"]:
                tour["stops"] = [place, *later]
    if tour := life["tour"]:
        tasks = _open(snapshot["minds"][tour["guide"]], "show", "lead")
        for task in tasks:
            if task["verb"] == "show" and not task["fact"]:
                task["fact"] = _patter(snapshot, task["place"], tail)
        life["tour"] = tour if tasks else None


def _patter(snapshot: Json, stop: str, tail: Tail) -> str:
    if stop:
        return tail.language.text("welcome.place", place=stop)
    names = {"me": snapshot["life"]["tour"]["guide"], "name": snapshot["books"]["visitor_name"]}
    return tail.language.text("welcome.greeting", town=tail.content["town"]["name"], **names)


def _favours(snapshot: Json, tail: Tail) -> None:
    favours = {each["id"]: each for each in snapshot["life"]["favours"]}
    for event in tail.of("outcome", "request"):
        details = event["details"]
        if event["kind"] == "request":
            id = details["request"]
            favours[id] = favours.get(id) or _favour(event, snapshot["minds"][event["who"]], tail)
            favours[id] |= picked(details, "status", "tasks", "end", "pay")
            _leave_to_the_visitor(favours[id], snapshot["world"]["conditions"])
        elif details["result"] == "dropped" and details.get("intention") in favours:
            favours[details["intention"]]["status"] = "lapsed"
    snapshot["life"]["favours"] = [favours[id] for id in sorted(favours)]
    for mind in snapshot["minds"].values():
        for call in _open(mind, "request"):
            if call["event"] not in favours:  # what it is was not logged, since they had yet to ask
                call["status"] = "dropped"


def _favour(event: Json, asker: Json, tail: Tail) -> Json:
    id, tasks = event["details"]["request"], event["details"]["tasks"]
    pleas = (each["details"].get("fact") for each in tail.of("say") if each["details"].get("intention") == id)
    parties = (
        each["start"] for each in _open(asker, "attend") if each["public"] and each["host"] == event["who"]
    )
    start = next(parties, 0) if any(task["kind"] == "guest" for task in tasks) else 0
    return {"id": id, "asker": event["who"], "title": event["text"], "plea": next(pleas, ""), "start": start}


def _leave_to_the_visitor(favour: Json, conditions: Json) -> None:
    for task in favour["tasks"]:
        if task["kind"] == "mend" and task["thing"] in conditions:
            conditions[task["thing"]]["hands"] = (
                [VISITOR] if favour["status"] in ("asked", "promised") else []
            )
        elif task["kind"] == "bring" and task["done"] and task["thing"] in conditions:
            conditions[task["thing"]]["nature"]["supplies"] = ""


def _open(mind: Json, *verbs: str) -> list[Json]:
    return [
        each for each in mind["state"]["intentions"] if each["status"] == "open" and each["verb"] in verbs
    ]
