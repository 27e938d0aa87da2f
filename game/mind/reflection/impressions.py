"""A thought about someone colours the opinion of them. An insight may lead to a resolve at once."""

from game.mind import opinions
from game.mind.judgement import Judgement
from game.mind.memory.record import Memory
from game.mind.mentions import called_in
from game.mind.opinions import FONDNESS, WRONGED
from game.mind.query import Filed
from game.mind.reflection import resolves
from game.mind.relationships import Feeling
from game.mind.resident import Mind
from game.questions.instincts import Odds

SURE = 0.35  # the odds from which a thought speaks ill or well. One's own are put more mildly than gossip
MINUTES = 5
INSIGHT = Feeling("insight", 0.12, 0.05, second_hand=True)


def form_impression(mind: Mind, thought: Memory, person: str, slant: int = 0) -> None:
    """`slant` stands unless the thought surely speaks ill or well of them."""
    text = thought.text[:300]
    asks = Impression.wording(
        mind, text=text, listener=mind.persona.first_name, name=mind.first_name_of(person)
    )
    impression = Impression(memory=thought.id, person=person, slant=slant)
    impression.put(mind, text, called_in(mind, text, person), minutes=MINUTES, asks=asks)


def slant_in(odds: Odds, ill: float, good: float) -> int:
    """-1 or 1 if the odds that words speak ill or well reach what is needed, and otherwise 0."""
    return -1 if odds.get("ill", 0) >= ill else int(odds.get("good", 0) >= good)


class Impression(Judgement[int]):
    name = "impression"
    table = "slant"
    head = "slant"
    memory: int
    person: str
    slant: int

    def holds(self, mind: Mind) -> bool:
        return self.memory in mind.stream

    def decide(self, mind: Mind, odds: Odds) -> int:
        return slant_in(odds, SURE, SURE) or self.slant

    def use(self, mind: Mind, question: Filed, answer: int) -> None:
        if mind.stream[self.memory].kind == "reflection":
            if answer:
                opinions.feel(mind, self.person, INSIGHT, self.memory, answer)
            resolves.think_of(mind, self.person, self.memory)
        elif answer:
            opinions.feel(mind, self.person, FONDNESS if answer > 0 else WRONGED, self.memory)
            mind.reflect_soon()
