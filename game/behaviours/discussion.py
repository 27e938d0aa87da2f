"""How a listener takes up news: by what they saw, what else they know, and whose side they are on."""

from collections.abc import Iterator

from game.base.words import closed_up
from game.behaviours import gossip
from game.behaviours.happenings import Fortunes
from game.behaviours.hearsay import HEARD_GOOD, HEARD_ILL
from game.behaviours.quarrels import APOLOGISE
from game.dialogue.act import Act, Claim, Heard
from game.dialogue.calls import call_on
from game.dialogue.hooks import RESPONSES, TOPICS, Topic
from game.dialogue.moves import Move
from game.dialogue.talk import Line, Talk
from game.dialogue.verb import Verb
from game.dialogue.verbs import INTRODUCE, THANK
from game.mind import choices, opinions
from game.mind.memory.record import Memory
from game.mind.relationships import Feeling
from game.mind.resident import Mind
from game.world.clock import DAY
from game.world.events import VISITOR, Said

ALLY = 0.3  # the liking from which they stand up for someone who is spoken ill of
RELATED = 0.3  # the likeness from which something of their own comes to mind
# How keen they are on each way of answering. Chance adds up to 3.
AS_A_WITNESS, TAKING_SIDES, FEELING_FOR, ADDING, ASKING = 9, 6, 5, 4.5, 3
WONDERING = 1  # the keenness to ask about someone out of the blue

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


class AskOpinion(Verb):
    """It asks what the listener makes of the act's `person`."""

    def spoken(self, mind: Mind, act: Act, line: Said, deed: int | None) -> None:
        mind.relationships.note_said(act.listener, act.claim.person)

    def answer_to(self, mind: Mind, talk: Talk, line: Line) -> Act:
        person = line.act.claim.person
        liking, reasons = mind.warmth(person), opinions.sayable(opinions.on_their_mind(mind, person, 1))
        view = "good" if liking >= ALLY else "ill" if liking < 0 else "none"
        key = view if person in mind.bonds else "unmet"
        words = mind.language.text(f"views.{key}", name=mind.first_name_of(person))
        telling = [each.text for each in reasons if each.liking * liking > 0 and view != "none"]
        claim = Claim(closed_up(" ".join([words, *telling])), person, {"good": 1, "ill": -1}.get(view, 0))
        return Act(OPINE, mind.name, line.act.speaker, claim)


class Opine(Verb):
    def respond(self, mind: Mind, heard: Heard) -> None:
        claim, trust = heard.act.claim, mind.trust(heard.act.speaker)
        if claim.slant and trust > 0:
            opinions.feel(
                mind, claim.person, HEARD_GOOD if claim.slant > 0 else HEARD_ILL, heard.memory.id, trust
            )


RELENT = Verb("relent")
INSIST = Verb("insist", feeling=DIFFERED)
DEFEND = Persuade("defend", answer=RELENT, otherwise=INSIST, weight=4)
URGE_PEACE = UrgePeace("urge_peace", answer=RELENT, otherwise=INSIST, weight=4)
SIDE = Verb("side", feeling=Feeling("side", 0.12, 0.1, days=10), weight=4)
CONCUR = Verb("concur", feeling=Feeling("concur", 0.06, 0.04, days=10))
OPINE = Opine("opine", weight=3)
ASK_OPINION = AskOpinion("sound", answer=OPINE)
CONGRATULATE = Verb("congratulate", feeling=Feeling("congratulate", 0.08, 0.04, days=14), invites=True)
CONSOLE = Verb("console", feeling=Feeling("console", 0.1, 0.08, days=14, kindness=True), invites=True)


@TOPICS.add
def wonder_about_someone(mind: Mind, listener: str) -> Iterator[Topic]:
    """With no news, they ask a friend about whoever has lately made an impression on them."""
    lately = {name: bond.reasons[-1].tick for name, bond in mind.bonds.items() if name != listener}
    for name in sorted(lately, key=lately.__getitem__)[-2:] if mind.warmth(listener) > 0 else ():
        if mind.now - lately[name] < DAY and not mind.relationships.has_said(listener, name):
            yield Topic(WONDERING, Act(ASK_OPINION, mind.name, listener, Claim(person=name)))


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
    if person and person != VISITOR and not claim.slant and ASK_OPINION not in talk.verbs_of(mind.name):
        yield answer(ASKING, ASK_OPINION)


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
