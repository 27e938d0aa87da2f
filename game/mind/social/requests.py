"""Weighing a request. It is decided before anything is said, or a small model agrees to everything."""

from game.llm.question import Priority, Question, Reply
from game.mind.memory import places
from game.mind.planning import errands, intentions, schedule
from game.mind.prompting.kind import Choice
from game.mind.resident import Mind
from game.mind.social import opinions
from game.mind.social.acts import Act
from game.mind.social.verbs import VERBS
from game.mind.state import Intention
from game.world.clock import HOUR, spoken
from game.world.events import VISITOR
from game.world.town import building

# A yes needs the model's odds, and something for liking, to pass a bar that is drawn between these.
BAR = (0.3, 0.7)
LIKING = 0.5


def consider(mind: Mind, act: Act, memory: int, source: int) -> None:
    """An errand that they have just been asked to run."""
    person = mind.first_name_of(act.person)
    text = mind.language.text(
        f"intentions.{act.verb}",
        name=mind.first_name_of(act.who),
        person=person,
        place=places.place_name(act.venue),
    )
    to, end = act.person if act.verb == "relay" else act.who, mind.now + errands.TIME_ALLOWED[act.verb]
    errand = Intention(
        act.verb, text, to, act.venue, mind.now, end, act.who, story=act.story, memory=memory, source=source
    )
    weigh(mind, errand)


def weigh(mind: Mind, intention: Intention) -> None:
    mind.state.intentions.append(intention)
    if obstacle := _obstacle(mind, intention):
        intentions.refuse(mind, intention, obstacle)
        return
    request, asker = schedule.activity(mind, intention), opinions.describe(mind, _asker(mind, intention))
    text = WEIGH.text(mind, name=mind.persona.first_name, traits=mind.traits, asker=asker, request=request)
    priority = Priority.VISITOR if intention.asker == VISITOR else Priority.BACKGROUND
    mind.ask(WEIGH, WEIGH.prompt(mind, text), 0, priority, memory=intention.memory)


def _asker(mind: Mind, intention: Intention) -> str:
    """A disliked host outweighs the friend who passes the invitation on."""
    return intention.host if mind.warmth(intention.host) < 0 else intention.asker


def _obstacle(mind: Mind, intention: Intention) -> str:
    """What rules it out, whatever they would like."""
    say, needs, place = (
        mind.language.text,
        VERBS[intention.verb].needs if intention.verb in VERBS else "",
        intention.place,
    )
    if needs == "venue" and not place:
        return say("reasons.no_place")
    if needs == "person" and intention.to not in mind.state.bonds:
        return say("reasons.no_person")
    if mind.warmth(_asker(mind, intention)) < opinions.COLD:
        return say("reasons.dislike")
    if intention.verb == "relay":
        return ""
    for other in mind.intending("attend"):
        if other.start < intention.end and intention.start < other.end:
            return say("reasons.clash", what=other.text)
    if intention.start + HOUR // 2 > schedule.day_of(mind, intention.start) + mind.persona.sleeps:
        return say("reasons.asleep", time=spoken(mind.persona.sleeps))
    barred = mind.world.norms.barred(mind.name, place, intention.start + HOUR // 4)
    if barred == "closed" or (barred and needs):
        return say("reasons.barred" if needs else "reasons.closed", place=building(place))
    if _is_needed_at_work(mind, intention):
        return say("reasons.work" if intention.verb == "attend" else "reasons.working")
    return ""


def _is_needed_at_work(mind: Mind, intention: Intention) -> bool:
    """For most of a gathering elsewhere. An errand is short, so only a counter keeps them from that."""
    shift = schedule.shift_on(mind, schedule.day_of(mind, intention.start))
    if shift is None or building(shift.place) == building(intention.place):
        return False
    lost = min(shift.end, intention.end) - max(shift.start, intention.start)
    tied = intention.verb == "attend" or (intention.verb != "help" and is_serving(mind))
    return tied and lost > (intention.end - intention.start) / 2


def is_serving(mind: Mind) -> bool:
    work = building(mind.persona.work or "")
    return bool(
        work and mind.world.is_in(mind.name, work) and places.things_for(mind, work, "serve", "working")
    )


class Weigh(Choice[bool]):
    name = "weigh"

    def holds(self, mind: Mind, question: Question) -> bool:
        return bool(self._weighing(mind, question))

    def read(self, mind: Mind, question: Question, reply: Reply) -> bool:
        liking = mind.warmth(_asker(mind, self._weighing(mind, question)[0]))
        bar = BAR[0] + (BAR[1] - BAR[0]) * mind.chance("weigh", question.about["memory"])
        return self.odds(mind, question, reply)["yes"] + LIKING * liking > bar

    def fall_back(self, mind: Mind, question: Question) -> bool:
        return mind.warmth(_asker(mind, self._weighing(mind, question)[0])) >= 0

    def use(self, mind: Mind, question: Question, answer: bool) -> None:
        intention = self._weighing(mind, question)[0]
        if (obstacle := _obstacle(mind, intention)) or not answer:
            intentions.refuse(mind, intention, obstacle or mind.language["reasons.unwilling"])
            return
        if intention.verb not in ("attend", "relay"):  # it starts at once, and takes the place of the last
            for other in mind.intending("follow", "help", "lead", "go"):
                intentions.end(mind, other, "dropped", mind.language["reasons.replaced"])
            mind.state.steps, mind.state.step, mind.state.door = [], None, ""
        intentions.take_on(mind, intention)

    @staticmethod
    def _weighing(mind: Mind, question: Question) -> list[Intention]:
        undecided = (each for each in mind.state.intentions if each.status == "weighing")
        return [each for each in undecided if each.memory == question.about["memory"]]


WEIGH = Weigh()
