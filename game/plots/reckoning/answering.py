"""Owning up, denying it, and making amends."""

from itertools import chain

from game.base.words import overlap
from game.behaviours.emergencies.course import RESCUE
from game.behaviours.hearsay import LIE, SLANDER
from game.behaviours.quarrels import CONFRONT, FORGIVE, confronting
from game.behaviours.trade import ORDER
from game.dialogue.act import Act, Heard
from game.dialogue.calls import CallOn
from game.dialogue.moves import Move
from game.dialogue.talk import last_verb, queue_reply
from game.dialogue.verb import Verb
from game.dialogue.verbs import TELL
from game.mind import opinions
from game.mind.importance import amend, notice
from game.mind.memory.record import Memory
from game.mind.relationships import Feeling
from game.mind.resident import Mind
from game.plots.reckoning import calling
from game.plots.reckoning.calling import SPOKEN_WELL_OF, SUSPECT
from game.plots.reckoning.misdeeds import Damage, Misdeeds, slurs_told_to
from game.sim.hooks import on
from game.sim.simulation import Simulation
from game.world.events import VISITOR, BondChanged, Gave, Said
from game.world.pockets import MONEY
from game.world.town import short_name

OWED = 8  # coins, which make good any wrong
A_PRESENT = 0.6  # how far any other gift goes towards that
DOUBTED = 0.6  # how much of a lie a denial is taken for, when it is not believed

OWNED_UP = Feeling("owned_up", 0.08, 0.25, days=10)
RETRACTED = Feeling("retracted", -0.05, -0.1, days=7)
AMENDS = Feeling("amends", 0.05, 0.05, days=14)


class Admit(Verb):
    def reconsider(self, mind: Mind, text: str, is_certain: bool) -> Verb:
        """With nothing to own up to, it is only news."""
        return self if _damage_meant(mind, text) or slurs_told_to(mind) or _is_aggrieved(mind) else TELL

    def respond(self, mind: Mind, heard: Heard) -> None:
        if damage := _damage_meant(mind, heard.line.text):
            _own_to_damage(mind, damage, heard)
        elif slurs := slurs_told_to(mind):
            _retract(
                mind, next((each for each in slurs if each.about == heard.act.claim.person), slurs[0]), heard
            )
        elif _is_aggrieved(mind):
            _name_a_price(mind, heard.memory)


class Disown(Move):
    def reconsider(self, mind: Mind, text: str, is_certain: bool) -> Verb:
        return self if _is_aggrieved(mind) or last_verb(mind) in (SUSPECT, CONFRONT) else TELL

    def respond(self, mind: Mind, heard: Heard) -> None:
        for damage in mind.commons.state(Misdeeds).unsolved:
            damage.denied |= damage.asker == mind.name
        if self.foregone(mind, VISITOR) is DISBELIEVE:
            self.unwelcome(mind, VISITOR, heard.memory)
        super().respond(mind, heard)

    def foregone(self, mind: Mind, speaker: str) -> Verb | None:
        """Only hearsay can be talked away."""
        return BELIEVE if not _is_aggrieved(mind) else None if _accusation(mind) else DISBELIEVE

    def leaning(self, mind: Mind, speaker: str) -> float:
        """It is the visitor's word, as it stood before, against that of whoever told them."""
        told = _accusation(mind)
        return 0.5 * (opinions.trust_before(mind, speaker, told) - mind.trust(told.speaker)) if told else 0

    def welcomed(self, mind: Mind, other: str, memory: Memory) -> None:
        if told := _accusation(mind):
            opinions.take_back(mind, told.id)
            opinions.feel(mind, told.speaker, LIE, memory.id)
            confronting(mind, told.speaker, memory.id, LIE.name).take_on(mind)

    def unwelcome(self, mind: Mind, other: str, memory: Memory) -> None:
        opinions.feel(mind, other, LIE, memory.id, DOUBTED)


class Reproach(Verb):
    """It is said in answer, so there is no more need to come and have it out."""

    def spoken(self, mind: Mind, act: Act, line: Said, deed: int | None) -> None:
        for call in mind.agenda.open(CallOn):
            if call.to == VISITOR and call.says in (CONFRONT, SUSPECT):
                call.drop(mind, "overtaken")


REPROACH = Reproach("reproach")
BELIEVE = Reproach("believe")
DISBELIEVE = Reproach("disbelieve", exact=True)
ADMIT = Admit("admit", weight=7, irrevocable=True)
DISOWN = Disown("disown", answer=BELIEVE, otherwise=DISBELIEVE, weight=5)


@on(Gave, BondChanged)
def make_amends(sim: Simulation, event: Gave | BondChanged) -> None:
    """Paying, mending the thing, or taking words back. It counts only once the visitor has owned up."""
    if isinstance(event, Gave) and event.who == VISITOR and not _is_a_purchase(sim, event):
        mind = sim.minds[event.to[0]]
        share = min(1, event.amount / OWED) if event.item == MONEY else A_PRESENT
    elif (
        isinstance(event, BondChanged)
        and event.to == (VISITOR,)
        and event.cause in (RESCUE.name, SPOKEN_WELL_OF.name)
    ):
        mind, share = sim.minds[event.who], 1
    else:
        return
    if _is_aggrieved(mind) and mind.bonds[VISITOR].of(OWNED_UP):
        opinions.forgive(mind, VISITOR, share)
        opinions.feel(mind, VISITOR, AMENDS)
        if share == 1:
            queue_reply(mind, FORGIVE)


def _is_a_purchase(sim: Simulation, payment: Gave) -> bool:
    talk = sim.talks.by_speaker.get(payment.to[0])
    return bool(talk and talk.verbs_of(VISITOR)[-1:] == [ORDER])


def _own_to_damage(mind: Mind, damage: Damage, heard: Heard) -> None:
    text = damage.in_words(mind, "sights.meddling")
    news = notice(mind, "witness", VISITOR, text, source=heard.line.id, gist=text, about=VISITOR, slant=-1)
    if damage.is_to(mind):
        calling.find_out(mind, damage, news.id)
        _name_a_price(mind, news, damage)
    else:
        queue_reply(mind, REPROACH, mind.language["reckoning.tell_the_owner"])


def _name_a_price(mind: Mind, memory: Memory, damage: Damage | None = None) -> None:
    opinions.feel(mind, VISITOR, OWNED_UP, memory.id)
    told, say = _accusation(mind), mind.language.text
    if damage:
        words = say("reckoning.so_it_was_you", thing=short_name(damage.thing), coins=OWED)
    elif told and mind.bonds[VISITOR].of(SLANDER):
        words = say("reckoning.take_it_back", name=mind.first_name_of(told.speaker))
    else:
        words = say("reckoning.make_it_good", coins=OWED)
    queue_reply(mind, REPROACH, words)


def _retract(mind: Mind, slur: Memory, heard: Heard) -> None:
    """It is held against the visitor less than being found out would be."""
    opinions.take_back(mind, slur.id)
    opinions.feel(mind, VISITOR, RETRACTED, heard.memory.id)
    amend(mind, slur, doubted=True, slant=0)
    warnings = [each for each in mind.agenda.all(CallOn) if each.memory == slur.id]
    for warning in (each for each in warnings if each.is_open):
        warning.drop(mind, "overtaken")
    if any(each.status == "done" for each in warnings):
        calling.put_in_a_word(mind, slur.about, heard.memory, "reckoning.retracted")
    queue_reply(
        mind, REPROACH, mind.language.text("reckoning.not_true_then", name=mind.first_name_of(slur.about))
    )


def _damage_meant(mind: Mind, text: str) -> Damage | None:
    """That which the words name, or else any to something of the listener's."""
    unsolved = mind.commons.state(Misdeeds).unsolved
    named = (each for each in unsolved if overlap(short_name(each.thing), text) == 1)
    return next(chain(named, (each for each in unsolved if each.is_to(mind))), None)


def _is_aggrieved(mind: Mind) -> bool:
    return any(not each.second_hand for each in opinions.grudges(mind, VISITOR))


def _accusation(mind: Mind) -> Memory | None:
    """What they were told, if their worst grudge against the visitor rests on somebody else's word."""
    behind = next((mind.stream.get(each.memory) for each in opinions.grudges(mind, VISITOR)), None)
    return behind if behind and behind.speaker not in ("", VISITOR) else None
