"""Thinking up a gathering of one's own. The model says what and where; the engine finds an hour for it."""

from game.base.text import one_line
from game.base.words import words
from game.llm.question import Question, Reply
from game.mind.memory import places
from game.mind.planning import aims, schedule
from game.mind.prompting.kind import Kind, Unusable
from game.mind.resident import Mind
from game.mind.social import gatherings
from game.mind.state import Intention
from game.world.clock import DAY, HOUR, Tick
from game.world.town import building

IDEAS = 1.5  # an evening, in a town where nobody has anything to look forward to
NOTICE = 2 * DAY  # so that word has time to get round
HOURS = (18, 17, 19, 16, 15, 14, 12, 10)  # at which one may start, the best first
LENGTH = 2 * HOUR
MINUTES = 60


def muse(mind: Mind) -> None:
    """Of an evening, someone with friends and an empty diary may think of having people over."""
    if not mind.tuning.planning or any(each.public for each in mind.gatherings):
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
    starts = (day + hour * HOUR for hour in HOURS if hour * HOUR > mind.persona.wakes)
    return next((start for start in starts if gatherings.suits(mind, place, start, start + LENGTH)), None)


class Idea(Kind[Intention | None]):
    name = "idea"

    def holds(self, mind: Mind, question: Question) -> bool:
        return not any(each.public for each in mind.intending("attend"))

    def read(self, mind: Mind, question: Question, reply: Reply) -> Intention | None:
        text = one_line(reply.whole(question.prompt))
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
            aims.have_thought(mind, gatherings.describe(mind, answer), gathering=answer)


IDEA = Idea()
