"""Doing what they agreed to: going along with someone, leading the way, going somewhere, finding someone."""

from dataclasses import replace

from game.base.words import gerund
from game.mind.planning import intentions, schedule
from game.mind.planning.steps import doing, living_rooms
from game.mind.resident import Mind
from game.mind.social.verbs import APPOINTMENTS, CALLS, VERBS
from game.mind.state import Intention, Step
from game.world.clock import DAY, HOUR, MINUTE
from game.world.events import VISITOR
from game.world.town import Address, building

ERRANDS = tuple(verb.name for verb in VERBS.values() if verb.errand)
TIME_ALLOWED = {"follow": 2 * HOUR, "help": HOUR, "lead": HOUR, "go": HOUR, "relay": DAY}
STAY = 20  # minutes at the place that they were sent to, or led someone to
SEARCH = 8  # minutes for which they look for someone in one place
SEARCH_AGAIN = 75 * MINUTE  # from setting out on one trip to the next, whoever it was for
IN_PASSING = ("betray", "praise")  # which nobody goes out of their way to do
DECENT = range(7, 22)  # the hours in which one goes round to see someone


def next_steps(mind: Mind) -> list[Step]:
    """For the first errand that can be run now. One whose time is up is ended."""
    for errand in mind.intending(*ERRANDS, *CALLS):
        if errand.verb in ("follow", "help"):
            step = _accompany(mind, errand)
        elif errand.verb in CALLS:
            step = _seek(mind, errand)
        elif mind.now >= errand.end:
            intentions.end(mind, errand, "dropped", mind.language["reasons.late"])
            step = None
        else:
            step = _travel(mind, errand)
        if step:
            return [replace(step, errand=True)]
    return []


def arrived(mind: Mind) -> None:
    for appointment in mind.intending(*APPOINTMENTS):
        due = appointment.start - schedule.QUARTER <= mind.now < appointment.end
        if due and mind.world.is_in(mind.name, building(appointment.place)):
            appointment.tried = mind.now
    for errand in mind.intending("lead", "go"):
        if mind.world.is_in(mind.name, errand.place):
            intentions.end(mind, errand, "done")
            here = mind.world.place_of(mind.name)
            mind.state.steps = [Step(doing(mind, "idling"), "waiting", here, minutes=STAY, errand=True)]


def _accompany(mind: Mind, errand: Intention) -> Step | None:
    world = mind.world
    if errand.to not in world.bodies:
        intentions.end(mind, errand, "dropped", mind.language["reasons.gone"])
    elif mind.now >= errand.end:
        intentions.end(mind, errand, "done")
    else:
        return _go_up_to(mind, errand)
    return None


def _go_up_to(mind: Mind, errand: Intention) -> Step:
    if mind.world.norms.barred(mind.name, place := mind.world.place_of(errand.to), mind.now):
        return Step(doing(mind, "waiting", place=building(place)), "waiting", "", minutes=1)
    return Step(gerund(errand.text), "following", place, minutes=0, person=errand.to)


def _travel(mind: Mind, errand: Intention) -> Step | None:
    if errand.tried:  # they set out, and were turned back
        reason = mind.language.text("reasons.barred", place=mind.language.place(errand.place))
        intentions.end(mind, errand, "dropped", reason)
        return None
    errand.tried = mind.now
    return Step(gerund(errand.text), "walking", _room(mind, errand.place), minutes=0)


def _seek(mind: Mind, call: Intention) -> Step | None:
    """When they can be spared, and the hour is decent. Work is left only for a first try."""
    block, other = schedule.block_at(mind, mind.now), mind.world.bodies.get(call.to)
    if call.verb == "invite" and any(each.to == call.to for each in mind.intending("attend")):
        intentions.end(mind, call, "dropped", mind.language["reasons.overtaken"])
        return None
    if call.verb == "bring" and all(each.story != call.story for each in mind.intending("attend")):
        return None
    if call.verb == "show" and other and not call.place:  # a guide comes out to meet the newcomer
        return _go_up_to(mind, call)
    if not (block and other and mind.tuning.planning) or call.verb in IN_PASSING:
        return None
    near = _is_near(mind, call.to)
    spared = block.kind in ("free", "habit") or (
        block.kind == "work" and (near or not (call.tried or schedule.is_serving(mind)))
    )
    reachable = not other.asleep if near else call.to != VISITOR and mind.now % DAY // HOUR in DECENT
    last_trip = call.tried and max(each.tried for each in mind.intending(*CALLS))
    rested = mind.now >= (call.tried + SEARCH * MINUTE if near else last_trip + SEARCH_AGAIN)
    if not (spared and reachable and rested):
        return None
    call.tried, place = mind.now, likely_place(mind, call.to)
    text = doing(mind, "seeking", name=mind.first_name_of(call.to))
    return Step(text, "looking", place if near else _room(mind, place), minutes=SEARCH, person=call.to)


def _is_near(mind: Mind, who: str) -> bool:
    place = mind.world.place_of(who)
    return bool(place) and mind.world.is_in(mind.name, building(place))


def likely_place(mind: Mind, who: str) -> Address:
    """In the same building they can tell where someone is. Otherwise they go by that person's usual day."""
    world, persona = mind.world, mind.commons.cast.get(who)
    if persona is None or _is_near(mind, who):
        return world.place_of(who) if who in world.bodies else ""
    day, soon = schedule.day_of(mind, mind.now), mind.now + schedule.QUARTER
    usual = [*schedule.habits(mind, persona, day), schedule.usual_shift(mind, persona, day)]
    whereabouts = (block.place for block in usual if block and block.start <= soon < block.end)
    return building(next(whereabouts, persona.home))


def _room(mind: Mind, place: Address) -> Address:
    return next(iter(living_rooms(mind, place, "waiting")), place)
