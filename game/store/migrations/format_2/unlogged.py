"""What a killed save's tail has to say in format 2, and only implied in format 1."""

from game.store.migrations import defaults
from game.store.migrations.format_2 import minds, talks
from game.store.migrations.stored import Json
from game.store.migrations.tail.log import Tail
from game.world.clock import MINUTE

_MOST_AIMS = 3
_AIM = 8  # the importance with which a thought was taken to heart


def fold(snapshot: Json, tail: Tail) -> None:
    for name, mind in snapshot["minds"].items():
        for memory in mind["memories"]:
            minds.mark_if_secret(memory)
        _take_to_heart(mind["state"], [each for each in tail.new_memories if each["who"] == name])
        _look_back(mind["state"], tail.now)
    for event in tail.of("bond"):
        bonds = snapshot["minds"][event["who"]]["state"]["bonds"]
        bonds[event["to"][0]] = minds.bond(event["text"], event["details"]["warmth"])
    for talk in snapshot["books"]["talks"]:
        for line in talk["lines"]:
            talks.add_gathering(line["act"], snapshot["minds"])


def _take_to_heart(state: Json, memories: list[Json]) -> None:
    """A thought became an aim, in place of the same one or of the oldest."""
    aims = [each for each in state["intentions"] if each["verb"] == "spread"]
    for memory in memories:
        if (memory["kind"], memory["importance"]) == ("seed", _AIM):
            others = (each for each in aims if each["text"] != memory["text"])
            aims = [*others, defaults.intention(**minds.aim(memory))][-_MOST_AIMS:]
    state["intentions"] = [*aims, *(each for each in state["intentions"] if each["verb"] != "spread")]


def _look_back(state: Json, now: int) -> None:
    """Ends the gatherings that are over, and the aims to spread word of them.

    One that has only just ended is left for its guests to look back on.
    """
    over = [each for each in state["intentions"] if each["verb"] == "attend" and each["end"] < now - MINUTE]
    for gathering in over:
        if gathering["status"] in ("open", "weighing"):
            gathering["status"] = "done"
    spent = [("spread", each["memory"]) for each in over]
    state["intentions"] = [
        each for each in state["intentions"] if (each["verb"], each["memory"]) not in spent
    ]
