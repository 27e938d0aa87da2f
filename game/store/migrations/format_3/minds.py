"""One mind: its fields are dealt out among the pieces that now own them."""

from game.store.migrations.format_3.excuses import Excuses
from game.store.migrations.format_3.goals import goal
from game.store.migrations.stored import Json, picked

_PIECES = {
    "timetable": ("blocks", "wishes", "last_essential"),
    "activity": (
        *("block", "parts", "parts_call", "parts_done", "steps", "step"),
        *("until", "door", "patience", "last_toilet", "last_wash"),
    ),
    "agenda": ("goals",),
    "relationships": ("bonds", "told", "met", "talks_today", "mood"),
    "sightings": ("visited", "faulty", "noticed", "seen"),
    "thinking": ("unreflected", "reflected", "reflected_at", "outlook", "tokens_today"),
    "known_states": ("believed", "claims"),
    "wishes": ("to_ask_after",),
    "colleagues": ("missing",),
}
_SECOND_HAND = ("hearsay", "witness", "smear", "insight")
_KINDNESSES = ("rescue", "favour", "credit", "give", "support", "fondness")


def convert(mind: Json, excuses: Excuses) -> Json:
    old = mind["state"]
    for bond in old["bonds"].values():
        in_love = any(each["kind"] == "confess" for each in bond["reasons"])  # they welcomed a declaration
        bond["standing"] = "couple" if in_love else ""
        for reason in bond["reasons"]:
            reason.update(second_hand=reason["kind"] in _SECOND_HAND, kindness=reason["kind"] in _KINDNESSES)
    for block in filter(None, [*old["plan"], old.get("block")]):
        block["goal"] = next((each["event"] for each in old["intentions"] if _serves(block, each)), None)
    goals = [goal(each, excuses) for each in old["intentions"]]
    fields = old | {"blocks": old["plan"], "told": old["shared"], "goals": goals}
    return mind | {"state": [{"name": name} | picked(fields, *names) for name, names in _PIECES.items()]}


def _serves(block: Json, intention: Json) -> bool:
    if (
        intention["status"] != "open"
        or block["end"] <= intention["start"]
        or intention["end"] <= block["start"]
    ):
        return False
    if intention["verb"] in ("attend", "prepare"):
        return (block["kind"], block["place"]) == ("outing", intention["place"])
    return (block["kind"], block["text"]) == ("habit", intention["text"])
