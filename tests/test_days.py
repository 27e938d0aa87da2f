"""Whole days with no model: norms hold, nobody is stuck, and everyone lives a life."""

from dataclasses import replace
from itertools import pairwise, product

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from game.content.loading.load import load
from game.lab.measures.audit import audit
from game.lab.measures.gatherings import gatherings
from game.lab.measures.stories import stories
from game.narration.wording import when
from game.world.clock import DAY, HOUR
from game.world.commands import Happening, SetRules
from game.world.events import Acted
from game.world.town import building
from tests.towns import generate, live, rules

ANYWHERE = None


def stalls(content, history):
    """Each hour in which someone who was awake began no act, walked nowhere and said nothing."""
    signs = {name: [(content.scenario.start, "nothing")] for name in content.cast}
    for event in history.events:
        if event.kind in ("act", "move", "say") and event.who in signs:
            signs[event.who].append((event.tick, event.use if isinstance(event, Acted) else event.kind))
    return [
        f"{name}, from {when(since)} to {when(until)}: {what}"
        for name, seen in signs.items()
        for (since, what), (until, _) in pairwise([*seen, (history.tick, "")])
        if until - since > HOUR and what != "sleeping"
    ]


def neglects(content, history):
    """What someone left undone in each 24 hours. These runs hold no weekend."""
    start, done = content.scenario.start, set()
    for act in history.events:
        # Being in bed when the run begins is not that day's sleep.
        if act.kind == "act" and (act.tick > start + HOUR or act.use != "sleeping"):
            day = (act.tick - start) // DAY
            done |= {(act.who, day, act.use, place) for place in (building(act.place), ANYWHERE)}
    missed = []
    for name, persona in content.cast.items():
        needs = {"eating": ANYWHERE, "washing": ANYWHERE, "sleeping": building(persona.home)}
        needs |= {"working": building(persona.work)} if persona.work else {}
        for day, (use, place) in product(range((history.tick - start) // DAY), needs.items()):
            if (name, day, use, place) not in done:
                missed.append(f"{name}, on day {day + 1}: no {use}")
    return missed


def refusals(history):
    return [event for event in history.events if event.kind == "refuse"]


@pytest.fixture(scope="module")
def two_days():
    content = load(scenario="valentine")
    return content, live(content, 48)


def test_a_small_party_gathers():
    history = live(load(scenario="small-party"), 38)
    held = gatherings(history.events, stories(history.events, history.memories), history.tick)
    party = next(each for each in held if each.host == "Isabella Rodriguez")
    assert len(party.came) >= 3


def test_norms_turn_people_away_and_none_is_broken(two_days):
    content, history = two_days
    assert len(content.cast) == 25
    assert refusals(history)
    assert audit(history.events) == []


def test_nobody_goes_an_hour_without_progress(two_days):
    assert stalls(*two_days) == []


def test_everyone_eats_washes_works_and_sleeps_at_home_each_day(two_days):
    assert neglects(*two_days) == []


@settings(max_examples=4, derandomize=True, deadline=None, phases=[Phase.generate])
@given(residents=st.integers(2, 10), seed=st.integers(0, 10_000))
def test_a_day_in_any_town_is_lawful_and_lived(residents, seed):
    content = generate(residents, seed)
    history = live(content, 24, seed=seed)
    assert audit(history.events) == []
    assert stalls(content, history) == []
    assert neglects(content, history) == []


def test_with_norms_off_nobody_is_refused_and_the_audit_finds_violations():
    content = generate(16, seed=1)
    assert refusals(live(content, 4))
    lawless = live(content, 4, norms=False)
    assert audit(lawless.events)
    assert refusals(lawless) == []


@settings(max_examples=3, derandomize=True, deadline=None, phases=[Phase.generate])
@given(seed=st.integers(0, 10_000), data=st.data())
def test_rules_that_change_under_peoples_feet_trap_nobody(seed, data):
    content = generate(6, seed)
    start, homes = content.scenario.start, {building(each.home) for each in content.cast.values()}
    venues = st.sampled_from([place for place in content.town.places if building(place) not in homes])
    tighter = [rules(open="03:00-04:00"), rules(capacity=1), rules(private=True), rules(forbids=["sit"])]
    changes = st.builds(SetRules, venues, st.sampled_from(tighter))
    times = st.integers(start + 2 * HOUR, start + 11 * HOUR)
    happenings = data.draw(st.lists(st.builds(Happening, times, changes), min_size=12, max_size=12))
    history = live(replace(content, scenario=replace(content.scenario, happenings=tuple(happenings))), 12)
    assert audit(history.events) == []
    assert stalls(content, history) == []
