"""Going to find someone."""

from dataclasses import replace

from game.base.words import gerund
from game.mind.activity import Block, Step
from game.mind.goals import Goal
from game.mind.planning import schedule
from game.mind.planning.steps import doing, living_rooms
from game.mind.resident import Mind
from game.world.body import Body
from game.world.clock import DAY, HOUR, MINUTE, Tick
from game.world.events import VISITOR
from game.world.town import Address, building

SEARCH = 8  # minutes for which they look for someone in one place
SEARCH_AGAIN = 75 * MINUTE  # from setting out on one trip to the next, whoever it was for
CHASE = 45 * MINUTE  # for which they go after the visitor
DECENT = range(7, 22)  # the hours in which one goes round to see someone


class Visit(Goal):
    """Finding `to`, when they can be spared and the hour is decent. Work is left only for a first try."""

    tried: Tick = 0  # when they last set out
    roams: bool = True  # they go after the visitor, and do not wait for them to come by

    def next_step(self, mind: Mind) -> Step | None:
        block, other = schedule.block_at(mind, mind.now), mind.world.bodies.get(self.to)
        if not (block and other and mind.tuning.planning):
            return None
        if self.to == VISITOR and self.roams:
            return self._chase(mind, block, other)
        near = _is_near(mind, self.to)
        spared = block.leisurely or (
            block.kind == "work" and (near or not (self.tried or schedule.is_serving(mind)))
        )
        reachable = not other.asleep if near else self.to != VISITOR and mind.now % DAY // HOUR in DECENT
        last_trip = self.tried and max(each.tried for each in mind.agenda.open(Visit))
        rested = mind.now >= (self.tried + SEARCH * MINUTE if near else last_trip + SEARCH_AGAIN)
        if not (spared and reachable and rested):
            return None
        self.tried, place = mind.now, likely_place(mind, self.to)
        text = doing(mind, "seeking", name=mind.first_name_of(self.to))
        return Step(text, "looking", place if near else room_at(mind, place), minutes=SEARCH, person=self.to)

    def _chase(self, mind: Mind, block: Block, visitor: Body) -> Step | None:
        """A newcomer is easy to find, and does not stay put. Only a counter keeps them from going."""
        spared = block.leisurely or (
            block.kind == "work" and (_is_near(mind, VISITOR) or not schedule.is_serving(mind))
        )
        shut_out = mind.world.norms.barred(mind.name, mind.world.place_of(VISITOR), mind.now)
        if not spared or shut_out or visitor.asleep or mind.now % DAY // HOUR not in DECENT:
            return None
        if mind.now >= self.tried + CHASE + SEARCH_AGAIN:
            self.tried = mind.now
        text = doing(mind, "seeking", name=mind.first_name_of(VISITOR))
        return replace(go_up_to(mind, self), text=text) if mind.now < self.tried + CHASE else None

    def expire(self, mind: Mind) -> None:
        self.drop(mind, "not_found")


def go_up_to(mind: Mind, goal: Goal) -> Step:
    """A step to the side of whomever the goal concerns, wherever they are now."""
    if mind.world.norms.barred(mind.name, place := mind.world.place_of(goal.to), mind.now):
        return Step(doing(mind, "waiting", place=building(place)), "waiting", "", minutes=1)
    return Step(gerund(goal.text), "following", place, minutes=0, person=goal.to)


def likely_place(mind: Mind, who: str) -> Address:
    """In the same building they can tell where someone is. Otherwise they go by that person's usual day."""
    world, persona = mind.world, mind.commons.cast.get(who)
    if persona is None or _is_near(mind, who):
        return world.place_of(who) if who in world.bodies else ""
    soon = mind.now + schedule.QUARTER
    usual = schedule.usual_day(mind, persona, schedule.day_of(mind, mind.now))
    return building(next((block.place for block in usual if block.start <= soon < block.end), persona.home))


def room_at(mind: Mind, place: Address) -> Address:
    return next(iter(living_rooms(mind, place, "waiting")), place)


def _is_near(mind: Mind, who: str) -> bool:
    place = mind.world.place_of(who)
    return bool(place) and mind.world.is_in(mind.name, building(place))
