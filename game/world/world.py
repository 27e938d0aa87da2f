"""The town in motion: people cross it, objects change, and every change is an event."""

from bisect import insort
from collections.abc import Callable
from dataclasses import replace

from game.base.words import keywords
from game.world.body import Body
from game.world.clock import MINUTE, Tick
from game.world.conditions import Condition
from game.world.events import (
    VISITOR,
    Acted,
    Admitted,
    E,
    Entered,
    Event,
    Gave,
    Knocked,
    Left,
    Moved,
    ObjectChanged,
    Queued,
    Refused,
    RulesPosted,
    Ushered,
)
from game.world.norms import GRACE, Norms
from game.world.routes import Toll, find_route, way_out
from game.world.state import WorldState
from game.world.town import Address, Rules, Tile, Town, lineage, parent, within

IN_USE = "in use"
# A route goes this many steps out of its way for each tile of a place that might be full.
SHORTCUT_TOLL = 4
ESCAPE_TOLL = 20  # the same for a barred place, when there is no other way out

CROWD = 30  # the most people whom anyone sees, or is heard by


class World:
    def __init__(self, town: Town, state: WorldState) -> None:
        self.state = state
        self.rules = state.rules
        self.states = state.states
        self.bodies = state.bodies
        self.events: list[Event] = []  # since the last page
        # Whether an activity falls under a ban by its meaning. The minds supply this.
        self.is_case_of: Callable[[str, str], bool] = lambda activity, ban: (
            keywords(ban) <= keywords(activity)
        )
        self.survey(town)

    @classmethod
    def begin(cls, town: Town, bodies: list[Body], now: Tick, enforced: bool = True) -> "World":
        rules = {address: place.rules for address, place in town.places.items()}
        states = {address: thing.state for address, thing in town.things.items()}
        world = cls(town, WorldState(now, rules, states, enforced, {body.name: body for body in bodies}))
        for place in town.places:
            world.post_rules(place)
        for body in bodies:
            world.put(body, body.tile)
        return world

    def survey(self, town: Town) -> None:
        """Called again when the map or the cast has changed."""
        self.town = town
        self._standing: dict[Address, dict[Tile, list[str]]] = {}  # an index: by room, then by tile
        for body in self.bodies.values():
            self._stand(body)
        self.norms = Norms(town, self.state, lambda activity, ban: self.is_case_of(activity, ban))

    @property
    def now(self) -> Tick:
        return self.state.now

    def emit(self, event: E) -> E:
        """Logs an event, and returns it with its `id` and `tick`."""
        self.state.last_event += 1
        logged = replace(event, id=self.state.last_event, tick=self.now)
        self.events.append(logged)
        return logged

    # Who is where

    def place_of(self, who: str) -> Address:
        return self.town.place_at(self.bodies[who].tile)

    def company(self, who: str, reach: int) -> list[Body]:
        """The others in the same room and within reach, nearest first. A crowd hides all but its front."""
        x, y = self.bodies[who].tile
        tiles = self._standing.get(self.place_of(who), {})
        aways = ((max(abs(tile[0] - x), abs(tile[1] - y)), tile) for tile in tiles)
        near: list[tuple[int, str]] = []
        for away, tile in sorted(each for each in aways if each[0] <= reach):
            if len(near) >= CROWD:
                break
            near += [(away, name) for name in tiles[tile][: CROWD + 1] if name != who]
        return [self.bodies[name] for _, name in sorted(near)[:CROWD]]

    def put(self, body: Body, tile: Tile) -> None:
        """Sets someone down with no walk and no door."""
        self.bodies[body.name] = body
        self._move_between(body, self._places_at(tile), list(self.state.inside))
        self._step_to(body, tile)
        self.walk(body, [])

    def remove(self, body: Body) -> None:
        self.release(body)
        self.leave_line(body.name)
        self._move_between(body, [], list(self.state.inside))
        self._step_off(body)
        del self.bodies[body.name]

    def cross(self, body: Body, tile: Tile) -> None:
        if self.town.place_at(tile) != self.town.place_at(body.tile):
            self._move_between(body, self._places_at(tile), self._places_at(body.tile))
        self._step_to(body, tile)

    def _places_at(self, tile: Tile) -> list[Address]:
        return lineage(self.town.place_at(tile)) or [""]

    def _step_to(self, body: Body, tile: Tile) -> None:
        self._step_off(body)
        body.tile = tile
        self._stand(body)

    def _stand(self, body: Body) -> None:
        tiles = self._standing.setdefault(self.town.place_at(body.tile), {})
        insort(tiles.setdefault(body.tile, []), body.name)

    def _step_off(self, body: Body) -> None:
        tiles = self._standing.get(self.town.place_at(body.tile), {})
        if body.name in tiles.get(body.tile, ()):
            tiles[body.tile].remove(body.name)
            if not tiles[body.tile]:
                del tiles[body.tile]

    def _move_between(self, body: Body, places: list[Address], old: list[Address]) -> None:
        """`old` holds at least the places that they were in."""
        inside = self.state.inside
        was = [place for place in old if body.name in inside.get(place, ())]
        for place in sorted(was, key=len, reverse=True):
            if place not in places:
                inside[place].remove(body.name)
                if not inside[place]:
                    del inside[place]
                if place:
                    self.emit(Left(body.name, place))
        for place in places:
            if place not in was:
                inside.setdefault(place, []).append(body.name)
                self.leave_line(body.name)
                if place:
                    self.emit(Entered(body.name, place))

    # Walking

    def route(self, who: str, goal: Tile) -> list[Tile] | None:
        """A way that cuts through nothing barred. Whether the goal's own doors open is learned at them."""
        return find_route(self.town, self.bodies[who].tile, goal, self._toll(who, self.town.place_at(goal)))

    def _toll(self, who: str, goal: Address) -> Toll:
        ends = {"", *lineage(self.place_of(who)), *lineage(goal)}

        def toll(place: Address) -> int | None:
            crossed = [outer for outer in lineage(place) if outer not in ends]
            if any(self.norms.shuts_out(who, outer, self.now) for outer in crossed):
                return None
            return SHORTCUT_TOLL * any(self.rules[outer].capacity is not None for outer in crossed)

        return toll

    def walk(self, body: Body, path: list[Tile]) -> None:
        """Sets off along a path, or with an empty one stands still."""
        body.path = path[::-1]
        self.emit(Moved(body.name, path=(body.tile, *path)))

    def halt(self, body: Body) -> None:
        if body.path and not body.ushered:
            self.walk(body, [])

    def refusal(self, who: str, place: Address) -> str | None:
        refused = self.norms.at_door(who, place)
        return refused[1] if refused else None

    def step(self, body: Body, tile: Tile) -> bool:
        """One step, unless a door turns them away."""
        place = self.town.place_at(tile)
        if place != self.town.place_at(body.tile) and (refused := self.norms.at_door(body.name, place)):
            door, reason = refused
            body.ushered = False
            self.halt(body)
            self.emit(Refused(body.name, door, text=reason))
            return False
        self.cross(body, tile)
        return True

    def tick(self) -> None:
        self.state.now += 1
        for body in self.bodies.values():
            if body.path and self.step(body, body.path[-1]):
                body.path.pop()
                body.ushered &= bool(body.path)
        if self.now % MINUTE == 0:
            for body in self.bodies.values():
                if not body.ushered and (place := self.norms.overstays(body.name)):
                    self.usher(body, place)

    def way_out(self, body: Body, place: Address) -> list[Tile] | None:
        """A lawful one if there is one that leads anywhere, but leaving is always allowed."""
        lawful = way_out(self.town, body.tile, place, self._toll(body.name, ""))
        if lawful and not self._is_shut_in(body, lawful[-1]):
            return lawful
        return self.escape(body) or lawful or way_out(self.town, body.tile, place, lambda _: 0)

    def escape(self, body: Body) -> list[Tile] | None:
        """Towards the open town, up to the first tile past all that is barred to them."""

        def barred(place: Address) -> bool:
            return bool(self.norms.barred(body.name, place, self.now))

        path = find_route(self.town, body.tile, self._open_ground, lambda place: ESCAPE_TOLL * barred(place))
        steps = [at for at, tile in enumerate([body.tile, *(path or ())]) if barred(self.town.place_at(tile))]
        return path[: steps[-1] + 1] if path and steps else None

    def is_trapped(self, body: Body) -> bool:
        return self._is_shut_in(body, body.tile)

    def _is_shut_in(self, body: Body, tile: Tile) -> bool:
        inside = lineage(self.town.place_at(tile))

        def toll(place: Address) -> int | None:
            crossed = (outer for outer in lineage(place) if outer not in inside)
            return None if any(self.norms.shuts_out(body.name, outer, self.now) for outer in crossed) else 0

        return find_route(self.town, tile, self._open_ground, toll) is None

    @property
    def _open_ground(self) -> Tile:
        return self.town.spawn or self.town.middle

    def usher(self, body: Body, place: Address, path: list[Tile] | None = None) -> None:
        if path := path or self.way_out(body, place):
            self.release(body)
            self.leave_line(body.name)
            body.ushered = True
            body.doing, body.use = "leaving", "leaving"
            self.emit(Ushered(body.name, place))
            self.walk(body, path)

    # Doors

    def join_line(self, who: str, place: Address, until: Tick) -> None:
        line = self.state.lines.setdefault(place, {})
        if line.get(who, 0) < self.now:
            line.pop(who, None)
            self.emit(Queued(who, place))
        line[who] = until

    def leave_line(self, who: str) -> None:
        for line in self.state.lines.values():
            line.pop(who, None)

    def knock(self, who: str, place: Address) -> None:
        indoors = self.state.inside.get(place, [])
        hosts = (name for name in indoors if self.norms.belongs(name, place) and not self.bodies[name].asleep)
        self.emit(Knocked(who, place, to=tuple(hosts)))

    def admit(self, host: str, guest: str, place: Address, until: Tick) -> None:
        """Opens each of the host's own private doors on the way to a place."""
        passes = self.bodies[guest].passes
        for door in lineage(place):
            if self.rules[door].private and self.norms.belongs(host, door) and passes.get(door, 0) < until:
                passes[door] = until
                self.emit(Admitted(host, door, to=(guest,), until=until))

    def set_rules(self, place: Address, rules: Rules, who: str = "") -> None:
        recent = [each for each in self.state.grace.get(place, ()) if each[0] > self.now]
        self.state.grace[place] = [*recent, (self.now + GRACE, self.rules[place])]
        self.rules[place] = rules
        self.post_rules(place, who)

    def rules_before(self, place: Address) -> Rules:
        """Those that were last replaced."""
        return self.state.grace[place][-1][1] if self.state.grace.get(place) else self.rules[place]

    def post_rules(self, place: Address, who: str = "") -> None:
        rules = self.rules[place]
        posted = RulesPosted(
            who,
            place,
            open=rules.open.text if rules.open else None,
            capacity=rules.capacity,
            private=rules.private,
            forbids=rules.forbids,
            members=tuple(self.norms.members(place)),
            dangerous=self.norms.is_dangerous(place),
        )
        self.emit(posted)

    # Objects

    def act(
        self,
        body: Body,
        doing: str,
        use: str,
        thing: Address = "",
        *,
        until: Tick | None = None,
        call: int | None = None,
        intention: int | None = None,
    ) -> Acted:
        if thing != body.using:
            self.release(body)
        body.doing, body.use, body.using = doing, use, thing
        place = self.place_of(body.name)
        event = self.emit(
            Acted(body.name, place, thing, text=doing, use=use, until=until, call=call, intention=intention)
        )
        if thing and self.states[thing] != IN_USE and thing not in self.state.unsettled:
            self.set_state(thing, IN_USE, body.name)
        return event

    def release(self, body: Body) -> None:
        thing, body.using, body.doing, body.use = body.using, "", "", ""
        if thing and self.states.get(thing) == IN_USE and not self.users(thing):
            self.set_state(thing, self.town.things[thing].state, body.name)

    def users(self, thing: Address) -> list[str]:
        return [name for name in self.state.inside.get(parent(thing), ()) if self.bodies[name].using == thing]

    def set_state(self, thing: Address, state: str, who: str, unsettling: bool = False) -> ObjectChanged:
        """An unsettling state is one that has yet to be understood."""
        unusual = unsettling and state not in (IN_USE, self.town.things[thing].state)
        self._change(thing, state, unusual, None)
        return self.emit(
            ObjectChanged(who, parent(thing), thing, text=state, usable=None if unusual else True)
        )

    def set_condition(self, thing: Address, state: str, who: str, condition: Condition) -> ObjectChanged:
        self._change(thing, state, True, condition)
        nature = condition.nature
        return self.emit(
            ObjectChanged(who, parent(thing), thing, text=state, usable=nature.usable, nature=nature.name)
        )

    def _change(self, thing: Address, state: str, unsettled: bool, condition: Condition | None) -> None:
        room, conditions = parent(thing), self.state.conditions
        was_dangerous = self.norms.is_dangerous(room)
        self.states[thing] = state
        self.state.unsettled[:] = [each for each in self.state.unsettled if each != thing]
        if unsettled:
            self.state.unsettled.append(thing)
        conditions.pop(thing, None)
        if condition:
            conditions[thing] = condition
        if room and self.norms.is_dangerous(room) != was_dangerous:
            self.post_rules(room)

    def give(self, who: str, to: str, item: str, amount: int = 1) -> Gave:
        """Between the visitor and a resident."""
        self.state.pockets = self.state.pockets.plus(item, amount if to == VISITOR else -amount)
        place = self.place_of(who if to == VISITOR else to)
        return self.emit(Gave(who, place, to=(to,), text=item, item=item, amount=amount))

    def is_in(self, who: str, place: Address) -> bool:
        return within(self.place_of(who), place)
