"""Weighing a request. It is decided before anything is said, or a small model agrees to everything."""

from game.llm.question import Question
from game.mind.planning import errands, intentions, schedule
from game.mind.resident import Mind
from game.mind.social import opinions, romance, ties
from game.mind.social.acts import Act
from game.mind.social.choices import Dilemma
from game.mind.social.verbs import APPOINTMENTS, VERBS
from game.mind.state import Intention
from game.world.clock import HOUR
from game.world.events import VISITOR
from game.world.town import building

GOODWILL, LIKING = 0.1, 0.3  # what anyone's request gains, and what it gains from a liking of 1


def consider(mind: Mind, act: Act, memory: int, source: int) -> None:
    """An errand that they have just been asked to run. Help at a set time is with a gathering."""
    verb = "prepare" if act.start else act.verb
    text = mind.language.text(
        f"intentions.{verb}",
        name=mind.first_name_of(act.who),
        person=mind.first_name_of(act.person),
        place=mind.language.place(act.venue),
        what=act.what,
    )
    to, end = act.person if verb == "relay" else act.who, act.end or mind.now + errands.TIME_ALLOWED[verb]
    errand = Intention(verb, text, to, act.venue, act.start or mind.now, end, act.who)
    errand.story, errand.memory, errand.source = act.story, memory, source
    weigh(mind, errand)


def weigh(mind: Mind, intention: Intention) -> None:
    mind.state.intentions.append(intention)
    if obstacle := _obstacle(mind, intention):
        intentions.refuse(mind, intention, obstacle)
        return
    asker, deed = _asker(mind, intention), schedule.activity(mind, intention)
    leaning = GOODWILL + LIKING * (mind.warmth(asker) + mind.attraction(asker))
    deed = mind.language.text("dilemmas.request", deed=deed, name=mind.first_name_of(intention.asker))
    urgent = intention.asker == VISITOR
    WEIGH.put(mind, intention.verb, asker, deed, leaning, urgent=urgent, memory=intention.memory)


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
    alone = intention.verb == "attend" and not intention.public and not ties.are_family(mind, intention.to)
    if alone and ties.is_minor(mind, mind.name) != ties.is_minor(mind, intention.to):
        return say("reasons.unthinkable")
    if intention.verb == "relay":
        return ""
    for other in mind.intending(*APPOINTMENTS):
        if other.start < intention.end and intention.start < other.end:
            return say("reasons.clash", what=other.text)
    if intention.start + HOUR // 2 > schedule.day_of(mind, intention.start) + mind.persona.sleeps:
        return say("reasons.asleep", time=mind.language.time(mind.persona.sleeps))
    barred = mind.world.norms.barred(mind.name, place, intention.start + HOUR // 4)
    if barred == "closed" or (barred and needs):
        return say("reasons.barred" if needs else "reasons.closed", place=building(place))
    if _is_needed_at_work(mind, intention):
        return say("reasons.work" if intention.verb in APPOINTMENTS else "reasons.working")
    return ""


def _is_needed_at_work(mind: Mind, intention: Intention) -> bool:
    """For most of a gathering elsewhere. An errand is short, so only a counter keeps them from that."""
    shift = schedule.shift_on(mind, schedule.day_of(mind, intention.start))
    if shift is None or building(shift.place) == building(intention.place):
        return False
    lost = min(shift.end, intention.end) - max(shift.start, intention.start)
    tied = intention.verb in APPOINTMENTS or (intention.verb != "help" and schedule.is_serving(mind))
    return tied and lost > (intention.end - intention.start) / 2


def _bring_someone(mind: Mind, gathering: Intention) -> None:
    others = (name for name in mind.state.bonds if name not in (gathering.host, gathering.asker, VISITOR))
    dearest = max(others, key=mind.attraction, default="")
    if mind.attraction(dearest) >= romance.DRAWN and mind.warmth(dearest) > 0:
        text = mind.language.text("intentions.bring", name=mind.first_name_of(dearest))
        call = Intention("bring", text, dearest, end=gathering.start, story=gathering.story)
        call.memory, call.source = gathering.memory, gathering.event
        intentions.take_on(mind, call)


class Weigh(Dilemma):
    name = "weigh"

    def holds(self, mind: Mind, question: Question) -> bool:
        return bool(self._weighing(mind, question))

    def fall_back(self, mind: Mind, question: Question) -> bool:
        return mind.warmth(_asker(mind, self._weighing(mind, question)[0])) >= 0

    def use(self, mind: Mind, question: Question, answer: bool) -> None:
        intention = self._weighing(mind, question)[0]
        if (obstacle := _obstacle(mind, intention)) or not answer:
            intentions.refuse(mind, intention, obstacle or mind.language["reasons.unwilling"])
            return
        if intention.verb not in (*APPOINTMENTS, "relay"):  # it starts at once, in place of the last
            for other in mind.intending("follow", "help", "lead", "go"):
                intentions.end(mind, other, "dropped", mind.language["reasons.replaced"])
            mind.interrupt()
        intentions.take_on(mind, intention)
        if intention.public:
            _bring_someone(mind, intention)

    @staticmethod
    def _weighing(mind: Mind, question: Question) -> list[Intention]:
        undecided = (each for each in mind.state.intentions if each.status == "weighing")
        return [each for each in undecided if each.memory == question.about["memory"]]


WEIGH = Weigh()
