"""Before doing something where there are bans, a resident considers what sort of activity it is."""

from collections.abc import Mapping
from typing import Any

from game.llm.question import Question
from game.mind.instincts import Odds, likeliest
from game.mind.meanings import key
from game.mind.prompting.judgement import Sorting
from game.mind.resident import Mind
from game.mind.state import Step


def ask_what_it_is(mind: Mind, step: Step) -> None:
    commons, text = mind.commons, key(step.text)
    banned = any(map(commons.meanings.sort_of_ban, mind.world.norms.bans(step.place)))
    own_words = not (step.essential or step.errand) and step.text not in mind.language["doing"].values()
    if banned and own_words and text not in commons.books.meanings:
        ACTIVITY.put(mind, text, text=text)


class Activity(Sorting[str]):
    name = head = "activity"

    def sorts(self, mind: Mind) -> Mapping[str, Any]:
        return dict(mind.language["activities"])

    def decide(self, mind: Mind, question: Question, odds: Odds) -> str:
        return likeliest(odds, "other")

    def use(self, mind: Mind, question: Question, answer: str) -> None:
        mind.commons.books.meanings[question.about["text"]] = answer
        if mind.state.until and mind.world.norms.forbids(mind.world.place_of(mind.name), mind.body.doing):
            mind.state.until = mind.now


ACTIVITY = Activity()
