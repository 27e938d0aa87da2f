"""The storyteller. It never scripts anything: it only times the big moments that residents already want."""

from game.mind.resident import Mind
from game.mind.state import State
from game.world.clock import DAY, HOUR, Tick

# The time from one to the next in a town of 25 or fewer, which is drawn between these.
SOONEST, LATEST = 10 * HOUR, 40 * HOUR
RESTLESS = 0.1  # the keenness that each quiet day after that adds to a big urge
MOST = 0.3


class Pace(State):
    name = "pace"
    next_moment: Tick = 0


def is_time(mind: Mind) -> bool:
    return mind.now >= mind.commons.state(Pace).next_moment


def restlessness(mind: Mind) -> float:
    due = mind.commons.state(Pace).next_moment
    return min(MOST, RESTLESS * (mind.now - due) / DAY) if due else 0


def note_big_moment(mind: Mind) -> None:
    lull = SOONEST + (LATEST - SOONEST) * mind.chance("lull")
    mind.commons.state(Pace).next_moment = mind.now + int(lull / max(1, len(mind.commons.cast) / 25))
