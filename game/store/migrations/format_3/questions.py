"""The questions that were waiting. Each keeps its prompt, and what it was about becomes its query.

It has no instinct's guess, so with no model it gets the plainest answer.
"""

from collections.abc import Callable
from hashlib import blake2b

from game.store.migrations.format_3 import talks
from game.store.migrations.format_3.excuses import Excuses
from game.store.migrations.format_3.goals import goal
from game.store.migrations.stored import VISITOR, Json, picked

_DROPPED = (
    *("reply", "judge", "activity"),  # the town asks these again by itself, in today's way
    *("covered", "gap"),  # a reply no longer needs them
    "restate",  # nothing was kept to check it against, so the words travel as they are
)
_ABOUT_A_TYPED_LINE = ("understand", "assent")
_NEWS = (
    *("tell", "gossip", "wish", "complain", "confide", "betray"),
    *("shout", "introduce", "invite", "cancel", "canvass", "relay"),
)
_SLANTS = {"ill": -1, "good": 1}


def convert(books: Json, excuses: Excuses) -> Json:
    desk = books["desk"]

    def kept(questions: list[Json]) -> list[Json]:
        return [_question(each, excuses) for each in questions if not _hand_back(each, books["talks"])]

    for_model = kept(list(desk["pending"].values()))
    parked = {key: kept(twins) for key, twins in desk["parked"].items()}
    _find_leaders(for_model, parked)
    return picked(desk, "cache", "last_question") | {
        "for_model": {each["id"]: each for each in for_model},
        "parked": parked,
        "known": [[new, reply] for old, reply in desk["known"] for new in kept([old])],
    }


def _hand_back(question: Json, going_on: list[Json]) -> bool:
    """Whether it is dropped. If so, its talk goes back to the moment before it was asked."""
    talk = next((each for each in going_on if each["asking"] == question["id"]), None)
    if talk and question["kind"] in _ABOUT_A_TYPED_LINE:
        talk["typed"].insert(0, question["about"]["typed"])
    elif question["kind"] not in _DROPPED:
        return False
    if talk:
        talk["asking"] = None
    return True


def _find_leaders(for_model: list[Json], parked: dict[str, list[Json]]) -> None:
    """Twins would wait for ever behind a question that has gone, so the first of them takes its place."""
    for key in sorted(parked.keys() - {_fingerprint(each["prompt"]) for each in for_model}):
        if parked[key]:
            for_model.append(parked[key].pop(0))
        else:
            del parked[key]


def _fingerprint(prompt: Json) -> str:
    turns = [f"[{('user', 'assistant')[at % 2]}] {turn}" for at, turn in enumerate(prompt["turns"])]
    text = "\n".join([f"[system] {prompt['system']}", *turns, f"[assistant] {prompt['opening']}"])
    return blake2b(text.encode(), digest_size=8).hexdigest()


def _question(old: Json, excuses: Excuses) -> Json:
    kind, about = old["kind"], old["about"]
    changed = _CHANGES[kind](about, excuses) if kind in _CHANGES else {}
    same = picked(old, "id", "kind", "who", "prompt", "due", "priority", "recalled", "attempt")
    return same | {"query": about | changed | {"name": kind}, "keeping": _keeping(old)}


def _keeping(question: Json) -> str:
    """What its reply has to keep the meaning of."""
    if question["kind"] == "insight":
        return str(question["prompt"]["turns"][-1])
    act = question["about"].get("act")
    return str(act["fact"]) if act and act["verb"] in _NEWS and act["story"] else ""


def _wording(about: Json, excuses: Excuses) -> Json:
    return {"act": talks.act(about["act"], excuses)}


def _assent(about: Json, _: Excuses) -> Json:
    """Only the verb of the resident's question was kept, and only that counts."""
    asked = {"verb": about["asked"], "speaker": about["typed"]["hearers"][0], "listener": VISITOR}
    return {"typed": talks.typed(about["typed"]), "asked": asked}


# The fields of each query that are not as they were.
_CHANGES: dict[str, Callable[[Json, Excuses], Json]] = {
    "line": _wording,
    "reword": _wording,
    "assent": _assent,
    "understand": lambda about, _: {"typed": talks.typed(about["typed"])},
    "topic": lambda about, excuses: {"options": [talks.act(each, excuses) for each in about["options"]]},
    "resolve": lambda about, excuses: {"goal": goal(about["move"], excuses)},
    "invitation": lambda about, excuses: {"gathering": goal(about["gathering"], excuses)},
    "impression": lambda about, _: {"person": about["people"][0], "slant": _SLANTS.get(about["guess"], 0)},
    "insight": lambda about, _: {"subject": about.get("subject")},
}
