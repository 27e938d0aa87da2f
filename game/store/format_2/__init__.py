"""From format 1 to format 2, whose minds have intentions, opinions with reasons, and talks made of acts.

`upgrade` first closes a killed save with a checkpoint (`tail`). Then it rewrites each checkpoint: `minds`,
`talks` and `questions`. The log stays as it is, and so do the contents, whose new fields all have defaults.
All of it works on plain JSON and spells out the words of both formats, because the game's own classes and
wordings will change again.
"""

import sqlite3
from functools import partial

from game.store.format_2 import minds, questions, tail, talks
from game.store.stored import Json, Record, logged, rewrite_checkpoints, well_formed


def upgrade(db: sqlite3.Connection) -> None:
    if not db.execute("SELECT count(*) FROM checkpoints").fetchone()[0]:  # a new save, still blank
        return
    with well_formed():
        tail.fold(db)
        rewrite_checkpoints(db, partial(_convert, record=Record(logged(db, "events"))))


def _convert(snapshot: Json, record: Record) -> None:
    for name, mind in snapshot["minds"].items():
        minds.convert(name, mind, snapshot["world"], record)
    for talk in snapshot["books"]["talks"]:
        talks.convert(talk, snapshot, record)
    questions.convert(snapshot["books"]["desk"], snapshot["minds"])
