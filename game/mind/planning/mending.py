"""Putting an object right, and doing without it meanwhile."""

from dataclasses import replace

from game.mind.memory import places
from game.mind.planning.steps import doing, step_for
from game.mind.resident import Mind
from game.mind.state import Step
from game.world.clock import DAY, HOUR
from game.world.events import VISITOR
from game.world.town import Address, building, parent, short_name, within


def rescue(mind: Mind) -> Step | None:
    """The next object of an emergency that they have taken in hand."""
    conditions = mind.world.state.conditions
    return next((_mending(mind, thing) for thing in conditions if mind.name in conditions[thing].hands), None)


def chore_steps(mind: Mind) -> list[Step]:
    """What to do about something faulty of their own, or of nobody's, if this is a time for it."""
    block = mind.state.block
    if block is None or block.kind not in ("free", "work") or mind.now >= block.end:
        return []
    for thing in (thing for thing in mind.state.faulty if _may_mend(mind, thing)):
        condition = mind.world.state.conditions[thing]
        need, free = condition.nature.supplies, block.kind == "free"
        if need and free and (shopping := _shopping(mind, need)):
            return [shopping, _mending(mind, thing)]
        # With no shop for it, or no time to get to one for a day, they make do.
        waits = need and mind.now - condition.since < DAY and _is_sold(mind, need)
        if not waits and (free or within(thing, building(block.place))):
            return [_mending(mind, thing)]
    return []


def instead(mind: Mind, step: Step) -> list[Step]:
    """In place of all the steps to come, when the object of this one turns out to be unusable."""
    thing, later = mind.world.town.things[step.thing], mind.state.steps
    nature, needs = mind.world.state.conditions[step.thing].nature, places.needs_met(thing)
    if _may_mend(mind, step.thing) and not nature.supplies:
        return [_mending(mind, step.thing), replace(step, essential=True), *later]
    for need in sorted(needs):
        for other in places.things_for(mind, building(step.place), need, step.use):
            if other.address not in mind.state.faulty and other is not thing:
                return [replace(step, place=parent(other.address), thing=other.address), *later]
    if step.use != "cooking":
        return [replace(step, thing=""), *later]
    if "store" not in needs:  # they eat it cold
        return later
    for venue in places.venues(mind):
        if places.things_for(mind, venue, "order", "eating", mind.now + HOUR // 2):
            meal = doing(mind, "a_meal")
            return [
                step_for(mind, venue, "eat", doing(mind, "eating", meal=meal), "eating", 15, essential=True)
            ]
    return []


def _may_mend(mind: Mind, thing: Address) -> bool:
    norms, room, condition = mind.world.norms, parent(thing), mind.world.state.conditions.get(thing)
    theirs = norms.belongs(mind.name, room) or not norms.members(room)
    others = (name for name in mind.world.users(thing) if name != mind.name)
    if condition is None or condition.nature.urgent or VISITOR in condition.hands:
        return False
    return (
        condition.nature.work > 0
        and theirs
        and not any(others)
        and not norms.barred(mind.name, room, mind.now)
    )


def _is_sold(mind: Mind, need: str) -> bool:
    town = mind.world.town
    rooms = (room for venue in places.venues(mind) for room in town.rooms(venue))
    return any(need in places.needs_met(thing) for room in rooms for thing in town.things_in(room))


def _shopping(mind: Mind, need: str) -> Step | None:
    for venue in places.venues(mind):
        if all(places.things_for(mind, venue, need, "shopping", mind.now + wait) for wait in (0, HOUR // 2)):
            return step_for(mind, venue, need, doing(mind, f"buying_{need}"), "shopping", 10, essential=True)
    return None


def _mending(mind: Mind, thing: Address) -> Step:
    minutes = mind.world.state.conditions[thing].nature.work + 1
    return Step(activity(mind, thing), "fixing", parent(thing), thing, minutes, essential=True)


def activity(mind: Mind, thing: Address) -> str:
    """What is done about its condition: "putting out the stove"."""
    nature = mind.world.state.conditions[thing].nature
    return mind.language.text(f"natures.{nature.name}.doing", thing=short_name(thing))
