"""Whatever the model sends back, the town goes on."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.base.text import one_line
from game.behaviours.gatherings.hosting import Idea
from game.behaviours.gatherings.news import Change
from game.behaviours.happenings import Happen
from game.behaviours.romance import FLIRT
from game.behaviours.wants.finding import NewWant
from game.behaviours.work import ChangeWork
from game.dialogue import understanding
from game.dialogue.act import Act
from game.dialogue.calls import call_on
from game.dialogue.restating import Restate
from game.dialogue.talk import Line, Talk, Typed
from game.lab.measures.audit import audit
from game.llm.question import Prompt, Reply
from game.mind.query import Query
from game.mind.reflection import thoughts
from game.plots.advice import Heed
from game.plots.favours.progress import REQUEST
from game.questions.reading import Unusable
from game.rulebook import RULEBOOK
from game.world.commands import Arrive, Farewell, Knock, Say, SetRules, SetState, Whisper
from game.world.events import VISITOR
from game.world.town import Rules
from tests.venture.stall import stall
from tests.village import Village

PIECES = st.sampled_from(
    [
        *("\n", " ", ".", ",", ":", "?", '"', "(", "*", "<think>", "\x00", "\u202e", "😀", "שלום", "٣", "ſ"),
        *(
            "9:00 ",
            "25:61 ",
            "3pm",
            " at ",
            " at the cafe",
            "tomorrow",
            "February 30",
            "Ann",
            "Cy Diaz",
            "Bo: ",
            "Zed",
        ),
        *(
            "I ",
            "I am ",
            " Now the stove is ",
            "cancelled",
            "moved",
            "party",
            "sleep",
            "lunch",
            "Major",
            "Urgent",
            "Yes",
            "Likely",
        ),
    ]
)
JUNK = st.one_of(st.text(max_size=60), st.lists(PIECES, max_size=25).map("".join))


def eventful(script, depth):
    village = Village(start="07:00", script=script, depth=depth, venture=stall())
    village.do(Arrive())
    village.wait(minutes=20)
    village.do(Knock("Ivy House"))
    village.do(SetRules("Ivy House", Rules(private=True, forbids=("smoking",))))
    village.do(Say("Bo Diaz", "Where were you born?", verb="ask"))
    village.do(SetState("Ivy House:stove", "on fire"))
    village.wait(minutes=20)
    village.do(Say("Bo Diaz", "I am hosting a fair at the park at 3pm."))
    village.do(Say("Bo Diaz", "The fair will have a big tent."))
    village.do(Whisper("Cy Diaz", "You are hosting a dance at the park at 1pm."))
    village.do(Say("Bo Diaz", "Cy is a thief.", verb="tell"))
    village.do(Say("Bo Diaz", "Your table is broken.", verb="tell"))
    village.do(Say("Bo Diaz", "You bore.", verb="insult"))
    village.do(Say("Bo Diaz", "Have five coins.", verb="give"))
    village.do(Whisper("Ann Lee", "You are going to learn the cello."))
    village.wait(minutes=2)
    village.do(Farewell())
    village.wait(hours=14)
    return village


@pytest.fixture(scope="module")
def asked():
    """A question of every kind."""
    questions = {}
    replies = {"insight": " cares a great deal about Bo."}  # which leads to other questions

    def note(question):
        questions[question.kind] = question
        return replies.get(question.kind)

    village = eventful(dict.fromkeys(RULEBOOK.classes(Query), note), "full")
    bo = village.mind("Bo")
    questions["line"].query.put_off(bo, questions["line"], 1)
    asked = Talk(0, [bo.name, VISITOR], [Line(Act(REQUEST, bo.name, VISITOR), "Would you feed my cat?")])
    understanding.take_in(bo, asked, Typed("Leave it to me.", (bo.name,)))
    thoughts.have_thought(bo, "I am hosting a dance at the park tomorrow at 1pm, for Ann.")
    Change(text="It is off.", speaker=VISITOR, memory=0).put(bo, "It is off.")
    Restate(memory=0).ask(bo, Prompt("", ("My boat sank.",)), 1, keeping="Robin's boat sank.")
    Idea(day=bo.now).ask(bo, Prompt("", ("Bo.",)), 1)
    Happen(place="Mill Park", at_work=False, is_lucky=True).pose(bo)
    NewWant().ask(bo, Prompt("", ("Bo.",), "I want to"), 1)
    Heed(verb="flirt", leaning=0, goal=call_on(bo, FLIRT, "Ann Lee"), is_urged=True).put(
        bo, "Ann Lee", "flirt"
    )
    ChangeWork(verb="apply", leaning=0, left_by="Ann Lee").pose(bo, "Corner Cafe")
    questions = {each.kind: each for each in village.sim.pending.values()} | questions
    assert questions.keys() == RULEBOOK.classes(Query).keys()
    return village, questions


@settings(derandomize=True, max_examples=300, deadline=None)
@given(JUNK, st.booleans())
def test_a_reader_changes_nothing_and_at_worst_calls_the_reply_unusable(asked, text, cut):
    village, questions = asked
    for question in questions.values():
        mind, before = village.sim.minds[question.who], village.sim.world.state.last_event
        with suppress(Unusable):
            question.query.read(mind, question, Reply(text, cut=cut))
        assert village.sim.world.state.last_event == before


@settings(derandomize=True, max_examples=12, deadline=None)
@given(st.lists(JUNK, min_size=5, max_size=30), st.sampled_from(["light", "full"]))
def test_junk_only_ever_picks_among_legal_actions(replies, depth):
    village = eventful(
        dict.fromkeys(RULEBOOK.classes(Query), lambda question: replies[question.id % len(replies)]), depth
    )
    assert audit(village.events) == []
    assert all(event.text == one_line(event.text) for event in village.events)
