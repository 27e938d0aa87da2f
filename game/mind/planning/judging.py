"""Understanding a typed state, once for the whole town."""

from collections.abc import Mapping
from typing import Any

from game.language.pack import Language
from game.llm.question import Priority, Question
from game.mind.instincts import Odds, likeliest
from game.mind.prompting.judgement import Sorting
from game.mind.resident import Mind
from game.world.conditions import Condition, Nature
from game.world.town import Address, short_name

ALARMING = 0.5  # the odds that the urgent natures need together


def nature(language: Language, name: str) -> Nature:
    return Nature(name, **language["natures"][name]["is"])


def offered(language: Language) -> dict[str, dict[str, str]]:
    """The natures that a state can be taken for. The others are only ever left behind."""
    return {name: entry for name, entry in language["natures"].items() if "label" in entry}


def judge(mind: Mind, thing: Address) -> None:
    state = mind.world.states[thing]
    text = JUDGE.text(mind, "state", thing=short_name(thing), state=state)
    JUDGE.put(mind, text, priority=Priority.EMERGENCY, thing=thing, state=state)


class Judge(Sorting[str]):
    name = "judge"
    head = "nature"

    def sorts(self, mind: Mind) -> Mapping[str, Any]:
        return offered(mind.language)

    def gist(self, mind: Mind, text: str) -> str:
        return text.split(self.text(mind, "state", thing="", state=""), 1)[-1]

    def holds(self, mind: Mind, question: Question) -> bool:
        thing, state = question.about["thing"], mind.world.state
        unknown = thing in state.unsettled and thing not in state.conditions
        return unknown and state.states[thing] == question.about["state"]

    def decide(self, mind: Mind, question: Question, odds: Odds) -> str:
        urgent = {name: share for name, share in odds.items() if nature(mind.language, name).urgent}
        calm = {name: share for name, share in odds.items() if name not in urgent}
        return likeliest(urgent if sum(urgent.values()) >= ALARMING else calm, "plain")

    def use(self, mind: Mind, question: Question, answer: str) -> None:
        thing = question.about["thing"]
        condition = Condition(nature(mind.language, answer), mind.now, thing)
        mind.world.set_condition(thing, question.about["state"], "", condition)


JUDGE = Judge()
