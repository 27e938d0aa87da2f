"""A gathering of one's own. It comes of a thought, or the model thinks one up and an hour is found."""

from game.base.text import one_line
from game.base.words import words
from game.behaviours.gatherings import arranging, news
from game.behaviours.gatherings.attending import Attend, coming_up
from game.behaviours.gatherings.invitations import Bring
from game.behaviours.gatherings.reading import PARTY, gathering_in, name_in
from game.llm.question import Reply
from game.mind import places
from game.mind.goals import Spread
from game.mind.hooks import EVENING, THINKS
from game.mind.importance import remember
from game.mind.judgement import Judgement
from game.mind.memory.record import Memory
from game.mind.mentions import called_in, people_in
from game.mind.planning import schedule
from game.mind.planning.engagements import Avoid
from game.mind.query import Filed, Query
from game.mind.reflection import thoughts
from game.mind.resident import Mind
from game.questions.instincts import Odds, likeliest
from game.questions.reading import Unusable
from game.world.clock import DAY, HOUR, Tick
from game.world.events import VISITOR
from game.world.town import Address, building

IDEAS = 0.6  # an evening, in a town where nobody has anything to look forward to
NOTICE = 2 * DAY  # so that word has time to get round
SHORT_NOTICE = 8 * HOUR  # with less, they go and ask someone, since they might meet nobody in time
HOURS = (18, 17, 19, 16, 15, 14, 12, 10)  # at which one may start, the best first
MINUTES = 60


@THINKS.add
def think_of_a_gathering(mind: Mind, thought: Memory) -> bool:
    news.look_for_gathering(mind, thought, thought.text, mind.name)
    gathering = gathering_in(mind, thought.text, mind.name)
    if gathering and gathering.public:
        _make_known(mind, gathering, thought)
    return bool(gathering and gathering.public)


@EVENING.add
def maybe_host(mind: Mind) -> None:
    """Someone with friends and an empty diary may think of having people over."""
    if not mind.tuning.planning or any(each.public for each in coming_up(mind)):
        return
    has_friends = any(mind.warmth(name) > 0 for name in mind.bonds)
    if has_friends and mind.chance("idea") < IDEAS / len(mind.world.bodies):
        day = schedule.day_of(mind, mind.now) + NOTICE
        venues = [place for place in places.venues(mind) if _hour_for(mind, place, day)]
        offered = ", ".join([*venues[:5], mind.language["places.home"]])
        text = Idea.wording(mind, name=mind.persona.first_name, about=mind.summary[:400], places=offered)
        prompt = Idea.primer(mind).write(
            text, opening=Idea.wording(mind, "opening"), tokens=20, temperature=0.7
        )
        Idea(day=day).ask(mind, prompt, MINUTES)


def _hour_for(mind: Mind, place: Address, day: Tick) -> Tick | None:
    starts = (day + hour * HOUR for hour in HOURS if hour * HOUR > mind.persona.wakes)
    return next((start for start in starts if arranging.suits(mind, place, start, start + PARTY)), None)


def _make_known(mind: Mind, gathering: Attend, thought: Memory) -> None:
    """It becomes what is most on their mind. Whoever the thought names is not left to hear by chance."""
    Spread.of(mind, thought).take_on(mind)
    named = mind.known(*people_in(mind, thought.text))
    dearest = max((name for name in mind.bonds if name != VISITOR), key=mind.warmth, default="")
    if (
        not (named or thought.secret)
        and gathering.start - mind.now < SHORT_NOTICE
        and mind.warmth(dearest) > 0
    ):
        Bring.towards(mind, dearest, thought.id, end=gathering.start).take_on(mind)
    for name in () if thought.secret else named:
        if name != gathering.host:
            called = called_in(mind, thought.text, name)
            asks = Guest.wording(mind, text=thought.text[:300], name=called)
            Guest(memory=thought.id, guest=name, start=gathering.start).put(
                mind, thought.text, called, asks=asks
            )


class Idea(Query[Attend | None]):
    name = "idea"
    day: Tick

    def holds(self, mind: Mind) -> bool:
        return not any(each.public for each in mind.agenda.open(Attend))

    def read(self, mind: Mind, question: Filed, reply: Reply) -> Attend | None:
        text = one_line(reply.whole(question.prompt))
        place = building(places.named_place(mind, text, mind.name))
        what = name_in(mind, text, place)
        if place not in places.venues(mind):
            place = building(mind.persona.home)
        if not 2 <= len(words(what)) <= 6 or self.borrows(mind, what, question):
            raise Unusable("it names no gathering")
        return self._gathering(mind, what, place)

    def fall_back(self, mind: Mind, question: Filed) -> Attend | None:
        pleasant = (place for place in places.venues(mind) if arranging.is_pleasant(mind, place))
        venues = [place for place in pleasant if _hour_for(mind, place, self.day)]
        place = mind.pick("venue", venues or [building(mind.persona.home)])
        return self._gathering(mind, mind.pick("idea", mind.language["occasions.stock"]), place)

    def _gathering(self, mind: Mind, what: str, place: Address) -> Attend | None:
        if (start := _hour_for(mind, place, self.day)) is None:
            return None
        return Attend(
            text=what,
            place=place,
            start=start,
            end=start + PARTY,
            asker=mind.name,
            host=mind.name,
            public=True,
        )

    def use(self, mind: Mind, question: Filed, answer: Attend | None) -> None:
        if answer:
            text = answer.in_words(mind)
            thought = remember(mind, "seed", text, thoughts.IMPORTANCE, gist=text)
            news.learn(mind, answer, thought)
            _make_known(mind, answer, thought)


class Guest(Judgement[bool]):
    """Whether someone whom a host's thought names is to be asked, or to be left out."""

    name = "guest"
    head = "guest"
    memory: int
    guest: str
    start: Tick

    def decide(self, mind: Mind, odds: Odds) -> bool:
        return likeliest(odds, "welcome") == "welcome"

    def use(self, mind: Mind, question: Filed, answer: bool) -> None:
        kind = Bring if answer else Avoid
        kind.towards(mind, self.guest, self.memory, end=self.start).take_on(mind)
