"""Learning how an object is: by sight, by smoke or noise, or by being told."""

from collections.abc import Iterator
from dataclasses import field
from functools import partial

from game.base.words import overlap
from game.behaviours.emergencies import reacting
from game.behaviours.escort import HELP
from game.behaviours.gatherings.news import look_for_gathering
from game.behaviours.hearsay import Conflict
from game.dialogue.act import Act, Claim, Heard
from game.dialogue.hooks import ADDRESSED, HEARS
from game.dialogue.talk import Talks
from game.dialogue.verb import Verb
from game.dialogue.verbs import TELL
from game.mind import opinions, perception
from game.mind.activity import Step
from game.mind.hooks import LOOKS, SIGHTS
from game.mind.importance import note_company, remember
from game.mind.memory.record import Memory
from game.mind.planning.steps import doing
from game.mind.resident import Mind
from game.mind.sightings import Sight
from game.mind.state import State
from game.sim.hooks import on
from game.sim.simulation import Simulation
from game.world.clock import MINUTE
from game.world.events import VISITOR, Entered, Refused, Revised
from game.world.town import Address, Thing, building, distance, parent, short_name, within

CRY = 14  # tiles that a shout carries
DRIFT = 4  # tiles a minute, by which an emergency that nobody sees to makes itself known further off
DISASTER, NUISANCE = 0.7, 0.3  # what it does to their mood, if the thing is theirs

SHOUT = Verb("shout", news=True, weight=7)


class KnownStates(State):
    name = "known_states"
    believed: dict[Address, str] = field(default_factory=dict)  # objects that were not as usual
    claims: dict[Address, int] = field(default_factory=dict)  # memories of hearsay, to check on sight


def facts(mind: Mind, thing: Address, state: str) -> dict[str, str]:
    """The fields of any wording about an object's state."""
    return {"thing": short_name(thing), "place": mind.language.place(building(parent(thing))), "state": state}


@SIGHTS.add
def changed_things(mind: Mind) -> Iterator[Sight]:
    """Objects that are as they were last seen take no attention."""
    for thing in (
        mind.world.town.things_in(mind.place)
        if mind.world.state.conditions or mind.state(KnownStates).believed
        else ()
    ):
        if _has_changed(mind, thing.address):
            yield Sight(thing.tiles, partial(_see, mind, thing))


@on(Entered)
def look_round(sim: Simulation, entry: Entered) -> None:
    if sim.world.state.conditions and entry.who in sim.minds:
        perception.look(sim.minds[entry.who])


@on(Refused)
def see_why_from_the_door(sim: Simulation, refusal: Refused) -> None:
    if refusal.text == "dangerous" and refusal.who in sim.minds:
        for thing in sim.world.town.things_in(refusal.place):
            if thing.address in sim.world.state.conditions:
                sense(sim.minds[refusal.who], thing.address)


def sense(mind: Mind, thing: Address) -> None:
    """Smoke, noise or a smell carries through the building and into the street."""
    world = mind.world
    in_sight = (
        not parent(mind.place) and perception.away(mind, world.town.things[thing].tiles) <= mind.tuning.vision
    )
    heeded = world.state.conditions[thing].nature.urgent or not mind.body.asleep
    if (
        (in_sight or within(mind.place, building(thing)) or _has_drifted_to(mind, thing))
        and heeded
        and mind.tuning.observation
        and _has_changed(mind, thing)
    ):
        _take_in(mind, thing)


@HEARS.add
def hear_of_it(mind: Mind, heard: Heard) -> None:
    """News of something that is still so is as good as a sight of it."""
    for thing, condition in list(mind.world.state.conditions.items()):
        believed = mind.state(KnownStates).believed
        if condition.story and condition.story == heard.memory.story and thing not in believed:
            believed[thing] = mind.world.states[thing]
            reacting.react(mind, thing)


@ADDRESSED.add
def look_into_a_report(mind: Mind, heard: Heard) -> None:
    """Told by the visitor how something of theirs is, they check on it: at once, if it is in the building."""
    if heard.act.speaker != VISITOR or heard.act.verb not in (TELL, HELP):
        return
    town, here = mind.world.town, building(mind.place)
    own = (building(place) for place in (here, mind.persona.home, mind.persona.work) if place)
    rooms = (room for place in own for room in town.rooms(place) if mind.world.norms.belongs(mind.name, room))
    for thing in (thing.address for room in rooms for thing in town.things_in(room)):
        if overlap(short_name(thing), heard.line.text) == 1:
            mind.state(KnownStates).claims[thing] = heard.memory.id
            if within(thing, here):
                text = doing(mind, "checking", thing=short_name(thing))
                reacting.do_next(mind, Step(text, "checking", parent(thing), thing, 2, essential=True))
            return


@LOOKS.add
def check_reports(mind: Mind) -> None:
    """An object that is as usual may belie what they were told of it."""
    claims = mind.state(KnownStates).claims
    for thing in [thing for thing in claims if parent(thing) == mind.place]:
        claim = mind.stream.get(claims.pop(thing))
        if claim and thing not in mind.world.state.unsettled:
            seen = mind.language.text("memories.as_usual", thing=short_name(thing))
            Conflict(memory=claim.id, words=claim.gist or claim.text, seen=seen).pose(mind, seen)


@on(Revised)
def look_afresh(sim: Simulation, revision: Revised) -> None:
    for mind in sim.minds.values():
        mind.state(KnownStates).believed.clear()
        mind.state(KnownStates).claims.clear()


def _has_drifted_to(mind: Mind, thing: Address) -> bool:
    """A public place, such as a park, may have nobody in it to raise the alarm."""
    world, condition = mind.world, mind.world.state.conditions[thing]
    if not condition.nature.urgent or condition.hands or world.rules[building(thing)].private:
        return False
    reach = DRIFT * (mind.now - condition.since) // MINUTE
    return not mind.body.asleep and perception.away(mind, world.town.things[thing].tiles) <= reach


def _has_changed(mind: Mind, thing: Address) -> bool:
    believed, world = mind.state(KnownStates).believed, mind.world.state
    if thing in world.conditions:
        return believed.get(thing) != world.states[thing]
    return thing in believed and thing not in world.unsettled


def _see(mind: Mind, thing: Thing) -> None:
    if perception.away(mind, thing.tiles) > mind.tuning.vision:
        return
    if thing.address in mind.world.state.conditions:
        _take_in(mind, thing.address)
    else:
        del mind.state(KnownStates).believed[thing.address]
        mind.sightings.note(thing.address, is_usable=True)


def _take_in(mind: Mind, thing: Address) -> None:
    state, condition = mind.world.states[thing], mind.world.state.conditions[thing]
    mind.state(KnownStates).believed[thing] = state
    if not any(each.story == condition.story for each in mind.stream.memories if each.story):
        text = mind.language.text("memories.state", **facts(mind, thing, state))
        urgent = condition.nature.urgent
        memory = remember(
            mind, "observation", text, 7 if urgent else 5, text, gist=text, story=condition.story
        )
        is_first, condition.story = condition.story is None, memory.story
        note_company(
            mind, memory, mind.world.state.inside.get(building(thing) if urgent else parent(thing), ())
        )
        if condition.nature.work and mind.world.norms.belongs(mind.name, parent(thing)):
            opinions.stir(mind, -DISASTER if urgent else -NUISANCE)
        if is_first and urgent:
            _shout(mind, thing, memory)
        if condition.nature.tells:
            look_for_gathering(mind, memory, state, "")
    reacting.react(mind, thing)


def _shout(mind: Mind, thing: Address, memory: Memory) -> None:
    """It wakes the house, and carries into the street."""
    world = mind.world
    others = (body for body in world.bodies.values() if body is not mind.body)
    hearers = tuple(
        body.name
        for body in others
        if world.is_in(body.name, building(thing)) or distance(body.tile, mind.body.tile) <= CRY
    )
    act = Act(SHOUT, mind.name, next(iter(hearers), mind.name), Claim(memory.text, story=memory.id))
    text = mind.language.text("acts.shout", **facts(mind, thing, world.states[thing]))
    talk = mind.commons.state(Talks).next_id()
    world.emit(act.as_event(place=mind.place, to=hearers, text=text, talk=talk, memories=(memory.id,)))
