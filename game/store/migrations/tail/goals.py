"""The intentions that were taken on, refused and ended in a tail."""

from game.store.migrations.stored import Json
from game.store.migrations.tail import terms
from game.store.migrations.tail.log import Tail
from game.store.migrations.tail.minds import memory_with
from game.world.clock import MINUTE
from game.world.town import building, within

_EARLY = 15 * MINUTE  # from when being at an appointment's place counts as having come


def fold(snapshot: Json, tail: Tail) -> None:
    minds, places = snapshot["minds"], tail.content["town"]["places"]
    for event in tail.of("intend", "outcome", "act", "talk"):
        result = event["details"].get("result")
        match event["kind"]:
            case "intend":
                _decide(minds, event, tail).update(status="open", event=event["id"])
            case "outcome" if result == "refused":
                _decide(minds, event, tail).update(status=result, reason=event["details"].get("reason", ""))
            case "outcome":
                _end(minds[event["who"]], event, tail)
            case _:
                _turn_up(minds, event)
    for mind in minds.values():  # an edit may have taken places away
        intentions = mind["state"]["intentions"]
        intentions[:] = [each for each in intentions if not each["place"] or each["place"] in places]


def _decide(minds: Json, event: Json, tail: Tail) -> Json:
    """The intention that an event settles: one that was being weighed, or else a new one."""
    intentions: list[Json] = minds[event["who"]]["state"]["intentions"]
    new = terms.intention_in(event, minds, tail)
    for old in intentions:
        if old["status"] == "weighing" and all(old[key] == new[key] for key in ("verb", "text", "source")):
            return old
    if new["verb"] == "attend":  # it is on again, or they have been asked again
        intentions[:] = [old for old in intentions if old["status"] == "open" or not terms.is_twin(old, new)]
    intentions.append(new)
    return new


def _end(mind: Json, event: Json, tail: Tail) -> None:
    details = event["details"]
    for each in mind["state"]["intentions"]:
        if each["event"] and each["event"] == details.get("intention"):
            each.update(status=details["result"], reason=details.get("reason", ""))
            if each["verb"] == "attend" and each["reason"] in (
                "cancelled",
                tail.language["reasons.cancelled"],
            ):
                _note_the_news(each, memory_with(mind, source=details.get("source")))


def _note_the_news(gathering: Json, news: Json) -> None:
    """From now on, what they pass on is that it is off."""
    if news:
        gathering.update(story=news["story"], memory=news["id"], source=news["source"])


def _turn_up(minds: Json, event: Json) -> None:
    """Doing anything at an appointment's place shows that they came, and a talk shows who else did."""
    for name in minds.keys() & {event["who"], *event["to"]}:
        for each in minds[name]["state"]["intentions"]:
            due = each["status"] == "open" and each["start"] - _EARLY <= event["tick"] < each["end"]
            if (
                due
                and each["verb"] in ("attend", "prepare")
                and within(event["place"], building(each["place"]))
            ):
                each["tried"] = event["tick"]
                each["together"] |= each["to"] in event["to"]
