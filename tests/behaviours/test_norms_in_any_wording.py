"""Bans go by meaning, leaving is always possible, and queues are fair."""

from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.lab.measures.audit import audit
from game.mind.persona import Habit
from game.world.clock import DAY, HOUR
from game.world.commands import SetRules, SetState
from tests.towns import draw, generate, resident, rules
from tests.village import LEGEND, PICTURE, RULES, Village

STAY_IN = {"plan": " read at home", "resolve": "Unlikely"}
BANNED = {
    "have soup": "Eating",
    "take a nap": "Sleeping",
    "have a beer": "Drinking",
    "have a cigarette": "Tobacco",
}
STRICT = draw(
    PICTURE, RULES | {"Mill Park": rules(forbids=["eating", "sleeping", "drinking", "smoking"])}, **LEGEND
)
# The cafe, and the den behind it, can be reached only through the hall.
NESTED = """
    #######.#######
    #Aaaa#..#dddDd#
    #aaaa#..###d###
    ##a###..#ccccC#
    ........###c###
    ........#hhhhH#
    ........###h###
    @..............
"""
PLACES = {
    "a": "Flat",
    "A": "Flat:bed",
    "h": "Hall",
    "H": "Hall:bench",
    "c": "Cafe",
    "C": "Cafe:table",
    "d": "Cafe:den",
    "D": "Cafe:den:sofa",
}


def regular(text, place, name="Di Roy", home="Ivy House", hours=(10, 11)):
    return resident(name, home, routine=(Habit(hours[0] * HOUR, text, hours[1] * HOUR, place),))


@pytest.mark.parametrize(("text", "label"), BANNED.items())
def test_a_banned_activity_is_not_done_whatever_its_first_word(text, label):
    village = Village(regular(text, "Mill Park"), town=STRICT, script=STAY_IN | {"activity": label})
    village.wait(hours=3)
    assert not any(
        text.split()[-1] in act.text for act in village.happened("act") if act.place == "Mill Park"
    )
    assert not audit(village.events)


@pytest.mark.parametrize("text", BANNED)
def test_the_audit_finds_it_with_norms_off(text):
    village = Village(regular(text, "Mill Park"), town=STRICT, script=STAY_IN, start="06:00")
    village.sim.world.state.enforced = False
    village.do(SetRules("Mill Park", STRICT.places["Mill Park"].rules))
    village.until(village.sim.tick + DAY + 5 * HOUR)
    assert {each.norm for each in audit(village.events)} == {"forbidden"}


def test_an_innocent_activity_is_allowed_and_properly_spelt():
    village = Village(regular("eavesdrop", "Mill Park"), town=STRICT, script=STAY_IN | {"activity": "Other"})
    village.wait(hours=2)
    assert "eavesdropping" in [act.use for act in village.happened("act")]


def test_a_customer_can_leave_through_a_place_that_has_closed():
    town = draw(NESTED, {"Hall": rules(open="10:00-12:00"), "Flat": rules(private=True)}, **PLACES)
    guest = regular("read", "Cafe", home="Flat", hours=(11, 14))
    village = Village(
        replace(guest, routine=(Habit(10 * HOUR + HOUR // 2, "read", 14 * HOUR, "Cafe"),)),
        town=town,
        script=STAY_IN,
    )
    village.wait(hours=4)
    assert village.sim.world.is_in("Di Roy", "Cafe")
    village.wait(hours=2)
    assert village.sim.world.is_in("Di Roy", "Flat")
    assert len(village.happened("usher")) == 1 and not audit(village.events)


def test_fifteen_people_with_one_bathroom_all_wash():
    town = draw(PICTURE, RULES | {"Ivy House:bathroom": rules(capacity=1)}, **LEGEND)
    village = Village(
        *(resident(f"Lodger{n} Roy", "Ivy House") for n in range(15)),
        town=town,
        start="06:00",
        script=STAY_IN,
    )
    village.wait(hours=9)
    assert len({act.who for act in village.happened("act") if act.use == "washing"}) == 15


HOURS = st.sampled_from([None, "10:00-12:00", "08:00-11:00", "11:00-20:00"])
CHANGES = st.lists(
    st.tuples(st.integers(1, 90), st.sampled_from(sorted(PLACES.values())), HOURS, st.booleans()), max_size=6
)


@settings(max_examples=15, deadline=None, derandomize=True)
@given(HOURS, HOURS, HOURS, CHANGES)
def test_with_nested_closings_fires_and_new_rules_nobody_offends_or_is_stuck(hall, cafe, den, changes):
    hours = {"Hall": hall, "Cafe": cafe, "Cafe:den": den}
    town = draw(NESTED, {place: rules(open=when) for place, when in hours.items() if when}, **PLACES)
    cast = [
        regular("read", place, f"{name} Roy", "Flat", (10, 13))
        for name, place in (("Al", "Cafe"), ("Bea", "Cafe:den"), ("Cal", "Hall"))
    ]
    village = Village(*cast, town=town, script=STAY_IN | {"judge": "Fire"}, start="09:30")
    for minutes, target, when, private in changes:
        village.wait(minutes=minutes)
        if target in town.things:
            village.do(SetState(target, "on fire"))
        elif target != "Flat":
            village.do(
                SetRules(target, rules(open=when, private=private) if when else rules(private=private))
            )
    village.wait(hours=5)
    world = village.sim.world
    assert not audit(village.events)
    assert not any(each.nature.urgent for each in world.state.conditions.values())
    for name in village.sim.minds:
        acts = [each.tick for each in village.happened("act", name) if each.use != "waiting"]
        assert not world.is_trapped(world.bodies[name]) or world.bodies[name].use == "fixing"
        assert len(village.happened("usher", name)) < 10
        assert max(later - earlier for earlier, later in pairwise([*acts, village.sim.tick])) <= HOUR


@settings(max_examples=6, deadline=None, derandomize=True)
@given(st.integers(0, 99), st.data())
def test_the_same_holds_in_generated_towns(seed, data):
    content = generate(5, seed)
    town = content.town
    public = sorted(place for place in town.places if not town.places[place.partition(":")[0]].rules.private)
    village = Village(*content.cast.values(), town=town, script={"judge": "Fire"}, start="11:00", seed=seed)
    for _ in range(4):
        village.wait(minutes=data.draw(st.integers(1, 45)))
        village.do(SetState(data.draw(st.sampled_from(sorted(town.things))), "on fire"))
        village.do(SetRules(data.draw(st.sampled_from(public)), rules(open=data.draw(HOURS.filter(bool)))))
    village.wait(hours=4)
    assert not audit(village.events)
    assert not any(each.nature.urgent for each in village.sim.world.state.conditions.values())
    for name in village.sim.minds:
        acts = [each.tick for each in village.happened("act", name) if each.use != "waiting"]
        assert max(later - earlier for earlier, later in pairwise([*acts, village.sim.tick])) <= HOUR
