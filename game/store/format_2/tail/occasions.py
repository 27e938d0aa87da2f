"""The promises that were made, refused and taken back in a tail."""

from game.store.format_2.tail.log import Tail
from game.store.stored import Json
from game.world.clock import MINUTE

_DECIDING = "Decide: Accepts or Declines."


def fold(snapshot: Json, tail: Tail) -> None:
    minds = snapshot["minds"]
    for event in tail.of("promise", "decline", "withdraw"):
        _settle(minds[event["who"]], event, minds)
    for event in tail.of("say"):
        if event["details"].get("move") == "invite" and event["tick"] > tail.now - MINUTE:
            _put_again(snapshot, event)
    for mind in minds.values():
        state = mind["state"]
        places = tail.content["town"]["places"]
        state["occasions"] = [each for each in state["occasions"] if each["place"] in places]
        for occasion in state["occasions"]:
            # One that has only just ended is left for its guests to look back on.
            if occasion["end"] < tail.now - MINUTE:
                occasion["over"] = True
                state["aims"] = [aim for aim in state["aims"] if aim != occasion["memory"]]


def _settle(mind: Json, event: Json, minds: Json) -> None:
    details, occasions = event["details"], mind["state"]["occasions"]
    occasion = _known(mind, event["place"], details["start"])
    if occasion is None:
        twins = (_known(other, event["place"], details["start"]) for other in minds.values())
        # Whether it is open to all is not in the event. Format 1 named a private one "a meeting", or "tea".
        named = event["text"].startswith(("a ", "an ")) and event["text"] != "a meeting"
        public = next((twin["public"] for twin in twins if twin), named)
        occasion = {"what": event["text"], "place": event["place"], "public": public}
        occasion |= {name: details[name] for name in ("start", "end", "host")}
        occasion = _learned(occasion, _memory_of(mind, details.get("source"), details["story"]))
        occasion["story"] = details["story"]
        occasions.append(occasion)
    occasion["going"] = event["kind"] == "promise"
    if event["kind"] != "withdraw":
        occasion["reason"] = details.get("reason", "")
        return
    occasion["moved"] = True
    if details["reason"] == "cancelled":
        news = _memory_of(mind, details.get("source"), None)
        occasions.append(_learned(occasion, news) | {"going": False, "called_off": True})


def _put_again(snapshot: Json, invitation: Json) -> None:
    """The game was killed between an invitation and its hearers' decisions."""
    minds, desk = snapshot["minds"], snapshot["books"]["desk"]
    story, speaker = invitation["details"].get("story"), invitation["who"]
    told = next((each for each in minds[speaker]["state"]["occasions"] if each["story"] == story), None)
    for name in invitation["to"]:
        if not told or name not in minds or _known(minds[name], told["place"], told["start"]):
            continue
        if memory := _memory_of(minds[name], invitation["id"], None):
            minds[name]["state"]["occasions"].append(_learned(told, memory))
            id = desk["last_question"] = desk["last_question"] + 1
            asker = minds[name]["state"]["bonds"].get(speaker, {}).get("relation", "a stranger")
            turns = [f"{name} is asked to {told['what']} by {asker}."]
            desk["pending"][str(id)] = {
                "id": id,
                "kind": "rsvp",
                "who": name,
                "prompt": {
                    "system": _DECIDING,
                    "turns": turns,
                    "opening": "",
                    "labels": ["Accepts", "Declines"],
                },
                "due": invitation["tick"] + 1,
                "about": {"story": story},
            }


def _known(mind: Json, place: str, start: int) -> Json | None:
    live = (each for each in mind["state"]["occasions"] if not each["moved"])
    return next((each for each in live if (each["place"], each["start"]) == (place, start)), None)


def _memory_of(mind: Json, source: int | None, story: int | None) -> Json:
    """Through which they learned of it: by its event or, for a thought of their own, by its story."""
    key, value = ("source", source) if source else ("story", story)
    fitting = [each for each in mind["memories"] if value and each[key] == value]
    return next((each for each in fitting if each["story"]), next(iter(fitting), {}))


def _learned(occasion: Json, memory: Json) -> Json:
    secret = memory.get("text", "").lower().startswith("secretly")
    return occasion | {
        "public": occasion["public"] and not secret,
        "story": memory.get("story") or memory.get("id", 0),
        "memory": memory.get("id", 0),
        "source": memory.get("source"),
        "going": None,
        "reason": "",
        "forgotten": False,
        "called_off": False,
        "over": False,
        "moved": False,
    }
