import pytest

from game.store.codec import EVENTS
from game.store.migrations.stored import dump
from game.store.records.frames import Damaged
from game.world.events import VISITOR, Intended, Moved, Outcome, Planned, PlannedBlock

TERMS = {"start": 100, "end": 200, "host": "Bo", "story": 7}
PARTY = {"who": "Ann", "place": "Cafe", "text": "a party"}


def record(id, tick, kind, who="Ann", place="Cafe", text="a party", **details):
    shared = {"who": who, "place": place, "object": "", "to": [], "text": text}
    return {"id": id, "tick": tick, "kind": kind, **shared, "details": details}


def read(*frames):
    return EVENTS.decode(*map(dump, frames))


def test_events_come_back_as_they_were_written():
    events = [
        Moved("Ann", path=((1, 2), (1, 3))),
        Planned("Ann", blocks=(PlannedBlock(1, 2, "read", "Cafe"),)),
        Intended(**PARTY, verb="attend", **TERMS),
    ]
    assert EVENTS.decode(EVENTS.encode(events)) == events


def test_a_promise_of_format_1_is_an_intention_which_its_withdrawal_ends():
    promise = record(1, 5, "promise", **TERMS)
    withdrawal = record(2, 9, "withdraw", **TERMS, reason="ill", source=8)
    same = {**PARTY, **TERMS, "verb": "attend"}
    assert read([promise], [withdrawal]) == [
        Intended(id=1, tick=5, **same),
        Outcome(id=2, tick=9, **same, result="dropped", intention=1, reason="ill", source=8),
    ]


def test_an_echo_is_folded_in_and_a_later_outcome_has_its_terms():
    intend = record(1, 5, "intend", verb="attend", start=100, memory=3)
    outcome = record(3, 200, "outcome", place="", verb="attend", result="done", intention=1)
    same = {**PARTY, **TERMS, "verb": "attend"}
    assert read([intend, record(2, 5, "promise", **TERMS)], [outcome]) == [
        Intended(id=1, tick=5, **same, memory=3),
        Outcome(id=3, tick=200, **same, result="done", intention=1),
    ]


def test_a_line_of_format_1_is_given_a_verb():
    lines = [record(1, 5, "say", talk=1, move="pass on"), record(2, 6, "say", VISITOR, text="Who?", talk=1)]
    assert [line.verb for line in read(lines)] == ["gossip", "ask"]


@pytest.mark.parametrize("stored", [record(1, 5, "dance"), record(1, 5, "move"), {"id": 1}, 3])
def test_a_record_that_is_no_event_is_damage(stored):
    with pytest.raises(Damaged):
        read([stored])
