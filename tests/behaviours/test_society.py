"""Wants, happenings and lasting ties."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from game.behaviours.compliments import PRAISE
from game.behaviours.friendship import MEETINGS
from game.behaviours.gatherings.attending import DATE
from game.behaviours.happenings import Fortunes
from game.behaviours.quarrels import APOLOGISE, INSULT
from game.behaviours.romance import DATES, IN_LOVE
from game.dialogue.calls import call_on
from game.lab.chronicle import chronicle
from game.lab.measures.stories import stories
from game.mind import opinions, standings
from game.mind.importance import remember
from game.world.clock import DAY, HOUR
from game.world.commands import Arrive, Happening, SetRules, SetState
from game.world.events import VISITOR, Happened
from tests.towns import resident, rules
from tests.village import ANN, BO, COFFEE, CY, Village, at, needs_runtime, only

BROTHERS = (replace(BO, memories=()), replace(CY, memories=()))


@pytest.fixture(scope="module")
def housemates():
    """Four with nothing in their files, for two weeks."""
    names = ("Ann Lee", "Bo Diaz", "Cy Diaz", "Di Roy")
    cast = [
        resident(name, "Ivy House", knows={other: "my housemate" for other in names if other != name})
        for name in names
    ]
    village = Village(*cast)
    village.wait(hours=14 * 24)
    return village


def told(village):
    return village.said("", "tell", "gossip", "complain", "revisit", "wish")


def test_new_things_happen_to_people_with_empty_files(housemates):
    first, second = (
        {line.fact for line in told(housemates) if (line.tick > at("09:00", 20)) == late}
        for late in (False, True)
    )
    assert len(second - first) >= 5
    assert any(tale.end < at("09:00", 23) for tale in chronicle(housemates.events))


def test_routine_is_not_news_and_nobody_says_a_thing_three_times(housemates):
    assert not any("relaxing" in line.fact for line in told(housemates))
    assert max(Counter((line.who, line.listener, line.fact) for line in told(housemates)).values()) < 3


def test_news_ages(housemates):
    happened = {each.story: each.tick for each in housemates.happened("happening")}
    ages = [line.tick - happened[line.story] for line in told(housemates) if line.story in happened]
    assert ages and max(ages) < 4 * DAY


def test_someone_with_only_an_about_comes_to_want_one_thing_after_another(housemates):
    results = [each.result for each in housemates.happened("want", "Di")]
    assert results[0] == results[2] == "begun" and results[1] in ("met", "abandoned")


def test_bad_luck_gets_sympathy_and_good_luck_does_not(housemates):
    lines, fortunes = housemates.happened("say"), housemates.sim.state(Fortunes)
    pairs = {
        (fortunes.of(news.story), answer.verb)
        for news, answer in pairwise(sorted(lines, key=lambda line: line.talk))
    }
    assert {(-1, "console"), (1, "congratulate")} <= pairs and pairs.isdisjoint(
        {(1, "console"), (-1, "congratulate")}
    )


def test_someone_asks_later_after_a_wish_and_only_once(housemates):
    asked = housemates.said("", "ask")
    assert asked and len({(line.who, line.memories[-1]) for line in asked}) == len(asked)
    assert all(line.tick - housemates.memories[line.memories[-1]].tick >= DAY for line in asked)


def test_whoever_asks_after_a_want_that_is_stuck_offers_a_hand():
    bo = replace(BO, memories=(), wants=("I want to fly a kite.",), knows={"Cy Diaz": "my lodger"})
    village = Village(bo, replace(CY, knows={"Bo Diaz": "my landlord"}), seed=1)
    village.wait(hours=4 * 24)
    assert village.said("Cy", "offer")[0].talk == village.said("Bo", "appeal")[0].talk


@needs_runtime
def test_a_want_is_met_through_someone_whom_a_friend_names():
    bo = replace(
        BO,
        memories=(),
        wants=("I want to have a picture of a badger drawn.",),
        knows={"Cy Diaz": "my brother"},
    )
    cy = replace(CY, memories=(), about="A plumber.", knows={"Bo Diaz": "my brother", "Ann Lee": "my friend"})
    village = Village(
        replace(ANN, about="An artist who draws pictures of animals.", knows={}),
        bo,
        cy,
        instincts=True,
        seed=1,
    )
    village.wait(hours=7 * 24)
    assert village.said("Cy", "refer")[0].person == "Ann Lee" and village.said("Ann", "offer")
    end = village.happened("want", "Bo")[1]
    assert (end.result, end.to) == ("met", ("Ann Lee",)) and "helped" in village.causes("Bo", "Ann")


def test_those_who_were_both_there_talk_it_over():
    village = Village(*BROTHERS)
    village.do(SetState("Ivy House:stove", "on fire"))
    village.wait(hours=30)
    about_it = {line.verb for line in told(village) if "stove" in line.fact}
    assert about_it == {"revisit"} and village.said("", "concur")


def test_a_feud_hardens_and_can_end():
    foes = (
        replace(BO, memories=(), knows={"Cy Diaz": "an enemy I hate"}),
        replace(CY, memories=(), knows={"Bo Diaz": "an enemy I hate"}),
    )
    village = Village(*foes, script={"resolve": only("insult"), "respond": "Likely"})
    village.wait(hours=12 * 24)
    (tie,) = village.happened("tie")
    assert tie.text == standings.standing(village.mind("Cy"), "Bo Diaz") == "estranged"
    assert not [line for line in village.happened("say") if line.id > tie.id]
    village.script["resolve"] = only("apologise")
    village.wait(hours=14 * 24)
    assert village.happened("tie")[-1].result == "ended"


def test_a_couple_know_that_they_are_one_and_do_not_fall_in_love_again():
    bo, di = (
        replace(BO, memories=(), knows={"Di Roy": "my friend"}),
        resident("Di Roy", "Ivy House", knows={"Bo Diaz": "my friend"}),
    )
    village = Village(
        bo, di, script={"resolve": only("confess", "invite"), "respond": "Likely", "weigh": "Likely"}
    )
    for name, other in (("Bo", di.name), ("Di", bo.name)):
        opinions.feel(village.mind(name), other, IN_LOVE)
    village.wait(hours=12 * 24)
    (declared,) = village.said("", "confess")
    kept = (each for each in village.happened("outcome", declared.who) if each.result == "done")
    assert sum(each.verb == "attend" and each.tick <= declared.tick for each in kept) >= DATES
    assert (standings.partner(village.mind("Bo")), standings.partner(village.mind("Di"))) == (
        di.name,
        bo.name,
    )


def test_a_marriage_that_has_gone_quiet_takes_days_to_mend():
    bo = replace(
        BO, memories=(), secrets=("Di and I have nothing left to say.",), knows={"Di Roy": "my wife"}
    )
    di = resident("Di Roy", "Ivy House", knows={"Bo Diaz": "my husband"})
    village = Village(bo, di, script={"resolve": "Likely", "respond": "Likely"})
    village.wait(hours=8 * 24)
    assert not village.said("", "confess")
    assert village.said("Bo", "broach")[0].tick > at("09:00", 16) and village.said("Di", "take_heart")


@needs_runtime
@pytest.mark.parametrize(
    ("traits", "confided"), [(("discreet", "loyal"), True), (("nosy", "gossipy"), False)]
)
def test_nobody_confides_in_a_known_gossip(traits, confided):
    village = Village(BO, replace(CY, traits=traits), script={"resolve": only("confide")}, instincts=True)
    village.until(at("22:00", 17))
    assert bool(village.said("Bo", "confide")) == confided


def test_a_secret_is_not_given_away_in_its_owners_hearing():
    cy = replace(CY, knows={"Bo Diaz": "my brother", "Di Roy": "my friend"})
    di = resident("Di Roy", "Ivy House", knows={"Cy Diaz": "my friend", "Bo Diaz": "my housemate"})
    village = Village(BO, cy, di, script={"resolve": only("confide", "betray")}, seed=2)
    while village.sim.tick < at("09:00", 20) and not village.said("Cy", "betray"):
        village.wait(minutes=1)
    (line,) = village.said("Cy", "betray")
    assert "Bo Diaz" not in line.to and village.intended("Cy", "betray")


def test_a_guest_who_was_turned_away_explains_and_is_not_blamed():
    village = Village(
        replace(ANN, knows={"Bo Diaz": "my friend"}), replace(BO, memories=()), script={"weigh": "Likely"}
    )
    village.whisper("Bo", "I must ask Ann to meet.", "invite")
    while not village.happened("promise", "Bo"):
        village.wait(minutes=10)
    meeting = village.happened("promise", "Bo")[0]
    village.until(meeting.start - HOUR // 2)
    village.do(SetRules(meeting.place, rules(capacity=0)))
    village.wait(hours=30)
    assert village.said("", "explain") and "stood_up" not in village.causes("Ann", "Bo") + village.causes(
        "Bo", "Ann"
    )


def test_someone_who_is_kept_on_the_doorstep_gives_up_and_minds():
    village = Village(replace(ANN, work=None, sleeps=23 * HOUR), BO, script={"door": "Refused"})
    village.whisper("Bo", "I must tell Ann about my kite.", "tell")
    village.wait(hours=3)
    assert 1 <= len(village.happened("knock", "Bo")) <= 2
    assert "shut_out" in village.causes("Bo", "Ann")


def test_a_fire_that_the_story_lights_has_no_culprit():
    village = Village(*BROTHERS, happenings=(Happening(at("09:05"), SetState("Ivy House:stove", "on fire")),))
    village.wait(hours=1)
    assert VISITOR not in {each.who for each in village.happened("object")}
    assert not any("isitor" in tale.text for tale in chronicle(village.events))


def test_a_scenarios_visitor_goes_by_their_name_though_they_never_arrive():
    village = Village(*BROTHERS, visitor=Arrive("Robin"))
    village.tell("Bo", "My boat sank.")
    village.wait(hours=12)
    assert "Robin's boat sank" in " ".join(line.fact for line in village.said("Bo", "gossip"))


def test_small_wordings():
    village = Village(*BROTHERS)
    assert (
        village.sim.language.text("sights.insult", name="Bo", other="Cy", place="the street")
        == "Bo insulted Cy in the street."
    )
    village.tell("Bo", "Isabella is getting married.")
    village.wait(hours=12)
    assert "Isabella is" in village.said("Bo", "gossip")[0].text


def test_the_world_knows_which_rumours_are_true():
    village = Village(*BROTHERS)
    remember(
        village.mind("Cy"), "observation", "The mill pond has frozen.", 7, gist="The mill pond has frozen."
    )
    village.tell("Bo", "The mill pond has frozen.")
    village.tell("Bo", "The bank was robbed.")
    claims = {
        each.text: each.is_true
        for each in stories(village.events, village.memories.values())
        if each.origin == VISITOR
    }
    assert claims == {"The mill pond has frozen.": True, "The bank was robbed.": False}


def test_a_job_that_is_left_is_filled():
    village = Village(ANN, replace(BO, memories=(), routine=COFFEE), script={"career": "Likely"})
    for _ in range(2):
        village.sim.world.emit(
            Happened("Ann Lee", "Corner Cafe", text="I burnt it.", story=0, fortune=-1, at_work=True)
        )
        village.wait(minutes=10)
    village.wait(hours=5 * 24)
    (hired,) = village.happened("hire")
    assert (hired.who, hired.to) == ("Bo Diaz", ("Ann Lee",))
    assert any(
        each.tick > hired.tick and (each.place, each.use) == ("Corner Cafe", "working")
        for each in village.happened("act", "Bo")
    )
    assert [tale.title for tale in chronicle(village.events) if tale.kind == "job"] == [
        "Ann Lee leaves Corner Cafe"
    ]


def test_someone_who_has_not_met_a_person_is_told_who_they_are():
    ann = replace(ANN, about="A baker who sings at the ovens.", knows={"Bo Diaz": "my friend"})
    village = Village(ann, replace(BO, memories=()), replace(CY, memories=()))
    opinions.feel(village.mind("Bo"), ann.name, PRAISE.feeling)
    village.wait(hours=24)
    asked, told = village.said("Cy", "ask_who")[0], village.said("Bo", "opine")[0]
    assert asked.talk == told.talk and told.text.startswith("Ann is a baker who sings at the ovens. I think")


@needs_runtime
@pytest.mark.parametrize(("traits", "sneers"), [(("rude", "scornful", "gruff"), True), (("gentle",), False)])
def test_a_rough_tongue_starts_quarrels(traits, sneers):
    village = Village(
        replace(BO, knows={"Cy Diaz": "my lodger"}),
        replace(CY, traits=traits, knows={"Bo Diaz": "my landlord"}),
        instincts=True,
    )
    village.wait(hours=3 * 24)
    assert bool(village.said("Cy", "sneer")) == ("sneer" in village.causes("Bo", "Cy")) == sneers


def test_the_wronged_one_offers_peace_without_owning_up():
    village = Village(*BROTHERS)
    bo = village.mind("Bo")
    opinions.feel(bo, "Cy Diaz", INSULT.feeling)
    call_on(bo, APOLOGISE, "Cy Diaz").take_on(bo)
    village.wait(hours=3)
    assert "bad terms" in village.said("Bo", "apologise")[0].text


@pytest.mark.parametrize("meetings", [MEETINGS - 1, MEETINGS])
def test_friendship_takes_time_together_and_is_declared_once(meetings):
    bo = replace(BO, memories=(), knows={"Di Roy": "an acquaintance"})
    di = resident("Di Roy", "Ivy House", knows={"Bo Diaz": "an acquaintance"})
    village = Village(bo, di, script={"resolve": only("befriend"), "respond": "Likely"})
    for name, other in (("Bo", di.name), ("Di", bo.name)):
        for _ in range(meetings):
            opinions.feel(village.mind(name), other, replace(DATE, liking=0.4))
    village.wait(hours=3 * 24)
    (declared,) = village.said("", "befriend")
    kept = (each for each in village.with_verb("outcome", declared.who, "attend") if each.result == "done")
    assert meetings + sum(each.tick <= declared.tick for each in kept) >= MEETINGS
    assert [tie.text for tie in village.happened("tie")] == ["friends"]
