"""Which of someone's open intentions a deed of theirs serves."""

from collections.abc import Callable, Iterable

from game.base.words import gerund, given_name
from game.mind.social.verbs import APPOINTMENTS, CALLS
from game.world.events import Event
from game.world.town import building


def motive(
    deed: Event, intentions: Iterable[Event], plan: Event | None, label: Callable[[str], str]
) -> Event | None:
    """An act or a promise does not name its intention, so it is matched by words, place and time."""
    return next((each for each in intentions if _serves(deed, each, plan, label)), None)


def _serves(deed: Event, intention: Event, plan: Event | None, label: Callable[[str], str]) -> bool:
    verb, start = intention.details.get("verb"), intention.details.get("start", 0)
    there = building(deed.place) == building(intention.place)
    if deed.kind == "promise":
        return verb == "attend" and there and start == deed.details.get("start")
    if deed.details.get("use") == "looking":
        sought = (given_name(label(name)) for name in intention.to)
        return verb in CALLS and any(deed.text.endswith(f" {name}") for name in sought)
    if verb in APPOINTMENTS:
        return there and start <= deed.tick
    blocks = plan.details["blocks"] if plan else ()
    planned = (block["text"] for block in blocks if block["start"] <= deed.tick < block["end"])
    return deed.text == gerund(intention.text) or intention.text in planned
