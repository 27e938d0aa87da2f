"""What the visitor does comes back to them: confrontations, thanks, advice and a room."""

from dataclasses import replace

import pytest

from game.behaviours.wants.quests import HELPED
from game.mind import opinions, standings
from game.mind.reflection import resolves
from game.plots.favours import needs
from game.world.commands import Approach, Arrive, SetState
from game.world.events import VISITOR
from tests.towns import resident
from tests.village import ANN, BO, CY, Village

SCRIPT = {"slant": "Bad", "resolve": "Likely", "judge": "Fire"}


def staying(*cast, **script):
    village = Village(*cast, start="10:00", script=SCRIPT | script)
    village.do(Arrive("Robin", tile=(3, 7)))
    return village


def until_said(village, who, verb, hours=10):
    for _ in range(hours * 60):
        if lines := [line for line in village.said(who, verb) if line.listener == VISITOR]:
            return lines[-1]
        village.wait(minutes=1)
    pytest.fail(f"{who} never came to {verb}")


@pytest.fixture
def slandered():
    """Bo has heard from his brother what the visitor said of him, and has come to have it out."""
    village = staying(BO, CY)
    village.tell("Cy", "Bo is a thief.")
    assert "Cy told me" in until_said(village, "Bo", "confront").text
    return village


def test_someone_who_is_lied_about_comes_to_find_the_liar(slandered):
    assert slandered.mind("Bo").warmth(VISITOR) < 0 and slandered.mind("Bo").place == "Mill Park"


def test_owning_up_and_taking_it_back_mends_it(slandered):
    assert "tell Cy" in slandered.tell("Bo", "Yes, I made it up.", "admit").text
    slandered.tell("Cy", "What I said of Bo was not true.", "admit")
    until_said(slandered, "Bo", "praise")
    assert not opinions.grudges(slandered.mind("Bo"), VISITOR)


@pytest.mark.parametrize(("answer", "verb"), [("Likely", "believe"), ("Unlikely", "disbelieve")])
def test_a_denial_that_is_believed_turns_them_on_whoever_told_them(slandered, answer, verb):
    slandered.script["respond"] = answer
    assert slandered.tell("Bo", "I never said that.", "disown").verb == verb
    assert ("lie" in slandered.causes("Bo", "Cy")) == (verb == "believe")
    assert bool(opinions.grudges(slandered.mind("Bo"), VISITOR)) == (verb == "disbelieve")


@pytest.fixture
def burnt():
    village = staying(ANN, BO)
    village.do(SetState("Corner Cafe:kitchen:stove", "on fire", "fire"))
    village.wait(hours=1)
    village.do(Approach("Ann Lee"))
    assert "stove" in until_said(village, "Ann", "suspect").text
    return village


def test_a_fire_in_her_own_place_upsets_her(burnt):
    assert burnt.happened("mood", "Ann")[0].text == "upset"


def test_owning_up_to_a_fire_angers_her_until_it_is_paid_for(burnt):
    assert "8 coins" in burnt.tell("Ann", "It was me. I set your stove on fire.", "admit").text
    ann = burnt.mind("Ann")
    assert ann.warmth(VISITOR) < -0.25
    assert any(each.about == VISITOR and "stove" in each.gist for each in burnt.remembered("Ann"))
    burnt.tell("Ann", "Here are 8 coins.", "give")
    assert burnt.said("Ann", "forgive") and ann.warmth(VISITOR) > 0


def test_owning_up_after_a_denial_is_worse(burnt):
    assert burnt.tell("Ann", "It wasn't me.", "disown").verb == "believe"
    burnt.tell("Ann", "All right, it was me.", "admit")
    assert {"lie", "damage"} <= set(burnt.causes("Ann", VISITOR))


def test_with_nothing_to_own_up_to_it_is_only_news():
    village = staying(BO, understand="Own")
    village.tell("Bo", "It was me who ate the last pie.", verb="")
    assert village.said(VISITOR, "tell") and not village.causes("Bo", VISITOR)


def test_a_good_word_gets_back_and_is_thanked_for():
    village = staying(BO, CY, slant="Good")
    village.tell("Cy", "Bo is a wonderful man.")
    assert "what you said about me" in until_said(village, "Bo", "praise").text


@pytest.mark.parametrize(("answer", "goes"), [("accept", True), ("decline", False)])
def test_the_visitors_advice_sways_a_step_and_they_hear_how_it_went(answer, goes):
    village = Village(BO, CY, start="10:00", script={"respond": "Likely"})
    village.do(Arrive("Robin", tile=(3, 7), stays=True))
    bo = village.mind("Bo")
    opinions.meet_visitor(bo)
    opinions.feel(bo, VISITOR, HELPED)
    opinions.feel(bo, "Cy Diaz", opinions.GUILT)
    resolves.think_of(bo, "Cy Diaz")
    assert "say sorry to Cy" in until_said(village, "Bo", "consult").text
    village.tell("Bo", "Hm.", answer)
    assert bool(village.intended("Bo", "apologise")) == goes
    if goes:
        assert "went well" in until_said(village, "Bo", "report").text


def test_a_friend_says_so_and_the_visitor_can_say_it_back():
    village = staying(
        BO, resolve=lambda question: "Likely" if question.query.verb == "befriend" else "Unlikely"
    )
    opinions.meet_visitor(bo := village.mind("Bo"))
    for _ in range(3):
        opinions.feel(bo, VISITOR, HELPED)
    until_said(village, "Bo", "befriend", hours=14)
    village.tell("Bo", "And you are mine.", "accept")
    assert standings.standing(bo, VISITOR) == "friends"


def test_a_request_comes_of_a_real_want_and_brings_a_helper():
    village = staying(replace(BO, wants=("I want to mend my boat.",)), replace(CY, home="Rose Cottage"))
    (favour,) = [favour for _, favour in needs.of(village.mind("Bo")) if favour.tasks[0].kind == "recruit"]
    assert (favour.tasks[0].person, favour.tasks[0].say) == (
        "Cy Diaz",
        "Bo Diaz could use your help to mend their boat.",
    )


def test_the_visitor_is_not_sent_for_a_helper_who_is_in_the_room():
    village = staying(replace(BO, wants=("I want to mend my boat.",)), CY)
    assert not [favour for _, favour in needs.of(village.mind("Bo")) if favour.tasks[0].kind == "recruit"]


def test_the_visitor_starts_on_a_seat_and_is_offered_a_room_once_enough_people_like_them():
    cast = [resident(name, "Ivy House") for name in ("Bo Diaz", "Cy Diaz", "Di Roy")]
    village = Village(*cast, start="10:00")
    village.do(Arrive("Robin", stays=True))
    assert village.happened("lodge")[-1].object == "Ivy House:table"
    for mind in village.sim.minds.values():
        assert not village.intended("", "lodge")
        opinions.know_of(mind, VISITOR)
        opinions.feel(mind, VISITOR, HELPED)
        village.wait(minutes=1)
    village.wait(hours=8)
    assert village.happened("lodge")[-1].object == "Rose Cottage:bed"
