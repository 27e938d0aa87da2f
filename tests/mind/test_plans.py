from itertools import pairwise

from game.mind.planning.schedule import block_at
from game.world.commands import Whisper
from tests.village import ANN, BO, Village, at


def planned(text, person=BO):
    village = Village(person, start="07:00", script={"plan": text})
    village.wait(hours=3)
    return village, village.mind(person.first_name)


def test_the_model_s_plan_is_followed():
    village, _ = planned(" mend the kite\n15:00 fly the kite in the park\n17:00 read at home")
    village.until(at("15:40"))
    assert village.sim.world.place_of("Bo Diaz") == "Mill Park"
    assert "flying the kite" in village.happened("act")[-1].text


def test_a_plan_cannot_take_anyone_into_a_closed_place_or_away_from_work():
    _, ann = planned(" wipe the tables\n14:00 stroll in the park\n16:00 count the takings", ANN)
    assert block_at(ann, at("14:30")).place == "Corner Cafe"
    _, bo = planned(" tidy up\n16:00 stroll in the park\n21:00 drink tea at the cafe")
    assert block_at(bo, at("21:30")).place == "Ivy House"


def test_a_plan_that_sleeps_all_day_is_asked_again_and_then_falls_back():
    village, bo = planned(" sleep\n12:00 take a nap\n16:00 go to bed")
    assert [(call.source, call.outcome) for call in village.calls if call.kind == "plan"] == [
        ("model", "retried"),
        ("model", "retried"),
        ("fallback", "used"),
    ]
    assert block_at(bo, at("16:30")).kind != "sleep"


def test_a_day_has_no_gaps_and_each_meal_once():
    _, bo = planned(
        " tidy up\n12:00 have lunch at the cafe\n13:00 eat lunch at the cafe\n15:00 walk in the park"
    )
    assert all(a.end == b.start for a, b in pairwise(bo.timetable.blocks))
    meals = [(block.text, block.place) for block in bo.timetable.blocks if block.kind == "meal"]
    assert meals == [
        ("have breakfast", "Ivy House"),
        ("have lunch", "Corner Cafe"),
        ("have dinner", "Ivy House"),
    ]


def test_a_long_block_is_split_into_steps_at_objects():
    village = Village(ANN, script={"steps": "wipe the table, serve customers"})
    village.wait(hours=2)
    done = {(act.text, act.object) for act in village.happened("act")}
    assert {("wiping the table", "Corner Cafe:table"), ("serving customers", "Corner Cafe:counter")} <= done


def test_the_inner_voice_changes_plans():
    village, _ = planned(" tidy up\n15:00 read at home")
    village.do(Whisper("Bo Diaz", "You will learn to juggle"))
    village.wait(minutes=15)
    assert "I will learn to juggle." in [call for call in village.calls if call.kind == "plan"][-1].prompt
