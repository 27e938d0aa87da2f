"""Leaving a job, going back to it, and being missed there."""

from dataclasses import field

from game.behaviours.pursuits import change_life
from game.mind.hooks import LOOKS
from game.mind.importance import notice
from game.mind.memory.record import Memory
from game.mind.planning import schedule
from game.mind.planning.engagements import Project
from game.mind.reflection.thoughts import Aim
from game.mind.resident import Mind
from game.mind.state import State
from game.world.clock import DAY, HOUR, Tick, midnight
from game.world.town import building, within

MISSED_AFTER = HOUR


class Quit(Project):
    name = "quit"
    leaves_work = True
    lasts = 365 * DAY


class Colleagues(State):
    name = "colleagues"
    missing: dict[str, Tick] = field(default_factory=dict)  # since when each has been waited for


def _quit(mind: Mind, thought: Memory) -> None:
    if mind.persona.work:
        change_life(mind, Quit, thought)


def _resume(mind: Mind, thought: Memory) -> None:
    for goal in mind.agenda.open(Quit):
        goal.drop(mind, "reconsidered")


QUIT = Aim("quit", _quit)
RESUME = Aim("resume", _resume)


@LOOKS.add
def miss_colleagues(mind: Mind) -> None:
    """They notice, once a day, that someone who should be at work too has not come."""
    block = mind.activity.block
    if not block or block.kind != "work" or not within(mind.place, work := building(block.place)):
        return
    missing, today = mind.state(Colleagues).missing, midnight(mind.now)
    for name in mind.known(*mind.world.norms.staff(work)):
        shift = schedule.usual_shift(mind, mind.commons.cast[name], today)
        if mind.world.is_in(name, work):
            missing[name] = today + DAY - 1
        elif shift and building(shift.place) == work and shift.start <= mind.now < shift.end:
            if missing.get(name, 0) < today:
                missing[name] = mind.now
            elif mind.now - missing[name] >= MISSED_AFTER:
                missing[name] = today + DAY - 1
                text = mind.language.text("sights.absent", name=name, place=work)
                notice(mind, "absent", name, text, gist=text)
