import pytest

from game.mind.briefing import brief
from game.mind.talk import Line
from game.world.events import VISITOR
from tests.village import Village


def prompt_for(question):
    return brief(Village().mind("Bo"), VISITOR, [Line(VISITOR, question)]).prompt


@pytest.mark.parametrize(
    ("question", "opening"),
    [
        ("Do you know Dee Diaz?", "Bo: I don't know"),
        ("Who is selling a harpsichord?", "Bo: I don't know"),
        ("Have you heard that Ann Lee broke a leg?", "Bo: No, I hadn't"),
        ("What happened at the regatta?", "Bo: I don't know anything about"),
        ("Do you know Ann Lee?", "Bo: Yes, Ann Lee is my"),
        ("Who is building a kite?", "Bo: I am building a kite"),
        ("Who are you?", "Bo:"),
        ("Do you know what you want for lunch?", "Bo:"),
    ],
)
def test_a_reply_starts_with_what_they_know_or_that_they_do_not(question, opening):
    assert prompt_for(question).opening == opening


def test_a_question_on_one_matter_is_shown_one_memory():
    shown = prompt_for("Who is building a kite?").turns[-1]
    assert "kite from old maps" in shown and "brother" not in shown
