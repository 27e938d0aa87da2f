"""The questions that were waiting. Each keeps its prompt, so the cache and the parked twins still fit."""

from game.store.migrations.format_2.minds import gathering
from game.store.migrations.stored import Json

# A talk asks for its next line again. Objects are judged again. The rest are no longer asked.
_GONE = ("line", "reply", "judge", "remedy", "tone")


def convert(desk: Json, minds: Json) -> None:
    waiting = desk["pending"].items()
    desk["pending"] = {id: new for id, old in waiting if (new := _converted(old, minds))}
    desk["known"] = [[new, reply] for old, reply in desk["known"] if (new := _converted(old, minds))]
    desk["parked"] = {
        key: [new for old in twins if (new := _converted(old, minds))]
        for key, twins in desk["parked"].items()
    }


def _converted(question: Json, minds: Json) -> Json | None:
    kind, about = question["kind"], question["about"]
    if kind in _GONE:
        return None
    if kind == "invitation":
        heard = gathering(about["occasion"], about["speaker"])
        return question | {"about": {"gathering": heard, "memory": heard["memory"]}}
    if kind == "rsvp":
        for each in minds[question["who"]]["state"]["intentions"]:
            if each["status"] == "weighing" and each["story"] == about["story"]:
                about = {"memory": each["memory"], "verb": "attend", "leaning": 0.1}
                return question | {"kind": "weigh", "about": about}
        return None
    return question
