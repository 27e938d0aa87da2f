from contextlib import closing

from game.lab.chat import Chat
from game.llm.embedding import HashedWords
from game.llm.question import Reply
from game.llm.queue import QuestionQueue
from tests.towns import peopled
from tests.village import ANN, BO, CY, TOWN


class Listening:
    name, parallel = "listening", 1

    def __init__(self):
        self.asked_for, self.prompts = set(), []

    def ask(self, question, on_text=None):
        self.asked_for.add(question.who)
        self.prompts.append(repr(question.prompt))
        return Reply(question.prompt.labels[0] if question.prompt.labels else "Yes.")

    def prime(self, prompts):
        pass


def test_a_resident_knows_their_housemates_who_cost_the_model_nothing():
    model = Listening()
    with closing(QuestionQueue(model)) as queue:
        Chat(peopled(TOWN, ANN, BO, CY), "Bo Diaz", queue, HashedWords()).say("Who lives with you?")
    assert any("I live at Ivy House with Cy Diaz" in prompt for prompt in model.prompts)
    assert model.asked_for - {""} == {"Bo Diaz"}
