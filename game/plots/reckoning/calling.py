"""Residents come to find the visitor: to have it out, to ask who did it, and to give thanks."""

from game.base.words import overlap
from game.behaviours.compliments import PRAISE
from game.behaviours.emergencies.course import DAMAGE
from game.behaviours.emergencies.noticing import KnownStates
from game.behaviours.hearsay import HEARD_GOOD, LIE
from game.behaviours.quarrels import CONFRONT, INSULT, confronting
from game.dialogue.act import Heard
from game.dialogue.calls import CallOn, call_on
from game.dialogue.hooks import HEARS
from game.dialogue.talk import talk_of
from game.dialogue.verb import Verb
from game.mind import opinions
from game.mind.memory.record import Memory
from game.mind.opinions import FRIENDLY
from game.mind.relationships import Feeling
from game.mind.resident import Mind
from game.plots.reckoning.misdeeds import Damage, Misdeeds
from game.sim.hooks import EVERY_MINUTE, on
from game.sim.simulation import Simulation
from game.world.events import VISITOR, BondChanged
from game.world.town import short_name

SPOKEN_WELL_OF = Feeling("vouch", 0.15, 0.1, days=10, kindness=True)


class Vouch(Verb):
    """It tells someone of a good word that the visitor has said of them."""

    def respond(self, mind: Mind, heard: Heard) -> None:
        opinions.know_of(mind, VISITOR)
        opinions.feel(mind, VISITOR, SPOKEN_WELL_OF, heard.memory.id)


VOUCH = Vouch("vouch", weight=5)
SUSPECT = Verb("suspect")


@on(BondChanged)
def confront_or_thank_visitor(sim: Simulation, change: BondChanged) -> None:
    """They go to the visitor over any wrong under [charges] in the pack, or kindness under [thanks]."""
    mind, language = sim.minds[change.who], sim.language
    if change.to != (VISITOR,):
        return
    if change.cause in language["thanks"]:
        call_on(mind, PRAISE, VISITOR, change.memory, language["thanks"][change.cause]).take_on(mind)
    elif change.cause in language["charges"] and change.cause != INSULT.name and not _is_with_visitor(mind):
        _confront(mind, change)


def _confront(mind: Mind, change: BondChanged) -> None:
    for call in [each for each in mind.agenda.open(CallOn) if each.to == VISITOR]:
        if call.says in (CONFRONT, SUSPECT) or call.says.friendly:
            call.drop(mind, "overtaken")
    for damage in mind.commons.state(Misdeeds).unsolved if change.cause == DAMAGE.name else ():
        damage.is_out |= damage.is_to(mind)
    warning = mind.stream.get(change.memory)
    if warning and warning.speaker not in ("", VISITOR) and warning.story:
        words = mind.language.text(
            "reckoning.on_good_authority",
            name=mind.first_name_of(warning.speaker),
            charge=mind.language["charges"][change.cause],
        )
        call_on(mind, CONFRONT, VISITOR, warning.id, words).take_on(mind)
    elif warning and warning.speaker == VISITOR and warning.gist and not warning.secret:
        charge = mind.language["charges"][change.cause]
        words = mind.language.text("reckoning.to_their_face", fact=warning.gist, charge=charge)
        call_on(mind, CONFRONT, VISITOR, warning.id, words).take_on(mind)
    else:
        confronting(mind, VISITOR, change.memory, change.cause).take_on(mind)


@on(BondChanged)
def pass_on_a_good_word(sim: Simulation, change: BondChanged) -> None:
    mind, praised = sim.minds[change.who], change.to[0]
    words = mind.stream.get(change.memory) if change.cause == HEARD_GOOD.name else None
    if words and words.speaker == VISITOR and praised != VISITOR and mind.warmth(praised) >= FRIENDLY:
        put_in_a_word(mind, praised, words, "reckoning.praised")


def put_in_a_word(mind: Mind, to: str, memory: Memory, key: str) -> None:
    words = mind.language.text(key, name=mind.name_of(VISITOR), fact=memory.gist)
    call_on(mind, VOUCH, to, memory.id, words).take_on(mind)


@EVERY_MINUTE.add
def ask_who_did_it(sim: Simulation) -> None:
    """Whoever finds their thing damaged will ask the newcomer, as soon as they have a moment."""
    for damage in (each for each in sim.state(Misdeeds).unsolved if not each.asker):
        finders = (mind for mind in sim.minds.values() if damage.thing in mind.state(KnownStates).believed)
        if mind := next((each for each in finders if damage.is_to(each)), None):
            damage.asker = mind.name
            opinions.know_of(mind, VISITOR)
            call = call_on(mind, SUSPECT, VISITOR, fact=damage.in_words(mind, "reckoning.who_did_it"))
            call.source = damage.event
            call.take_on(mind)


@HEARS.add
def learn_who_did_it(mind: Mind, heard: Heard) -> None:
    news = heard.memory
    if news.about == VISITOR and news.slant < 0 and news.speaker != VISITOR:
        for damage in mind.commons.state(Misdeeds).unsolved:
            if damage.is_to(mind) and overlap(short_name(damage.thing), news.gist) == 1:
                find_out(mind, damage, news.id)


def find_out(mind: Mind, damage: Damage, memory: int) -> None:
    damage.is_out = True
    opinions.know_of(mind, VISITOR)
    if damage.denied:
        opinions.feel(mind, VISITOR, LIE, memory)
    opinions.feel(mind, VISITOR, DAMAGE, memory)


def _is_with_visitor(mind: Mind) -> bool:
    """Whether they are talking to the visitor, and so can reply in place of making a call."""
    return bool((talk := talk_of(mind)) and VISITOR in talk.speakers)
