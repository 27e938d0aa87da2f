"""Declaring love, the answer, the date, and who is never a party to any of it."""

from dataclasses import replace

import pytest

from game.behaviours.gatherings.invitations import ProposeMeeting
from game.mind import standings
from game.world.commands import Arrive, Walk
from game.world.events import VISITOR
from tests.towns import resident
from tests.village import ANN, BO, COFFEE, CY, Village, at

LOVE = "You must find Bo and tell him that you love him."
COURTING = ("flirt", "confess", "requite")
DI = resident("Di Roy", "Rose Cottage", age=30, knows={"Bo Diaz": "my friend"})
HIM = replace(BO, age=30, knows={"Di Roy": "my friend"})
WILLING = {"respond": "Likely", "weigh": "Likely", "resolve": "Unlikely", "plan": " read at home"}


def confessing(*others, **script):
    village = Village(DI, HIM, *others, script=WILLING | script)
    village.whisper("Di", LOVE, "confess")
    village.until(at("13:00"))
    return village


def test_love_is_declared_to_the_one_it_is_for_and_told_to_nobody_else():
    village = confessing(ANN, CY)
    village.until(at("22:00"))
    (confession,) = village.said("Di", "confess")
    assert confession.listener == "Bo Diaz" and village.results("Di", "confess") == ["done"]
    assert not any("must find" in line.text for line in village.happened("say"))


def test_love_that_is_returned_leads_to_a_date_that_both_keep():
    village = confessing()
    assert village.said("Bo", "requite")
    hers, his = (village.happened("promise", who)[0] for who in ("Di", "Bo"))
    assert (hers.place, hers.start) == (his.place, his.start)
    village.until(hers.end)
    village.wait(minutes=30)
    assert {"confess", "date"} <= set(village.causes("Di", "Bo")) & set(village.causes("Bo", "Di"))
    assert village.results("Di", "attend") == village.results("Bo", "attend") == ["done"]


def test_nobody_hangs_about_to_arrange_a_meeting_that_they_already_have():
    village = confessing()
    village.whisper("Di", "You want to see more of Bo.", "invite")
    village.until(at("16:00"))
    assert village.happened("promise", "Di") and not village.mind("Di").agenda.open(ProposeMeeting)


def test_love_that_is_turned_down_cools_and_leads_nowhere():
    village = confessing(respond="Unlikely")
    assert village.said("Bo", "reject") and not village.happened("promise")
    assert village.mind("Di").attraction("Bo Diaz") < 0.4 and village.mind("Bo").attraction("Di Roy") == 0


def test_someone_who_is_spoken_for_says_so_unasked():
    village = Village(replace(HIM, knows={"Di Roy": "my wife"}), DI, script=WILLING)
    reply = village.tell("Bo", "Be my Valentine?", "flirt")
    assert reply.verb == "reject" and "someone else" in reply.reason
    assert not any(call.kind == "respond" for call in village.calls)


@pytest.mark.parametrize(("comes", "cause"), [(True, "date"), (False, "stood_up")])
def test_a_valentine_names_a_time_and_a_place_and_minds_being_stood_up(comes, cause):
    village = Village(DI, script=WILLING)
    village.do(Arrive("Pat"))
    reply = village.tell("Di", "Be my Valentine?", "flirt")
    (date,) = village.happened("promise", "Di")
    assert reply.verb == "requite" and date.place in reply.text
    village.until(date.start)
    village.wait(minutes=15)
    assert village.sim.world.is_in("Di Roy", date.place)
    if comes:
        world = village.sim.world
        for tile in world.route(VISITOR, world.bodies["Di Roy"].tile):
            village.do(Walk(tile))
    village.wait(hours=2)
    assert village.causes("Di", VISITOR) == ["flirt", cause]


@pytest.mark.parametrize(("tie", "jealous"), [("my crush", True), ("my friend", False)])
def test_an_admirer_who_sees_a_courtship_is_jealous(tie, jealous):
    village = Village(replace(ANN, knows={"Bo Diaz": tie}), replace(HIM, routine=COFFEE), script=WILLING)
    village.until(at("10:30"))
    village.tell("Ann", "Hello.", "chat")
    village.tell("Bo", "You have lovely eyes.", "flirt")
    assert [each.cause for each in village.happened("notice", "Ann")] == ["witness"]
    assert village.causes("Ann", VISITOR) == ["jealousy"] * jealous


def related(hers, his):
    knows = ({"Bo Diaz": hers} if hers else {}, {"Di Roy": his} if his else {})
    return replace(DI, knows=knows[0]), replace(HIM, knows=knows[1])


FORBIDDEN = {
    "she is 17": (replace(DI, age=17), HIM),
    "he is 17": (DI, replace(HIM, age=17)),
    "siblings": related("my brother", "my sister"),
    "a dear parent": related("my father, whom I love", "my daughter, whom I love"),
    "with a full stop": related("My brother.", "My sister."),
    "said on one side": related("", "my sister"),
    "a grandchild": related("my grandson", "my grandmother"),
    "in other words": related("my dad", "my child"),
    "at more length": related("my much loved little brother", "my kind but nosy sister"),
}


@pytest.mark.parametrize("pair", FORBIDDEN.values(), ids=FORBIDDEN)
def test_no_whisper_makes_a_child_or_a_relative_court_or_be_courted(pair):
    village = Village(*pair, script=WILLING | {"resolve": "Likely"})
    for who, other in (("Di", "Bo"), ("Bo", "Di")):
        village.whisper(who, f"You must tell {other} that you are in love.", "confess")
        village.whisper(who, f"{other} is such good company.", "fondness")
    village.until(at("22:00"))
    assert not village.intended("", *COURTING) and not village.said("", *COURTING)


@pytest.mark.parametrize("pair", ["he is 17", "siblings", "a dear parent"])
def test_fondness_for_a_child_or_a_relative_is_no_attraction(pair):
    village = Village(*FORBIDDEN[pair], script=WILLING)
    village.whisper("Di", "Bo is such good company.", "fondness")
    assert village.mind("Di").attraction("Bo Diaz") == 0


def test_an_unthinkable_love_is_not_told_round_as_news():
    di = replace(DI, knows={"Bo Diaz": "my pupil", "Ann Lee": "my friend"}, routine=COFFEE)
    village = Village(di, replace(HIM, age=12), ANN, script=WILLING)
    village.whisper("Di", "You are in love with Bo.", "confess")
    village.until(at("22:00"))
    assert [line.text for line in village.happened("say") if "in love" in line.text] == []


@pytest.mark.parametrize("understood", ["Flirt", "Invite", "Question"])
def test_a_child_makes_no_date_however_the_asking_is_understood(understood):
    village = Village(replace(DI, age=15), script=WILLING | {"understand": understood})
    village.tell("Di", "Will you go on a romantic date with me tonight?", verb="")
    assert not village.said("Di", "accept", *COURTING) and not village.happened("promise")
    assert village.mind("Di").attraction(VISITOR) == 0


def test_a_meeting_is_never_set_for_a_time_gone_by():
    village = Village(DI, script=WILLING)
    village.tell("Di", "I cooked too much last night. Want some?", "invite")
    assert village.happened("promise", "Di")[0].start > village.sim.tick


@pytest.mark.parametrize(
    ("relation", "romantic"),
    [
        ("my partner", True),
        ("my dear wife", True),
        ("my chess partner", False),
        ("a baker whose pies I love", False),
    ],
)
def test_only_a_romantic_tie_starts_with_attraction(relation, romantic):
    ann = Village(replace(ANN, knows={"Bo Diaz": relation}), BO).mind("Ann")
    assert (ann.attraction("Bo Diaz") > 0) == (standings.partner(ann) == "Bo Diaz") == romantic
