"""Understanding a typed state, once for the whole town."""

from game.language.pack import Language
from game.llm.question import Priority, Prompt, Question, Reply
from game.mind.prompting.kind import Kind, labelling, odds_by_key
from game.mind.resident import Mind
from game.world.conditions import Condition, Nature
from game.world.town import Address, short_name

ALIKE = 0.4  # with no model, how near an example has to be for a state to mean anything
SURE = 0.6  # the odds that the urgent natures need together, since a false alarm costs the most


def nature(language: Language, name: str) -> Nature:
    return Nature(name, **language["natures"][name]["is"])


def offered(language: Language) -> dict[str, dict[str, str]]:
    """The natures that a state can be taken for. The others are only ever left behind."""
    return {name: entry for name, entry in language["natures"].items() if "label" in entry}


def judge(mind: Mind, thing: Address) -> None:
    state = mind.world.states[thing]
    mind.ask(
        JUDGE,
        prompt(mind.language, short_name(thing), state),
        0,
        Priority.EMERGENCY,
        thing=thing,
        state=state,
    )


def prompt(language: Language, thing: str, state: str) -> Prompt:
    return labelling(
        language["judge"], offered(language), language.text("judge.state", thing=thing, state=state)
    )


class Judge(Kind[str]):
    name = "judge"
    reusable = True

    def holds(self, mind: Mind, question: Question) -> bool:
        thing, state = question.about["thing"], mind.world.state
        unknown = thing in state.unsettled and thing not in state.conditions
        return unknown and state.states[thing] == question.about["state"]

    def read(self, mind: Mind, question: Question, reply: Reply) -> str:
        chances = odds_by_key(offered(mind.language), question, reply)
        urgent = [name for name in chances if nature(mind.language, name).urgent]
        alarming = sum(chances[name] for name in urgent) >= SURE
        return max((name for name in chances if (name in urgent) == alarming), key=chances.__getitem__)

    def fall_back(self, mind: Mind, question: Question) -> str:
        state, joint = question.about["state"], mind.language["judge.joint"]
        nearness, name = max(
            (mind.likeness(state, example.rpartition(joint)[2]), name)
            for name, entry in offered(mind.language).items()
            for example in (*entry["examples"], *entry["more"])
        )
        return name if nearness >= ALIKE else "plain"

    def use(self, mind: Mind, question: Question, answer: str) -> None:
        thing = question.about["thing"]
        condition = Condition(nature(mind.language, answer), mind.now, thing)
        mind.world.set_condition(thing, question.about["state"], "", condition)


JUDGE = Judge()
