"""Getting to know people: first impressions, and asking what others make of someone."""

from collections.abc import Iterator

from game.base.words import closed_up
from game.behaviours.discussion import ALLY, DEFEND, SIDE, TAKING_SIDES
from game.behaviours.hearsay import HEARD_GOOD, HEARD_ILL
from game.behaviours.quarrels import SNEER
from game.dialogue.act import Act, Claim, Heard
from game.dialogue.hooks import RESPONSES, TOPICS, Topic
from game.dialogue.talk import Line, Talk
from game.dialogue.verb import Verb
from game.dialogue.verbs import REMARK
from game.language.pronouns import description_of
from game.mind import choices, opinions
from game.mind.hooks import TIME_TOGETHER
from game.mind.opinions import CHATTED, FRIENDLY
from game.mind.relationships import Feeling
from game.mind.resident import Mind
from game.world.clock import DAY
from game.world.events import VISITOR, Said

ALIKE = 0.36  # the usual likeness of two people's traits
STRIKING = 0.2  # what their affinity has to pass, either way, to leave an impression
WHIM = 0.4  # the spread that chance adds to it
WONDERING, ASKING, COMPARING = 1, 3, 4  # the keenness to ask out of the blue, to ask after news, and to reply

TAKEN_WITH = Feeling("taken_with", 0.15, 0.05, days=20)
PUT_OFF = Feeling("put_off", -0.2, days=20, second_hand=True)


@TIME_TOGETHER.add
def size_up(mind: Mind, who: str) -> None:
    """A first talk leaves an impression, by how alike the two are and how rough the other's manner is."""
    other, bond = mind.commons.cast.get(who), mind.bonds.get(who)
    is_first = bond and who not in mind.persona.knows and len(bond.reasons) == 2 and bond.of(CHATTED)
    if other and is_first and other.traits and mind.persona.traits:
        traits = ", ".join(other.traits[:3])
        affinity = mind.likeness(mind.traits, traits) - ALIKE - choices.temper(mind, SNEER.name, traits)
        affinity += WHIM * (mind.chance(f"affinity {who}", 0) - 0.5)
        if abs(affinity) >= STRIKING:
            opinions.feel(mind, who, TAKEN_WITH if affinity > 0 else PUT_OFF)


class AskOpinion(Verb):
    """It asks what the listener makes of the act's `person`."""

    def spoken(self, mind: Mind, act: Act, line: Said, deed: int | None) -> None:
        mind.relationships.note_said(act.listener, act.claim.person)

    def answer_to(self, mind: Mind, talk: Talk, line: Line) -> Act:
        if (person := line.act.claim.person) in mind.bonds:
            return _view(mind, person, line.act.speaker)
        return Act(ASK_WHO, mind.name, line.act.speaker, Claim(person=person))


class AskWho(Verb):
    """Its speaker has not met the act's `person`, and is told of them."""

    def answer_to(self, mind: Mind, talk: Talk, line: Line) -> Act:
        return _view(mind, line.act.claim.person, line.act.speaker, describes=True)


class Opine(Verb):
    def respond(self, mind: Mind, heard: Heard) -> None:
        claim, trust = heard.act.claim, mind.trust(heard.act.speaker)
        if claim.slant and trust > 0:
            feeling = HEARD_GOOD if claim.slant > 0 else HEARD_ILL
            opinions.feel(mind, claim.person, feeling, heard.memory.id, trust)


OPINE = Opine("opine", weight=3, invites=True)
ASK_WHO = AskWho("ask_who", answer=OPINE)
ASK_OPINION = AskOpinion("sound", answer=OPINE)
ENDORSE = Verb("endorse", feeling=Feeling("endorse", 0.04, 0.02, days=10))


def _slant(mind: Mind, person: str) -> int:
    return -1 if mind.warmth(person) < 0 else int(mind.warmth(person) >= FRIENDLY)


def _view(mind: Mind, person: str, listener: str, describes: bool = False) -> Act:
    """What they make of someone: with the reason, or else with what that person does."""
    slant, name, other = _slant(mind, person), mind.first_name_of(person), mind.commons.cast.get(person)
    key = "good" if mind.warmth(person) >= opinions.DEAR else ("none", "fair", "ill")[slant]
    parts = [mind.language.text(f"views.{key}", name=name)]
    if describes and other:
        parts.insert(0, description_of(name, other.about))
    else:
        reasons = opinions.sayable(opinions.on_their_mind(mind, person, 1))
        parts += [each.text for each in reasons if each.liking * slant > 0]
    return Act(OPINE, mind.name, listener, Claim(closed_up(" ".join(parts)).strip(), person, slant))


@TOPICS.add
def wonder_about_someone(mind: Mind, listener: str) -> Iterator[Topic]:
    """With no news, they ask someone whom they know about whoever has lately made an impression on them."""
    is_familiar = listener in mind.relationships.met or listener in mind.persona.knows
    for name in mind.bonds if is_familiar and mind.warmth(listener) > 0 else ():
        lately = any(mind.now - each.tick < DAY for each in opinions.on_their_mind(mind, name, 1))
        if lately and name != listener and not mind.relationships.has_said(listener, name):
            yield Topic(WONDERING, Act(ASK_OPINION, mind.name, listener, Claim(person=name)))


@RESPONSES.add
def ask_about_whom_it_names(mind: Mind, talk: Talk, line: Line) -> Iterator[Topic]:
    claim = line.act.claim
    if line.act.verb.news and not claim.slant and ASK_OPINION not in talk.verbs_of(mind.name):
        named = mind.known(claim.person, *mind.commons.named_in(claim.fact))
        for person in [name for name in named if name not in (*talk.speakers, VISITOR)][:1]:
            yield Topic(ASKING, Act(ASK_OPINION, mind.name, line.act.speaker, Claim(person=person)))


@RESPONSES.add
def compare_views(mind: Mind, talk: Talk, line: Line) -> Iterator[Topic]:
    """They agree with what was said of someone, or stand up for them, or say what they think themselves."""
    if line.act.verb is not OPINE:
        return
    person, theirs = line.act.claim.person, line.act.claim.slant
    own = _slant(mind, person)

    def answer(keenness: float, verb: Verb) -> Topic:
        return Topic(keenness, Act(verb, mind.name, line.act.speaker, Claim(person=person)))

    if theirs < 0 and mind.warmth(person) >= ALLY:
        yield answer(TAKING_SIDES, DEFEND)
    elif own and own == theirs:
        yield answer(TAKING_SIDES, ENDORSE if own > 0 else SIDE)
    elif own and OPINE not in talk.verbs_of(mind.name):
        yield Topic(COMPARING, _view(mind, person, line.act.speaker))
    else:
        yield answer(0, REMARK)
