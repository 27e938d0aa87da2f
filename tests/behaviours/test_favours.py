"""Hosts prepare, friends help, guests bring someone, and messages are carried."""

from dataclasses import replace

import pytest

from tests.towns import resident
from tests.village import ANN, BO, COFFEE, Village, at

FAIR = ("Ann Lee", "I am hosting a kite fair at Mill Park tomorrow from 4pm to 6pm, and everyone is invited.")
WILLING = {"weigh": "Likely", "resolve": "Unlikely", "plan": " read at home"}


@pytest.mark.parametrize(("tie", "helps"), [("my friend", True), ("my customer", False)])
def test_a_host_prepares_and_asks_only_a_friend_to_help(tie, helps):
    ann = replace(ANN, knows={"Bo Diaz": tie})
    village = Village(ann, replace(BO, routine=COFFEE), seeds=[FAIR], script=WILLING)
    village.until(at("15:45", 14))
    assert len(village.said("Ann", "help")) == helps
    assert village.sim.world.is_in("Ann Lee", "Mill Park")
    assert village.sim.world.is_in("Bo Diaz", "Mill Park") == helps
    village.until(at("17:00", 14))
    assert village.results("", "prepare") == ["done"] * (1 + helps)
    assert ("favour" in village.causes("Ann", "Bo")) == helps


def test_a_helper_is_let_off_when_the_gathering_is_cancelled():
    village = Village(ANN, replace(BO, routine=COFFEE), seeds=[FAIR], script=WILLING, instincts=True)
    village.until(at("13:00"))
    village.tell("Bo", "The kite fair is cancelled.")
    assert village.results("Bo", "prepare", "attend") == ["dropped"] * 2


def test_a_guest_goes_to_ask_the_one_they_are_drawn_to():
    di = resident("Di Roy", "Rose Cottage", knows={"Bo Diaz": "my friend"})
    village = Village(replace(BO, knows={"Di Roy": "my crush"}), di, script=WILLING)
    village.tell("Bo", "I am hosting a kite fair at Mill Park today from 4pm to 6pm.", "invite")
    village.until(at("16:30"))
    (asking,) = village.said("Bo", "invite")
    assert asking.text.endswith("Will you come with me?") and village.results("Bo", "bring") == ["done"]
    assert sorted(village.sim.world.state.inside["Mill Park"]) == ["Bo Diaz", "Di Roy"]


@pytest.mark.parametrize(("answer", "results"), [("Likely", ["done"]), ("Unlikely", ["refused"])])
def test_a_message_is_carried_or_refused(answer, results):
    village = Village(ANN, BO, script=WILLING | {"weigh": answer})
    reply = village.tell("Bo", "Tell Ann I have her wallet.", "relay")
    village.wait(hours=2)
    assert reply.verb == ("accept" if answer == "Likely" else "decline")
    assert village.results("Bo", "relay") == results
    assert any("wallet" in each.text for each in village.remembered("Ann")) == (answer == "Likely")
