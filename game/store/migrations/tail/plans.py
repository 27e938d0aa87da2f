"""Each resident's day as it was last planned in a tail. They take it up again from the present block."""

from game.store.migrations.stored import Json
from game.store.migrations.tail.log import Tail

_KINDS = {"sleep": "sleep", "wash and dress": "wash", "work": "work"}
_KINDS |= {f"have {meal}": "meal" for meal in ("breakfast", "lunch", "dinner")}
_MOMENT = ("block", "parts", "parts_call", "parts_done", "steps", "step", "until", "door", "patience")


def fold(snapshot: Json, tail: Tail) -> None:
    places = tail.content["town"]["places"]
    for name, mind in snapshot["minds"].items():
        state, persona = mind["state"], tail.content["cast"][name]
        for event in tail.of("plan"):
            if event["who"] == name:
                _adopt(state, event, persona)
        state["wishes"] = [wish for wish in state["wishes"] if wish["place"] in places]
        for block in state["plan"]:
            if block["place"] not in places:
                block["place"] = persona["home"]
        _resume(state, snapshot["world"]["bodies"][name], tail.now)


def _adopt(state: Json, event: Json, persona: Json) -> None:
    blocks = [block | {"kind": _kind(block, state, persona)} for block in event["details"]["blocks"]]
    if not blocks:
        return
    start, end = blocks[0]["start"], blocks[-1]["end"]
    before = [each | {"end": min(each["end"], start)} for each in state["plan"] if each["start"] < start]
    after = [each | {"start": max(each["start"], end)} for each in state["plan"] if each["end"] > end]
    state["plan"] = [*before, *blocks, *after]
    if "call" in event["details"]:  # their own choices, which a later promise has to leave standing
        state["wishes"] = [dict(block) for block in blocks if block["kind"] in ("free", "meal")]


def _kind(block: Json, state: Json, persona: Json) -> str:
    """A `plan` event leaves it out, so it goes by what the block serves, or else by its words."""
    for goal in state["intentions"]:
        if _is_outing(block, goal):
            return "outing"
        if goal["verb"] in ("campaign", "pursue") and goal["text"] == block["text"]:
            return "habit"
    known = {habit["text"]: "habit" for habit in persona["routine"]}
    known |= {each["text"]: each["kind"] for each in state["plan"] if each["kind"] != "outing"}
    kind = str((known | _KINDS).get(block["text"], "free"))
    return "free" if kind == "work" and block["place"] != persona["work"] else kind


def _is_outing(block: Json, goal: Json) -> bool:
    there = goal["verb"] in ("attend", "prepare") and block["place"] == goal["place"]
    then = goal["start"] <= block["start"] and block["end"] <= goal["end"]
    return there and then and (goal["text"] in block["text"] or not goal["public"])


def _resume(state: Json, body: Json, now: int) -> None:
    for name in _MOMENT:
        state.pop(name, None)
    for goal in state["intentions"]:
        if goal["verb"] in ("lead", "go"):  # or setting out again would count as being turned back
            goal["tried"] = 0
    had = (each["start"] for each in state["plan"] if each["kind"] in ("wash", "meal") and each["end"] <= now)
    state["last_essential"] = max([state["last_essential"], *had])
    if body["use"] == "sleeping":  # or they would turn in a second time
        slept = [each for each in state["plan"] if each["kind"] == "sleep" and each["start"] <= now]
        state["block"] = slept[-1] if slept else None
