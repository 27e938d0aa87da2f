"""An intention becomes a goal of the class that its verb calls for."""

from collections.abc import Callable

from game.store.migrations import defaults
from game.store.migrations.format_3.excuses import Excuses
from game.store.migrations.stored import Json, picked

_SHARED = ("text", "to", "place", "start", "end", "asker", "story", "memory", "source", "event", "status")
_IN_PASSING = ("praise", "betray")


def goal(intention: Json, excuses: Excuses) -> Json:
    old = defaults.intention(**intention)
    why = excuses.why(old["reason"])
    excuse = {"why": why, "text": old["reason"]} if old["reason"] else None
    own = _OWN_FIELDS.get(old["verb"], _call)(old | {"why": why})
    return {"name": old["verb"], **picked(old, *_SHARED), "excuse": excuse} | own


def _appointment(old: Json) -> Json:
    return {"came": bool(old["tried"]), "forgotten": old["forgotten"]}


def _gathering(old: Json) -> Json:
    cancelled = (old["status"], old["why"]) == ("dropped", "cancelled")
    return _appointment(old) | picked(old, "host", "public", "together") | {"cancelled": cancelled}


def _journey(old: Json) -> Json:
    return {"set_out": bool(old["tried"])}


def _visit(old: Json) -> Json:
    return picked(old, "tried", "fact")


def _call(old: Json) -> Json:
    return _visit(old) | {"name": "call", "says": old["verb"], "in_passing": old["verb"] in _IN_PASSING}


# By verb. Any other is a call on someone, to say it to them.
_OWN_FIELDS: dict[str, Callable[[Json], Json]] = {
    "attend": _gathering,
    "prepare": _appointment,
    **dict.fromkeys(("lead", "go"), _journey),
    **dict.fromkeys(("relay", "invite", "bring", "show"), _visit),
    **dict.fromkeys(("spread", "follow", "help", "quit", "campaign", "pursue", "avoid"), lambda _: {}),
}
