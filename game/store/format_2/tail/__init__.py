"""The tail of a killed save: all that it logged after its last checkpoint.

Only the minds of format 1 could run that journal again. So the checkpoint is brought up to the save's last
tick from the logged events and memories instead, still in format 1. What the log does not tell is begun
afresh: the step that each resident was at, and the questions that were asked in the tail and not answered.
"""

import sqlite3

from game.store.format_2.tail import minds, occasions, plans, talks, venture, world
from game.store.format_2.tail.log import Tail
from game.store.stored import Json, content, dump, load, logged


def fold(db: sqlite3.Connection) -> None:
    """Adds a checkpoint at the last tick, unless the save ends on one."""
    last = "SELECT chapter, tick, data FROM checkpoints ORDER BY chapter DESC"
    chapter, tick, frame = db.execute(last).fetchone()
    (info,) = load(db.execute("SELECT data FROM info").fetchone()[0])
    streams = [logged(db, name, chapter) for name in ("journal", "events", "memories", "calls")]
    if info["tick"] <= tick and not any(streams):
        return
    (version,) = db.execute("SELECT max(version) FROM contents").fetchone()
    snapshot, tail = load(frame), Tail(tick, info["tick"], content(db, version), *streams)
    snapshot["books"]["depth"] = info["depth"]
    _count(snapshot, tail)
    for part in (venture, world, minds, occasions, plans, talks):
        part.fold(snapshot, tail)
    _keep_happenings(snapshot, tail)
    row = (chapter + 1, tail.now, version, info["embedder"], dump(snapshot))
    db.execute("INSERT INTO checkpoints VALUES (?, ?, ?, ?, ?)", row)


def _count(snapshot: Json, tail: Tail) -> None:
    """Ids go on from the last that were logged, and a question that was settled waits no more."""
    books, desk = snapshot["books"], snapshot["books"]["desk"]
    for counters, name, records in (
        (snapshot["world"], "last_event", tail.events),
        (books, "last_memory", tail.memories),
        (desk, "last_question", tail.calls),
    ):
        counters[name] = max([counters[name], *(record["id"] for record in records)])
    snapshot["version"] += len(tail.of("revise"))
    settled = {call["id"] for call in tail.calls}
    desk["pending"] = {id: each for id, each in desk["pending"].items() if each["id"] not in settled}
    for twins in desk["parked"].values():
        twins[:] = [each for each in twins if each["id"] not in settled]


def _keep_happenings(snapshot: Json, tail: Tail) -> None:
    added = [(tick, entry["happenings"]) for tick, entry in tail.journal if entry["kind"] == "schedule"]
    coming = [
        happening
        for since, happenings in [(tail.start, snapshot["happenings"]), *added]
        for happening in happenings
        # One for the very tick at which it was added takes place a tick later.
        if happening["at"] > tail.now or happening["at"] == since == tail.now
    ]
    snapshot["happenings"] = sorted(coming, key=lambda happening: happening["at"])
