"""Reflection and planning each bring about something that is lost without them."""

import pytest

from game.mind.tuning import Tuning
from game.world.commands import SetState
from tests.village import ANN, BO, CY, Village, at, only

STAY_IN = {"plan": " read at home", "resolve": "Unlikely"}


@pytest.mark.parametrize("reflection", [True, False])
def test_an_insight_moves_an_opinion_and_starts_a_deed_that_leads_back_to_its_evidence(reflection):
    script = {"insight": " does not respect my garden.", "impression": "Bad", "resolve": only("confront")}
    village = Village(ANN, BO, script=script, tuning=Tuning(reflection=reflection))
    village.whisper("Bo", "Ann trampled your roses.", "wronged")
    village.until(at("13:00"))
    assert village.causes("Bo", "Ann")[:2] == ["wronged", "insight"][: 1 + reflection]
    assert len(village.intended("Bo", "confront")) == len(village.said("Bo", "confront")) == reflection
    for resolve in village.intended("Bo", "confront"):
        insight = village.memories[resolve.memory]
        assert insight.kind == "reflection" and "respect my garden" in insight.text
        assert "Ann trampled my roses." in [village.memories[each].text for each in insight.evidence]
        assert village.said("Bo", "confront")[0].intention == resolve.id
        change = next(each for each in village.happened("bond") if each.cause == "insight")
        assert change.memory == insight.id


@pytest.mark.parametrize("observation", [True, False])
def test_only_someone_who_observes_notices_a_fire(observation):
    village = Village(CY, script=STAY_IN, tuning=Tuning(observation=observation))
    village.do(SetState("Ivy House:stove", "on fire"))
    village.wait(minutes=20)
    assert len(village.happened("alarm")) == observation


@pytest.mark.parametrize("planning", [True, False])
def test_only_someone_who_plans_goes_looking_for_a_person(planning):
    village = Village(ANN, BO, script=STAY_IN, tuning=Tuning(planning=planning))
    village.whisper("Bo", "You must tell Ann that the roof leaks.", "tell")
    village.until(at("10:00", 15))
    assert any("roof leaks" in line.text for line in village.said("Bo", "tell")) == planning
    assert village.results("Bo", "tell") == ["done" if planning else "dropped"]


@pytest.mark.parametrize("planning", [True, False])
@pytest.mark.parametrize(
    ("thought", "aim", "doing"),
    [("You are running for mayor.", "campaign", "canvass"), ("You will learn the cello.", "pursue", "cello")],
)
def test_only_someone_who_plans_makes_time_for_a_project(planning, thought, aim, doing):
    village = Village(CY, script=STAY_IN, tuning=Tuning(planning=planning))
    village.whisper("Cy", thought, aim)
    village.until(at("15:00"))
    assert any(doing in act.text for act in village.happened("act")) == planning


@pytest.mark.parametrize("planning", [True, False])
def test_only_someone_who_plans_acts_on_having_quit(planning):
    village = Village(ANN, start="07:00", script=STAY_IN, tuning=Tuning(planning=planning))
    village.whisper("Ann", "You have quit your job.", "quit")
    village.until(at("10:00"))
    assert village.sim.world.is_in("Ann Lee", "Corner Cafe") != planning
