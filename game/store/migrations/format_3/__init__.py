"""From format 2 to format 3, whose state is named pieces, and whose goals and queries each have a class.

`upgrade` closes a killed save. Then it rewrites each checkpoint: the town's own pieces here, and the rest in
`minds`, `goals`, `talks`, `mystery` and `questions`.
"""

import sqlite3

from game.store.migrations import defaults, tail
from game.store.migrations.format_3 import minds, mystery, questions, talks
from game.store.migrations.format_3.excuses import Excuses
from game.store.migrations.stored import Json, is_blank, picked, rewrite_checkpoints, well_formed


@well_formed()
def upgrade(db: sqlite3.Connection) -> None:
    if not is_blank(db):
        tail.fold(db)
        rewrite_checkpoints(db, _convert)


def _convert(snapshot: Json, content: Json) -> Json:
    defaults.complete(snapshot)
    books, excuses = snapshot["books"], Excuses(content)
    pending = questions.convert(books, excuses)  # first, since it hands some questions back to their talks
    going_on = [talks.talk(each, excuses) for each in books["talks"]]
    pieces = {
        "talks": {"going_on": going_on, "last_id": books["last_talk"]},
        "books": {"ledger": _ledger(snapshot.get("ledger"))},
        **_plots(snapshot["life"], content["scenario"]),
    }
    shared = picked(books, "seed", "depth", "last_memory", "visitor_name", "visitor_role", "meanings")
    return picked(snapshot, "world", "happenings", "version") | {
        "shared": shared | {"pending": pending},
        "state": [{"name": name} | fields for name, fields in pieces.items()],
        "minds": {name: minds.convert(mind, excuses) for name, mind in snapshot["minds"].items()},
    }


def _plots(life: Json, scenario: Json) -> dict[str, Json]:
    return {
        "stay": {"has_begun": life["stays"], "bed": life["bed"]},
        "tour": life["tour"] or {},
        "favours": {"recent": life["favours"], "paused": bool(life["tour"])},
        "case": mystery.case(life, scenario),
        "ballot": picked(life, "standing", "counted"),
        "race": picked(scenario.get("election") or {}, "candidates"),
    }


def _ledger(ledger: Json | None) -> Json | None:
    return ledger and ledger | {"premises": {"temporary": ledger["premises"]["spells"]}}
