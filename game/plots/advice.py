"""Before a big step, a resident may ask the visitor's advice, and later say how it went."""

from dataclasses import replace

from game.base.words import closed_up
from game.dialogue.act import Heard
from game.dialogue.calls import CallOn, call_on
from game.dialogue.hooks import ADDRESSED
from game.dialogue.talk import last_verb, queue_reply
from game.dialogue.verb import AnyVerb, Verb
from game.dialogue.verbs import DECLINE
from game.mind import opinions
from game.mind.choices import Dilemma
from game.mind.goals import AnyGoal
from game.mind.query import Filed
from game.mind.reflection import pacing, resolves
from game.mind.reflection.resolves import DEFERS_CHOICE, Resolve
from game.mind.relationships import Feeling
from game.mind.resident import Mind
from game.mind.state import State
from game.sim.arrival import Stay
from game.world.clock import HOUR, Tick
from game.world.events import VISITOR

CONFIDANT = 0.13  # the liking from which they would ask. One pleasant talk is enough
APART = 3 * HOUR  # between one resident's asking and the next's
PATIENCE = 4 * HOUR  # after which they make up their own mind
SWAY = 0.6  # what the answer adds to their leaning, or takes from it

GOOD_ADVICE = Feeling("good_advice", 0.25, 0.25, days=14)
BAD_ADVICE = Feeling("bad_advice", -0.1, -0.15, days=5)


class Advice(State):
    name = "advice"
    asked_at: Tick = 0  # by anyone


class Advise(Verb):
    def respond(self, mind: Mind, heard: Heard) -> None:
        for asked in mind.agenda.all(Consult)[-1:]:
            goal, sway = replace(asked.step, source=heard.line.id), SWAY if self is EGG_ON else -SWAY
            heed = Heed(verb=goal.verb, leaning=asked.leaning + sway, goal=goal, is_urged=self is EGG_ON)
            replace(heed, is_big=asked.is_big).put(mind, goal.to, resolves.deed_of(mind, goal), urgent=True)


EGG_ON = Advise("egg_on", weight=5)
HOLD_BACK = Advise("hold_back", weight=5)
CONSULT = Verb("consult", confirms=(EGG_ON, HOLD_BACK), friendly=True)
DECIDE = Verb("decide")
REPORT = Verb("report")


class Consult(CallOn):
    name = "consult"
    says: AnyVerb = CONSULT
    step: AnyGoal  # that they are thinking of
    leaning: float
    is_big: bool = False
    is_urged: bool = False  # the visitor was for it, they took it, and they have yet to see how it goes

    def expire(self, mind: Mind) -> None:
        super().expire(mind)
        resolves.weigh(mind, self.step, self.leaning, is_big=self.is_big)


class Heed(Dilemma):
    name = "heed"
    awaited = True
    goal: AnyGoal
    is_urged: bool
    is_big: bool = False

    def use(self, mind: Mind, question: Filed, answer: bool) -> None:
        if answer and not mind.agenda.has_had(self.goal):
            answer = not self.is_big or pacing.is_time(mind)
            if answer:
                resolves.act_on(mind, self.goal, self.is_big)
        for asked in mind.agenda.all(Consult)[-1:]:
            asked.is_urged = answer and self.is_urged
        key = f"{'will' if answer else 'will_not'}{'' if answer == self.is_urged else '_even_so'}"
        queue_reply(mind, DECIDE, mind.language[f"advice.{key}"])


@DEFERS_CHOICE.add
def ask_the_visitor_first(mind: Mind, resolve: Resolve) -> bool:
    goal, advice, questions = resolve.goal, mind.commons.state(Advice), mind.language["advice.questions"]
    if any((each.step.verb, each.step.to) == (goal.verb, goal.to) for each in mind.agenda.open(Consult)):
        return True  # they are already waiting to ask
    in_town = mind.commons.state(Stay).has_begun and VISITOR in mind.world.bodies
    may_ask = in_town and mind.now >= advice.asked_at + APART and not mind.agenda.all(Consult)
    trusted = mind.warmth(VISITOR) >= CONFIDANT and not opinions.grudges(mind, VISITOR)
    if not (may_ask and trusted and goal.verb in questions and goal.to != VISITOR):
        return False
    advice.asked_at = mind.now
    why = [each.text for each in opinions.sayable(opinions.on_their_mind(mind, goal.to, 1))]
    question = questions[goal.verb].format(name=mind.name_of(goal.to))
    words = closed_up(" ".join([mind.language["advice.opening"], *why, question]))
    asking = Consult.towards(mind, VISITOR, step=goal, leaning=resolve.leaning, is_big=resolve.is_big)
    replace(asking, fact=words, end=mind.now + PATIENCE).take_on(mind)
    return True


@ADDRESSED.add
def see_how_it_went(mind: Mind, heard: Heard) -> None:
    """Judges the visitor's advice by the first answer that the step gets, and goes to report it."""
    verb = heard.act.verb
    for asked in mind.agenda.all(Consult):
        if (
            asked.is_urged
            and asked.step.to == heard.act.speaker
            and (own := last_verb(mind))
            and own.name == asked.step.verb
        ):
            asked.is_urged = False
            went_badly = verb.final or verb is DECLINE or bool(verb.feeling and verb.feeling.liking < 0)
            opinions.feel(mind, VISITOR, BAD_ADVICE if went_badly else GOOD_ADVICE, heard.memory.id)
            words = mind.language.text(
                "advice.went_badly" if went_badly else "advice.went_well", deed=asked.step.text
            )
            call_on(mind, REPORT, VISITOR, heard.memory.id, words).take_on(mind)
