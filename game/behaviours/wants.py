"""Pursuing a want.

A resident works at one want at a time, and tells others of it. A listener who could help offers to, and one
who knows of someone names them. Each hour with a helper brings it nearer. It is met or given up within days,
and then the next one is taken up: from their file, or a new one that comes of how their life is going.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from rapidfuzz import fuzz

from game.behaviours.gatherings.attending import MET, Attend, is_meeting
from game.behaviours.gatherings.invitations import ProposeMeeting
from game.behaviours.happenings import Fortunes
from game.dialogue.act import Act, Claim, Heard
from game.dialogue.calls import call_on
from game.dialogue.hooks import RESPONSES, SPEAKS, TOPICS, Topic
from game.dialogue.talk import Line, Talk
from game.dialogue.verb import Verb
from game.dialogue.verbs import ASK, REMARK, TELL, THANK
from game.language.pronouns import third_person
from game.llm.question import Reply
from game.mind import choices, opinions
from game.mind.hooks import EVENING
from game.mind.importance import remember
from game.mind.memory.record import Memory
from game.mind.query import Filed, Query, own_sentence
from game.mind.relationships import Feeling
from game.mind.resident import Mind
from game.mind.state import State
from game.questions.reading import Unusable
from game.sim.hooks import FOUNDED
from game.sim.simulation import Simulation
from game.world.clock import DAY, Tick
from game.world.events import VISITOR, Event, Said, WantChanged

ALONE = 0.15  # the most progress that a day brings with no help, where 1 is all of it
WITH_HELP = (0.05, 0.45)  # the progress of a meeting with their helper is drawn between these
WITH_SKILL = 0.2  # and has this added, if the helper knows the job
PATIENCE = (5 * DAY, 9 * DAY)  # and so is the time after which they give up
TRIES = 3  # times that they ask one helper to meet
RESTLESS = 0.5  # the share of evenings on which someone with no want comes to have one
SKILLED = 0.25  # the likeness of a want to what someone does, from which they could help
DEVOTED = 0.45  # the liking from which anyone offers a hand
ASKING_ROUND, OFFERING, NAMING, ENCOURAGING = 6.5, 12, 10, 4  # how keen they are on each in a talk
FOLLOWING_UP, DRAWING_OUT = 7, 3.5
ASK_AFTER = range(DAY, 6 * DAY)  # after hearing of it, when they may ask how someone's want is going
MINUTES = 120  # that thinking of a new one may take

Result = Literal["begun", "met", "abandoned"]

HELPED = Feeling("helped", 0.3, 0.3, days=14, kindness=True)
LET_DOWN = Feeling("let_down", -0.2, -0.3, days=7)


@dataclass
class Quest:
    text: str
    memory: int
    until: Tick
    event: int  # in which it began
    progress: float = 0
    pace: float = ALONE
    helper: str = ""
    tries: int = 0  # with that helper
    meetings: int = 0
    is_personal: bool = False  # it concerns someone in town, so only time with that person brings it nearer


class Quests(State):
    name = "quests"
    current: Quest | None = None
    last_want: int | None = None  # the memory of the one before
    last_end: int | None = None  # and of how it ended


class Wishes(State):
    name = "wishes"
    to_ask_after: list[int] = field(default_factory=list)  # memories of what others said that they wanted


class Offer(Verb):
    def respond(self, mind: Mind, heard: Heard) -> None:
        if quest := mind.state(Quests).current:
            turn_to(mind, quest, heard.act.speaker)


class Refer(Verb):
    def respond(self, mind: Mind, heard: Heard) -> None:
        if quest := mind.state(Quests).current:
            opinions.know_of(mind, heard.act.claim.person)
            call_on(mind, WISH, heard.act.claim.person, quest.memory).take_on(mind)


class DrawOut(Verb):
    """It asks what the listener means to do next, which draws out their want."""

    def answer_to(self, mind: Mind, talk: Talk, line: Line) -> Act:
        return _wishing(mind, line.act.speaker) or line.act.answered_with(CONTENT)


class Update(Verb):
    def wording(self, mind: Mind, act: Act) -> str:
        return "progress"


class Wish(Verb):
    """Its `person` is whoever is helping already."""

    def respond(self, mind: Mind, heard: Heard) -> None:
        mind.state(Wishes).to_ask_after.append(heard.memory.id)


WISH = Wish("wish", news=True, answer=REMARK, weight=4)
OFFER = Offer("offer", answer=THANK, feeling=Feeling("offer", 0.12, 0.1, days=14), weight=5)
REFER = Refer("refer", answer=THANK, feeling=Feeling("refer", 0.06, 0.04, days=14), weight=4)
UPDATE = Update("update")
ENCOURAGE = Verb("encourage")
CONTENT = Verb("content")
DRAW_OUT = DrawOut("draw_out", answer=WISH)


def begin(mind: Mind, want: Memory, source: int | None = None, pace: float = ALONE) -> None:
    """They set about a want. `pace` is the most progress that a day brings with no help."""
    event = _report(mind, want.text, want.id, "begun", source)
    until = mind.now + int(_between(PATIENCE, mind.chance("patience")))
    quest = mind.state(Quests).current = Quest(want.text, want.id, until, event.id, pace=pace)
    if concerned := [name for name in mind.known(*want.people) if name != VISITOR]:
        quest.is_personal, quest.pace, quest.helper = (
            True,
            0,
            concerned[0] if mind.warmth(concerned[0]) > 0 else "",
        )


def unaided(mind: Mind) -> Quest | None:
    """Their want, if anyone could be asked to help with it and nobody is helping."""
    quest = mind.state(Quests).current
    return (
        quest
        if quest and not (quest.helper or quest.is_personal) and _is_for_anyone(mind, quest, "")
        else None
    )


def come_to_want(mind: Mind, text: str) -> Memory:
    mind.thinking.wants_gained.append(text)
    return remember(mind, "seed", text, 5, gist=text)


@FOUNDED.add
def start_with_a_want(sim: Simulation) -> None:
    for mind in sim.minds.values():
        if want := _next_want(mind):
            begin(mind, want)


@EVENING.add
def take_stock(mind: Mind) -> None:
    if not mind.tuning.planning:
        return
    if (quest := mind.state(Quests).current) is None:
        if mind.chance("restless") < RESTLESS:
            _find_a_want(mind)
        return
    quest.progress += quest.pace * mind.chance("progress")
    if quest.progress >= 1 or mind.now >= quest.until or quest.text not in mind.wants:
        _end(mind, quest)
    elif quest.helper:
        _ask_to_meet(mind, quest)


@MET.add
def work_at_it_together(mind: Mind, meeting: Attend) -> None:
    if (quest := mind.state(Quests).current) and quest.helper == meeting.to:
        quest.meetings, quest.tries = quest.meetings + 1, 0
        skilled = quest.is_personal or skill(mind, quest.helper, quest.text) >= SKILLED
        quest.progress += _between(WITH_HELP, mind.chance("help")) + (WITH_SKILL if skilled else 0)
        if quest.progress >= 1:
            _end(mind, quest)


@TOPICS.add
def ask_round(mind: Mind, listener: str) -> Iterator[Topic]:
    """They tell of a want that nobody is helping with, and ask how the listener's own is going."""
    if (quest := unaided(mind)) and (act := _wishing(mind, listener)):
        yield Topic(ASKING_ROUND - 0.3 * len(mind.relationships.hearers(quest.memory)), act)
    for wish in filter(None, map(mind.stream.get, mind.state(Wishes).to_ask_after)):
        if (
            wish.speaker == listener != VISITOR
            and wish.gist
            and mind.now - wish.tick in ASK_AFTER
            and not is_meeting(mind, listener)
        ):
            yield Topic(FOLLOWING_UP, Act(ASK, mind.name, listener, Claim.recalled(mind, wish)), openly=True)


@SPEAKS.add
def note_having_asked(mind: Mind, act: Act, line: Said, deed: int | None) -> None:
    if act.verb is ASK:
        wishes = mind.state(Wishes)
        wishes.to_ask_after = [
            each for each in wishes.to_ask_after if each in mind.stream and each not in line.memories
        ]


@RESPONSES.add
def respond(mind: Mind, talk: Talk, line: Line) -> Iterator[Topic]:
    act, speaker = line.act, line.act.speaker
    if act.verb is ASK:
        yield Topic(OFFERING, _how_it_goes(mind, act))
    elif act.verb is WISH:
        yield from _ways_to_help(mind, act)
    elif (
        act.verb is TELL and not mind.commons.named_in(act.claim.fact) and WISH not in talk.verbs_of(speaker)
    ):
        yield Topic(DRAWING_OUT, act.answered_with(DRAW_OUT))


def _ways_to_help(mind: Mind, wish: Act) -> Iterator[Topic]:
    def fitness(name: str) -> float:
        return skill(mind, name, wish.claim.fact)

    liking = mind.warmth(wish.speaker)
    if liking < 0:
        return
    yield Topic(ENCOURAGING, wish.answered_with(ENCOURAGE))
    if wish.claim.person or mind.commons.named_in(wish.claim.fact):
        return
    others = [name for name in mind.bonds if name in mind.commons.cast and name != wish.speaker]
    best = max(others, key=fitness, default=mind.name)
    if fitness(mind.name) >= SKILLED or wish.intention:  # someone who came on purpose was sent by a friend
        yield Topic(OFFERING, wish.answered_with(OFFER))
    elif fitness(best) >= SKILLED:
        yield Topic(NAMING, wish.answered_with(REFER).with_claim(person=best))
    elif liking + choices.temper(mind, OFFER.name) >= DEVOTED * 2 * mind.chance("offer"):
        yield Topic(OFFERING, wish.answered_with(OFFER))


def skill(mind: Mind, who: str, want: str) -> float:
    """How near what someone is known to do is to what a want takes."""
    helper = mind.commons.cast.get(who)
    return mind.likeness(mind.language.without("wants.openings", want), helper.about) if helper else 0


def _is_for_anyone(mind: Mind, quest: Quest, listener: str) -> bool:
    """Whether it can be spoken of: it is no secret, and is not about the listener."""
    want = mind.stream.get(quest.memory)
    return bool(want and not want.secret and listener not in want.people)


def _wishing(mind: Mind, listener: str) -> Act | None:
    quest = mind.state(Quests).current
    if not (quest and _is_for_anyone(mind, quest, listener)) or listener in mind.relationships.hearers(
        quest.memory
    ):
        return None
    return Act(WISH, mind.name, listener, Claim.recalled(mind, mind.stream[quest.memory])).with_claim(
        person=quest.helper
    )


def _how_it_goes(mind: Mind, asked: Act) -> Act:
    quests, update = mind.state(Quests), asked.answered_with(UPDATE)
    if asked.claim.story == quests.last_want and (end := mind.stream.get(quests.last_end)) and not end.secret:
        return Act(TELL, mind.name, asked.speaker, Claim.recalled(mind, end))
    if (quest := quests.current) is None or quest.memory != asked.claim.story:
        state = "over"
    elif quest.helper not in ("", asked.speaker):
        state = "helped"
    else:
        state = "going_well" if quest.helper or quest.progress > 0.5 else "stuck"
    helper = mind.first_name_of(quest.helper) if quest else ""
    return update.with_claim(fact=mind.language.text(f"wants.{state}", name=helper))


def turn_to(mind: Mind, quest: Quest, helper: str) -> None:
    if not (quest.helper or quest.is_personal):
        quest.helper, quest.tries = helper, 0
        _ask_to_meet(mind, quest)


def _ask_to_meet(mind: Mind, quest: Quest) -> None:
    """After a few tries that come to nothing, they look for someone else, and mind."""
    if is_meeting(mind, quest.helper) or any(
        each.to == quest.helper for each in mind.agenda.open(ProposeMeeting)
    ):
        return
    if quest.tries < TRIES and mind.warmth(quest.helper) >= 0:
        quest.tries += 1
        why = (
            mind.language.text("wants.asking", deed=deed(mind, quest.text))
            if _is_for_anyone(mind, quest, quest.helper)
            else ""
        )
        ProposeMeeting.towards(mind, quest.helper, quest.memory, fact=why).take_on(mind)
        return
    text = mind.language.text("wants.let_down", name=mind.name_of(quest.helper), deed=deed(mind, quest.text))
    memory = remember(mind, "observation", text, 6, source=quest.event, people=(quest.helper,))
    opinions.feel(mind, quest.helper, LET_DOWN, memory.id)
    quest.helper = ""


def _end(mind: Mind, quest: Quest) -> None:
    """How it ended is news, and the want itself is thought of no more."""
    is_met, helper = quest.progress >= 1, quest.helper if quest.meetings else ""
    result: Result = "met" if is_met else "abandoned"
    event, want = (
        _report(mind, quest.text, quest.memory, result, quest.event, helper),
        mind.stream.get(quest.memory),
    )
    thanks = is_met and helper and not quest.is_personal
    text = mind.language.text(
        "wants.met_with_help" if thanks else f"wants.{result}",
        deed=deed(mind, quest.text),
        name=mind.name_of(helper),
    )
    news: dict[str, Any] = {"about": helper, "slant": 1} if thanks else {}
    memory = remember(
        mind, "observation", text, 7, gist=text, source=event.id, secret=bool(want and want.secret), **news
    )
    mind.commons.state(Fortunes).note(memory.id, 1 if is_met else -1)
    if is_met and helper:
        opinions.feel(mind, helper, HELPED, memory.id)
    mind.thinking.end_want(quest.text)
    mind.stream.retire({quest.memory})
    quests = mind.state(Quests)
    quests.current, quests.last_want, quests.last_end = None, quest.memory, memory.id


def _report(mind: Mind, want: str, story: int, result: Result, source: int | None, helper: str = "") -> Event:
    aim, to = third_person(deed(mind, want), "", mind.body.pronoun), (helper,) if helper else ()
    return mind.world.emit(
        WantChanged(mind.name, to=to, text=want, result=result, deed=aim, story=story, source=source)
    )


def deed(mind: Mind, want: str) -> str:
    """What they want, to follow "to"."""
    aim = mind.language.without("wants.openings", want).rstrip(".。")
    return aim if aim != want.rstrip(".。") else mind.language.text("wants.other", text=aim)


def _next_want(mind: Mind) -> Memory | None:
    wants = [each for each in mind.stream.memories if each.is_own_affair and each.text in mind.wants]
    return mind.pick("next want", wants) if wants and mind.tuning.planning else None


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


def _between(bounds: tuple[float, float], share: float) -> float:
    return bounds[0] + (bounds[1] - bounds[0]) * share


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
