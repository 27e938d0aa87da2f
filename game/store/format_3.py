"""From format 2 to format 3, in which a reply is one question and a talk's prompt grows line by line.

It works on plain JSON, because the game's own classes will change again.
"""

import sqlite3

from game.store.stored import Json, rewrite_checkpoints

_GONE = ("covered", "gap", "reply")  # a talk asks for its reply afresh


def upgrade(db: sqlite3.Connection) -> None:
    rewrite_checkpoints(db, _convert)


def _convert(snapshot: Json) -> None:
    desk = snapshot["books"]["desk"]
    gone = [question for question in desk["pending"].values() if question["kind"] in _GONE]
    for question in gone:
        del desk["pending"][str(question["id"])]
    for talk in snapshot["books"]["talks"]:
        if any(
            each["about"]["talk"] == talk["id"] and each["about"]["turn"] == len(talk["lines"])
            for each in gone
        ):
            talk["asking"] = None
        talk.pop("sheet", None)
        for line in talk["lines"]:
            line.pop("prompted", None)
