from dataclasses import replace

from game.lab.measures.audit import audit
from game.mind.persona import Habit
from game.world.clock import HOUR
from tests.village import ANN, BO, CY, Village, at

COFFEE = (Habit(10 * HOUR, "drink coffee", 12 * HOUR, "Corner Cafe"),)
CAST = (ANN, replace(BO, routine=COFFEE), replace(CY, routine=COFFEE))
FAIR = ("Ann Lee", "I am hosting a kite fair at Mill Park tomorrow from 4pm to 6pm, and everyone is invited.")


def test_someone_thinks_up_a_gathering_and_others_come():
    village = Village(*CAST, script={"idea": " marrow show at Mill Park."})
    village.until(at("19:00", 15))
    first = village.happened("promise")[0]
    assert (first.text, first.place, first.host) == ("a marrow show", "Mill Park", first.who)
    assert len(village.sim.world.state.inside["Mill Park"]) >= 2
    assert audit(village.events) == []


def test_with_no_idea_from_the_model_a_gathering_comes_from_the_pack():
    village = Village(*CAST, script={"idea": "."})
    village.until(at("09:00", 15))
    hosted = [each.text for each in village.happened("promise") if not each.to]
    assert hosted and set(hosted) <= set(village.sim.language["occasions.stock"])


def test_nobody_plans_one_who_has_one_to_look_forward_to():
    village = Village(ANN, BO, seeds=[FAIR])
    village.until(at("09:00", 14))
    assert not any(call.kind == "idea" and call.who == "Ann Lee" for call in village.calls)


def test_guests_talk_in_a_group_and_need_not_tell_each_other_of_it():
    village = Village(*CAST, seeds=[FAIR])
    village.until(at("22:00", 15))
    groups = [talk.talk for talk in village.happened("talk") if len(talk.to) == 3]
    lines = village.happened("say")
    assert any(len({line.who for line in lines if line.talk == talk}) == 3 for talk in groups)
    assert "I went to a kite fair at Mill Park today." in [each.gist for each in village.remembered("Bo")]
    assert not any("kite fair at Mill Park yesterday" in line.text for line in lines)
    assert not village.mind("Ann").aims
