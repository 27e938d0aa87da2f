from dataclasses import replace

import pytest

from game.lab.measures.audit import audit
from game.mind.persona import Habit
from game.mind.tuning import Tuning
from game.world.clock import HOUR
from game.world.commands import Say, Whisper
from tests.village import ANN, BO, CY, Village, at

REGULAR = replace(BO, routine=(Habit(10 * HOUR, "drink coffee", 12 * HOUR, "Corner Cafe"),))


def fair(place="Mill Park", guest=REGULAR, **options):
    seed = (
        "Ann Lee",
        f"I am hosting a kite fair at {place} tomorrow from 4pm to 6pm, and everyone is invited.",
    )
    return Village(ANN, guest, CY, seeds=[seed], **options)


def present(village, place):
    return sorted(name[:2] for name in village.sim.world.state.inside.get(place, []))


def test_news_travels_by_talk_and_those_who_promise_come():
    village = fair()
    village.until(at("16:30", 14))
    assert present(village, "Mill Park") == ["An", "Bo", "Cy"]
    promise = village.happened("promise", "Cy")[0]
    told = next(event for event in village.events if event.id == promise.source)
    assert told.kind == "say" and "Cy Diaz" in told.to
    assert (promise.start, promise.host) == (at("16:00", 14), "Ann Lee")


def test_a_refusal_is_said_with_its_reason_and_kept_to():
    village = fair(script={"weigh": "Unlikely"}, guest=replace(REGULAR, knows={"Ann Lee": "my grocer"}))
    village.until(at("16:30", 14))
    assert village.happened("decline", "Bo")[0].reason
    assert any(line.text.startswith("No,") for line in village.happened("say", "Bo"))
    assert not village.happened("promise", "Bo")


def test_guests_are_let_into_a_private_home():
    village = fair("my place")
    village.until(at("16:45", 14))
    assert present(village, "Rose Cottage") == ["An", "Bo", "Cy"]
    assert audit(village.events) == []


def test_words_that_move_a_gathering_mislead_nobody():
    wrong = " I am hosting a kite fair at Corner Cafe tomorrow from 4pm to 6pm."
    village = fair(
        script={"line": lambda question: wrong if question.query.act.verb.name == "invite" else None}
    )
    village.wait(hours=6)
    assert village.happened("promise", "Bo")[0].place == "Mill Park"


def test_a_cancellation_reaches_people_by_word_of_mouth():
    village = fair(
        instincts=True,
    )
    village.until(at("22:00"))
    village.do(Whisper("Ann Lee", "The kite fair is cancelled."))
    village.wait(minutes=1)
    assert [event.who for event in village.happened("withdraw")] == ["Ann Lee"]
    village.until(at("16:00", 14))
    assert village.happened("withdraw", "Bo")


@pytest.mark.parametrize(
    ("afterthought", "comes"),
    [
        ("I am holding the picnic after all, at the park at 3pm.", True),
        ("The picnic has moved to 3pm.", True),
        ("I repeat, the picnic at the park at 3pm is cancelled.", False),
        ("What a shame about the picnic.", False),
    ],
)
def test_a_cancelled_gathering_is_on_again_only_if_it_is_announced_anew(afterthought, comes):
    village = Village(BO, instincts=True)
    for line in ("I am holding a picnic at the park at 3pm.", "The picnic is cancelled.", afterthought):
        village.do(Say("Bo Diaz", line))
        village.wait(minutes=30)
    village.until(at("15:20"))
    assert len(village.happened("withdraw")) == 1
    assert any("picnic" in act.text for act in village.happened("act", "Bo")) == comes


def test_a_meeting_that_moves_is_promised_anew():
    village = Village(BO, instincts=True)
    village.do(Say("Bo Diaz", "I am holding a picnic at the park at 3pm."))
    village.wait(minutes=30)
    village.do(Say("Bo Diaz", "The picnic has moved to 5pm."))
    village.until(at("17:20"))
    assert [event.start for event in village.happened("promise")] == [at("15:00"), at("17:00")]
    assert len(village.happened("withdraw")) == 1 and present(village, "Mill Park") == ["Bo"]


@pytest.mark.parametrize(("retrieved", "kept"), [(1, False), (30, True)])
def test_without_commitments_a_promise_counts_only_if_it_is_recalled(retrieved, kept):
    latest_first = {"importance_weight": 0, "relevance_weight": 0, "reflection": False}
    village = fair(tuning=Tuning(commitments=False, retrieved=retrieved, **latest_first))
    village.until(at("16:30", 14))
    assert village.happened("promise", "Bo")
    assert any("kite fair" in act.text for act in village.happened("act", "Bo")) == kept


def test_nobody_lets_a_secret_slip_or_tells_the_same_news_twice():
    village = fair()
    village.wait(hours=60)
    lines = [line for line in village.happened("say") if line.story]
    tellings = [(line.who, line.listener, line.story) for line in lines]
    assert len(tellings) > 4 and len(tellings) == len(set(tellings))
    told = {line.verb for line in village.happened("say") if "cannot read" in line.text}
    assert told <= {"confide", "betray"}


def test_a_name_is_learned_by_hearing_it():
    village = fair()
    village.wait(hours=36)
    bond = next(event for event in village.happened("bond", "Cy") if event.to == ("Ann Lee",))
    assert any("Ann Lee" in line.text and line.id < bond.id for line in village.happened("say", "Ann"))
    assert not any("saw Ann" in memory.text for memory in village.remembered("Cy") if memory.tick < bond.tick)


def test_a_meeting_with_a_day_but_no_hour_is_on_that_day():
    village = Village(BO, script={"weigh": "Likely"}, instincts=True)
    village.tell("Bo", "Would you go out with me on Thursday?", "invite")
    assert [event.start for event in village.happened("promise")] == [at("19:00", 16)]


def test_a_meeting_of_two_is_still_with_the_other_when_it_has_moved():
    village = Village(BO, script={"weigh": "Likely"}, instincts=True)
    village.tell("Bo", "Meet me at the park at 6pm.", "invite")
    village.tell("Bo", "Our meeting has moved to 7pm.")
    promises = [(event.to, event.start) for event in village.happened("promise")]
    assert promises == [(("visitor",), at("18:00")), (("visitor",), at("19:00"))]
