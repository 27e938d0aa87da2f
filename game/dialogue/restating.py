"""The news in the visitor's words, made fit to pass on. Until that comes, pronouns are swapped by rule."""

from game.base.text import one_line
from game.base.words import as_sentence, given_name, sentences
from game.dialogue.act import Heard
from game.language.pronouns import second_to_third, third_person
from game.llm.question import Reply
from game.mind.importance import amend
from game.mind.query import Filed, Query
from game.mind.resident import Mind
from game.questions import speech
from game.questions.reading import Unusable
from game.world.events import VISITOR


def restate(mind: Mind, heard: Heard) -> None:
    # A restatement can be checked only in English. Other words travel as they are.
    if mind.commons.instincts.odds("tongue", heard.memory.gist):
        visitor, listener = mind.first_name_of(VISITOR), given_name(heard.act.listener)
        source = third_person(second_to_third(heard.act.claim.fact, listener), visitor)
        prompt = speech.restating(mind.language, visitor, listener, heard.line.text)
        Restate(memory=heard.memory.id).ask(mind, prompt, 1, keeping=source)


class Restate(Query[str]):
    name = "restate"
    reusable = True  # everyone who heard the line asks the same
    attempts = 1
    memory: int

    def read(self, mind: Mind, question: Filed, reply: Reply) -> str:
        fact = "".join(sentences(one_line(reply.text))[:1])
        if reply.cut or reply.faithful is False:
            raise Unusable("it is not what was said")
        return as_sentence(fact) if reply.faithful else ""

    def fall_back(self, mind: Mind, question: Filed) -> str:
        return ""

    def use(self, mind: Mind, question: Filed, answer: str) -> None:
        if answer and (memory := mind.stream.get(self.memory)):
            amend(mind, memory, gist=answer)
