"""Events for tests that write a history themselves."""

from game.world import events
from game.world.events import KINDS, Intended, Outcome

# What a test need not spell out.
_USUAL = {
    events.Arrived: {"role": ""},
    events.BondChanged: {"warmth": 0.0, "trust": 0.0, "attraction": 0.0, "reason": "", "new": False},
    events.CaseOpened: {"start": 0, "end": 0, "until": 0},
    events.Noticed: {"cause": "witness", "memory": 0},
    events.RulesPosted: {"open": None, "capacity": None, "private": False, "forbids": (), "members": ()},
    events.Said: {"talk": 0},
    events.Voted: {"reason": ""},
    events.Whispered: {"story": 0},
}
# The event for each answer to an invitation.
RSVPS = {
    "promise": (Intended.kind, {"verb": "attend"}),
    "decline": (Outcome.kind, {"verb": "attend", "result": "refused"}),
    "withdraw": (Outcome.kind, {"verb": "attend", "result": "dropped"}),
}


def make(id, tick, kind, *shared, **fields):
    return KINDS[kind](*shared, id=id, tick=tick, **_USUAL.get(KINDS[kind], {}) | fields)
