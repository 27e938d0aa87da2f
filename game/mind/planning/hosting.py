"""Thinking up a gathering of one's own. The model says what and where; the engine finds an hour for it."""

from game.llm.question import Question, Reply
from game.mind.memory import places
from game.mind.planning import schedule
from game.mind.prompting.kind import Kind, Unusable
from game.mind.resident import Mind
from game.mind.social import gatherings, hearing
from game.mind.state import Intention
from game.text import one_line
from game.words import words
from game.world.clock import DAY, HOUR, Tick
from game.world.town import building

IDEAS = 1.5  # an evening, in a town where nobody has anything to look forward to
NOTICE = 2 * DAY  # so that word has time to get round
HOURS = (18, 17, 19, 16, 15, 14, 12, 10)  # at which one may start, the best first
LENGTH = 2 * HOUR
MINUTES = 60


def muse(mind: Mind) -> None:
    """Of an evening, someone with friends and an empty diary may think of having people over."""
    if not mind.tuning.planning or mind.gatherings:
        return
    has_friends = any(mind.warmth(name) > 0 for name in mind.state.bonds)
    if has_friends and mind.chance("idea") < IDEAS / len(mind.world.bodies):
        day = schedule.day_of(mind, mind.now) + NOTICE
        venues = [place for place in places.venues(mind) if _hour_for(mind, place, day)]
        offered = ", ".join([*venues[:5], mind.language["places.home"]])
        text = IDEA.text(mind, name=mind.persona.first_name, about=mind.summary[:400], places=offered)
        prompt = IDEA.primer(mind).write(text, opening=IDEA.text(mind, "opening"), tokens=20, temperature=0.7)
        mind.ask(IDEA, prompt, MINUTES, day=day)


def _hour_for(mind: Mind, place: str, day: Tick) -> Tick | None:
    """When they are off work, and the place is open to guests throughout."""
    rules, shift = mind.world.rules[place], schedule.shift_on(mind, day)
    for start in (day + hour * HOUR for hour in HOURS):
        end = start + LENGTH
        awake = day + mind.persona.wakes < start and end <= day + mind.persona.sleeps
        elsewhere = shift and building(shift.place) != place and shift.start < end and start < shift.end
        shut = rules.open and (rules.open.opens(start) != start or (rules.open.closes(start) or end) < end)
        if awake and not elsewhere and not shut and not mind.world.norms.forbids(place, "talking"):
            return start
    return None


class Idea(Kind[Intention | None]):
    name = "idea"

    def holds(self, mind: Mind, question: Question) -> bool:
        return not mind.intending("attend")

    def read(self, mind: Mind, question: Question, reply: Reply) -> Intention | None:
        text = one_line(question.prompt.opening + reply.text)
        place = building(places.named_place(mind, text, mind.name))
        what = gatherings.name_in(mind, text, place)
        if place not in places.venues(mind):
            place = building(mind.persona.home)
        if not 2 <= len(words(what)) <= 6 or self.borrows(mind, what, question):
            raise Unusable("it names no gathering")
        start = _hour_for(mind, place, question.about["day"])
        if start is None:
            return None
        return Intention("attend", what, "", place, start, start + LENGTH, host=mind.name, public=True)

    def fall_back(self, mind: Mind, question: Question) -> Intention | None:
        return None

    def use(self, mind: Mind, question: Question, answer: Intention | None) -> None:
        if answer:
            hearing.have_thought(mind, gatherings.describe(mind, answer), gathering=answer)


IDEA = Idea()
