"""Putting an object right, and doing without it meanwhile."""

from dataclasses import replace

from game.language.uses import needs_met
from game.mind import places
from game.mind.activity import Step
from game.mind.planning.steps import doing, step_for
from game.mind.resident import Mind
from game.sim.hooks import BEGINS, CHORES, DETOUR, GIVES_UP, URGENT_STEP
from game.world.clock import DAY, HOUR
from game.world.events import VISITOR
from game.world.town import Address, building, parent, short_name, within


@URGENT_STEP.add
def rescue(mind: Mind) -> Step | None:
    """The next object of an emergency that they have taken in hand."""
    conditions = mind.world.state.conditions
    return next((_mending(mind, thing) for thing in conditions if mind.name in conditions[thing].hands), None)


@CHORES.add
def repairs(mind: Mind) -> list[Step]:
    """What to do about something faulty of their own, or of nobody's, if this is a time for it."""
    block = mind.activity.block
    if block is None or block.kind not in ("free", "work") or mind.now >= block.end:
        return []
    for thing in (thing for thing in mind.sightings.faulty if _may_mend(mind, thing)):
        condition = mind.world.state.conditions[thing]
        need, free = condition.nature.supplies, block.kind == "free"
        if need and free and (shopping := _shopping(mind, need)):
            return [shopping, _mending(mind, thing)]
        # With no shop for it, or no time to get to one for a day, they make do.
        waits = (
            need
            and mind.now - condition.since < DAY
            and any(places.offers(mind, venue, need) for venue in places.venues(mind))
        )
        if not waits and (free or within(thing, building(block.place))):
            return [_mending(mind, thing)]
    return []


@DETOUR.add
def do_without(mind: Mind, step: Step) -> list[Step] | None:
    """If the step's object turns out to be unusable, they mend it, find another or go without."""
    condition = mind.world.state.conditions.get(step.thing)
    if (
        not condition
        or condition.nature.usable
        or step.use in ("fixing", "checking")
        or not mind.tuning.observation
    ):
        return None
    faulty, later, thing = mind.sightings.faulty, mind.activity.steps, mind.world.town.things[step.thing]
    if step.thing not in faulty:
        faulty.append(step.thing)
    if _may_mend(mind, step.thing) and not condition.nature.supplies:
        return [_mending(mind, step.thing), replace(step, essential=True), *later]
    for need in sorted(needs_met(thing)):
        for other in places.things_for(mind, building(step.place), need, step.use):
            if other.address not in faulty:
                return [replace(step, place=parent(other.address), thing=other.address), *later]
    if step.use != "cooking":
        return [replace(step, thing=""), *later]
    return _eating_out(mind) if "store" in needs_met(thing) else later  # with only no stove, they eat it cold


@BEGINS.add
def take_a_portion(mind: Mind, step: Step) -> None:
    condition = mind.world.state.conditions.get(step.thing)
    if condition and condition.nature.portions and step.use == "eating":
        condition.progress += 1


@GIVES_UP.add
def leave_it_to_others(mind: Mind) -> None:
    if mind.activity.step:
        mind.sightings.note(mind.activity.step.thing, is_usable=True)  # or they would try again for ever
    for condition in mind.world.state.conditions.values():
        condition.hands = [name for name in condition.hands if name != mind.name]


def activity(mind: Mind, thing: Address) -> str:
    """What is done about an object's condition: "putting out the stove"."""
    nature = mind.world.state.conditions[thing].nature
    return mind.language.text(f"natures.{nature.name}.doing", thing=short_name(thing))


def _may_mend(mind: Mind, thing: Address) -> bool:
    norms, room, condition = mind.world.norms, parent(thing), mind.world.state.conditions.get(thing)
    if (
        condition is None
        or condition.nature.urgent
        or not condition.nature.work
        or VISITOR in condition.hands
    ):
        return False
    theirs = norms.belongs(mind.name, room) or not norms.members(room)
    taken = any(name != mind.name for name in mind.world.users(thing))
    return theirs and not taken and not norms.barred(mind.name, room, mind.now)


def _shopping(mind: Mind, need: str) -> Step | None:
    for venue in places.venues(mind):
        if all(places.things_for(mind, venue, need, "shopping", mind.now + wait) for wait in (0, HOUR // 2)):
            return step_for(mind, venue, need, doing(mind, f"buying_{need}"), "shopping", 10, essential=True)
    return None


def _eating_out(mind: Mind) -> list[Step]:
    for venue in places.venues(mind):
        if places.things_for(mind, venue, "order", "eating", mind.now + HOUR // 2):
            text = doing(mind, "eating", meal=doing(mind, "a_meal"))
            return [step_for(mind, venue, "eat", text, "eating", 15, essential=True)]
    return []


def _mending(mind: Mind, thing: Address) -> Step:
    minutes = mind.world.state.conditions[thing].nature.work + 1
    return Step(activity(mind, thing), "fixing", parent(thing), thing, minutes, essential=True)
