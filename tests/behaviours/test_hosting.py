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


def test_a_gathering_that_the_visitor_has_announced_needs_only_its_name():
    village = Village(*CAST)
    village.tell("Bo", "I am throwing a kite night at Mill Park today at 6pm. Come!", "invite")
    village.tell("Cy", "You must come to my kite night", "invite")
    promises = {(each.who, each.place, each.start) for each in village.happened("promise")}
    assert promises == {(name, "Mill Park", at("18:00")) for name in (BO.name, CY.name)}


def test_a_meeting_with_the_visitor_gives_way_to_their_later_invitation():
    village = Village(*CAST)
    village.tell("Bo", "Meet me at the Corner Cafe at 6pm", "invite")
    reply = village.tell("Bo", "Come to my kite night at Mill Park at 6pm instead", "invite")
    assert reply.verb == "accept" and village.happened("promise", "Bo")[-1].place == "Mill Park"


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
