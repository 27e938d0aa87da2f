"""What becomes of objects: a state is understood, spreads, is worked on or used up, and ends."""

from dataclasses import replace

from game.mind import perception
from game.mind.commons import Commons
from game.mind.memory.importance import notice, remember
from game.mind.planning import intentions, judging, reacting
from game.mind.resident import Mind
from game.mind.social import hearing, moves, opinions
from game.world.clock import MINUTE
from game.world.conditions import Condition
from game.world.events import VISITOR, Event
from game.world.town import Address, building, distance, parent

CARRIES = 2 * MINUTE  # before smoke or noise reaches the next room
CREEPS = 8  # minutes for which it has to be left alone before it spreads to one more object
REACH, MOST = 4, 3  # tiles that it can cross, and objects that it can reach from one origin
BYSTANDER = 0.4  # how much of an owner's feeling someone else feels


def understand(commons: Commons, minds: dict[str, Mind]) -> None:
    """Any mind can ask, since the answer is the town's."""
    state, mind = commons.world.state, next(iter(minds.values()))
    for thing in [thing for thing in state.unsettled if thing not in state.conditions]:
        if not mind.is_asking(judging.JUDGE):
            judging.judge(mind, thing)


def pass_a_minute(commons: Commons, minds: dict[str, Mind]) -> None:
    world = commons.world
    for thing, condition in list(world.state.conditions.items()):
        nature, age = condition.nature, world.now - condition.since
        workers = [name for name in world.users(thing) if world.bodies[name].use == "fixing"]
        condition.progress += len(workers) * bool(nature.work)
        if 0 < (nature.work or nature.portions) <= condition.progress or 0 < nature.lasts * MINUTE <= age:
            _end(commons, minds, thing, workers)
            continue
        if nature.spreads and not workers and age >= MINUTE and age // MINUTE % CREEPS == 0:
            _spread(commons, thing, condition)
        if nature.sensed and age >= CARRIES:
            for mind in minds.values():
                perception.sense(mind, thing)


def changed(commons: Commons, minds: dict[str, Mind], event: Event) -> None:
    """A state has been understood. Those in the room see it now, and may have seen the visitor do it."""
    world, thing = commons.world, event.object
    condition = world.state.conditions.get(thing)
    if condition is None:
        return
    for mind in minds.values():  # a fire that is lit again is a new fire
        mind.state.believed.pop(thing, None)
        if not condition.nature.usable and mind.body.using == thing and mind.state.until:
            mind.state.until = mind.now
    present = [minds[name] for name in world.state.inside.get(event.place, []) if name in minds]
    awake = [mind for mind in present if not mind.body.asleep]
    for mind in sorted(awake, key=lambda mind: not world.norms.belongs(mind.name, event.place)):
        perception.look(mind)
    fresh = (
        condition.origin == thing
        and not event.who
        and "label" in commons.language["natures"][condition.nature.name]
    )
    if fresh and (condition.nature.work or condition.nature.portions):
        for mind in awake:
            _blame_visitor(mind, event, "damage" if condition.nature.work else "give")


def _blame_visitor(mind: Mind, event: Event, cause: str) -> None:
    world, visitor = mind.world, mind.world.bodies.get(VISITOR)
    if not (visitor and mind.tuning.observation) or visitor not in world.company(
        mind.name, mind.tuning.vision
    ):
        return
    if min(distance(tile, visitor.tile) for tile in world.town.things[event.object].tiles) <= REACH:
        hearing.meet_visitor(mind)
        text = mind.language.text(
            "sights.meddling", name=mind.name_of(VISITOR), **reacting.facts(mind, event.object, event.text)
        )
        slant = -1 if cause == "damage" else 1
        memory = notice(
            mind, "witness", VISITOR, text, source=event.id, gist=text, about=VISITOR, slant=slant
        )
        opinions.feel(
            mind, VISITOR, cause, memory.id, 1 if world.norms.belongs(mind.name, event.place) else BYSTANDER
        )


def _spread(commons: Commons, thing: Address, condition: Condition) -> None:
    """To the nearest object in the room. It ends when the first would have, so everything burns out."""
    world, tiles = commons.world, commons.world.town.things[thing].tiles
    origin = world.state.conditions.get(condition.origin)
    gaps = [
        (min(distance(one, other) for one in tiles for other in near.tiles), near.address)
        for near in world.town.things_in(parent(thing))
        if near.address not in world.state.unsettled
    ]
    if origin and origin.spread < MOST and gaps and min(gaps)[0] <= REACH:
        origin.spread += 1
        state = commons.language["natures"][condition.nature.name]["state"]
        world.set_condition(
            min(gaps)[1], state, "", replace(condition, hands=list(condition.hands), progress=0)
        )


def _end(commons: Commons, minds: dict[str, Mind], thing: Address, workers: list[str]) -> None:
    world, language = commons.world, commons.language
    condition, was, who = world.state.conditions[thing], world.states[thing], next(iter(workers), "")
    if left := condition.nature.leaves:
        after = Condition(judging.nature(language, left), world.now, thing, condition.story)
        event = world.set_condition(thing, language["natures"][left]["state"], who, after)
    else:
        event = world.set_state(thing, world.town.things[thing].state, who)
    for mind in minds.values():
        mind.state.claims.pop(thing, None)  # so the report of it was true
        if mind.name in workers:
            text = language.text("memories.mended", **reacting.facts(mind, thing, was))
            memory = remember(mind, "observation", text, 7, text, gist=text, source=event.id)
            reacting.report(mind, thing, memory.id, condition.nature.urgent)
            mind.state.until = mind.now
        if world.norms.belongs(mind.name, parent(thing)) and world.is_in(mind.name, building(thing)):
            _thank(
                mind, [name for name in workers if not world.norms.belongs(name, parent(thing))], event, was
            )
    if VISITOR in workers:
        world.release(world.bodies[VISITOR])


def _thank(mind: Mind, helpers: list[str], event: Event, was: str) -> None:
    for name in helpers:
        if name == VISITOR:
            hearing.meet_visitor(mind)
        text = mind.language.text(
            "sights.helping", name=mind.name_of(name), **reacting.facts(mind, event.object, was)
        )
        memory = notice(mind, "witness", name, text, source=event.id, gist=text, about=name, slant=1)
        if name in mind.state.bonds:
            opinions.feel(mind, name, "rescue", memory.id)
            intentions.take_on(
                mind, moves.call(mind, "praise", name, memory.id, mind.language["acts.thanks"])
            )
