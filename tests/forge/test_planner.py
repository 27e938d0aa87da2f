import pytest

from game.forge.adviser import Adviser
from game.forge.casting import Casting
from game.forge.planner import outline
from game.llm.question import Reply


class Model:
    def __init__(self, *outlines):
        self.outlines = list(outlines)

    def ask(self, question, on_text=None):
        return Reply("\n".join(["title: The boat", *self.outlines.pop(0)]))


@pytest.mark.parametrize(
    ("sentence", "wrong", "right"),
    [
        (
            "Otto: 40 fish, 25 days",
            ["Otto knows: I caught 40 fish in 25 days."],
            "Otto attempts: I am fishing.",
        ),
        (
            "Otto and Pip fall out",
            ["Someone knows: Otto is cross.", "Someone knows: Pip is cross.", "Someone knows: It is bad."],
            "Otto on Pip: my enemy",
        ),
    ],
)
def test_an_outline_that_loses_the_point_is_asked_for_again(critic, sentence, wrong, right):
    plan = outline(sentence, Casting(critic.town, critic.embedder), Adviser(Model(wrong, [right]), print))
    assert [beat.line.key for beat in plan.beats] == [right.partition(":")[0]]
