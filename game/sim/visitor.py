"""The visitor's commands. Each is checked whole before it changes anything."""

from game.base.errors import BadInput
from game.base.text import MAX_STATE, MAX_TEXT, one_line
from game.base.words import as_sentence, gerund
from game.language.pronouns import first_person
from game.mind.commons import Commons
from game.mind.planning import aims, day, judging, schedule
from game.mind.resident import Mind
from game.mind.social import greetings, hearing, topics, understanding
from game.mind.social.acts import Talk, Typed
from game.sim import talks
from game.sim.conduct import is_alarmed
from game.sim.life.town_life import TownLife
from game.world import commands
from game.world.body import Body
from game.world.clock import MINUTE
from game.world.conditions import Condition
from game.world.events import VISITOR
from game.world.town import OUTDOORS, Rules, Tile, building, distance, lineage, parent, short_name

ROOM = 12  # tiles that a raised voice carries
KEEPS_PLACE = 2 * MINUTE  # in a line, after last trying the door
ARM = 2  # tiles from which an object can be used


class Visitor:
    def __init__(self, commons: Commons, minds: dict[str, Mind], life: TownLife) -> None:
        self._life = life
        self._commons = commons
        self._world = commons.world
        self._minds = minds

    def obey(self, command: commands.Command, scripted: bool = False) -> None:
        """A scripted command comes from a scenario, so nobody is at the keyboard to wait for."""
        world = self._world
        match command:
            case commands.Arrive():
                self._arrive(command)
            case commands.Depart():
                body = self._body()
                self._farewell()
                world.remove(body)
                world.emit("depart", VISITOR)
            case commands.Walk(tile=tile):
                self._walk(tile)
            case commands.Knock(place=place):
                self._body()
                doors = [
                    door
                    for door in lineage(self._place(place))
                    if world.norms.shuts_out(VISITOR, door, world.now)
                ]
                world.knock(VISITOR, doors[0] if doors else place)
            case commands.Use(object=thing):
                self._use(self._thing(thing))
            case commands.Approach(to=name):
                self._approach(self._mind(name))
            case commands.Say():
                self._say(command, scripted)
            case commands.Correct():
                self._correct(self._mind(command.to), self._verb(command.verb))
            case commands.Farewell():
                self._farewell()
            case commands.Whisper():
                self._whisper(self._mind(command.to), _words(command.text, MAX_TEXT))
            case commands.SetState():
                self._set_state(self._thing(command.object), _words(command.state, MAX_STATE), command.nature)
            case commands.SetRules(place=place, rules=rules):
                if rules.capacity is not None and rules.capacity < 0:
                    raise BadInput("A capacity cannot be negative.")
                world.set_rules(self._place(place), rules, VISITOR)

    def _arrive(self, command: commands.Arrive) -> None:
        world, books = self._world, self._commons.books
        name, role = _words(command.name, MAX_STATE), one_line(command.role[:MAX_STATE])
        if name == commands.Arrive.name:
            name = self._commons.language["people.unnamed"]
        if command.tile and not self._may_stand(command.tile):
            raise BadInput(f"The visitor cannot start on tile {command.tile}. Choose one out of doors.")
        books.visitor_name, books.visitor_role = name, role
        world.emit("arrive", VISITOR, text=name, role=role)
        host = self._life.host() if command.stays else None
        if VISITOR not in world.bodies:
            tile = command.tile or self._near([host.body] if host else list(world.bodies.values()))
            world.put(Body(VISITOR, tile), tile)
        if host:
            self._life.settle_in(host)

    def _may_stand(self, tile: Tile) -> bool:
        town = self._world.town
        free = (self._world.rules[place] == Rules() for place in lineage(town.place_at(tile)))
        return town.walkable(tile) and all(free)

    def _near(self, people: list[Body]) -> Tile:
        """Near one who is awake. Out of doors, where no rule can be broken by appearing."""
        world, town = self._world, self._world.town
        tiles = [(x, y) for y in range(town.height) for x in range(town.width)]
        spawn = town.spawn if town.spawn and self._may_stand(town.spawn) else None
        awake = [body for body in people if not body.asleep]
        if awake:
            nearest = min(
                awake,
                key=lambda body: (bool(world.place_of(body.name)), distance(body.tile, spawn or body.tile)),
            )
            indoors = building(world.place_of(nearest.name))
            path = world.way_out(nearest, indoors) if indoors else None
            door = path[-1] if path else nearest.tile
            near = sorted(tiles, key=lambda tile: distance(tile, (door[0], door[1] + 1)))
            return next((tile for tile in near if self._may_stand(tile)), door)
        return spawn or next(
            (tile for tile in tiles if self._may_stand(tile)), next(iter(world.bodies.values())).tile
        )

    def _walk(self, tile: Tile) -> None:
        world, body = self._world, self._body()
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

    def _set_state(self, thing: str, state: str, nature: str) -> None:
        language, world = self._commons.language, self._world
        if not nature:
            world.set_state(thing, state, VISITOR, unsettling=True)
        elif nature in (natures := judging.offered(language)):
            world.set_condition(
                thing, state, VISITOR, Condition(judging.nature(language, nature), world.now, thing)
            )
        else:
            raise BadInput(
                f"{one_line(nature[:MAX_STATE])!r} is not a nature. Choose from {', '.join(natures)}."
            )

    def _use(self, address: str) -> None:
        world, body = self._world, self._body()
        thing, room = world.town.things[address], parent(address)
        if world.place_of(VISITOR) != room or min(distance(tile, body.tile) for tile in thing.tiles) > ARM:
            raise BadInput(f"The {short_name(address)} is out of reach.")
        use = gerund(thing.uses[0]) if thing.uses else "using"
        if (condition := world.state.conditions.get(address)) and condition.nature.work:
            wording = f"natures.{condition.nature.name}.doing"
            world.act(
                body, self._commons.language.text(wording, thing=short_name(address)), "fixing", address
            )
        elif address == self._life.state.bed:
            world.act(body, self._commons.language["doing.sleeping"], "sleeping", address)
        elif world.norms.forbids(room, use):
            world.emit("refuse", VISITOR, room, text="forbidden")
        else:
            world.act(
                body, f"{use if thing.uses else 'busy'} at the {short_name(address)}", use.split()[0], address
            )

    def _approach(self, mind: Mind) -> None:
        talk = self._talk_with(mind, scripted=False)
        hearing.meet_visitor(mind)
        if not (talk.lines or talk.typed or talk.asking or topics.has_call(mind, VISITOR)):
            talk.owed += greetings.greeting(mind)

    def _say(self, command: commands.Say, scripted: bool) -> None:
        mind, text = self._mind(command.to), _words(command.text, MAX_TEXT)
        verb = command.verb and self._verb(command.verb)
        talk = self._talk_with(mind, scripted)
        company = self._world.company(mind.name, ROOM) if command.aloud else []
        room = (body.name for body in company if not body.asleep and body.name != VISITOR)
        talk.typed.append(Typed(text, (mind.name, *room), verb))
        hearing.meet_visitor(mind)

    def _correct(self, mind: Mind, verb: str) -> None:
        talk = self._commons.talk_of(mind.name)
        if (
            not (talk and talk.lines_of(VISITOR))
            or talk.typed
            or mind.is_asking(understanding.UNDERSTAND, understanding.ASSENT)
        ):
            raise BadInput(f"{mind.name} has not taken in a line of yours yet.")
        line = talk.lines_of(VISITOR)[-1]
        came_to_nothing = talk.last_verb_of(mind.name) in ("excuse", "challenge", "quote", "query")
        if line.act.verb in ("order", "give", "accuse") and not came_to_nothing:
            raise BadInput("That cannot be taken back.")
        understanding.take_in(mind, talk, Typed(line.text, line.hearers, verb, line.event))

    def _verb(self, verb: str) -> str:
        if verb not in (verbs := self._commons.language["verbs"]):
            raise BadInput(f"{one_line(verb[:MAX_STATE])!r} is not a verb. Choose from {', '.join(verbs)}.")
        return verb

    def _talk_with(self, mind: Mind, scripted: bool) -> Talk:
        talk = self._commons.talk_of(mind.name)
        if talk is None or VISITOR not in talk.speakers:
            if not scripted and mind.body.asleep:
                raise BadInput(f"{mind.name} is asleep.")
            if not scripted and is_alarmed(mind):
                raise BadInput(f"{mind.name} has no time to talk just now.")
            if talk:
                talks.end(self._commons, talk, self._minds)
            if not scripted:
                self._farewell()
            talk = talks.begin(self._commons, [VISITOR, mind.name])
        talk.attended |= not scripted
        return talk

    def _farewell(self) -> None:
        for talk in [talk for talk in self._commons.books.talks if talk.attended]:
            talks.end(self._commons, talk, self._minds)

    def _whisper(self, mind: Mind, text: str) -> None:
        story = self._commons.books.last_memory + 1
        event = self._world.emit("whisper", to=(mind.name,), text=text, story=story)
        aims.have_thought(mind, as_sentence(first_person(text)), event.id)
        if not mind.is_asking(day.PLAN):
            day.plan_day(mind, schedule.day_of(mind, mind.state.plan[-1].start), 10)

    def _body(self) -> Body:
        if VISITOR not in self._world.bodies:
            raise BadInput("The visitor is not in town.")
        return self._world.bodies[VISITOR]

    def _mind(self, name: str) -> Mind:
        if name not in self._minds:
            raise BadInput(f"Nobody in this town is called {one_line(name[:MAX_STATE])!r}.")
        return self._minds[name]

    def _thing(self, address: str) -> str:
        if address not in self._world.town.things:
            raise BadInput(f"This town has no object {one_line(address[:200])!r}.")
        return address

    def _place(self, address: str) -> str:
        if address == OUTDOORS or address not in self._world.rules:
            raise BadInput(f"This town has no place {one_line(address[:200])!r}.")
        return address


def _words(text: str, limit: int) -> str:
    if len(text) > limit:
        raise BadInput(f"That is {len(text):,} characters long. Keep it to {limit:,}.")
    if line := one_line(text):
        return line
    raise BadInput("Type some words first.")
