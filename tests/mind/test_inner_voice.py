"""A whisper changes what someone does, for days if need be."""

from dataclasses import replace

import pytest

from game.mind.tuning import Tuning
from game.world.commands import Whisper
from tests.village import ANN, BO, COFFEE, CY, Village, at

COLLEAGUE = replace(BO, work="Corner Cafe")
STAY_IN = {"plan": " read at home", "resolve": "Unlikely"}


def days_at(village, who, doing):
    acts = (act for act in village.happened("act", who) if doing(act))
    return sorted({13 + (act.tick - at("00:00")) // (at("00:00", 14) - at("00:00")) for act in acts})


def in_the_cafe(act):
    return act.place.startswith("Corner Cafe")


def test_someone_who_quits_stays_away_until_they_think_better_of_it():
    village = Village(ANN, start="07:00", script=STAY_IN)
    village.whisper("Ann", "You have quit your job.", "quit")
    village.until(at("07:00", 15))
    village.whisper("Ann", "You will take your old job back.", "resume")
    village.until(at("11:00", 15))
    assert days_at(village, "Ann", in_the_cafe) == [15]
    (outcome,) = village.with_verb("outcome", "Ann", "quit")
    assert (outcome.result, outcome.reason) == ("dropped", "I thought better of it")


def test_someone_who_quits_in_mid_shift_walks_out():
    village = Village(ANN, script=STAY_IN)
    village.until(at("10:00"))
    village.whisper("Ann", "You have quit your job.", "quit")
    village.wait(minutes=30)
    assert not village.sim.world.is_in("Ann Lee", "Corner Cafe")


def test_someone_with_no_job_cannot_quit():
    village = Village(BO)
    village.whisper("Bo", "You have quit your job.", "quit")
    assert not village.intended("Bo", "quit")


@pytest.mark.parametrize(("observation", "noticed"), [(True, 1), (False, 0)])
def test_a_colleague_notices_only_once_that_someone_who_has_quit_is_absent(observation, noticed):
    village = Village(ANN, COLLEAGUE, start="07:00", script=STAY_IN, tuning=Tuning(observation=observation))
    village.whisper("Ann", "You have quit your job.", "quit")
    village.until(at("13:00", 14))
    notices = [(each.who, each.to, each.cause) for each in village.happened("notice")]
    assert notices == [("Bo Diaz", ("Ann Lee",), "absent")] * noticed


def test_nobody_is_missed_who_is_still_on_their_way_as_the_story_starts():
    village = Village(ANN, COLLEAGUE, start="09:00", script=STAY_IN)
    village.wait(minutes=20)
    assert not village.happened("notice")


@pytest.mark.parametrize(("days_off", "days"), [((), [17, 18, 19, 20]), ((5, 6), [17, 20])])
def test_a_weekend_is_spent_away_from_work_and_is_no_absence(days_off, days):
    village = Village(replace(ANN, days_off=days_off), COLLEAGUE, start="07:00", day=17, script=STAY_IN)
    village.until(at("10:00", 20))
    assert days_at(village, "Ann", lambda act: in_the_cafe(act) and act.use == "working") == days
    assert not village.happened("notice")


def test_a_candidate_tells_the_family_and_canvasses_every_day():
    village = Village(ANN, replace(BO, routine=COFFEE), CY, script={"respond": "Likely", **STAY_IN})
    village.whisper("Bo", "You are running for mayor.", "campaign")
    village.until(at("20:00", 14))
    told = next(line for line in village.happened("say", "Bo") if "mayor" in line.text)
    assert told.listener == "Cy Diaz" and village.results("Bo", "tell") == ["done"]
    assert days_at(village, "Bo", lambda act: "canvass" in act.text) == [13, 14]
    assert [line.listener for line in village.said("Bo", "canvass")] == ["Ann Lee"]
    assert village.said("Ann", "support") and "support" in village.causes("Bo", "Ann")


@pytest.mark.parametrize("pursuit", ["learn the cello", None], ids=["worded", "no model"])
def test_a_pursuit_is_given_time_every_day(pursuit):
    village = Village(CY, script={"pursuit": pursuit, **STAY_IN})
    village.whisper("Cy", "You have decided to learn the cello.", "pursue")
    village.until(at("20:00", 15))
    assert [each.text for each in village.intended("Cy", "pursue")] == ["learn the cello"]
    assert days_at(village, "Cy", lambda act: "cello" in act.text) == [13, 14, 15]


@pytest.mark.parametrize(("planning", "days"), [(True, {16}), (False, {13, 14, 16})])
def test_avoiding_someone_breaks_a_routine_for_a_while(planning, days):
    bo = replace(BO, routine=COFFEE)
    village = Village(ANN, bo, script=STAY_IN, tuning=Tuning(planning=planning))
    village.until(at("09:20"))
    village.whisper("Bo", "You will stay away from Ann.", "avoid")
    village.until(at("12:00", 16))
    assert set(days_at(village, "Bo", in_the_cafe)) - {15} == days  # on the 15th it runs out
    assert village.results("Bo", "avoid") == ["done"]


@pytest.mark.parametrize(
    ("thought", "verb"),
    [
        ("You have quit your job.", "quit"),
        ("You will run for office and win their votes.", "campaign"),
        ("You must tell Bo that you love him.", "confess"),
        ("You should say sorry to Bo.", "apologise"),
        ("The river is high.", "spread"),
    ],
)
def test_with_no_model_the_nearest_example_decides(thought, verb):
    village = Village(ANN, BO)
    village.do(Whisper("Ann Lee", thought))
    village.wait(minutes=1)
    assert village.happened("intend", "Ann")[-1].verb == verb
