"""Talk of wants: asking round, offering help, naming a helper, and asking how it goes."""

from collections.abc import Iterator
from dataclasses import field

from game.behaviours.gatherings.attending import is_meeting
from game.behaviours.gatherings.invitations import INVITE
from game.behaviours.happenings import Fortunes
from game.behaviours.wants.quests import SKILLED, Quests, may_mention, skill, turn_to, unaided
from game.dialogue.act import Act, Claim, Heard
from game.dialogue.calls import call_on
from game.dialogue.hooks import RESPONSES, SPEAKS, TOPICS, Topic
from game.dialogue.talk import Line, Talk, talk_of
from game.dialogue.verb import Verb
from game.dialogue.verbs import ASK, INTRODUCE, REMARK, TELL, THANK
from game.mind import choices, opinions
from game.mind.relationships import Feeling
from game.mind.resident import Mind
from game.mind.state import State
from game.world.clock import DAY
from game.world.events import VISITOR, Said

DEVOTED = 0.45  # the liking from which anyone offers a hand
ASKING_ROUND, OFFERING, NAMING, ENCOURAGING = 6.5, 12, 10, 4  # how keen they are on each in a talk
FOLLOWING_UP, DRAWING_OUT, GETTING_TO_KNOW = 7, 3.5, 7
ASK_AFTER = range(DAY, 6 * DAY)  # after hearing of it, when they may ask how someone's want is going


class Wishes(State):
    name = "wishes"
    to_ask_after: list[int] = field(default_factory=list)  # memories of what others said that they wanted


class Offer(Verb):
    def respond(self, mind: Mind, heard: Heard) -> None:
        if quest := mind.state(Quests).current:
            turn_to(mind, quest, heard.act.speaker)


class Refer(Verb):
    def respond(self, mind: Mind, heard: Heard) -> None:
        if (quest := mind.state(Quests).current) is None:
            return
        opinions.know_of(mind, helper := heard.act.claim.person)
        call = call_on(mind, WISH, helper, quest.memory)
        if helper in mind.relationships.hearers(quest.memory):  # they need no telling, only asking
            turn_to(mind, quest, helper)
        elif not mind.agenda.has_had(call):
            call.take_on(mind)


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
APPEAL = Update("appeal", invites=True)  # it is going badly, and nobody is helping
ENCOURAGE = Verb("encourage")
CONTENT = Verb("content")
DRAW_OUT = DrawOut("draw_out", answer=WISH)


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
            and mind.warmth(listener) >= 0
        ):
            yield Topic(FOLLOWING_UP, Act(ASK, mind.name, listener, Claim.recalled(mind, wish)), openly=True)


@TOPICS.add
def draw_out_a_stranger(mind: Mind, listener: str) -> Iterator[Topic]:
    talk = talk_of(mind)
    if talk and listener != VISITOR and talk.verbs_of(listener) == [INTRODUCE]:
        yield Topic(GETTING_TO_KNOW, Act(DRAW_OUT, mind.name, listener))


@SPEAKS.add
def note_having_asked(mind: Mind, act: Act, line: Said, deed: int | None) -> None:
    quest = mind.state(Quests).current
    if quest and act.verb is INVITE and act.listener == quest.helper and quest.memory in line.memories:
        quest.tries += 1
    elif act.verb is ASK:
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
    elif act.verb is APPEAL:  # whoever cared enough to ask does not leave it at that
        yield Topic(OFFERING, act.answered_with(OFFER))
    elif act.verb is TELL and WISH not in talk.verbs_of(speaker):
        is_setback = mind.commons.state(Fortunes).of(act.claim.story) < 0
        if not (is_setback or mind.commons.named_in(act.claim.fact)):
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


def _wishing(mind: Mind, listener: str) -> Act | None:
    quest = mind.state(Quests).current
    is_news = quest and listener not in mind.relationships.hearers(quest.memory)
    if not (quest and is_news and may_mention(mind, quest, listener)):
        return None
    claim = Claim.recalled(mind, mind.stream[quest.memory])
    return Act(WISH, mind.name, listener, claim).with_claim(person=quest.helper)


def _how_it_goes(mind: Mind, asked: Act) -> Act:
    quests = mind.state(Quests)
    if asked.claim.story == quests.last_want and (end := mind.stream.get(quests.last_end)) and not end.secret:
        return Act(TELL, mind.name, asked.speaker, Claim.recalled(mind, end))
    if (quest := quests.current) is None or quest.memory != asked.claim.story:
        state = "over"
    elif quest.helper not in ("", asked.speaker):
        state = "helped"
    else:
        state = "going_well" if quest.helper or quest.progress > 0.5 else "stuck"
    helper = mind.first_name_of(quest.helper) if quest else ""
    update = asked.answered_with(APPEAL if state == "stuck" and unaided(mind) else UPDATE)
    return update.with_claim(fact=mind.language.text(f"wants.{state}", name=helper))
