"""Doing what they agreed to: going along with someone, leading the way, going somewhere, carrying word."""

from dataclasses import replace

from game.mind.memory import places
from game.mind.planning import intentions, schedule
from game.mind.planning.steps import doing, living_rooms
from game.mind.resident import Mind
from game.mind.social.verbs import VERBS
from game.mind.state import Intention, Step
from game.words import gerund
from game.world.clock import DAY, HOUR
from game.world.town import Address, building

ERRANDS = tuple(verb.name for verb in VERBS.values() if verb.errand)
TIME_ALLOWED = {"follow": 2 * HOUR, "help": HOUR, "lead": HOUR, "go": HOUR, "relay": DAY}
STAY = 20  # minutes at the place that they were sent to, or led someone to
SEARCH = 8  # minutes for which they look for someone in one place
SEARCH_AGAIN = HOUR


def next_steps(mind: Mind) -> list[Step]:
    """For the first errand that can be run now. One whose time is up is ended."""
    for errand in mind.intending(*ERRANDS):
        if errand.verb in ("follow", "help"):
            step = _accompany(mind, errand)
        elif mind.now >= errand.end:
            intentions.end(mind, errand, "dropped", mind.language["reasons.late"])
            step = None
        else:
            step = _seek(mind, errand) if errand.verb == "relay" else _travel(mind, errand)
        if step:
            return [replace(step, errand=True)]
    return []


def arrived(mind: Mind) -> None:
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
    elif world.norms.barred(mind.name, place := world.place_of(errand.to), mind.now):
        return Step(doing(mind, "waiting", place=building(place)), "waiting", "", minutes=1)
    else:
        return Step(gerund(errand.text), "following", place, minutes=0, person=errand.to)
    return None


def _travel(mind: Mind, errand: Intention) -> Step | None:
    if errand.tried:  # they set out, and were turned back
        reason = mind.language.text("reasons.barred", place=places.place_name(errand.place))
        intentions.end(mind, errand, "dropped", reason)
        return None
    errand.tried = mind.now
    return Step(gerund(errand.text), "walking", _room(mind, errand.place), minutes=0)


def _seek(mind: Mind, errand: Intention) -> Step | None:
    """In their time off, wherever the other is likeliest to be. A chance meeting does as well."""
    block = schedule.block_at(mind, mind.now)
    if not block or block.kind not in ("free", "habit") or mind.now - errand.tried < SEARCH_AGAIN:
        return None
    errand.tried, place = mind.now, likely_place(mind, errand.to)
    text = doing(mind, "seeking", name=mind.first_name_of(errand.to))
    return Step(text, "looking", _room(mind, place), minutes=SEARCH, person=errand.to)


def likely_place(mind: Mind, who: str) -> Address:
    """Where they can see someone to be; else at work in working hours, and otherwise at home."""
    world, body = mind.world, mind.world.bodies[who]
    if body in world.company(mind.name, mind.tuning.vision) and world.place_of(who):
        return world.place_of(who)
    working = body.work and 8 * HOUR <= mind.now % DAY < 18 * HOUR
    return building(
        body.work
        if working and not world.norms.barred(mind.name, building(body.work), mind.now)
        else body.home
    )


def _room(mind: Mind, place: Address) -> Address:
    return next(iter(living_rooms(mind, place, "waiting")), place)
