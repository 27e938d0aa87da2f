"""The defaults of format 2. A checkpoint that began in format 1 leaves out the fields that it never had."""

from game.store.migrations.stored import Json


def complete(snapshot: Json) -> None:
    snapshot["world"] = {"conditions": {}, "pockets": {"money": 20, "items": []}} | snapshot["world"]
    snapshot.setdefault("life", _life())
    for mind in snapshot["minds"].values():
        state = mind["state"] = mind_state() | mind["state"]
        state["intentions"] = [intention(**each) for each in state["intentions"]]
    snapshot["books"]["talks"] = [talk(**each) for each in snapshot["books"]["talks"]]


def mind_state() -> Json:
    state: Json = {name: [] for name in ("plan", "wishes", "intentions", "faulty", "to_ask_after")}
    state |= {name: {} for name in ("visited", "believed", "claims", "bonds", "shared", "met")}
    return state | {"unreflected": 0.0, "talks_today": 0, "last_essential": 0}


def intention(**fields: object) -> Json:
    blank: Json = {"status": "weighing"}
    blank |= dict.fromkeys(("to", "place", "asker", "host", "fact", "reason"), "")
    blank |= dict.fromkeys(("start", "end", "tried"), 0)
    blank |= dict.fromkeys(("story", "memory", "source", "event"))
    blank |= dict.fromkeys(("public", "together", "forgotten"), False)
    return blank | fields


def talk(**fields: object) -> Json:
    return {"lines": [], "typed": [], "owed": [], "asking": None, "attended": False} | fields


def _life() -> Json:
    stay: Json = {"stays": False, "bed": "", "tour": None, "favours": []}
    return stay | {"glimpses": [], "crime": None, "standing": None, "counted": False}
