"""Answering a knock."""

from game.llm.question import Priority, Question, Reply
from game.mind import bonds
from game.mind.asking import RARE, Kind, Primer, odds
from game.mind.importance import remember
from game.mind.mind import Mind
from game.words import as_sentence
from game.world.clock import HOUR, spoken
from game.world.events import VISITOR, Event
from game.world.town import within

PRIMER = Primer(
    f"{RARE} is the caller Welcomed or Refused?",
    (
        ("Nora is sociable. At 2pm a stranger knocks.", "Welcomed"),
        ("Sid is private, wary. At 9pm a stranger knocks.", "Refused"),
        ("Ben is gruff. At 6pm my sister knocks.", "Welcomed"),
        ("Ada is kind. At 11am a neighbour, who was rude to me knocks.", "Refused"),
    ),
)
STAY = 2 * HOUR  # that a caller is welcome for


def answer_door(mind: Mind, knock: Event) -> None:
    caller, persona = knock.who, mind.persona
    for occasion in mind.state.occasions:
        if (
            occasion.going
            and within(occasion.place, knock.place)
            and occasion.start - HOUR < mind.now < occasion.end
        ):
            mind.world.admit(mind.name, caller, occasion.place, occasion.end + HOUR)
            return
    text = f"{persona.first_name} is {', '.join(persona.traits[:3]) or 'ordinary'}."
    text += f" At {spoken(mind.now - mind.now % HOUR)} {bonds.describe(mind, caller)} knocks."
    priority = Priority.VISITOR if caller == VISITOR else Priority.BACKGROUND
    mind.ask(
        DOOR,
        PRIMER.choose(text, ("Welcomed", "Refused")),
        0,
        priority,
        caller=caller,
        place=knock.place,
        source=knock.id,
    )


class Door(Kind[bool]):
    name = "door"
    reusable = True

    def holds(self, mind: Mind, question: Question) -> bool:
        return question.about["caller"] in mind.world.bodies and question.about["place"] in mind.world.rules

    def read(self, mind: Mind, question: Question, reply: Reply) -> bool:
        return odds(question, reply)["Welcomed"] > 0.5

    def fall_back(self, mind: Mind, question: Question) -> bool:
        return mind.warmth(question.about["caller"]) >= 0

    def use(self, mind: Mind, question: Question, answer: bool) -> None:
        caller, place = question.about["caller"], question.about["place"]
        if answer:
            mind.world.admit(mind.name, caller, place, mind.now + STAY)
        else:
            mind.world.emit("rebuff", mind.name, place, to=(caller,))
        text = as_sentence(
            f"{mind.name_of(caller)} knocked, and I {'let' if answer else 'did not let'} them in"
        )
        remember(mind, "observation", text, 4, "Someone is knocking.", source=question.about["source"])


DOOR = Door()
