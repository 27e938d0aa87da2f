"""From format 1 to format 2, whose minds have intentions, opinions with reasons, and talks made of acts.

`upgrade` first closes a killed save with a checkpoint (`tail`). Then it rewrites each checkpoint: `minds`,
`talks` and `questions`. The log stays as it is, and so do the contents, whose new fields all have defaults.
All of it works on plain JSON and spells out the words of both formats, because the game's own classes and
wordings will change again.
"""

import sqlite3
import zlib

from game.store.codec import Damaged
from game.store.format_2 import minds, questions, tail, talks
from game.store.format_2.stored import Json, Record, dump, load, logged


def upgrade(db: sqlite3.Connection) -> None:
    if not db.execute("SELECT count(*) FROM checkpoints").fetchone()[0]:  # a new save, still blank
        return
    try:
        tail.fold(db)
        record = Record(logged(db, "events"))
        for chapter, frame in db.execute("SELECT chapter, data FROM checkpoints").fetchall():
            snapshot = load(frame)
            _convert(snapshot, record)
            db.execute("UPDATE checkpoints SET data = ? WHERE chapter = ?", (dump(snapshot), chapter))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, zlib.error) as error:
        raise Damaged("its records are not those of its format") from error


def _convert(snapshot: Json, record: Record) -> None:
    for name, mind in snapshot["minds"].items():
        minds.convert(name, mind, snapshot["world"], record)
    for talk in snapshot["books"]["talks"]:
        talks.convert(talk, snapshot, record)
    questions.convert(snapshot["books"]["desk"], snapshot["minds"])
