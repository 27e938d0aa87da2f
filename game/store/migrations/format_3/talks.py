"""A talk and its acts, whose loose fields become a claim and a payload."""

from game.store.migrations.format_3.excuses import Excuses
from game.store.migrations.stored import Json, picked


def talk(old: Json, excuses: Excuses) -> Json:
    """What the model has been shown of it is left behind, since the prompts have changed."""
    return picked(old, "id", "speakers", "asking", "last_word", "attended") | {
        "lines": [_line(each, excuses) for each in old["lines"]],
        "typed": [typed(each) for each in old["typed"]],
        "queued": [act(each, excuses) for each in old["owed"]],
    }


def typed(old: Json) -> Json:
    return old | {"verb": old["verb"] or None}


def act(old: Json, excuses: Excuses) -> Json:
    return picked(old, "verb", "listener", "introduces", "intention") | {
        "speaker": old["who"],
        "claim": picked(old, "fact", "person", "slant", "story", "memory", "teller"),
        "payload": _payload(old, excuses),
    }


def _line(old: Json, excuses: Excuses) -> Json:
    converted = {"act": act(old["act"], excuses), "answer": old.get("answer") or None}
    return picked(old, "text", "event", "hearers") | converted


def _payload(old: Json, excuses: Excuses) -> Json | None:
    """An occasion, a destination, a response or nothing."""
    what, reason = old.get("what", ""), old.get("reason", "")
    if old.get("start") and old.get("end"):
        terms = picked(old, "venue", "start", "end", "host", "public")
        return {"what": what, "venue": "", "host": "", "public": False} | terms
    if old.get("venue"):
        return picked(old, "venue")
    return {"what": what, "reason": reason, "why": excuses.why(reason)} if what or reason else None
