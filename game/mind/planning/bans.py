"""Before doing something where there are bans, a resident considers what sort of activity it is."""

from collections.abc import Mapping
from typing import Any

from game.mind.activity import Step
from game.mind.judgement import Sorting
from game.mind.meanings import key
from game.mind.query import Filed
from game.mind.resident import Mind
from game.questions.instincts import Odds, likeliest


def ask_what_it_is(mind: Mind, step: Step) -> None:
    commons, text = mind.commons, key(step.text)
    banned = any(map(commons.meanings.sort_of_ban, mind.world.norms.bans(step.place)))
    own_words = not (step.essential or step.errand) and step.text not in mind.language["doing"].values()
    if banned and own_words and text not in commons.shared.meanings:
        SortOfActivity(text=text).put(mind, text)


def stop_if_forbidden(mind: Mind) -> None:
    if mind.world.norms.forbids(mind.place, mind.body.doing, mind.body.use):
        mind.activity.cut_short(mind.now)


class SortOfActivity(Sorting[str]):
    name = "activity"
    head = "activity"
    text: str

    @classmethod
    def sorts(cls, mind: Mind) -> Mapping[str, Any]:
        return dict(mind.language["activities"])

    def decide(self, mind: Mind, odds: Odds) -> str:
        return likeliest(odds, "other")

    def use(self, mind: Mind, question: Filed, answer: str) -> None:
        mind.commons.shared.meanings[self.text] = answer
        stop_if_forbidden(mind)
