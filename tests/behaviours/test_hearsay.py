"""What is believed, what is denied, and how a lie is found out."""

from dataclasses import replace

import pytest

from game.behaviours.quarrels import INSULT, clear_conscience
from game.dialogue.act import Act, Claim
from game.dialogue.calls import call_on
from game.dialogue.verbs import TELL
from game.world.commands import Say, SetState
from game.world.events import VISITOR
from tests.village import ANN, BO, COFFEE, CY, Village, at, only

TALE = "Bo stole the church silver."
QUIET = {"resolve": "Unlikely", "plan": " read at home"}


def ann_to_whom_bo_is(tie):
    return replace(ANN, knows={"Bo Diaz": tie})


@pytest.mark.parametrize(
    ("tie", "slant", "before", "cause"),
    [
        ("my grocer", "Bad", None, "hearsay"),
        ("my grocer", "Good", None, "credit"),
        ("my grocer", "Bad", "insult", None),
        ("my brother", "Bad", None, None),
        ("my brother", "Bad", "confide", None),
        ("my friend", "Bad", None, None),
        ("my friend", "Bad", "confide", "hearsay"),
    ],
)
def test_a_tale_is_believed_as_far_as_its_teller_is_trusted(tie, slant, before, cause):
    village = Village(ann_to_whom_bo_is(tie), BO, script={"slant": slant, **QUIET})
    if before:
        village.tell("Ann", "I snore.", before)
    reply = village.tell("Ann", TALE)
    assert village.causes("Ann", "Bo") == [cause] * bool(cause)
    assert (reply.verb == "doubt") == (cause is None)


@pytest.mark.parametrize(("tie", "passed_on"), [("my grocer", True), ("my brother", False)])
def test_only_what_is_believed_is_passed_on(tie, passed_on):
    ann = replace(ANN, knows={"Bo Diaz": tie, "Cy Diaz": "my friend"})
    cy = replace(CY, routine=COFFEE, knows={"Ann Lee": "my friend"})
    village = Village(ann, BO, cy, script={"slant": "Bad", "rate": "Major", **QUIET})
    village.tell("Ann", TALE)
    village.until(at("12:00", 14))
    assert any("silver" in line.text for line in village.happened("say", "Ann")) == passed_on


def test_someone_who_is_slandered_to_their_face_denies_it_and_the_liar_is_found_out():
    village = Village(ann_to_whom_bo_is("my friend"), replace(BO, routine=COFFEE), script=QUIET)
    village.script["slant"] = "Bad"
    village.until(at("10:30"))
    village.tell("Bo", "Hello.", "chat")
    village.tell("Ann", "Bo kissed the vicar.", aloud=True)
    village.wait(hours=1)
    assert village.causes("Bo", VISITOR) == ["slander"]
    assert [line.listener for line in village.said("Bo", "deny")] == ["Ann Lee"]
    assert "lie" in village.causes("Ann", VISITOR) and village.mind("Ann").trust(VISITOR) < 0


def test_a_friend_warns_the_one_who_is_talked_about():
    village = Village(ANN, BO, script={"slant": "Bad", "resolve": only("warn")})
    village.tell("Bo", "Hello.", "chat")
    village.tell("Bo", "Ann waters the milk.")
    village.tell("Ann", "Hello.", "chat")
    village.until(at("12:00"))
    (warning,) = village.said("Bo", "warn")
    assert "waters the milk" in warning.text and warning.teller == VISITOR
    assert "slander" in village.causes("Ann", VISITOR) and "warn" in village.causes("Ann", "Bo")


def test_someone_who_hears_ill_of_themselves_asks_who_said_it_and_has_it_out():
    village = Village(ANN, BO, script={"slant": "Bad", "resolve": only("confront")})
    village.do(Say("Bo Diaz", "People say that you are a thief.", verb="tell"))
    village.wait(minutes=1)
    assert village.said("Bo", "probe")
    village.script["slant"] = "Neutral"
    village.tell("Bo", "It was Ann.")
    assert village.causes("Bo", "Ann") == ["slander"]
    village.until(at("12:00"))
    (row,) = village.said("Bo", "confront")
    assert row.listener == "Ann Lee" and village.said("Ann", "deny")


def test_a_friend_s_denial_clears_them_and_costs_the_tale_bearer():
    village = Village(ANN, BO, script={"slant": "Bad", "resolve": only("confront")})
    village.tell("Bo", "Ann says that you are a thief.")
    bo = village.mind("Bo")
    assert bo.warmth("Ann Lee") < 0.4
    village.until(at("12:00"))
    assert village.said("Bo", "confront") and village.said("Ann", "deny")
    assert bo.warmth("Ann Lee") >= 0.5 and bo.trust(VISITOR) < 0


@pytest.mark.parametrize("true", [True, False])
def test_a_report_is_held_against_their_own_eyes(true):
    village = Village(ANN, script={"conflict": lambda asked: "False" if asked.query.seen else "Possible"})
    village.wait(minutes=50)
    if true:
        village.do(SetState("Corner Cafe:kitchen:stove", "on fire"))
    village.tell("Ann", "The stove is on fire!")
    village.wait(minutes=20)
    assert village.causes("Ann", VISITOR) == ["lie"] * (not true)
    assert [each.cause for each in village.happened("notice")] == ["contradiction"] * (not true)


def test_a_true_report_is_no_lie_for_having_been_dealt_with_since():
    village = Village(replace(BO, routine=COFFEE), CY, script=QUIET)
    village.until(at("10:30"))
    village.do(SetState("Ivy House:stove", "on fire"))
    village.tell("Bo", "Your stove is on fire!")
    village.until(at("14:00"))
    assert village.happened("alarm", "Cy")
    assert village.causes("Bo", VISITOR) == []


@pytest.mark.parametrize(
    ("own", "tale", "denied"),
    [
        ("I water the milk.", "Ann waters the milk at the Corner Cafe.", False),
        ("I do not water the milk.", "Ann waters the milk.", True),
        ("Cy waters the milk.", "Ann waters the milk.", True),
        ("I caught a thief.", "Ann is a thief.", True),
    ],
)
def test_nobody_denies_what_they_remember_doing(own, tale, denied):
    village = Village(replace(ANN, memories=(own,)), BO, script={"slant": "Bad", "resolve": only("warn")})
    village.tell("Bo", "Hello.", "chat")
    village.tell("Bo", tale)
    village.until(at("12:00"))
    assert village.said("Bo", "warn")
    assert bool(village.said("Ann", "deny")) == denied


def insulted_at_the_cafe():
    """Bo has insulted Cy in front of Ann."""
    ann = replace(ANN, knows={"Bo Diaz": "my grocer", "Cy Diaz": "my grocer"})
    village = Village(ann, replace(BO, routine=COFFEE), replace(CY, routine=COFFEE), script=QUIET)
    village.until(at("10:30"))
    call_on(village.mind("Bo"), INSULT, "Cy Diaz").take_on(village.mind("Bo"))
    village.wait(minutes=45)
    assert village.said("Bo", "insult")
    return village


def test_what_a_witness_tells_is_known_to_be_true_after_the_guilt_has_gone():
    village = insulted_at_the_cafe()
    ann, bo = village.mind("Ann"), village.mind("Bo")
    clear_conscience(bo, "Cy Diaz")
    seen = next(each for each in village.remembered("Ann") if each.about == bo.name)
    act = Act(TELL, ann.name, "Cy Diaz", Claim.recalled(ann, seen)).with_claim(fact="Bo was so rude.")
    village.sim.world.emit(
        act.as_event(to=("Cy Diaz", bo.name), text=act.claim.fact, talk=0, memories=(seen.id,))
    )
    village.wait(minutes=1)
    assert any("so rude" in each.gist for each in village.remembered("Bo", "heard"))
    assert "slander" not in village.causes("Bo", "Ann")


@pytest.mark.parametrize(("tale", "denied"), [("Bo insulted Cy.", False), ("Bo kissed the vicar.", True)])
def test_a_wrong_of_their_own_is_no_reason_to_put_up_with_another_tale(tale, denied):
    village = insulted_at_the_cafe()
    village.script["slant"] = "Bad"
    village.tell("Bo", "Hello.", "chat")
    village.tell("Ann", tale, aloud=True)
    assert ("slander" in village.causes("Bo", VISITOR)) == denied
