"""From format 1 to format 2, whose minds have intentions, opinions with reasons, and talks made of acts.

`upgrade` rewrites each checkpoint: `minds`, `talks` and `questions`. Then it closes a killed save, with
`unlogged` to make up for a sparser log. The contents stay as they are, since their new fields have defaults.
"""

import sqlite3
from functools import partial

from game.store.migrations import tail
from game.store.migrations.format_2 import minds, questions, talks, unlogged
from game.store.migrations.format_2.record import Record
from game.store.migrations.stored import Json, is_blank, logged, rewrite_checkpoints, well_formed


@well_formed()
def upgrade(db: sqlite3.Connection) -> None:
    if not is_blank(db):
        rewrite_checkpoints(db, partial(_convert, Record(logged(db, "events"))))
        tail.fold(db, unlogged.fold)


def _convert(record: Record, snapshot: Json, _content: Json) -> Json:
    for name, mind in snapshot["minds"].items():
        minds.convert(name, mind, record)
    for talk in snapshot["books"]["talks"]:
        talks.convert(talk, snapshot, record)
    questions.convert(snapshot["books"]["desk"], snapshot["minds"])
    return snapshot
