"""Confiding a secret, keeping it, and giving it away."""

from collections.abc import Iterator

from game.behaviours import hearsay
from game.behaviours.quarrels import BACKBITING
from game.dialogue import replies
from game.dialogue.act import Act, Claim, Heard
from game.dialogue.calls import CallOn, call_on
from game.dialogue.hooks import HEARS, REPLIES, Decision
from game.dialogue.moves import Move
from game.dialogue.talk import Line
from game.dialogue.verb import Manner, Verb
from game.dialogue.verbs import ANSWER, ASK, REMARK, TELL
from game.mind import choices, opinions, ties
from game.mind.hooks import URGES, Urge
from game.mind.memory.record import Memory
from game.mind.mentions import people_in
from game.mind.opinions import DEAR
from game.mind.reflection import resolves
from game.mind.relationships import Feeling
from game.mind.resident import Mind
from game.questions import speech
from game.world.clock import DAY
from game.world.events import VISITOR, Said

TRUSTING, TRUSTED = 0.55, 0.35  # the trust from which they offer a secret, and tell the visitor one if asked
# The likeness to a secret from which a question draws it out of a friend, and makes others lie.
INVITING, PRYING = 0.45, 0.6
CONFIDANTS = 1  # whom they tell of their own accord
LOOSE = 0.05  # how much nearer to a gossip's than to a discreet person's the traits of a confidant may be
SCRUPLE = 0.15  # the leaning against giving a secret away
BROODING = 3 * DAY  # before they think of telling a secret to the one whom it is about


class Confide(Verb):
    def reconsider(self, mind: Mind, text: str, is_certain: bool) -> Verb:
        """A tale about their own family is weighed like any other, and not kept in silence."""
        kin = {name for tie in ties.KIN for name in ties.tied(mind, mind.persona, tie)}
        is_their_own = mind.language.mentions_exactly("words.doer", text)
        return TELL if kin & set(people_in(mind, text)) and not is_their_own else self

    def subject(self, act: Act) -> str:
        return act.speaker


class Betray(Verb):
    def subject(self, act: Act) -> str:
        return act.claim.person

    def spoken(self, mind: Mind, act: Act, line: Said, deed: int | None) -> None:
        opinions.feel(mind, act.claim.person, BACKBITING, deed)


class Broach(Move):
    """It tells someone the secret that is about them, which brings two closer or drives them apart."""

    def subject(self, act: Act) -> str:
        return act.speaker

    def leaning(self, mind: Mind, speaker: str) -> float:
        return 0.3 * mind.warmth(speaker) - 0.2

    def welcomed(self, mind: Mind, other: str, memory: Memory) -> None:
        opinions.feel(mind, other, CLEARED_THE_AIR, memory.id)

    def unwelcome(self, mind: Mind, other: str, memory: Memory) -> None:
        opinions.feel(mind, other, WOUNDED, memory.id)


CLEARED_THE_AIR = Feeling("take_heart", 0.2, 0.25, days=30)
WOUNDED = Feeling("recoil", -0.6, -0.3, days=14, is_private=True)
TAKE_HEART = Verb("take_heart", feeling=CLEARED_THE_AIR, weight=7)
RECOIL = Verb("recoil", feeling=WOUNDED, weight=7, final=True)
BROACH = Broach(
    "broach", news=True, answer=TAKE_HEART, otherwise=RECOIL, weight=8, manner=Manner.HUSHED, friendly=True
)
REASSURE = Verb("reassure")
BETRAY = Betray("betray", news=True, answer=REMARK, weight=7, manner=Manner.HUSHED)
CONFIDE = Confide(
    "confide",
    news=True,
    answer=REASSURE,
    feeling=Feeling("confide", 0.05, 0.15, days=14),
    weight=6,
    manner=Manner.HUSHED,
    friendly=True,
    often_reported=True,
)


def untold_secret(mind: Mind, who: str) -> Memory | None:
    own = (each for each in mind.stream.memories if each.secret and each.is_own_affair)
    told = mind.relationships.told.get(who, ())
    return next((each for each in own if who not in each.people and each.story not in told), None)


@URGES.add
def feel_like_confiding(mind: Mind, who: str) -> Iterator[Urge]:
    if mind.trust(who) <= TRUSTING or not opinions.is_friendly(mind, who):
        return
    secret = untold_secret(mind, who)
    if secret and len(mind.relationships.hearers(secret.story)) < CONFIDANTS and not _is_a_gossip(mind, who):
        yield Urge(
            0.3 * mind.trust(who), call_on(mind, CONFIDE, who, secret.id), keeps_memory=True, is_big=True
        )
    for secret in mind.stream.about(who):
        untold = (
            secret.secret and secret.is_own_affair and who not in mind.relationships.hearers(secret.story)
        )
        is_a_crush = mind.language.mentions("words.smitten", secret.text)  # which is declared in its own way
        if untold and not is_a_crush and mind.now - secret.tick >= BROODING:
            yield Urge(
                0.35 * mind.trust(who), call_on(mind, BROACH, who, secret.id), keeps_memory=True, is_big=True
            )


def _is_a_gossip(mind: Mind, who: str) -> bool:
    """Whether someone's traits mark them as likely to give a secret away."""
    other = mind.commons.cast.get(who)
    return bool(other and choices.temper(mind, BETRAY.name, ", ".join(other.traits)) > LOOSE)


@HEARS.add
def keep_or_tell(mind: Mind, heard: Heard) -> None:
    """A friend of its owner may warn them that it is out. Anyone may be tempted to pass it on."""
    secret, owner = heard.memory, heard.memory.about
    if not (secret.secret and secret.gist) or heard.act.verb is BROACH:
        return
    if secret.speaker != owner and mind.warmth(owner) >= DEAR:
        hearsay.consider_warning(mind, owner, secret, "leak", mind.warmth(owner))
    elif others := [name for name in mind.bonds if name not in (owner, secret.speaker, VISITOR)]:
        goal = CallOn.towards(mind, max(others, key=mind.warmth), secret.id, says=BETRAY, in_passing=True)
        loyalty = SCRUPLE + 0.2 * mind.warmth(owner) + (0.1 if secret.speaker == owner else 0)
        resolves.weigh(mind, goal, -loyalty, owner)


@REPLIES.add
def guard_or_tell(mind: Mind, line: Line) -> Decision | None:
    """They reassure a visitor who confides, and tell a secret that is asked for only to one they trust."""
    free_reply, language = Act(ANSWER, mind.name, VISITOR), mind.language
    if line.act.verb is CONFIDE and not line.answer:
        return Decision(free_reply, speech.cue(language, REASSURE.name), language["replies.confide"])
    if line.act.verb is not ASK or not (secret := untold_secret(mind, VISITOR)):
        return None
    likeness = max(mind.likeness(line.text, each) for each in (secret.gist, *language["chat.prying"]))
    if mind.trust(VISITOR) < TRUSTED:  # the model is not shown it, and so cannot let it slip
        return (
            Decision(free_reply, speech.cue(language, "lie"), language["replies.lie"])
            if likeness >= PRYING
            else None
        )
    claim = Claim(secret.gist, story=secret.story, memory=secret.id)
    return replies.saying(mind, Act(CONFIDE, mind.name, VISITOR, claim)) if likeness >= INVITING else None
