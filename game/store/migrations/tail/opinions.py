"""Opinions at the end of a tail. A `bond` event gives the new totals, so its reason is the difference."""

from game.store.migrations.stored import Json
from game.store.migrations.tail.log import Tail
from game.world.clock import DAY

_AXES = {"liking": "warmth", "trust": "trust", "attraction": "attraction"}  # in a reason, and in an event
# The days in which half of a feeling fades, where that is not a week. With none, it lasts.
_FADING = {
    0: ("tie", "crush"),
    2: ("snub", "trifle"),
    3: ("smear", "hearsay", "guilt", "praise", "rebuff", "oppose"),
    4: ("witness", "rash", "wronged", "flirt", "backbiting", "insult", "retort", "defy", "apologise"),
    5: ("slander", "jealousy", "stood_up"),
    10: ("betrayal", "accused", "date", "spark", "reject"),
    14: ("lie", "rescue", "helped", "confide", "chat"),
    20: ("confess",),
}
_DAYS = {cause: days for days, causes in _FADING.items() for cause in causes}
_FAINT = 0.01  # a reason that counts for less is let go
_ON_THEIR_CONSCIENCE = ("guilt", "backbiting")


def fold(snapshot: Json, tail: Tail) -> None:
    moods = {text: mood for mood, text in tail.language["moods"].items()}
    for event in tail.of("bond", "mood", "say"):
        if mind := snapshot["minds"].get(event["who"]):
            state, details = mind["state"], event["details"]
            match event["kind"]:
                case "bond":
                    _feel(state["bonds"].setdefault(event["to"][0], {"reasons": []}), event)
                case "mood":
                    state["mood"] = moods.get(event["text"], "calm")
                case "say" if details["verb"] == "apologise" and details["listener"] in state["bonds"]:
                    reasons = state["bonds"][details["listener"]]["reasons"]
                    reasons[:] = [each for each in reasons if each["kind"] not in _ON_THEIR_CONSCIENCE]


def _feel(bond: Json, event: Json) -> None:
    bond["relation"], reasons, cause = event["text"], bond["reasons"], event["details"].get("cause")
    if cause == "tie" or not event["details"]["reason"]:
        reasons[:1] = [_reason("tie", event, reasons[1:])]
    elif cause:
        reasons[1:] = [each for each in reasons[1:] if _strength(each, event["tick"]) >= _FAINT]
        reasons.append(_reason(cause, event, reasons))
    elif reasons[1:]:  # they had misheard, and take one back
        reasons.remove(min(reversed(reasons[1:]), key=lambda each: _misfit(event, reasons, without=each)))


def _reason(cause: str, event: Json, others: list[Json]) -> Json:
    details = event["details"]
    origin = {"text": details["reason"], "tick": event["tick"], "memory": details.get("memory")}
    return {"kind": cause, "days": _DAYS.get(cause, 7)} | origin | _unexplained(event, others)


def _misfit(event: Json, reasons: list[Json], without: Json) -> float:
    return sum(map(abs, _unexplained(event, [each for each in reasons if each is not without]).values()))


def _unexplained(event: Json, reasons: list[Json]) -> dict[str, float]:
    """By how much an event's totals differ from what these reasons came to at the time."""

    def felt(axis: str) -> float:
        total: float = sum(each[axis] * _left(each, event["tick"]) for each in reasons)
        return max(-1.0, min(1.0, total))

    return {axis: round(event["details"][name] - felt(axis), 3) for axis, name in _AXES.items()}


def _strength(reason: Json, now: int) -> float:
    return float(max(abs(reason[axis]) for axis in _AXES) * _left(reason, now))


def _left(reason: Json, now: int) -> float:
    return float(0.5 ** ((now - reason["tick"]) / DAY / reason["days"])) if reason.get("days") else 1.0
