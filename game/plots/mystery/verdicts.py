"""Naming the culprit, to their face or to the victim. It sticks only once they have been caught out."""

from game.behaviours.hearsay import HEARD_ILL, SLANDER
from game.behaviours.wants.quests import HELPED
from game.dialogue.act import Act
from game.dialogue.talk import Utterance, queue_reply
from game.dialogue.verb import Verb
from game.dialogue.verbs import CHAT, EXCUSE
from game.language.pronouns import PRONOUNS
from game.mind import opinions
from game.mind.importance import remember
from game.mind.opinions import WRONGED
from game.mind.relationships import Feeling
from game.mind.resident import Mind
from game.plots.mystery.case import Case, Crime
from game.plots.mystery.inquiry import is_caught_out
from game.sim.simulation import Simulation
from game.world.events import VISITOR, Verdict
from game.world.pockets import MONEY

REWARD = 20  # coins

ACCUSED = Feeling("accused", -0.7, -0.6, days=10)
RASH = Feeling("rash", -0.1, -0.15, days=4)  # they made an accusation that did not stick


class Denounce(Verb):
    """A yes to the victim, who has asked whether the visitor means that someone did it."""

    def read(self, mind: Mind, act: Act, utterance: Utterance) -> Act:
        return act.with_claim(person=utterance.agreed.claim.person) if utterance.agreed else act


ACCUSE = Verb("accuse", weight=8, irrevocable=True)
DENOUNCE = Denounce("denounce", weight=8, irrevocable=True)
CHALLENGE = Verb("challenge", exact=True, confirms=(ACCUSE, CHAT))
VERIFY = Verb("verify", exact=True, confirms=(DENOUNCE, CHAT))
OWN_UP = Verb("own_up", exact=True)


def accuse(sim: Simulation, crime: Crime, accused: Mind) -> None:
    """A culprit who has not been caught out denies it just as an innocent does."""
    if _sticks(sim, crime, accused.name):
        queue_reply(accused, OWN_UP, _confession(accused, crime))
        _solve(sim, crime)
    else:
        queue_reply(accused, EXCUSE, accused.language["inquiry.denial"])
        _fail(sim, crime, accused)


def suggest(victim: Mind, case: Case, crime: Crime, name: str) -> None:
    """The victim is given a name. A name alone costs nothing, and gives nothing away."""
    if is_caught_out(case, crime, name):
        queue_reply(victim, VERIFY, _said_of(victim, "verify", name), person=name)
    else:
        queue_reply(victim, EXCUSE, _said_of(victim, "no_proof", name))


def denounce(sim: Simulation, crime: Crime, name: str) -> None:
    victim, sticks = sim.minds[crime.victim], _sticks(sim, crime, name)
    queue_reply(victim, EXCUSE, _said_of(victim, "convinced" if sticks else "unconvinced", name))
    if sticks:
        _solve(sim, crime)
    else:
        _fail(sim, crime, sim.minds[name])


def _said_of(victim: Mind, key: str, name: str) -> str:
    they = victim.commons.cast[name].pronoun
    their, them, *_ = PRONOUNS[they]
    return victim.language.text(f"inquiry.{key}", person=name, they=they, them=them, their=their)


def _sticks(sim: Simulation, crime: Crime, name: str) -> bool:
    return name == crime.culprit and is_caught_out(sim.state(Case), crime, name)


def _confession(culprit: Mind, crime: Crime) -> str:
    deed, amends = crime.describe(culprit, "deed"), crime.describe(culprit, "amends")
    return culprit.language.text("inquiry.confession", deed=deed, motive=crime.motive, amends=amends)


def _solve(sim: Simulation, crime: Crime) -> None:
    """The loss is made good, the visitor is paid, and the whole town knows at once."""
    world, culprit, victim = sim.world, sim.minds[crime.culprit], sim.minds[crime.victim]
    crime.accused.append(culprit.name)
    sim.state(Case).is_closed = True
    confession = _confession(culprit, crime)
    event = world.emit(Verdict(culprit.name, culprit.place, text=confession, result="guilty", reward=REWARD))
    for mind, memory in _spread(sim, crime, event):
        if mind is culprit:
            opinions.feel(mind, VISITOR, SLANDER, memory, 0.5)
        elif mind is victim:
            opinions.meet_visitor(mind)
            opinions.feel(mind, VISITOR, HELPED, memory)
            opinions.feel(mind, culprit.name, WRONGED, memory, 2)
        else:
            opinions.feel(mind, culprit.name, HEARD_ILL, memory)
    restored = crime.describe(victim, "restored")
    remember(victim, "observation", restored, 8, source=event.id, gist=restored)
    if crime.thing in world.state.unsettled:
        world.set_state(crime.thing, world.town.things[crime.thing].state, culprit.name)
    world.give(victim.name, VISITOR, MONEY, REWARD)


def _fail(sim: Simulation, crime: Crime, accused: Mind) -> None:
    assert sim.scenario.mystery
    crime.accused.append(accused.name)
    sim.state(Case).is_closed = len(crime.accused) >= sim.scenario.mystery.accusations
    verdict = Verdict(
        accused.name, accused.place, result="unproven" if accused.name == crime.culprit else "innocent"
    )
    for mind, memory in _spread(sim, crime, sim.world.emit(verdict)):
        opinions.feel(mind, VISITOR, ACCUSED if mind is accused else RASH, memory)


def _spread(sim: Simulation, crime: Crime, verdict: Verdict) -> list[tuple[Mind, int]]:
    """Everyone, with their new memory of a verdict."""
    text = sim.language.text(
        "inquiry.guilty" if verdict.result == "guilty" else "inquiry.innocent",
        name=sim.commons.shared.visitor_name,
        person=verdict.who,
        news=crime.describe(sim.minds[crime.victim], "news"),
    )
    return [
        (mind, remember(mind, "observation", text, 7, source=verdict.id).id) for mind in sim.minds.values()
    ]
