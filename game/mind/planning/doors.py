"""Answering a knock."""

from game.base.words import as_sentence
from game.llm.question import Priority, Question, Reply
from game.mind.memory.importance import remember
from game.mind.prompting.kind import Choice
from game.mind.resident import Mind
from game.mind.social import opinions
from game.world.clock import HOUR
from game.world.events import VISITOR, Event
from game.world.town import within

STAY = 2 * HOUR  # that a caller is welcome for


def answer_door(mind: Mind, knock: Event) -> None:
    caller = knock.who
    for occasion in mind.intending("attend"):
        if within(occasion.place, knock.place) and occasion.start - HOUR < mind.now < occasion.end:
            mind.world.admit(mind.name, caller, occasion.place, occasion.end + HOUR)
            return
    time, who = mind.language.time(mind.now - mind.now % HOUR), opinions.describe(mind, caller)
    text = DOOR.text(mind, name=mind.persona.first_name, traits=mind.traits, time=time, caller=who)
    priority = Priority.VISITOR if caller == VISITOR else Priority.BACKGROUND
    mind.ask(
        DOOR,
        DOOR.prompt(mind, text),
        0,
        priority,
        caller=caller,
        place=knock.place,
        source=knock.id,
    )


class Door(Choice[bool]):
    name = "door"
    reusable = True

    def holds(self, mind: Mind, question: Question) -> bool:
        return question.about["caller"] in mind.world.bodies and question.about["place"] in mind.world.rules

    def read(self, mind: Mind, question: Question, reply: Reply) -> bool:
        return self.likeliest(mind, question, reply) == "yes"

    def fall_back(self, mind: Mind, question: Question) -> bool:
        return mind.warmth(question.about["caller"]) >= 0

    def use(self, mind: Mind, question: Question, answer: bool) -> None:
        caller, place = question.about["caller"], question.about["place"]
        if answer:
            mind.world.admit(mind.name, caller, place, mind.now + STAY)
        else:
            mind.world.emit("rebuff", mind.name, place, to=(caller,))
        text = as_sentence(
            mind.language.text(
                "memories.let_in" if answer else "memories.kept_out", name=mind.name_of(caller)
            )
        )
        remember(
            mind, "observation", text, 4, mind.language["classes.knock"], source=question.about["source"]
        )


DOOR = Door()
