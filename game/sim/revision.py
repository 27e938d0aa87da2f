"""Swapping an edited map or cast into a running town."""

from dataclasses import replace
from typing import TYPE_CHECKING

from game.base.errors import BadInput
from game.content.content import Content
from game.mind.persona import Persona
from game.mind.planning import schedule
from game.mind.resident import Mind
from game.sim import founding, talks
from game.world.body import Body
from game.world.town import Tile, Town, distance
from game.world.world import World

if TYPE_CHECKING:
    from game.sim.simulation import Simulation


def revise(sim: "Simulation", new: Content) -> None:
    old, world, minds = sim.content, sim.world, sim.minds
    if gone := [name for name in old.cast if name not in new.cast]:
        raise BadInput(f"{gone[0]} has been renamed or removed, which needs a new game.")
    if new.language.code != old.language.code:
        raise BadInput("A change of language needs a new game.")
    for talk in list(sim.talks.going_on):
        talks.end(sim, talk)
    for body in world.bodies.values():
        world.release(body)
        world.leave_line(body.name)
        body.ushered = False
        if persona := new.cast.get(body.name):
            body.home, body.work, body.pronoun = persona.home, persona.work or "", persona.pronoun
    newcomers = [persona for name, persona in new.cast.items() if name not in minds]
    world.bodies.update({persona.name: founding.body_for(persona, new.town) for persona in newcomers})
    _rebuild(world, old.town, new.town)
    sim.adopt(new)
    for mind in minds.values():
        _readjust(mind, new.cast[mind.name])
        known = set(old.known_to(mind.name))
        founding.learn(mind, [fact for fact in new.known_to(mind.name) if fact not in known])
    for persona in newcomers:
        minds[persona.name] = Mind(persona, sim.commons)
        founding.move_in(minds[persona.name], new)


def _rebuild(world: World, old: Town, new: Town) -> None:
    """Rules and states that were changed in play stay, unless the edit changes them too."""
    state = world.state
    world.survey(new)
    for address in [address for address in old.places if address not in new.places]:
        del world.rules[address]
        state.grace.pop(address, None)
    for address, place in new.places.items():
        world.rules.setdefault(address, place.rules)
    for address, place in new.places.items():
        if address in old.places and old.places[address].rules != place.rules:
            world.set_rules(address, place.rules)
        else:
            world.post_rules(address)  # who belongs there may have changed
    for address in [address for address in old.things if address not in new.things]:
        del world.states[address]
    state.unsettled = [address for address in state.unsettled if address in new.things]
    for address in [address for address in state.conditions if address not in new.things]:
        del state.conditions[address]
    for address, thing in new.things.items():
        if address not in old.things or old.things[address].state != thing.state:
            world.set_state(address, thing.state, "")
    for body in world.bodies.values():
        world.put(body, _legal_tile(world, body, old))


def _legal_tile(world: World, body: Body, old: Town) -> Tile:
    """Where they stand, unless the edit has put a wall or another place there."""
    town = world.town
    if town.walkable(body.tile) and (
        town.place_at(body.tile) == old.place_at(body.tile)
        or not world.refusal(body.name, town.place_at(body.tile))
    ):
        return body.tile
    tiles = ((x, y) for y in range(town.height) for x in range(town.width) if town.walkable((x, y)))
    nearest = sorted(tiles, key=lambda tile: distance(tile, body.tile))
    return next((tile for tile in nearest if not world.refusal(body.name, town.place_at(tile))), nearest[0])


def _readjust(mind: Mind, persona: Persona) -> None:
    old, mind.persona = mind.persona, persona
    for text in founding.own_memories(mind, persona):
        if text not in founding.own_memories(mind, old):
            founding.recollect(mind, text)
    for name, relation in persona.knows.items():
        if old.knows.get(name) != relation and name in mind.world.bodies:
            founding.befriend(mind, name, relation)
    _forget_what_is_gone(mind)
    schedule.rearrange_days_ahead(mind)


def _forget_what_is_gone(mind: Mind) -> None:
    town, timetable, activity, home = mind.world.town, mind.timetable, mind.activity, mind.persona.home
    timetable.wishes = [wish for wish in timetable.wishes if wish.place in town.places]
    for goal in [each for each in mind.agenda.goals if each.place and each.place not in town.places]:
        goal.end = min(goal.end, mind.now)  # so that no day is planned round it again
        goal.drop(mind, "no_place")
        mind.agenda.goals.remove(goal)
    mind.sightings.faulty = [thing for thing in mind.sightings.faulty if thing in town.things]
    activity.steps = [
        step
        for step in activity.steps
        if step.place in town.places and (not step.thing or step.thing in town.things)
    ]
    activity.change_to(None)
    if activity.block and activity.block.place not in town.places:
        activity.block = None
    timetable.blocks = [
        each if each.place in town.places else replace(each, place=home) for each in timetable.blocks
    ]
