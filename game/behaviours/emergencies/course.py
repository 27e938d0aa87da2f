"""The course of a condition: it is seen to begin, spreads, is worked on or used up, and ends."""

from dataclasses import replace

from game.behaviours.compliments import thanking
from game.behaviours.emergencies import noticing
from game.behaviours.emergencies.noticing import KnownStates
from game.behaviours.trade import DELIGHTED
from game.dialogue.calls import call_on
from game.dialogue.verbs import TELL
from game.language.natures import nature, offered
from game.mind import opinions, perception
from game.mind.importance import note_company, notice, remember
from game.mind.memory.record import Memory
from game.mind.relationships import Feeling
from game.mind.resident import Mind
from game.sim.hooks import EVERY_MINUTE, on
from game.sim.simulation import Simulation
from game.world.clock import MINUTE
from game.world.conditions import Condition
from game.world.events import VISITOR, ObjectChanged
from game.world.town import Address, building, distance, parent, within

CARRIES = 2 * MINUTE  # before smoke or noise reaches the next room
CREEPS = 8  # minutes for which it has to be left alone before it spreads to one more object
REACH, MOST = 4, 3  # tiles that it can cross, and objects that it can reach from one origin
BYSTANDER = 0.4  # how much of an owner's feeling someone else feels

DAMAGE = Feeling("damage", -0.5, -0.4, days=7)
RESCUE = Feeling("rescue", 0.3, 0.25, days=14, kindness=True)


@on(ObjectChanged)
def begin(sim: Simulation, change: ObjectChanged) -> None:
    """Those in the room see a new condition at once, and may have seen the visitor cause it."""
    world, thing = sim.world, change.object
    if (condition := world.state.conditions.get(thing)) is None:
        return
    for mind in sim.minds.values():
        mind.state(KnownStates).believed.pop(thing, None)  # a fire that is lit again is a new fire
        if not condition.nature.usable and mind.body.using == thing:
            mind.activity.cut_short(mind.now)
    present = filter(None, map(sim.minds.get, world.state.inside.get(change.place, [])))
    awake = [mind for mind in present if not mind.body.asleep]
    for mind in sorted(awake, key=lambda mind: not world.norms.belongs(mind.name, change.place)):
        perception.look(mind)
    typed = condition.origin == thing and not change.who and condition.nature.name in offered(sim.language)
    if typed and (condition.nature.work or condition.nature.portions):
        for mind in awake:
            _see_meddling(mind, change, DAMAGE if condition.nature.work else DELIGHTED)


@EVERY_MINUTE.add
def go_on(sim: Simulation) -> None:
    world = sim.world
    for thing, condition in list(world.state.conditions.items()):
        nature, age = condition.nature, world.now - condition.since
        workers = [name for name in world.users(thing) if world.bodies[name].use == "fixing"]
        if nature.work:
            condition.progress += len(workers)
        if 0 < (nature.work or nature.portions) <= condition.progress or 0 < nature.lasts * MINUTE <= age:
            _end(sim, thing, workers)
            continue
        if nature.spreads and not workers and age >= MINUTE and age // MINUTE % CREEPS == 0:
            _spread(sim, thing, condition)
        if nature.sensed and age >= CARRIES:
            for mind in sim.minds.values():
                noticing.sense(mind, thing)


def _see_meddling(mind: Mind, change: ObjectChanged, feeling: Feeling) -> None:
    world, visitor = mind.world, mind.world.bodies.get(VISITOR)
    if not (visitor and mind.tuning.observation) or visitor not in world.company(
        mind.name, mind.tuning.vision
    ):
        return
    if min(distance(tile, visitor.tile) for tile in world.town.things[change.object].tiles) <= REACH:
        memory = _witness(
            mind, VISITOR, "sights.meddling", change, change.text, -1 if feeling is DAMAGE else 1
        )
        opinions.feel(
            mind,
            VISITOR,
            feeling,
            memory.id,
            1 if world.norms.belongs(mind.name, change.place) else BYSTANDER,
        )


def _witness(mind: Mind, who: str, wording: str, change: ObjectChanged, state: str, slant: int) -> Memory:
    if who == VISITOR:
        opinions.meet_visitor(mind)
    text = mind.language.text(wording, name=mind.name_of(who), **noticing.facts(mind, change.object, state))
    return notice(mind, "witness", who, text, source=change.id, gist=text, about=who, slant=slant)


def _spread(sim: Simulation, thing: Address, condition: Condition) -> None:
    """Spreads a condition to the nearest object in the room. The copy ends when the original does."""
    world, tiles = sim.world, sim.world.town.things[thing].tiles
    origin = world.state.conditions.get(condition.origin)
    gaps = [
        (min(distance(one, other) for one in tiles for other in near.tiles), near.address)
        for near in world.town.things_in(parent(thing))
        if near.address not in world.state.unsettled
    ]
    if origin and origin.spread < MOST and gaps and min(gaps)[0] <= REACH:
        origin.spread += 1
        state = sim.language["natures"][condition.nature.name]["state"]
        world.set_condition(
            min(gaps)[1], state, "", replace(condition, hands=list(condition.hands), progress=0)
        )


def _end(sim: Simulation, thing: Address, workers: list[str]) -> None:
    world, room = sim.world, parent(thing)
    condition, was, who = world.state.conditions[thing], world.states[thing], next(iter(workers), "")
    if left := condition.nature.leaves:
        after = Condition(nature(sim.language, left), world.now, thing, condition.story)
        change = world.set_condition(thing, sim.language["natures"][left]["state"], who, after)
    else:
        change = world.set_state(thing, world.town.things[thing].state, who)
    helpers = [name for name in workers if not world.norms.belongs(name, room)]
    for mind in sim.minds.values():
        mind.state(KnownStates).claims.pop(thing, None)  # so the report of it was true
        if mind.name in workers:
            _report(mind, change, was, condition.nature.urgent)
        if world.norms.belongs(mind.name, room) and within(mind.place, building(thing)):
            for name in helpers:
                _thank(mind, name, change, was)
    if VISITOR in workers:
        world.release(world.bodies[VISITOR])


def _report(mind: Mind, change: ObjectChanged, was: str, urgent: bool) -> None:
    """They have put it right. Someone who shares the place, and was not by, is told."""
    world = mind.world
    text = mind.language.text("memories.mended", **noticing.facts(mind, change.object, was))
    memory = remember(mind, "observation", text, 7, text, gist=text, source=change.id)
    near = world.state.inside.get(building(change.place), ())
    aware = [name for name in near if urgent or world.place_of(name) == change.place]
    note_company(mind, memory, aware)
    for name in [name for name in mind.known(*world.norms.members(change.place)) if name not in aware][:1]:
        call_on(mind, TELL, name, memory.id).take_on(mind)
    mind.activity.until = mind.now


def _thank(mind: Mind, helper: str, change: ObjectChanged, was: str) -> None:
    memory = _witness(mind, helper, "sights.helping", change, was, 1)
    if helper in mind.bonds:
        opinions.feel(mind, helper, RESCUE, memory.id)
        thanking(mind, helper, memory.id, mind.language["acts.thanks"]).take_on(mind)
