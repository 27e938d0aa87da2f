"""The one checker of who may be where. Planners, routes and doors all ask it."""

from collections.abc import Callable
from itertools import islice

from game.base.words import keywords
from game.world.clock import HOUR, MINUTE, Tick
from game.world.events import VISITOR
from game.world.routes import depth
from game.world.state import WorldState
from game.world.town import Address, Rules, Town, building, lineage, parent, within

GRACE = 10 * MINUTE  # to leave once a rule is tightened


class Norms:
    def __init__(self, town: Town, state: WorldState, is_case_of: Callable[[str, str], bool]) -> None:
        self._is_case_of = is_case_of
        self._town = town
        self._state = state
        self._depths: dict[Address, int] = {}
        self._staff: dict[Address, list[str]] = {}
        for body in state.bodies.values():
            for place in dict.fromkeys(lineage(body.home) + lineage(body.work)):
                self._staff.setdefault(place, []).append(body.name)

    def staff(self, place: Address) -> list[str]:
        """Who lives or works in the place or in one of its rooms."""
        return self._staff.get(place, [])

    def workers(self, place: Address) -> list[str]:
        """Those of its staff who work there."""
        return [who for who in self.staff(place) if within(self._state.bodies[who].work, place)]

    def belongs(self, who: str, place: Address) -> bool:
        """Those who live or work in a building belong in all of it but the private rooms of others."""
        if self.staff(place) and self._state.rules[place].private:
            return who in self.staff(place)
        return who in self.staff(building(place))

    def members(self, place: Address) -> list[str]:
        return [who for who in self.staff(building(place)) if self.belongs(who, place)]

    def barred(self, who: str, place: Address, when: Tick) -> str | None:
        """What can be known ahead: a place, or one around it, is "closed", "private" or "dangerous"."""
        for outer in lineage(place):
            if reason := self.shuts_out(who, outer, when):
                return reason
        return None

    def shuts_out(self, who: str, place: Address, when: Tick) -> str | None:
        """The same, by the place's own rules alone."""
        return self._bars(who, place, self._state.rules[place], when)

    def at_door(self, who: str, place: Address) -> tuple[Address, str] | None:
        """Which door turns someone away from a place now, and why. Leaving crosses no door."""
        state = self._state
        for door in lineage(place):
            if who in state.inside.get(door, ()):
                continue
            # Someone being shown out may pass through a place that they could not otherwise enter.
            reason = None if state.bodies[who].ushered else self.shuts_out(who, door, state.now)
            if reason or self._full(who, door):
                return door, reason or "full"
        return None

    def bans(self, place: Address) -> list[str]:
        return [ban for outer in lineage(place) for ban in self._state.rules[outer].forbids if keywords(ban)]

    def forbids(self, place: Address, activity: str, use: str = "") -> bool:
        """By its verb, or by what it means."""
        said = keywords(" ".join([*activity.split()[:1], use]))
        bans = self.bans(place) if self._state.enforced else []
        return any(keywords(ban) <= said or self._is_case_of(activity, ban) for ban in bans)

    def is_dangerous(self, place: Address) -> bool:
        conditions = self._state.conditions.items()
        return any(condition.nature.dangerous and parent(thing) == place for thing, condition in conditions)

    def overstays(self, who: str) -> Address | None:
        """The outermost place that someone has to leave now, to be out in time."""
        state = self._state
        for place in lineage(self._town.place_at(state.bodies[who].tile)):
            # Those already inside may go by the rules of the last ten minutes, whichever suit them.
            soon = state.now + self._notice(place) if place in state.grace else 0
            recent = (rules for deadline, rules in state.grace.get(place, ()) if soon < deadline)
            if all(self._excludes(who, place, rules) for rules in (state.rules[place], *recent)):
                return place
        return None

    def _excludes(self, who: str, place: Address, rules: Rules) -> bool:
        return bool(self._bars(who, place, rules, self._state.now)) or self._surplus(who, place, rules)

    def _bars(self, who: str, place: Address, rules: Rules, when: Tick) -> str | None:
        if self._state.conditions and self._endangers(who, place, when):
            return "dangerous"
        if not (rules.open or rules.private) or not self._state.enforced:
            return None
        if self.belongs(who, place):
            return None
        if rules.open:
            closes = rules.open.closes(when)
            if closes is not None and closes <= when + self._notice(place):
                return "closed"
        body = self._state.bodies.get(who)  # someone who is only being asked about may not be in town
        if rules.private and (body is None or body.passes.get(place, when) <= when):
            return "private"
        return None

    def _endangers(self, who: str, place: Address, when: Tick) -> bool:
        """Those who go in to deal with it may, and so may the visitor."""
        state = self._state
        brave = who == VISITOR or any(who in condition.hands for condition in state.conditions.values())
        return state.enforced and when < state.now + HOUR and not brave and self.is_dangerous(place)

    def _notice(self, place: Address) -> int:
        """How long before closing people are shown out. They are looked for once a minute."""
        if place not in self._depths:
            self._depths[place] = depth(self._town, place)
        return self._depths[place] + MINUTE + 2

    def _full(self, who: str, place: Address) -> bool:
        state = self._state
        capacity = state.rules[place].capacity
        if capacity is None or not state.enforced:
            return False
        inside, staff = state.inside.get(place, []), self.staff(place)
        if who in staff:
            return len(inside) >= capacity
        kept = sum(name not in inside for name in staff)
        room = max(capacity - len(inside) - kept, 0)
        line = (name for name, until in state.lines.get(place, {}).items() if until >= state.now)
        first = list(islice(line, room))  # a line may be hundreds long, and all of them ask
        return len(first) == room and who not in first

    def _surplus(self, who: str, place: Address, rules: Rules) -> bool:
        """When a capacity shrinks, the last guests to have come are the first to go."""
        if rules.capacity is None or not self._state.enforced:
            return False
        inside, staff = self._state.inside[place], self.staff(place)
        if who in staff:
            return [name for name in inside if name in staff].index(who) >= rules.capacity
        return len(staff) + [name for name in inside if name not in staff].index(who) >= rules.capacity
