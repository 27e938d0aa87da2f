"""The player's commands. Each is checked whole before it changes anything."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.base.errors import BadInput
from game.base.text import MAX_STATE, MAX_TEXT, one_line
from game.base.words import as_sentence, gerund
from game.dialogue import calls, greetings, understanding
from game.dialogue.talk import Talk, Typed, last_verb, talk_of
from game.dialogue.understanding import Assent, Understand
from game.dialogue.verb import Verb
from game.dialogue.verbs import EXCUSE, REMINISCE
from game.dialogue.wording import Wording
from game.language.pronouns import first_person
from game.mind import opinions
from game.mind.planning import day, schedule
from game.mind.reflection import thoughts
from game.mind.resident import Mind
from game.sim import arrival, conduct, talks
from game.sim.arrival import Stay
from game.sim.hooks import notify
from game.world import commands
from game.world.body import Body
from game.world.clock import MINUTE
from game.world.events import VISITOR, Departed, Refused, Whispered
from game.world.town import OUTDOORS, Address, Tile, distance, lineage, parent, short_name

if TYPE_CHECKING:
    from game.sim.simulation import Simulation

ROOM = 12  # tiles that a raised voice carries
KEEPS_PLACE = 2 * MINUTE  # in a line, after last trying the door
ARM = 2  # tiles from which an object can be used
REPLANNING = 10  # minutes in which a whisper changes the day


def obey(sim: Simulation, command: commands.Command, scripted: bool = False) -> None:
    """A scripted command comes from a scenario, so nobody is at the keyboard to wait for."""
    world = sim.world
    match command:
        case commands.Arrive():
            arrival.arrive(sim, command, checked_words(command.name, MAX_STATE))
        case commands.Depart():
            body = _body(sim)
            while talk := next((each for each in sim.talks.going_on if VISITOR in each.speakers), None):
                talks.end(sim, talk)
            world.remove(body)
            world.emit(Departed(VISITOR))
        case commands.Walk(tile=tile):
            _walk(sim, tile)
        case commands.Knock(place=place):
            _body(sim)
            doors = (
                door
                for door in lineage(_place(sim, place))
                if world.norms.shuts_out(VISITOR, door, world.now)
            )
            world.knock(VISITOR, next(doors, place))
        case commands.Use(object=thing):
            _use(sim, checked_thing(sim, thing))
        case commands.Approach(to=name):
            _approach(sim, _mind(sim, name))
        case commands.Say():
            _say(sim, command, scripted)
        case commands.Correct():
            _correct(_mind(sim, command.to), _verb(sim, command.verb))
        case commands.Farewell():
            _farewell(sim)
        case commands.Whisper():
            _whisper(_mind(sim, command.to), checked_words(command.text, MAX_TEXT))
        case commands.SetRules(place=place, rules=rules):
            if rules.capacity is not None and rules.capacity < 0:
                raise BadInput("A capacity cannot be negative.")
            world.set_rules(_place(sim, place), rules, VISITOR)
        case _:
            notify(sim, command)


def _walk(sim: Simulation, tile: Tile) -> None:
    world, body = sim.world, _body(sim)
    if distance(tile, body.tile) != 1 or not world.town.walkable(tile):
        raise BadInput(f"The visitor cannot step from {body.tile} to {tile}.")
    if body.ushered:
        return
    world.release(body)
    if world.step(body, tile):
        world.leave_line(VISITOR)
        world.walk(body, [])
    elif (refusal := world.events[-1]).text == "full":
        world.join_line(VISITOR, refusal.place, world.now + KEEPS_PLACE)


def _use(sim: Simulation, address: Address) -> None:
    world, body, say = sim.world, _body(sim), sim.language.text
    thing, room, name = world.town.things[address], parent(address), short_name(address)
    if world.place_of(VISITOR) != room or min(distance(tile, body.tile) for tile in thing.tiles) > ARM:
        raise BadInput(f"The {name} is out of reach.")
    use = gerund(thing.uses[0]) if thing.uses else "using"
    if (condition := world.state.conditions.get(address)) and condition.nature.work:
        world.act(body, say(f"natures.{condition.nature.name}.doing", thing=name), "fixing", address)
    elif address == sim.state(Stay).bed:
        world.act(body, say("doing.sleeping"), "sleeping", address)
    elif world.norms.forbids(room, use):
        world.emit(Refused(VISITOR, room, text="forbidden"))
    else:
        world.act(
            body,
            say("doing.using" if thing.uses else "doing.busy", use=use, thing=name),
            use.split()[0],
            address,
        )


def _approach(sim: Simulation, mind: Mind) -> None:
    talk = _talk_with(sim, mind, scripted=False)
    opinions.meet_visitor(mind)
    if not (talk.lines or talk.typed or talk.asking or calls.has_call(mind, VISITOR)):
        talk.queued += greetings.greeting(mind)


def _say(sim: Simulation, command: commands.Say, scripted: bool) -> None:
    mind, text = _mind(sim, command.to), checked_words(command.text, MAX_TEXT)
    verb = _verb(sim, command.verb) if command.verb else None
    talk = _talk_with(sim, mind, scripted)
    company = sim.world.company(mind.name, ROOM) if command.aloud else []
    room = (body.name for body in company if not body.asleep and body.name != VISITOR)
    asking = sim.pending.get(talk.asking or 0)
    if asking and isinstance(asking.query, Wording) and asking.query.act.verb is REMINISCE:
        talk.asking = None  # the player has spoken first, and is not kept waiting for a pleasantry
    talk.typed.append(Typed(text, (mind.name, *room), verb))
    opinions.meet_visitor(mind)


def _correct(mind: Mind, verb: Verb) -> None:
    talk = talk_of(mind)
    if (
        not (talk and talk.lines_of(VISITOR))
        or talk.typed
        or Understand.is_asked_by(mind)
        or Assent.is_asked_by(mind)
    ):
        raise BadInput(f"{mind.name} has not taken in a line of yours yet.")
    line, answer = talk.lines_of(VISITOR)[-1], last_verb(mind)
    came_to_nothing = answer is EXCUSE or (answer and line.act.verb in (answer.confirms or ()))
    if line.act.verb.irrevocable and not came_to_nothing:
        raise BadInput("That cannot be taken back.")
    understanding.take_in(mind, talk, Typed(line.text, line.hearers, verb, line.event))


def _talk_with(sim: Simulation, mind: Mind, scripted: bool) -> Talk:
    talk = talk_of(mind)
    if talk is None or VISITOR not in talk.speakers:
        if not scripted and mind.body.asleep:
            raise BadInput(f"{mind.name} is asleep.")
        if not scripted and conduct.is_alarmed(mind):
            raise BadInput(f"{mind.name} has no time to talk just now.")
        if talk:
            talks.end(sim, talk)
        if not scripted:
            _turn_away(sim)
        talk = talks.begin(sim, [VISITOR, mind.name])
    talk.attended |= not scripted
    return talk


def _farewell(sim: Simulation) -> None:
    while talk := sim.talks.attended():
        talks.end(sim, talk)


def _turn_away(sim: Simulation) -> None:
    """An answer that is on its way is still given, and that talk then ends by itself."""
    if (talk := sim.talks.attended()) and talk.is_being_answered:
        talk.attended = False
    _farewell(sim)


def _whisper(mind: Mind, text: str) -> None:
    event = mind.world.emit(Whispered(to=(mind.name,), text=text, story=mind.commons.next_memory))
    thoughts.have_thought(mind, as_sentence(first_person(text)), event.id)
    if not day.Plan.is_asked_by(mind):
        day.plan_day(mind, schedule.last_day_planned(mind), REPLANNING)


def _verb(sim: Simulation, name: str) -> Verb:
    known = sim.rulebook.instances(Verb)
    if name not in (typeable := [each for each in sim.language["verbs"] if each in known]):
        raise BadInput(f"{one_line(name[:MAX_STATE])!r} is not a verb. Choose from {', '.join(typeable)}.")
    return known[name]


def _body(sim: Simulation) -> Body:
    if VISITOR not in sim.world.bodies:
        raise BadInput("The visitor is not in town.")
    return sim.world.bodies[VISITOR]


def _mind(sim: Simulation, name: str) -> Mind:
    if name not in sim.minds:
        raise BadInput(f"Nobody in this town is called {one_line(name[:MAX_STATE])!r}.")
    return sim.minds[name]


def _place(sim: Simulation, address: Address) -> Address:
    if address == OUTDOORS or address not in sim.world.rules:
        raise BadInput(f"This town has no place {one_line(address[:200])!r}.")
    return address


def checked_thing(sim: Simulation, address: Address) -> Address:
    if address not in sim.world.town.things:
        raise BadInput(f"This town has no object {one_line(address[:200])!r}.")
    return address


def checked_words(text: str, limit: int) -> str:
    if len(text) > limit:
        raise BadInput(f"That is {len(text):,} characters long. Keep it to {limit:,}.")
    if line := one_line(text):
        return line
    raise BadInput("Type some words first.")
