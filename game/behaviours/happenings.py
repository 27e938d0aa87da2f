"""New things happen. Now and then someone's work or pastime brings a stroke of luck, or a setback."""

from dataclasses import field

from game.llm.question import Reply
from game.mind import opinions, places, privacy
from game.mind.importance import remember
from game.mind.query import Filed, Query, own_sentence
from game.mind.resident import Mind
from game.mind.state import State
from game.questions.reading import Unusable
from game.sim.hooks import EVERY_MINUTE
from game.sim.simulation import Simulation
from game.world.clock import DAY, HOUR
from game.world.events import Happened
from game.world.town import Address, building

EACH_A_DAY, FEWEST_A_DAY = 0.25, 2  # happenings: for one resident, and in the smallest town
HOURS = range(9, 19)
MINUTES = 30
KEPT = 20  # that they are sure not to have again
STIRRING = 0.2  # what one does to their mood
CONTRARY = 0.05  # the lead in odds from which words sound glad and not sad, or the reverse
MOST_STORIES = 500


class Fortunes(State):
    """Whether a piece of news is good or bad for the one whom it befell, which its words make plain."""

    name = "fortunes"
    by_story: dict[int, int] = field(default_factory=dict)

    def of(self, story: int | None) -> int:
        return self.by_story.get(story or 0, 0)

    def note(self, story: int, fortune: int) -> None:
        self.by_story = dict([*self.by_story.items(), (story, fortune)][-MOST_STORIES:])


class Befallen(State):
    name = "befallen"
    texts: list[str] = field(default_factory=list)


@EVERY_MINUTE.add
def let_something_happen(sim: Simulation) -> None:
    if sim.tick % HOUR or sim.tick % DAY // HOUR not in HOURS:
        return
    rate = max(EACH_A_DAY, FEWEST_A_DAY / max(len(sim.minds), 4)) / len(HOURS)
    for mind in sim.minds.values():
        block = mind.activity.block
        busy = block and (block.leisurely or block.kind == "work") and privacy.is_openly_busy(mind)
        if block and busy and mind.place and mind.tuning.observation and mind.chance("happening") < rate:
            query = Happen(place=mind.place, at_work=block.kind == "work", is_lucky=mind.chance("luck") < 0.5)
            query.pose(mind)


class Happen(Query[str]):
    name = "happening"
    place: Address
    at_work: bool
    is_lucky: bool

    def pose(self, mind: Mind) -> None:
        text = self.wording(
            mind,
            about=mind.persona.about[:200],
            doing=places.with_place(mind.language, mind.body.doing, building(self.place)),
            luck=self.wording(mind, "good" if self.is_lucky else "bad"),
        )
        self.ask(mind, self.primer(mind).write(text, tokens=28, temperature=0.8), MINUTES)

    def holds(self, mind: Mind) -> bool:
        return self.place in mind.world.rules

    def read(self, mind: Mind, question: Filed, reply: Reply) -> str:
        text = own_sentence(mind, question, reply)
        if (
            mind.commons.named_in(text)
            or self.borrows(mind, text, question)
            or text in mind.state(Befallen).texts
        ):
            raise Unusable("it is not something new of their own")
        odds = mind.commons.instincts.odds("subject", text)
        if (odds.get("sad", 0) - odds.get("glad", 0)) * (1 if self.is_lucky else -1) > CONTRARY:
            raise Unusable("it is the wrong sort of luck")  # listeners would be glad of a mishap
        return text

    def fall_back(self, mind: Mind, question: Filed) -> str:
        stock = mind.language["happenings"]["work" if self.at_work else "leisure"][
            "good" if self.is_lucky else "bad"
        ]
        texts = (each.format(place=building(self.place)) for each in stock)
        new = [each for each in texts if each not in mind.state(Befallen).texts]
        return mind.pick("happening", new) if new else ""

    def use(self, mind: Mind, question: Filed, answer: str) -> None:
        if not answer:
            return
        befallen, fortune = mind.state(Befallen), 1 if self.is_lucky else -1
        befallen.texts = [*befallen.texts, answer][-KEPT:]
        story = mind.commons.next_memory
        event = mind.world.emit(
            Happened(mind.name, self.place, text=answer, story=story, fortune=fortune, at_work=self.at_work)
        )
        remember(mind, "observation", answer, 7, gist=answer, source=event.id)
        mind.commons.state(Fortunes).note(story, fortune)
        opinions.stir(mind, STIRRING * fortune)
