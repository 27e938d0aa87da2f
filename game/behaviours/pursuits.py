"""Taking something up, and other changes of life that come of a thought."""

from dataclasses import replace

from game.base.text import one_line
from game.base.words import closed_up, keywords, lower_first, overlap, pieces, words
from game.dialogue.calls import call_on
from game.dialogue.verbs import TELL
from game.llm.question import Reply
from game.mind import places
from game.mind.memory.record import Memory
from game.mind.planning import day
from game.mind.planning.engagements import Project
from game.mind.query import Filed, Query
from game.mind.reflection.thoughts import Aim
from game.mind.resident import Mind
from game.questions.reading import Unusable
from game.world.clock import DAY
from game.world.town import building

CLOSE = 0.5  # the liking above which a housemate is told of a change at once
MINUTES = 2


class Pursue(Project):
    name = "pursue"
    daily = True
    lasts = 7 * DAY


def change_life(mind: Mind, kind: type[Project], thought: Memory) -> None:
    """Takes on a project in place of any of its kind, and goes to tell those closest to them."""
    for old in mind.agenda.open(kind):
        old.drop(mind, "replaced")
    text = mind.language.text(f"intentions.{kind.name}", place=mind.language.place(mind.persona.work or ""))
    project = kind.of(mind, text, thought)
    project.place = building(mind.persona.work or "") if kind.leaves_work else ""
    project.take_on(mind)
    for body in () if thought.secret else filter(None, map(mind.world.bodies.get, mind.bonds)):
        if building(body.home) == building(mind.persona.home) and mind.warmth(body.name) > CLOSE:
            call_on(mind, TELL, body.name, thought.id).take_on(mind)


def _take_up(mind: Mind, thought: Memory) -> None:
    prompt = Pursuit.primer(mind).write(thought.gist[:300], tokens=14, temperature=0)
    Pursuit(memory=thought.id).ask(mind, prompt, MINUTES)


TAKE_UP = Aim("pursue", _take_up)


class Pursuit(Query[str]):
    """What someone who has taken something up does about it each day."""

    name = "pursuit"
    memory: int

    def read(self, mind: Mind, question: Filed, reply: Reply) -> str:
        text = one_line(reply.text).strip(' 。."')
        if reply.cut or not overlap(text, question.prompt.turns[-1]):
            raise Unusable("it is not what they took up")
        return lower_first(text, mind.world.bodies)

    def fall_back(self, mind: Mind, question: Filed) -> str:
        """The first few words of the thought, after "I am going to" or the like."""
        tokens = pieces(question.prompt.turns[-1].strip(".!。！"))
        idle = mind.language.words("words.resolving")
        start = next((at for at, token in enumerate(tokens) if not set(words(token)) <= set(idle)), 0)
        return closed_up(" ".join(tokens[start : start + 8]))

    def use(self, mind: Mind, question: Filed, answer: str) -> None:
        if keywords(answer) and (thought := mind.stream.get(self.memory)):
            place = places.named_place(mind, answer, mind.name) or day.place_for(mind, answer, mind.now)
            replace(Pursue.of(mind, answer, thought), place=place or building(mind.persona.home)).take_on(
                mind
            )
