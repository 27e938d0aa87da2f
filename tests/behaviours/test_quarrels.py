"""Insults, those who see them, moods and apologies."""

from dataclasses import replace

import pytest

from game.behaviours.compliments import PRAISE
from game.mind.tuning import Tuning
from game.world.events import VISITOR
from tests.village import ANN, BO, COFFEE, CY, Village, at


@pytest.mark.parametrize(("answer", "verb"), [("Likely", "retort"), ("Unlikely", "bristle")])
def test_an_insult_hurts_and_is_answered_by_choice(answer, verb):
    village = Village(CY, script={"respond": answer})
    assert village.tell("Cy", "You old fraud.", "insult").verb == verb
    assert village.mind("Cy").warmth(VISITOR) < -0.2
    assert village.tell("Cy", "Follow me.", "follow").verb == "decline"


@pytest.mark.parametrize(
    ("verb", "times", "mood"), [("insult", 1, "hurt"), ("give", 1, "cheerful"), ("flirt", 2, "smitten")]
)
def test_a_mood_comes_of_what_happens_and_wears_off(verb, times, mood):
    village = Village(CY, script={"respond": "Likely", "gift": "Likely", "resolve": "Unlikely"})
    for _ in range(times):
        village.tell("Cy", "Five coins, just for you.", verb)
    assert village.happened("mood")[-1].text == village.mind("Cy").relationships.mood == mood
    village.until(at("12:00", 14))
    assert village.happened("mood")[-1].text == "calm"


def test_flattery_wears_out():
    village = Village(CY)
    for _ in range(8):
        village.tell("Cy", "What a fine marrow.", "praise")
    gains = [reason.liking for reason in village.mind("Cy").bonds[VISITOR].of(PRAISE.feeling)]
    assert gains == sorted(gains, reverse=True) and gains[-1] < gains[0] / 4


@pytest.mark.parametrize(("answer", "verb"), [("Likely", "forgive"), ("Unlikely", "rebuff")])
def test_an_apology_mends_only_if_it_is_accepted(answer, verb):
    village = Village(CY, script={"respond": answer})
    village.tell("Cy", "You old fraud.", "insult")
    hurt = village.mind("Cy").warmth(VISITOR)
    assert village.tell("Cy", "I am sorry.", "apologise").verb == verb
    assert (village.mind("Cy").warmth(VISITOR) > hurt + 0.2) == (verb == "forgive")


@pytest.mark.parametrize(("answer", "verb"), [("Likely", "forgive"), ("Unlikely", "rebuff")])
def test_a_resident_goes_to_make_peace_and_feels_the_answer(answer, verb):
    bo = replace(BO, knows={"Ann Lee": "my rival"})
    village = Village(replace(ANN, knows={"Bo Diaz": "my rival"}), bo, script={"respond": answer})
    village.whisper("Bo", "You should say sorry to Ann.", "apologise")
    village.until(at("11:00"))
    assert village.results("Bo", "apologise") == ["done"] and village.said("Ann", verb)
    assert village.causes("Bo", "Ann") == [verb]


@pytest.mark.parametrize("observation", [True, False])
def test_an_onlooker_thinks_less_of_someone_who_insults_a_friend(observation):
    village = Village(ANN, replace(BO, routine=COFFEE), tuning=Tuning(observation=observation))
    village.until(at("10:30"))
    village.tell("Ann", "Hello.", "chat")
    village.tell("Bo", "You old fraud.", "insult")
    assert village.causes("Ann", VISITOR) == ["witness"] * observation
    seen = [each.gist for each in village.remembered("Ann", "observation") if "insulted" in each.text]
    assert seen == ["Visitor insulted Bo Diaz at Corner Cafe."] * observation
