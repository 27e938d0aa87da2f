"""Swapping an edited map or cast into a running town."""

from dataclasses import replace

from game.base.errors import BadInput
from game.content.content import Content
from game.mind.commons import Commons
from game.mind.persona import Persona
from game.mind.planning import intentions, schedule
from game.mind.resident import Mind
from game.sim import founding, talks
from game.world.body import Body
from game.world.town import Tile, Town, distance
from game.world.world import World


def revise(commons: Commons, minds: dict[str, Mind], old: Content, new: Content) -> None:
    if gone := [name for name in old.cast if name not in new.cast]:
        raise BadInput(f"{gone[0]} has been renamed or removed, which needs a new game.")
    if new.language.code != old.language.code:
        raise BadInput("A change of language needs a new game.")
    commons.adopt(new.language, new.scenario.plots)
    world = commons.world
    for talk in list(commons.books.talks):
        talks.end(commons, talk, minds)
    for body in world.bodies.values():
        world.release(body)
        world.leave_line(body.name)
        body.ushered = False
        if persona := new.cast.get(body.name):
            body.home, body.work, body.pronoun = persona.home, persona.work or "", persona.pronoun
    newcomers = [persona for name, persona in new.cast.items() if name not in minds]
    world.bodies.update({persona.name: founding.body_for(persona, new.town) for persona in newcomers})
    _rebuild(world, old.town, new.town)
    commons.take_census()
    commons.cast, commons.tuning = new.cast, new.scenario.tuning
    for mind in minds.values():
        _readjust(mind, new.cast[mind.name])
        known = set(old.known_to(mind.name))
        founding.learn(mind, [fact for fact in new.known_to(mind.name) if fact not in known])
    for persona in newcomers:
        minds[persona.name] = Mind(persona, commons)
        founding.learn(minds[persona.name], new.known_to(persona.name))
        founding.move_in(
            minds[persona.name], [seed for seed in new.scenario.seeds if seed.who == persona.name]
        )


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
    town, state, old = mind.world.town, mind.state, mind.persona
    mind.persona, mind.tuning = persona, mind.commons.tuning
    state.believed.clear()
    state.claims.clear()
    for text in founding.own_memories(mind, persona):
        if text not in founding.own_memories(mind, old):
            founding.recollect(mind, text)
    for name, relation in persona.knows.items():
        if old.knows.get(name) != relation and name in mind.world.bodies:
            founding.befriend(mind, name, relation)
    state.wishes = [wish for wish in state.wishes if wish.place in town.places]
    for intention in [each for each in state.intentions if each.place and each.place not in town.places]:
        intention.end = min(intention.end, mind.now)  # so that no day is planned round it again
        intentions.end(mind, intention, "dropped", mind.language["reasons.no_place"])
    state.intentions = [each for each in state.intentions if not each.place or each.place in town.places]
    state.faulty = [thing for thing in state.faulty if thing in town.things]
    state.steps = [
        step
        for step in state.steps
        if step.place in town.places and (not step.thing or step.thing in town.things)
    ]
    state.step, state.until, state.door = None, None, ""
    if state.block and state.block.place not in town.places:
        state.block = None
    state.plan = [b if b.place in town.places else replace(b, place=persona.home) for b in state.plan]
    for day in dict.fromkeys(
        schedule.day_of(mind, block.start) for block in state.plan if block.end > mind.now
    ):
        schedule.rearrange(mind, day)
