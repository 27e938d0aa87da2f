from dataclasses import replace

import pytest

from game.mind.prompting.kind import Unusable
from game.mind.briefing import brief
from game.mind.hearing import take_to_heart
from game.mind.lines import without_made_up_figures
from game.mind.persona import Habit
from game.mind.state import Occasion
from game.mind.talk import Line
from game.world.clock import HOUR
from game.world.events import VISITOR
from tests.village import ANN, BO, CY, Village, at

POTTER = replace(
    BO, about="A potter who sings.", routine=(Habit(19 * HOUR, "play chess", 20 * HOUR, "Ivy House"),)
)
FAIR = ("Bo Diaz", "I am hosting a kite fair at Mill Park tomorrow from 4pm to 6pm, and everyone is invited.")


def answer(*lines, seeds=(), hide=()):
    village = Village(ANN, POTTER, CY, seeds=seeds)
    village.wait(minutes=1)
    mind = village.mind("Bo")
    talk = [Line(mind.name if turn % 2 else VISITOR, text) for turn, text in enumerate(lines)]
    return brief(mind, VISITOR, talk, hide=frozenset(hide)).plain


@pytest.mark.parametrize(
    ("question", "fact"),
    [
        ("Hello! What do you do around here?", "I'm a potter who sings."),
        ("how are you", "I am building a kite from old maps."),
        ("What do you do for fun?", "I like to play chess."),
        ("Any plans for tonight?", "play chess"),
        ("Tell me about your family.", "my brother Cy"),
        ("Are you married?", "Not here in town"),
        ("Who is your best friend?", "Ann Lee is my friend."),
        ("Where can I order food?", "Corner Cafe"),
        ("Heard any gossip?", "I haven't heard"),
    ],
)
def test_an_everyday_question_is_answered_from_their_own_life(question, fact):
    assert fact in answer(question)


def test_news_is_not_told_twice_in_one_talk():
    told = answer("Is anything happening this week?", seeds=[FAIR])
    assert "kite fair" in told
    assert "kite fair" not in answer("What's new?", told, "Any other news?", seeds=[FAIR])


def test_where_and_when_is_about_the_gathering_that_was_just_spoken_of():
    said = answer("anything happening?", "My kite fair!", "cool. wheres it? I might come", seeds=[FAIR])
    assert said == "It is at Mill Park tomorrow from 4pm to 6pm."


def test_a_hidden_kind_of_memory_stays_hidden():
    assert "chess" not in answer("Any plans for tonight?", hide=["plan"])
    assert "Cy" not in answer("Tell me about your family.", hide=["seed"])


def test_they_say_who_told_them():
    assert answer("What's new?", FAIR[1], "Who told you that?", seeds=[FAIR]) == "Nobody had to tell me."


def test_they_own_up_to_not_knowing_who_is_coming():
    assert answer("What's new?", "My kite fair!", "Who else is coming?", seeds=[FAIR]) == "I don't know yet."


@pytest.mark.parametrize(
    ("line", "kept"),
    [
        ("I have thrown pots for nine years.", "I have thrown pots for nine years."),
        ("I'm the one who throws pots, and I came 20 years ago.", "I'm the one who throws pots."),
    ],
)
def test_a_reply_keeps_only_the_figures_that_it_was_given(line, kept):
    assert without_made_up_figures(line, "You have thrown pots for nine years.") == kept


def test_a_reply_that_is_only_a_made_up_figure_is_unusable():
    with pytest.raises(Unusable):
        without_made_up_figures("Five shillings.", "What do I owe you?")


@pytest.mark.parametrize("question", ["you going to her fair today?", "Will I see you at Ann's fair today?"])
def test_whether_they_are_going_is_answered_from_their_promise(question):
    village = Village(ANN, POTTER, CY)
    village.wait(minutes=1)
    mind = village.mind("Bo")
    memory = take_to_heart(mind, "Ann is hosting a kite fair at Mill Park today at 4pm, for everyone.")
    fair = Occasion("a kite fair", "Mill Park", at("16:00"), at("18:00"), "Ann Lee", True)
    mind.state.occasions = [replace(fair, memory=memory.id, going=True)]
    assert brief(mind, VISITOR, [Line(VISITOR, question)]).plain == "Yes, I am going to the kite fair."
