"""Taking something on, and how it ends. Each is an event, so that a promise can be held against the deed."""

from itertools import chain
from typing import Literal

from game.mind.memory.importance import remember
from game.mind.memory.places import place_name
from game.mind.planning import schedule
from game.mind.resident import Mind
from game.mind.state import Intention
from game.world.town import building

MOST_AIMS = 3


def take_on(mind: Mind, intention: Intention) -> None:
    if not any(each is intention for each in mind.state.intentions):
        mind.state.intentions.append(intention)
    intention.status = "open"
    intention.event = mind.world.emit(
        "intend",
        mind.name,
        intention.place,
        to=(intention.to,) if intention.to else (),
        text=intention.text,
        verb=intention.verb,
        source=intention.source,
        memory=intention.memory,
        start=intention.start or None,
    ).id
    if intention.verb == "attend":
        _announce(mind, "promise", intention)
        _replan(mind, intention)
    for aim in mind.intending("spread")[:-MOST_AIMS]:
        end(mind, aim, "dropped", mind.language["reasons.crowded"])


def refuse(mind: Mind, intention: Intention, reason: str) -> None:
    intention.status, intention.reason = "refused", reason
    if intention.verb == "attend":
        _announce(mind, "decline", intention)


def end(mind: Mind, intention: Intention, result: Literal["done", "dropped"], reason: str = "") -> None:
    was_open = intention.status == "open"
    intention.status, intention.reason = result, reason
    if not was_open:
        return
    mind.world.emit(
        "outcome",
        mind.name,
        text=intention.text,
        intention=intention.event,
        verb=intention.verb,
        result=result,
        reason=reason or None,
    )
    if intention.verb == "attend" and intention.end > mind.now:
        _announce(mind, "withdraw", intention)
        _replan(mind, intention)
    elif intention.verb not in ("attend", "spread"):  # so that they can say how it went
        asker = mind.first_name_of(intention.asker)
        text = mind.language.text(f"memories.{result}", text=intention.text, name=asker, reason=reason)
        remember(mind, "observation", text, 4, "", people=(intention.asker,))


def look_back(mind: Mind) -> None:
    """As a gathering ends, it stops being an aim, and becomes something to talk about for those who came."""
    for gathering in mind.intending("attend"):
        if gathering.end > mind.now:
            continue
        came = mind.world.is_in(mind.name, building(gathering.place))
        end(mind, gathering, "done" if came else "dropped", "" if came else mind.language["reasons.missed"])
        for aim in mind.intending("spread"):
            if aim.memory == gathering.memory:
                end(mind, aim, "done")
        if came and gathering.public:
            key = "memories.hosted" if gathering.host == mind.name else "memories.attended"
            text = mind.language.text(key, what=gathering.text, place=place_name(gathering.place))
            memory = remember(mind, "observation", text, 7, "", gist=text)
            seen = (each.people for each in mind.stream.memories if each.tick >= gathering.start)
            for guest in filter(None, dict.fromkeys(chain([gathering.host], *seen))):  # to whom it is no news
                mind.note_heard(guest, memory.id)


def _announce(mind: Mind, kind: str, gathering: Intention) -> None:
    details = {name: getattr(gathering, name) for name in ("start", "end", "source", "host", "story")}
    reason = gathering.reason or None
    mind.world.emit(kind, mind.name, gathering.place, text=gathering.text, reason=reason, **details)


def _replan(mind: Mind, gathering: Intention) -> None:
    """A later day takes the promise in when it is planned."""
    day = schedule.day_of(mind, gathering.start)
    if schedule.today(mind, day):
        schedule.rearrange(mind, day)
