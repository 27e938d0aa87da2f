"""Answering a knock."""

from game.base.words import as_sentence
from game.behaviours.gatherings.attending import Attend
from game.llm.question import Priority, Reply
from game.mind import opinions
from game.mind.importance import remember
from game.mind.planning.visits import Visit
from game.mind.query import Choice, Filed
from game.mind.relationships import Feeling
from game.mind.resident import Mind
from game.questions.instincts import likeliest
from game.sim.hooks import on
from game.sim.simulation import Simulation
from game.world.clock import HOUR
from game.world.events import VISITOR, Knocked, Rebuffed
from game.world.town import Address, within

WELCOME = 2 * HOUR  # for which a caller may come in
SHUT_OUT = Feeling("shut_out", -0.15, -0.05, days=3)


@on(Knocked)
def answer_door(sim: Simulation, knock: Knocked) -> None:
    if not knock.to:
        return
    mind, caller = sim.minds[knock.to[0]], knock.who
    for occasion in mind.agenda.open(Attend):
        if within(occasion.place, knock.place) and occasion.start - HOUR < mind.now < occasion.end:
            mind.world.admit(mind.name, caller, occasion.place, occasion.end + HOUR)
            return
    time, who = mind.language.time(mind.now - mind.now % HOUR), opinions.describe(mind, caller)
    text = Door.wording(mind, name=mind.persona.first_name, traits=mind.traits, time=time, caller=who)
    priority = Priority.VISITOR if caller == VISITOR else Priority.BACKGROUND
    Door(caller=caller, place=knock.place, source=knock.id).ask(mind, Door.prompt(mind, text), 0, priority)


class Door(Choice[bool]):
    name = "door"
    reusable = True
    leeway = 0
    caller: str
    place: Address
    source: int  # the knock

    def holds(self, mind: Mind) -> bool:
        return self.caller in mind.world.bodies and self.place in mind.world.rules

    def read(self, mind: Mind, question: Filed, reply: Reply) -> bool:
        return likeliest(self.odds(mind, question, reply)) == "yes"

    def fall_back(self, mind: Mind, question: Filed) -> bool:
        return mind.warmth(self.caller) >= 0

    def use(self, mind: Mind, question: Filed, answer: bool) -> None:
        if answer:
            mind.world.admit(mind.name, self.caller, self.place, mind.now + WELCOME)
        else:
            mind.world.emit(Rebuffed(mind.name, self.place, to=(self.caller,)))
        text = mind.language.text(
            "memories.let_in" if answer else "memories.kept_out", name=mind.name_of(self.caller)
        )
        remember(
            mind, "observation", as_sentence(text), 4, mind.language["classes.knock"], source=self.source
        )


@on(Rebuffed)
def give_up_calling(sim: Simulation, rebuff: Rebuffed) -> None:
    """Someone who is kept on the doorstep goes away, and minds."""
    if (mind := sim.minds.get(rebuff.to[0])) is None:
        return
    text = mind.language.text("memories.shut_out", name=mind.name_of(rebuff.who))
    memory = remember(
        mind, "observation", as_sentence(text), 5, source=rebuff.id, people=mind.known(rebuff.who)
    )
    opinions.feel(mind, rebuff.who, SHUT_OUT, memory.id)
    for visit in mind.agenda.open(Visit):
        if sim.world.norms.belongs(visit.to, rebuff.place):
            visit.drop(mind, "shut_out")
    mind.activity.patience = mind.now
