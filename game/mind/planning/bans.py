"""Before doing something where there are bans, a resident asks the model what sort of activity it is."""

from game.language.pack import Language
from game.llm.question import Prompt, Question, Reply
from game.mind.meanings import key
from game.mind.prompting.kind import Kind, labelling, odds_by_key
from game.mind.resident import Mind
from game.mind.state import Step


def ask_what_it_is(mind: Mind, step: Step) -> None:
    commons, text = mind.commons, key(step.text)
    banned = any(map(commons.meanings.sort_of_ban, mind.world.norms.bans(step.place)))
    own_words = not (step.essential or step.errand) and step.text not in mind.language["doing"].values()
    if banned and own_words and text not in commons.books.meanings:
        mind.ask(ACTIVITY, prompt(mind.language, text), 0, text=text)


def prompt(language: Language, text: str) -> Prompt:
    return labelling(language["activity"], language["activities"], text)


class Activity(Kind[str]):
    name = "activity"
    reusable = True

    def read(self, mind: Mind, question: Question, reply: Reply) -> str:
        chances = odds_by_key(mind.language["activities"], question, reply)
        return str(max(chances, key=chances.__getitem__))

    def fall_back(self, mind: Mind, question: Question) -> str:
        return mind.commons.meanings.guess(question.about["text"])

    def use(self, mind: Mind, question: Question, answer: str) -> None:
        mind.commons.books.meanings[question.about["text"]] = answer
        if mind.state.until and mind.world.norms.forbids(mind.world.place_of(mind.name), mind.body.doing):
            mind.state.until = mind.now


ACTIVITY = Activity()
