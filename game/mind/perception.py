"""Perception: the nearest few things in the same room, but for those just noticed."""

from game.language.pronouns import third_person
from game.mind.memory.importance import class_of_doing, notice, remember
from game.mind.memory.places import with_place
from game.mind.planning import reacting, schedule
from game.mind.resident import Mind
from game.mind.social import beliefs
from game.world.body import Body
from game.world.clock import DAY, HOUR, midnight
from game.world.events import VISITOR
from game.world.town import Address, Thing, building, parent


def look(mind: Mind) -> list[Body]:
    """Takes in the room, and returns the people in view."""
    world, state, tuning = mind.world, mind.state, mind.tuning
    room = world.place_of(mind.name)
    if room:
        state.visited[room] = mind.now
    people = world.company(mind.name, tuning.vision)
    if not tuning.observation:
        return people

    state.seen.update((body.name, mind.now) for body in people if body.name in state.bonds)
    for meeting in mind.intending("attend"):
        there = meeting.start <= mind.now and world.is_in(mind.name, building(meeting.place))
        meeting.together |= (
            there and meeting.to in world.bodies and world.is_in(meeting.to, building(meeting.place))
        )
    _miss_colleagues(mind)
    for thing in [thing for thing in state.claims if parent(thing) == room]:
        beliefs.check(mind, thing)
    # Objects that are as they were last seen take no attention.
    changed = [thing for thing in world.town.things_in(room) if _has_changed(mind, thing)]
    sights: list[Thing | Body] = [*changed, *people]
    for sight in sorted(sights, key=lambda sight: _away(mind, sight))[: tuning.attention]:
        if isinstance(sight, Body):
            _see_person(mind, sight)
        elif _away(mind, sight) <= tuning.vision:
            _see_thing(mind, sight)
    return people


def _miss_colleagues(mind: Mind) -> None:
    """Once a day, after an hour without someone who should be at work too."""
    missing, block, today = mind.state.missing, mind.state.block, midnight(mind.now)
    if not block or block.kind != "work" or not mind.world.is_in(mind.name, work := building(block.place)):
        return
    for name in (name for name in mind.world.norms.staff(work) if name in mind.state.bonds):
        shift = schedule.usual_shift(mind, mind.commons.cast[name], today)
        if mind.world.is_in(name, work):
            missing[name] = today + DAY - 1
        elif shift and building(shift.place) == work and shift.start <= mind.now < shift.end:
            if missing.get(name, 0) < today:
                missing[name] = mind.now
            elif mind.now - missing[name] >= HOUR:
                missing[name] = today + DAY - 1
                text = mind.language.text("sights.absent", name=name, place=work)
                notice(mind, "absent", name, text, gist=text)


def _away(mind: Mind, sight: Thing | Body) -> int:
    x, y = mind.body.tile
    tiles = (sight.tile,) if isinstance(sight, Body) else sight.tiles
    return min(max(abs(tile[0] - x), abs(tile[1] - y)) for tile in tiles)


def _has_changed(mind: Mind, thing: Thing) -> bool:
    if thing.address in mind.world.state.conditions:
        return mind.state.believed.get(thing.address) != mind.world.states[thing.address]
    return thing.address in mind.state.believed and thing.address not in mind.world.state.unsettled


def _see_thing(mind: Mind, thing: Thing) -> None:
    state = mind.state
    if thing.address in mind.world.state.conditions:
        reacting.take_in(mind, thing.address)
    else:
        del state.believed[thing.address]
        state.faulty = [each for each in state.faulty if each != thing.address]


def sense(mind: Mind, address: Address) -> None:
    """Smoke, noise or a smell carries through the building and into the street."""
    world, thing = mind.world, mind.world.town.things[address]
    near = world.is_in(mind.name, building(address)) or (
        _away(mind, thing) <= mind.tuning.vision and not parent(world.place_of(mind.name))
    )
    heeded = world.state.conditions[address].nature.urgent or not mind.body.asleep
    if near and heeded and mind.tuning.observation and _has_changed(mind, thing):
        reacting.take_in(mind, address)


def _see_person(mind: Mind, body: Body) -> None:
    noticed = mind.state.noticed
    known = body.name in mind.state.bonds
    sight = f"{body.name if known else ''}|{body.use}"
    if not body.use or body.path or sight in noticed:
        return
    noticed.append(sight)
    del noticed[: max(0, len(noticed) - mind.tuning.retention)]
    doing = body.use if body.name == VISITOR else third_person(body.doing, "", body.pronoun)
    where = mind.world.place_of(body.name)
    text = mind.language.text(
        "memories.saw", name=mind.name_of(body.name), doing=with_place(mind.language, doing, where)
    )
    remember(mind, "observation", text, 2, class_of_doing(mind, body.use, doing), people=(body.name,) * known)
