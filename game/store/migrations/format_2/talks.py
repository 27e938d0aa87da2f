"""A talk under way: its lines become acts, and the line that was being thought of is thought of afresh."""

from itertools import zip_longest

from game.store.migrations.format_2.record import Record
from game.store.migrations.stored import VISITOR, Json
from game.store.records.event_log import format_1_verb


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
    verb = format_1_verb(who, line["move"], line["text"])
    act = {"verb": verb, "who": who, "listener": listener, "story": story, "introduces": bool(line["hello"])}
    add_gathering(act, minds)
    heard = {"event": event["id"], "hearers": event["to"]} if event else {}
    return {"act": act, "text": line["text"]} | heard


def add_gathering(act: Json, minds: Json) -> None:
    """Gives an invitation its terms, which a line of format 1 did not carry."""
    may_invite = act["verb"] == "invite" or act["who"] == VISITOR
    if may_invite and (gathering := _gathering(act.get("story"), (act["listener"], act["who"]), minds)):
        act |= {key: gathering[key] for key in ("start", "end", "host", "public")}
        act |= {"verb": "invite", "venue": gathering["place"], "what": gathering["text"]}


def _gathering(story: int | None, names: tuple[str, ...], minds: Json) -> Json | None:
    known = (each for name in names if name in minds for each in minds[name]["state"]["intentions"])
    return next((each for each in known if each["verb"] == "attend" and each["story"] == story), None)
