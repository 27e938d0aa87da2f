"""The moments in a mind's life at which behaviours join in. Add a function with `@HOOK.add`."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.base.plugins import Hook
from game.mind.goals import Goal
from game.mind.memory.record import Memory
from game.mind.resident import Mind
from game.mind.sightings import Sight


@dataclass(frozen=True)
class Urge:
    """Something that a resident feels like doing about someone."""

    keenness: float  # from 0 to 1. Below about 0.3 it is never weighed
    goal: Goal
    keeps_memory: bool = False  # otherwise the insight that brought it on becomes the goal's memory
    is_big: bool = False  # it would be a moment for the whole town, so `pacing` spaces such things out
    is_slight: bool = False  # little hangs on it, so at light depth it is settled without the model


# What they feel like doing about someone whom they know. They act on one as they reflect.
URGES = Hook[[Mind, str], Iterable[Urge]]()
# They look round the room that they are in, as they do every minute.
LOOKS = Hook[[Mind], None]()
# What else there is to see in it, besides people.
SIGHTS = Hook[[Mind], Iterable[Sight]]()
# They are about to plan a day.
PLANS = Hook[[Mind], None]()
# Their day is ending, and they are about to think it over.
EVENING = Hook[[Mind], None]()
# They have had a thought of their own. True means that nothing more need be made of it.
THINKS = Hook[[Mind, Memory], bool]()
# They have been given a memory from their file.
RECOLLECTS = Hook[[Mind, Memory], None]()
# They have spent some pleasant time with someone.
TIME_TOGETHER = Hook[[Mind, str], None]()
