"""Asking round. Only the culprit lies about where they were. People name others as far as they trust you."""

from collections import Counter
from typing import Literal

from game.base.words import listing
from game.behaviours.hearsay import HEARD_ILL, SLANDER
from game.behaviours.quarrels import BRISTLE
from game.behaviours.secrets import BETRAY
from game.behaviours.trade import DELIGHTED, UNIMPRESSED
from game.behaviours.wants import HELPED
from game.dialogue.act import Destination
from game.dialogue.talk import last_verb, queue_reply
from game.dialogue.verb import Verb
from game.dialogue.verbs import CHAT, EXCUSE
from game.mind import choices, opinions
from game.mind.importance import remember
from game.mind.opinions import WRONGED
from game.mind.relationships import Feeling
from game.mind.resident import Mind
from game.plots.mystery import crime as crimes
from game.plots.mystery.crime import Case, Crime, Glimpse
from game.sim.hooks import on
from game.sim.simulation import Simulation
from game.world.clock import HOUR
from game.world.events import VISITOR, Said, Verdict
from game.world.town import building

CANDOUR = 0.2  # the openness that a witness needs to name someone
COAXED = 0.2  # what a present adds to that, even one that does not please
NAMES = 4  # the most whom a witness calls to mind

ACCUSED = Feeling("accused", -0.7, -0.6, days=10)
RASH = Feeling("rash", -0.1, -0.15, days=4)  # they accused someone who was innocent

INQUIRE = Verb("inquire", weight=4)
ACCUSE = Verb("accuse", weight=8, irrevocable=True)
CHALLENGE = Verb("challenge", exact=True, confirms=(ACCUSE, CHAT))
ALIBI = Verb("alibi", exact=True)
TESTIFY = Verb("testify", exact=True)
WITHHOLD = Verb("withhold", exact=True)
OWN_UP = Verb("own_up", exact=True)


@on(Said)
def answer(sim: Simulation, line: Said) -> None:
    if line.who != VISITOR or not (mystery := sim.scenario.mystery) or not (crime := crimes.discovered(sim)):
        return
    mind, (start, end) = sim.minds[line.listener], crimes.window(crime)
    over = crime.culprit in crime.accused or len(crime.accused) >= mystery.accusations
    if over or mind.now > crime.found + mystery.hours * HOUR:
        return
    if line.verb == INQUIRE.name:
        then = [each for each in sim.state(Case).glimpses if start <= each.tick <= max(end, crime.tick)]
        (_complain if mind.name == crime.victim else _testify)(mind, crime, then)
    elif line.verb == ACCUSE.name and line.person not in ("", crime.victim):
        queue_reply(mind, EXCUSE, mind.language.text("inquiry.to_their_face", person=line.person))
    elif line.verb == ACCUSE.name and mind.name not in crime.accused:
        # An accusation is final, so it must not rest on a guess at what the player meant.
        if line.chosen or last_verb(mind) is CHALLENGE:
            _accuse(mind, crime, sim.minds)
        else:
            queue_reply(mind, CHALLENGE)


def _complain(victim: Mind, crime: Crime, then: list[Glimpse]) -> None:
    """They were too busy to see much, but can say where to start."""
    queue_reply(victim, TESTIFY, crimes.describe(victim, crime, "loss"))
    seen = dict.fromkeys(name for each in _at_the_scene(victim, crime, then) for name in each.saw)
    witnesses = {each.who for each in then if each.place == crime.place and crime.culprit in each.saw}
    leads = sorted((name for name in seen if name != crime.culprit), key=lambda name: name not in witnesses)
    if leads:
        queue_reply(victim, TESTIFY, victim.language.text("inquiry.lead", person=leads[0]), person=leads[0])
    else:
        queue_reply(victim, TESTIFY, victim.language["inquiry.no_lead"])


def _testify(mind: Mind, crime: Crime, then: list[Glimpse]) -> None:
    say, scene, (start, end) = mind.language.text, mind.language.place(crime.place), crimes.window(crime)
    there = _at_the_scene(mind, crime, then)
    if not there or mind.name == crime.culprit:
        others = Counter(
            each.place for each in then if each.who == mind.name and each.place not in ("", crime.place)
        )
        place = next((place for place, _ in others.most_common(1)), building(mind.persona.home))
        name = (
            mind.language["places.home"]
            if place == building(mind.persona.home)
            else mind.language.place(place)
        )
        fact = _in_own_words(mind, "inquiry.elsewhere").format(
            place=name,
            scene=scene,
            start=mind.language.time(start),
            end=mind.language.time(end),
        )
        queue_reply(mind, ALIBI, fact, Destination(place))
        return
    queue_reply(
        mind, ALIBI, _in_own_words(mind, "inquiry.there").format(scene=scene), Destination(crime.place)
    )
    seen = [
        name for name in dict.fromkeys(name for each in there for name in each.saw) if name != crime.victim
    ]
    seen = sorted(sorted(seen, key=lambda name: name != crime.culprit)[:NAMES])
    if named := [name for name in seen if _would_name(mind, name)]:
        queue_reply(
            mind, TESTIFY, say("inquiry.saw", people=listing(named), scene=scene), Destination(crime.place)
        )
    if len(named) < len(seen):
        queue_reply(mind, WITHHOLD)
    elif not seen:
        queue_reply(mind, TESTIFY, say("inquiry.saw_nobody"))


def _in_own_words(mind: Mind, key: str) -> str:
    """Each keeps to one way of putting it, which says nothing of their guilt."""
    wordings = mind.language[key]
    return str(wordings[int(mind.chance(key, 0) * len(wordings))])


def _at_the_scene(mind: Mind, crime: Crime, then: list[Glimpse]) -> list[Glimpse]:
    return [each for each in then if (each.who, each.place) == (mind.name, crime.place)]


def _would_name(mind: Mind, name: str) -> bool:
    """A gossip needs less coaxing, and a friend is shielded for longer. Any present loosens a tongue."""
    presents = len(mind.bonds[VISITOR].of(DELIGHTED, UNIMPRESSED)) if VISITOR in mind.bonds else 0
    openness = choices.temper(mind, BETRAY.name) / 2 + 0.15 * mind.chance("candour", 0) + COAXED * presents
    return mind.trust(VISITOR) + 0.5 * mind.warmth(VISITOR) + openness - 0.2 * mind.warmth(name) >= CANDOUR


def _accuse(mind: Mind, crime: Crime, minds: dict[str, Mind]) -> None:
    """A verdict is known all over town at once."""
    say, guilty = mind.language.text, mind.name == crime.culprit
    crime.accused.append(mind.name)
    deed = crimes.describe(mind, crime, "deed")
    confession = say("inquiry.confession", deed=deed, motive=crime.motive)
    if guilty:
        queue_reply(mind, OWN_UP, confession)
    else:
        queue_reply(mind, BRISTLE)
    verdict: Literal["guilty", "innocent"] = "guilty" if guilty else "innocent"
    event = mind.world.emit(Verdict(mind.name, mind.place, text=confession if guilty else "", result=verdict))
    name = mind.commons.shared.visitor_name
    for other in minds.values():
        text = say(
            f"inquiry.{verdict}", name=name, person=mind.name, news=crimes.describe(mind, crime, "news")
        )
        memory = remember(other, "observation", text, 7, source=event.id)
        if other is mind:
            opinions.feel(other, VISITOR, SLANDER if guilty else ACCUSED, memory.id, 0.5 if guilty else 1)
        elif not guilty:
            opinions.feel(other, VISITOR, RASH, memory.id)
        elif other.name == crime.victim:
            opinions.meet_visitor(other)
            opinions.feel(other, VISITOR, HELPED, memory.id)
            opinions.feel(other, mind.name, WRONGED, memory.id, 2)
        else:
            opinions.feel(other, mind.name, HEARD_ILL, memory.id)
