"""Whole days with no model: norms hold, nobody is stuck, and everyone lives a life."""

from itertools import pairwise, product

import pytest
from game.sim.runner import Runner
from game.sim.simulation import Simulation
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from game.content.load import load
from game.lab.audit import audit
from game.lab.gatherings import gatherings
from game.lab.stories import stories
from game.lab.wording import when
from game.llm.embedding import HashedWords
from game.llm.queue import QuestionQueue
from game.sim.records import Page
from game.world.clock import DAY, HOUR
from game.world.town import building
from tests.towns import generate

ANYWHERE = None


def live(content, hours, **options):
    sim = Simulation.start(content, HashedWords(), **options)
    runner, history = Runner(sim, QuestionQueue(None)), Page(sim.tick + hours * HOUR)
    runner.readers += [
        lambda page: history.events.extend(page.events),
        lambda page: history.memories.extend(page.memories),
    ]
    runner.run_until(history.tick)
    return history


def stalls(content, history):
    """Each hour in which someone who was awake began no act, walked nowhere and said nothing."""
    signs = {name: [(content.scenario.start, "nothing")] for name in content.cast}
    for event in history.events:
        if event.kind in ("act", "move", "say") and event.who in signs:
            signs[event.who].append((event.tick, event.details.get("use", event.kind)))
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
        if act.kind == "act" and (act.tick > start + HOUR or act.details["use"] != "sleeping"):
            day = (act.tick - start) // DAY
            done |= {(act.who, day, act.details["use"], place) for place in (building(act.place), ANYWHERE)}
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


def test_with_norms_off_the_audit_finds_violations():
    history = live(load(scenario="valentine"), 4, norms=False)
    assert audit(history.events)
    assert refusals(history) == []


@settings(max_examples=5, derandomize=True, deadline=None, phases=[Phase.generate])
@given(residents=st.integers(2, 12), seed=st.integers(0, 10_000))
def test_a_day_in_any_town_is_lawful_and_lived(residents, seed):
    content = generate(residents, seed)
    history = live(content, 24, seed=seed)
    assert audit(history.events) == []
    assert stalls(content, history) == []
    assert neglects(content, history) == []


def test_in_a_crowded_generated_town_it_is_the_norms_that_keep_order():
    content = generate(16, seed=1)
    assert refusals(live(content, 4))
    assert audit(live(content, 4, norms=False).events)
