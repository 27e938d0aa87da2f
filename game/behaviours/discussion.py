"""How a listener takes up news: by what they saw, what else they know, and whose side they are on."""

from collections.abc import Iterator

from game.behaviours import gossip
from game.behaviours.happenings import Fortunes
from game.behaviours.quarrels import APOLOGISE
from game.dialogue.act import Act, Claim, Heard
from game.dialogue.calls import call_on
from game.dialogue.hooks import RESPONSES, Topic
from game.dialogue.moves import Move
from game.dialogue.talk import Line, Talk
from game.dialogue.verb import Verb
from game.dialogue.verbs import INTRODUCE, THANK
from game.mind import choices, opinions
from game.mind.memory.record import Memory
from game.mind.relationships import Feeling
from game.mind.resident import Mind

ALLY = 0.3  # the liking from which they stand up for someone who is spoken ill of
RELATED = 0.3  # the likeness from which something of their own comes to mind
# How keen they are on each way of answering. Chance adds up to 3.
AS_A_WITNESS, TAKING_SIDES, FEELING_FOR, ADDING = 9, 6, 5, 4.5

MELLOWED = Feeling("mellowed", 0.2, 0.1, days=10)  # they were talked round about someone
DIFFERED = Feeling("insist", -0.08, days=3)


class Persuade(Move):
    """It takes the part of the act's `person` against the listener, who may relent or insist."""

    def respond(self, mind: Mind, heard: Heard) -> None:
        person, speaker = heard.act.claim.person, heard.act.speaker
        self.weigh(mind, heard, person, 0.3 * (mind.trust(speaker) + mind.warmth(person)))

    def welcomed(self, mind: Mind, other: str, memory: Memory) -> None:
        opinions.feel(mind, other, MELLOWED, memory.id)


class UrgePeace(Persuade):
    def welcomed(self, mind: Mind, other: str, memory: Memory) -> None:
        super().welcomed(mind, other, memory)
        if not mind.agenda.has_had(goal := call_on(mind, APOLOGISE, other, memory.id)):
            goal.take_on(mind)


RELENT = Verb("relent")
INSIST = Verb("insist", feeling=DIFFERED)
DEFEND = Persuade("defend", answer=RELENT, otherwise=INSIST, weight=4)
URGE_PEACE = UrgePeace("urge_peace", answer=RELENT, otherwise=INSIST, weight=4)
SIDE = Verb("side", feeling=Feeling("side", 0.12, 0.1, days=10), weight=4)
CONCUR = Verb("concur", feeling=Feeling("concur", 0.06, 0.04, days=10))
CONGRATULATE = Verb("congratulate", feeling=Feeling("congratulate", 0.08, 0.04, days=14), invites=True)
CONSOLE = Verb("console", feeling=Feeling("console", 0.1, 0.08, days=14, kindness=True), invites=True)


@RESPONSES.add
def take_it_up(mind: Mind, talk: Talk, line: Line) -> Iterator[Topic]:
    if not line.act.verb.news:
        return
    claim, speaker = line.act.claim, line.act.speaker
    named = (name for name in (claim.person, *mind.commons.named_in(claim.fact)) if name not in talk.speakers)
    person = next(iter(mind.known(*named)), "")

    def answer(keenness: float, verb: Verb, fact: str = "") -> Topic:
        return Topic(keenness, Act(verb, mind.name, speaker, Claim(fact, person)))

    if claim.story and any(each.story == claim.story and not each.speaker for each in mind.stream.memories):
        yield answer(AS_A_WITNESS, CONCUR)
    if person and claim.slant < 0 and person == claim.person:
        quarrelled = line.act.verb is gossip.COMPLAIN and mind.warmth(speaker) > 0
        if mind.warmth(person) >= ALLY:
            yield answer(TAKING_SIDES + 1, DEFEND)
        elif mind.warmth(person) < 0:
            yield answer(TAKING_SIDES + 1, SIDE)
        if quarrelled and mind.warmth(person) >= 0:
            yield answer(TAKING_SIDES + 5 * choices.temper(mind, APOLOGISE.name), URGE_PEACE)
    fortune = mind.commons.state(Fortunes).of(claim.story) if not claim.teller else 0
    if fortune and mind.warmth(speaker) >= 0:
        yield answer(FEELING_FOR, CONGRATULATE if fortune > 0 else CONSOLE)


@RESPONSES.add
def accept_sympathy(mind: Mind, talk: Talk, line: Line) -> Iterator[Topic]:
    if line.act.verb in (CONGRATULATE, CONSOLE):
        yield Topic(0, line.act.answered_with(THANK))


@RESPONSES.add
def add_to_it(mind: Mind, talk: Talk, line: Line) -> Iterator[Topic]:
    """Something else that they know of the same person, or something like it of their own. Once a talk."""
    if (
        not line.act.verb.news
        or sum(each.act.verb.news and each.act.verb is not INTRODUCE for each in talk.lines) > 1
    ):
        return
    about = set(mind.commons.named_in(line.act.claim.fact)) - set(talk.speakers)
    for topic in gossip.tellable(mind, line.act.speaker):
        fact = topic.act.claim.fact
        named, likeness = set(mind.commons.named_in(fact)), mind.likeness(line.act.claim.fact, fact)
        if (named & about or (likeness >= RELATED and not named)) and named.isdisjoint(talk.speakers):
            yield Topic(ADDING + likeness, topic.act)
