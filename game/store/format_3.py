"""From format 2 to format 3, in which a reply is one question and a talk's prompt grows line by line.

It works on plain JSON, because the game's own classes will change again.
"""

import sqlite3
from itertools import chain

from game.store.stored import VISITOR, Json, rewrite_checkpoints

_GONE = ("covered", "gap", "reply")  # a talk asks for its reply afresh
_CANCELLED = ("cancelled", "取消了")  # the reason that format 2 knew a cancelled gathering by


def upgrade(db: sqlite3.Connection) -> None:
    rewrite_checkpoints(db, _convert)


def _convert(snapshot: Json) -> None:
    desk = snapshot["books"]["desk"]
    gone = [question for question in desk["pending"].values() if question["kind"] in _GONE]
    for question in gone:
        del desk["pending"][str(question["id"])]
    for question in chain(desk["pending"].values(), *desk["parked"].values()):
        _convert_question(question)
    for mind in snapshot["minds"].values():
        for intention in mind["state"]["intentions"]:
            intention["cancelled"] = intention["status"] == "dropped" and intention["reason"] in _CANCELLED
    for talk in snapshot["books"]["talks"]:
        if any(
            each["about"]["talk"] == talk["id"] and each["about"]["turn"] == len(talk["lines"])
            for each in gone
        ):
            talk["asking"] = None
        talk.pop("sheet", None)
        for line in talk["lines"]:
            line.pop("prompted", None)


def _convert_question(question: Json) -> None:
    about = question["about"]
    if question["kind"] == "impression":
        about["slant"] = about.pop("guess", "").replace("plain", "")
    elif question["kind"] == "assent":
        about["act"] = {"verb": about.pop("asked"), "who": question["who"], "listener": VISITOR}
