"""Thinking up a gathering of one's own. The model says what and where; the engine finds an hour for it."""

import re

from game.llm.question import Question, Reply
from game.mind import occasions, schedule, spatial
from game.mind.asking import RARE, Kind, Primer, Unusable
from game.mind.dates import undated
from game.mind.hearing import take_to_heart
from game.mind.lines import leaks
from game.mind.mind import Mind
from game.mind.state import Occasion
from game.text import one_line
from game.words import keywords, words
from game.world.clock import DAY, HOUR, Tick
from game.world.town import building

PRIMER = Primer(
    f"{RARE} name a party, supper or contest that they would hold for neighbours, and its place.",
    (
        ("Nora. A vet who loves kites.\nPlaces: the lake, the bank, home.", "a kite contest at the lake"),
        ("Ben. A miner who bakes.\nPlaces: the chapel, the mine, home.", "a pie supper at home"),
    ),
)
EXAMPLE_WORDS = keywords("kite miner")
IDEAS = 1.5  # an evening, in a town where nobody has anything to look forward to
NOTICE = 2 * DAY  # so that word has time to get round
HOURS = (18, 17, 19, 16, 15, 14, 12, 10)  # at which one may start, the best first
LENGTH = 2 * HOUR
MINUTES = 60


def muse(mind: Mind) -> None:
    """Of an evening, someone with friends and an empty diary may think of having people over."""
    if not mind.tuning.planning or any(each.end > mind.now for each in mind.state.occasions):
        return
    has_friends = any(bond.warmth > 0 for bond in mind.state.bonds.values())
    if has_friends and mind.chance("idea") < IDEAS / len(mind.world.bodies):
        day = schedule.day_of(mind, mind.now) + NOTICE
        places = [place for place in spatial.venues(mind) if _hour_for(mind, place, day)]
        text = f"{mind.persona.first_name}. {mind.summary[:400]}\nPlaces: {', '.join([*places[:5], 'home'])}."
        mind.ask(IDEA, PRIMER.write(text, opening="a", tokens=20, temperature=0.7), MINUTES, day=day)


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


class Idea(Kind[Occasion | None]):
    name = "idea"

    def holds(self, mind: Mind, question: Question) -> bool:
        return not any(each.going and each.end > mind.now for each in mind.state.occasions)

    def read(self, mind: Mind, question: Question, reply: Reply) -> Occasion | None:
        text = undated(one_line(question.prompt.opening + reply.text))
        what = re.split(r" (?:at|in|with|where|that|to|for|on|by)\b|[,.:;(]", text)[0].strip()
        named = spatial.named_place(mind, text, mind.name)
        place = building(named[0] if named else mind.persona.home)
        if place not in spatial.venues(mind):
            place = building(mind.persona.home)
        if not 2 <= len(words(what)) <= 6 or leaks(what, EXAMPLE_WORDS, question.prompt.turns[-1]):
            raise Unusable("it names no gathering")
        start = _hour_for(mind, place, question.about["day"])
        if start is None:
            return None
        idea = Occasion(what, place, start, start + LENGTH, mind.name)
        told = occasions.read_occasion(mind, occasions.describe(mind, idea), mind.name)
        if not (told and told.public and told.host == mind.name and occasions.same_occasion(idea, told)):
            raise Unusable("nobody would understand the invitation")
        return idea

    def fall_back(self, mind: Mind, question: Question) -> Occasion | None:
        return None

    def use(self, mind: Mind, question: Question, answer: Occasion | None) -> None:
        if answer:
            take_to_heart(mind, occasions.describe(mind, answer), inviting=True)


IDEA = Idea()
