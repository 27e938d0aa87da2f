"""A talk under way: its lines become acts, and the line that was being thought of is thought of afresh."""

from itertools import zip_longest

from game.store.stored import VISITOR, Json, Record

# Format 1's moves. Any other was small talk.
_VERBS = {
    "tell": "tell",
    "pass on": "gossip",
    "invite": "invite",
    "introduce": "introduce",
    "ask after": "ask",
    "leave": "part",
    "update": "update",
    "accept": "accept",
    "confirm": "confirm",
    "decline": "decline",
    "reply": "answer",
    "deny": "answer",
}


def convert(talk: Json, snapshot: Json, record: Record) -> None:
    said = record.lines[talk["id"]][: len(talk["lines"])]
    talk["lines"] = [
        _line(line, event, talk, snapshot["minds"]) for line, event in zip_longest(talk["lines"], said)
    ]
    talk["asking"] = None


def _line(line: Json, event: Json | None, talk: Json, minds: Json) -> Json:
    who = line["who"]
    listener = line["listener"] or next(name for name in talk["speakers"] if name != who)
    story = line["story"] or (event["details"].get("story") if event else None)
    verb = _VERBS.get(line["move"], "remark")
    if who == VISITOR:
        verb = "ask" if line["text"].endswith("?") else "tell"
    act = {"verb": verb, "who": who, "listener": listener, "story": story, "introduces": bool(line["hello"])}
    if (verb == "invite" or who == VISITOR) and (gathering := _gathering(story, (listener, who), minds)):
        act |= {key: gathering[key] for key in ("start", "end", "host", "public")}
        act |= {"verb": "invite", "venue": gathering["place"], "what": gathering["text"]}
    heard = {"event": event["id"], "hearers": event["to"]} if event else {}
    return {"act": act, "text": line["text"]} | heard


def _gathering(story: int | None, names: tuple[str, ...], minds: Json) -> Json | None:
    known = (each for name in names if name in minds for each in minds[name]["state"]["intentions"])
    return next((each for each in known if each["verb"] == "attend" and each["story"] == story), None)
