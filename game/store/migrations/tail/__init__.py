"""The tail of a killed save of format 1 or 2: all that it logged after its last checkpoint.

Only the release that wrote that journal could run it again. So the checkpoint is brought up to the save's
last tick from the logged events and memories instead. This is done in the shape of format 2, which will never
change. What the log does not tell is worked out or begun afresh:

- Each resident's current activity, and work done on an object, begin afresh.
- An unanswered question is dropped, so a memory keeps its provisional importance, a day its routine plan, and
  a request for an errand goes unweighed. An invitation, a typed line, an object's state and a venture's
  decision are still asked about.
- An answer that was decided on and not yet spoken is replaced by an ordinary reply.
- A favour that was thought of and not yet asked is dropped.
- A message, charge or tour speech that was still to be said has plainer words.
- A tour's first stop is skipped, if the guide had not set out for it.
- The deadline of a call on someone is up to two days from when it was logged.
- The strength of each new reason behind an opinion comes from the logged totals, which have two decimals.
- Last sightings, hearsay to check, wishes to ask after, and when each memory was last recalled are as at the
  checkpoint.
- The texts of a venture's effects are left out of that night's accounts.
"""

import sqlite3
from collections.abc import Callable

from game.store.migrations import defaults
from game.store.migrations.stored import Json, content, dump, load, logged
from game.store.migrations.tail import (
    goals,
    invitations,
    minds,
    opinions,
    plans,
    plots,
    stay,
    talks,
    things,
    venture,
    world,
)
from game.store.migrations.tail.log import Tail
from game.store.records.event_log import translated

# In this order: `venture` and `plots` start from the world as it was, and the rest read those before them.
_PARTS = (venture, minds, opinions, plots, world, things, goals, stay, plans, talks, invitations)


def fold(db: sqlite3.Connection, *afterwards: Callable[[Json, Tail], None]) -> None:
    """Adds a checkpoint at the last tick, unless the save ends on one."""
    last = "SELECT chapter, tick, data FROM checkpoints ORDER BY chapter DESC"
    chapter, tick, frame = db.execute(last).fetchone()
    (info,) = load(db.execute("SELECT data FROM info").fetchone()[0])
    journal, events, memories, calls = (
        logged(db, name, chapter) for name in ("journal", "events", "memories", "calls")
    )
    if info["tick"] <= tick and not (journal or events or memories or calls):
        return
    (version,) = db.execute("SELECT max(version) FROM contents").fetchone()
    snapshot = load(frame)
    defaults.complete(snapshot)
    history = {event["id"]: event for event in translated(logged(db, "events"))}
    recent = [event for id, event in history.items() if id > snapshot["world"]["last_event"]]
    tail = Tail(tick, info["tick"], content(db, version), journal, recent, memories, history)

    snapshot["books"]["depth"] = info["depth"]
    snapshot["version"] += len(tail.of("revise"))
    _count(snapshot, events, memories, calls)
    _strike_off(snapshot["books"]["desk"], {call["id"] for call in calls})
    _keep_happenings(snapshot, tail)
    for step in (*(part.fold for part in _PARTS), *afterwards):
        step(snapshot, tail)
    row = (chapter + 1, tail.now, version, info["embedder"], dump(snapshot))
    db.execute("INSERT INTO checkpoints VALUES (?, ?, ?, ?, ?)", row)


def _count(snapshot: Json, events: list[Json], memories: list[Json], calls: list[Json]) -> None:
    """Ids go on from the last that were logged."""
    for counters, name, records in (
        (snapshot["world"], "last_event", events),
        (snapshot["books"], "last_memory", memories),
        (snapshot["books"]["desk"], "last_question", calls),
    ):
        counters[name] = max([counters[name], *(record["id"] for record in records)])


def _strike_off(desk: Json, settled: set[int]) -> None:
    desk["pending"] = {id: each for id, each in desk["pending"].items() if each["id"] not in settled}
    desk["known"] = [[each, reply] for each, reply in desk["known"] if each["id"] not in settled]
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
