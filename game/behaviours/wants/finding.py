"""Taking up a want: the next from their file, or a new one."""

from rapidfuzz import fuzz

from game.behaviours.wants.quests import Quests, begin, go_on
from game.llm.question import Reply
from game.mind.hooks import EVENING
from game.mind.importance import remember
from game.mind.memory.record import Memory
from game.mind.query import Filed, Query, own_sentence
from game.mind.resident import Mind
from game.questions.reading import Unusable
from game.sim.hooks import FOUNDED
from game.sim.simulation import Simulation

RESTLESS = 0.5  # the share of evenings on which someone with no want comes to have one
MINUTES = 120  # that thinking of a new one may take


def come_to_want(mind: Mind, text: str) -> Memory:
    mind.thinking.wants_gained.append(text)
    return remember(mind, "seed", text, 5, gist=text)


@FOUNDED.add
def start_with_a_want(sim: Simulation) -> None:
    for mind in sim.minds.values():
        # Someone with no past to speak of would have nothing to say all day.
        if mind.tuning.planning and (mind.wants or not mind.persona.memories):
            _find_a_want(mind)


@EVENING.add
def take_stock(mind: Mind) -> None:
    if not mind.tuning.planning:
        return
    if quest := mind.state(Quests).current:
        go_on(mind, quest)
    elif mind.chance("restless") < RESTLESS:
        _find_a_want(mind)


def _next_want(mind: Mind) -> Memory | None:
    wants = [each for each in mind.stream.memories if each.is_own_affair and each.text in mind.wants]
    return mind.pick("next want", wants) if wants else None


def _find_a_want(mind: Mind) -> None:
    if want := _next_want(mind):
        begin(mind, want)
    elif not NewWant.is_asked_by(mind):
        lately = [
            each.gist for each in mind.stream.memories if each.gist and not (each.speaker or each.secret)
        ]
        text = NewWant.wording(mind, about=mind.summary[:300], lately=" ".join(lately[-2:])[:300])
        prompt = NewWant.primer(mind).write(
            text, opening=NewWant.wording(mind, "opening"), tokens=20, temperature=0.7
        )
        NewWant().ask(mind, prompt, MINUTES)


class NewWant(Query[str]):
    name = "want"

    def holds(self, mind: Mind) -> bool:
        return mind.state(Quests).current is None

    def read(self, mind: Mind, question: Filed, reply: Reply) -> str:
        want = own_sentence(mind, question, reply)
        if self.borrows(mind, want, question) or any(
            fuzz.ratio(want, old) > 80 for old in mind.thinking.wants_ended
        ):
            raise Unusable("it is nothing new")
        return want

    def fall_back(self, mind: Mind, question: Filed) -> str:
        """One of the pack's, for choice one that suits them, and not one that they have had."""
        new = [each for each in mind.language["wants.stock"] if each not in mind.thinking.wants_ended]
        return str(
            max(new, key=lambda each: mind.likeness(mind.persona.about, each) + mind.chance(each), default="")
        )

    def use(self, mind: Mind, question: Filed, answer: str) -> None:
        if answer:
            begin(mind, come_to_want(mind, answer))
