"""Taking something on, and how it ends. Each is an event, so that a promise can be held against the deed."""

from typing import Any, Literal

from game.mind.memory.importance import remember
from game.mind.planning import schedule
from game.mind.resident import Mind
from game.mind.social import opinions, romance
from game.mind.social.verbs import APPOINTMENTS, CALLS, PROJECTS
from game.mind.state import Intention
from game.world.clock import DAY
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
    if intention.verb in (*APPOINTMENTS, *PROJECTS):
        _replan(mind, intention)
    if intention.public and intention.host == mind.name:
        _prepare(mind, intention)
    for aim in mind.intending("spread")[:-MOST_AIMS]:
        end(mind, aim, "dropped", mind.language["reasons.crowded"])


def _prepare(mind: Mind, gathering: Intention) -> None:
    text, start = (
        mind.language.text("doing.prepare", what=gathering.text),
        gathering.start - schedule.PREPARING,
    )
    if (
        mind.tuning.planning
        and mind.now < start
        and not mind.world.norms.barred(mind.name, gathering.place, start)
    ):
        task = Intention("prepare", text, "", gathering.place, start, gathering.start)
        task.memory, task.source = gathering.memory, gathering.event
        take_on(mind, task)


def refuse(mind: Mind, intention: Intention, reason: str) -> None:
    """They never took it on, so its outcome points to the request."""
    intention.status, intention.reason = "refused", reason
    _report(mind, intention, source=intention.source)
    if intention.verb == "attend":
        _announce(mind, "decline", intention)


def end(mind: Mind, intention: Intention, result: Literal["done", "dropped"], reason: str = "") -> None:
    was_open = intention.status == "open"
    intention.status, intention.reason = result, reason
    if not was_open:
        return
    _report(mind, intention, intention=intention.event)
    if intention.verb == "attend" and intention.end > mind.now:
        _announce(mind, "withdraw", intention)
        for task in mind.intending("prepare"):
            if task.end == intention.start:
                end(mind, task, "dropped", reason)
    if intention.verb in (*APPOINTMENTS, *PROJECTS) and intention.end > mind.now:
        _replan(mind, intention)
    elif intention.asker and intention.verb != "attend":  # so that they can say how it went
        asker = mind.first_name_of(intention.asker)
        text = mind.language.text(f"memories.{result}", text=intention.text, name=asker, reason=reason)
        # The request is added, so that they remember what they helped with.
        if intention.verb == "help" and (request := mind.stream.get(intention.memory)):
            text = f"{text} {request.text}"
        remember(mind, "observation", text, 4, "", source=intention.event, people=(intention.asker,))


def look_back(mind: Mind) -> None:
    """Ends whatever has had its time."""
    for intention in [
        each for each in mind.intending(*APPOINTMENTS, *PROJECTS, *CALLS) if each.end <= mind.now
    ]:
        if intention.verb in CALLS:
            end(mind, intention, "dropped", mind.language["reasons.not_found"])
        elif intention.verb in PROJECTS:
            end(mind, intention, "done")
        else:
            came = bool(intention.tried) or mind.world.is_in(mind.name, building(intention.place))
            end(
                mind,
                intention,
                "done" if came else "dropped",
                "" if came else mind.language["reasons.missed"],
            )
            if intention.verb == "attend":
                (_after_gathering if intention.public else _after_meeting)(mind, intention, came)
            for aim in mind.intending("spread"):
                if aim.memory == intention.memory:
                    end(mind, aim, "done")


def _after_gathering(mind: Mind, gathering: Intention, came: bool) -> None:
    """It becomes something to talk about with those who were not there."""
    if came:
        key = "memories.hosted" if gathering.host == mind.name else "memories.attended"
        text = mind.language.text(key, what=gathering.text, place=mind.language.place(gathering.place))
        memory = remember(mind, "observation", text, 7, "", gist=text)
        guests = [name for name, when in mind.state.seen.items() if when >= gathering.start]
        for guest in filter(None, [gathering.host, *guests]):
            mind.note_heard(guest, memory.id)


def _after_meeting(mind: Mind, meeting: Intention, came: bool) -> None:
    other, state = meeting.to, mind.state
    if other not in state.bonds or (came and not mind.tuning.observation):
        return
    cause = "guilt" if not came else "date" if meeting.together else "stood_up"
    text = mind.language.text(
        f"meetings.{cause}", name=mind.name_of(other), place=mind.language.place(meeting.place)
    )
    memory = remember(mind, "observation", text, 6, "", source=meeting.event, people=(other,))
    opinions.feel(mind, other, cause, memory.id)
    if cause == "date":
        romance.warm_to(mind, other)


def _report(mind: Mind, ended: Intention, **link: Any) -> None:
    details: dict[str, Any] = {"verb": ended.verb, "result": ended.status, "reason": ended.reason or None}
    mind.world.emit("outcome", mind.name, text=ended.text, **details, **link)


def _announce(mind: Mind, kind: str, gathering: Intention) -> None:
    details = {name: getattr(gathering, name) for name in ("start", "end", "source", "host", "story")}
    reason = gathering.reason or None
    other = (gathering.to,) if gathering.to else ()
    mind.world.emit(kind, mind.name, gathering.place, to=other, text=gathering.text, reason=reason, **details)


def _replan(mind: Mind, intention: Intention) -> None:
    """A day that has yet to be planned takes it in when it is."""
    first = schedule.day_of(mind, max(mind.now, intention.start))
    for day in (first, first + DAY)[: 1 + (intention.verb in PROJECTS)]:
        if schedule.today(mind, day):
            schedule.rearrange(mind, day)
