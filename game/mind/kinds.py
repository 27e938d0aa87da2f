"""Every kind of question that a mind can ask."""

from typing import Any

from game.llm.question import Prompt
from game.mind import (
    bonds,
    briefing,
    commitments,
    cues,
    doors,
    hosting,
    importance,
    managing,
    planning,
    reflection,
    speech,
    steps,
    trouble,
)
from game.mind.asking import RARE, Kind

_KINDS: tuple[Kind[Any], ...] = (
    importance.RATE,
    planning.PLAN,
    steps.STEPS,
    trouble.JUDGE,
    trouble.REMEDY,
    speech.LINE,
    speech.REPLY,
    commitments.INVITATION,
    commitments.RSVP,
    hosting.IDEA,
    bonds.TONE,
    doors.DOOR,
    reflection.PONDER,
    reflection.INSIGHT,
    managing.DECIDE,
)
KINDS = {kind.name: kind for kind in _KINDS}

_FREQUENT = (
    *cues.PRIMERS,
    briefing.PRIMER,
    importance.PRIMER,
    steps.PRIMER,
    trouble.JUDGING,
    commitments.DECIDING,
    reflection.INSIGHT_PRIMER,
)
# The server sends a prompt to the cache slot that starts most like it, so a first word claims a slot.
FAMILIES = tuple(
    Prompt(word, ("Count to nine.",)) for word in (RARE, *(each.system.split()[0] for each in _FREQUENT))
)
