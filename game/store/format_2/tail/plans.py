"""Each resident's day as it was last planned in a tail. They take it up again from the present block."""

from game.store.format_2.tail.log import Tail
from game.store.stored import Json

_KINDS = {"sleep": "sleep", "wash and dress": "wash"}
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
    """A `plan` event leaves it out."""
    text = block["text"]
    if text in _KINDS:
        return _KINDS[text]
    if (text, block["place"]) == ("work", persona["work"]):
        return "work"
    for occasion in state["occasions"]:
        if text.endswith(occasion["what"]) and block["place"] == occasion["place"]:
            return "outing" if block["end"] > occasion["start"] else "habit"
    known = {habit["text"]: "habit" for habit in persona["routine"]}
    known |= {each["text"]: each["kind"] for each in state["plan"] if each["kind"] != "work"}
    return str(known.get(text, "free"))


def _resume(state: Json, body: Json, now: int) -> None:
    for name in _MOMENT:
        state.pop(name, None)
    had = (each["start"] for each in state["plan"] if each["kind"] in ("wash", "meal") and each["end"] <= now)
    state["last_essential"] = max([state["last_essential"], *had])
    if body["use"] == "sleeping":  # or they would turn in a second time
        slept = [each for each in state["plan"] if each["kind"] == "sleep" and each["start"] <= now]
        state["block"] = slept[-1] if slept else None
