"""Asking round. Only the culprit lies about where they were. People name others as far as they trust you."""

from collections import Counter

from game.base.words import listing
from game.content.scenario.plots import Mystery
from game.mind.memory.importance import remember
from game.mind.resident import Mind
from game.mind.social import choices, hearing, opinions
from game.sim.life import crime as crimes
from game.sim.life.state import Crime, Glimpse, LifeState
from game.world.clock import HOUR
from game.world.events import VISITOR, Event
from game.world.town import building

CANDOUR = 0.2  # the openness that a witness needs to name someone
COAXED = 0.2  # what a present adds to that, even one that does not please
NAMES = 4  # the most whom a witness calls to mind


def hear(state: LifeState, crime: Crime, mystery: Mystery, minds: dict[str, Mind], line: Event) -> None:
    mind, (start, end) = minds[line.details["listener"]], crimes.window(crime)
    over = crime.culprit in crime.accused or len(crime.accused) >= mystery.accusations
    if over or mind.now > crime.found + mystery.hours * HOUR:
        return
    if line.details["verb"] == "inquire":
        then = [each for each in state.glimpses if start <= each.tick <= max(end, crime.tick)]
        (_complain if mind.name == crime.victim else _testify)(mind, crime, then)
    elif line.details["verb"] == "accuse" and line.details.get("person", crime.victim) != crime.victim:
        mind.owe("excuse", mind.language.text("inquiry.to_their_face", person=line.details["person"]))
    elif line.details["verb"] == "accuse" and mind.name not in crime.accused:
        # An accusation is final, so it must not rest on a guess at what the player meant.
        talk = mind.commons.talk_of(mind.name)
        if line.details.get("chosen") or (talk and talk.last_verb_of(mind.name) == "challenge"):
            _accuse(mind, crime, minds, line)
        else:
            mind.owe("challenge")


def _complain(victim: Mind, crime: Crime, then: list[Glimpse]) -> None:
    """They were too busy to see much, but can say where to start."""
    victim.owe("testify", crimes.describe(victim, crime, "loss"))
    seen = dict.fromkeys(name for each in _at_the_scene(victim, crime, then) for name in each.saw)
    witnesses = {each.who for each in then if each.place == crime.place and crime.culprit in each.saw}
    leads = sorted((name for name in seen if name != crime.culprit), key=lambda name: name not in witnesses)
    if leads:
        victim.owe("testify", victim.language.text("inquiry.lead", person=leads[0]), person=leads[0])
    else:
        victim.owe("testify", victim.language["inquiry.no_lead"])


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
        mind.owe("alibi", fact, venue=place)
        return
    mind.owe("alibi", _in_own_words(mind, "inquiry.there").format(scene=scene), venue=crime.place)
    seen = [
        name for name in dict.fromkeys(name for each in there for name in each.saw) if name != crime.victim
    ]
    seen = sorted(sorted(seen, key=lambda name: name != crime.culprit)[:NAMES])
    if named := [name for name in seen if _would_name(mind, name)]:
        mind.owe("testify", say("inquiry.saw", people=listing(named), scene=scene), venue=crime.place)
    if len(named) < len(seen):
        mind.owe("withhold")
    elif not seen:
        mind.owe("testify", say("inquiry.saw_nobody"))


def _in_own_words(mind: Mind, key: str) -> str:
    """Each keeps to one way of putting it, which says nothing of their guilt."""
    wordings = mind.language[key]
    return str(wordings[int(mind.chance(key, 0) * len(wordings))])


def _at_the_scene(mind: Mind, crime: Crime, then: list[Glimpse]) -> list[Glimpse]:
    return [each for each in then if (each.who, each.place) == (mind.name, crime.place)]


def _would_name(mind: Mind, name: str) -> bool:
    """A gossip needs less coaxing, and a friend is shielded for longer. Any present loosens a tongue."""
    presents = len(mind.state.bonds[VISITOR].of("give", "trifle")) if VISITOR in mind.state.bonds else 0
    openness = choices.temper(mind, "betray") / 2 + 0.15 * mind.chance("candour", 0) + COAXED * presents
    return mind.trust(VISITOR) + 0.5 * mind.warmth(VISITOR) + openness - 0.2 * mind.warmth(name) >= CANDOUR


def _accuse(mind: Mind, crime: Crime, minds: dict[str, Mind], line: Event) -> None:
    """A verdict is known all over town at once."""
    say, guilty = mind.language.text, mind.name == crime.culprit
    crime.accused.append(mind.name)
    deed = crimes.describe(mind, crime, "deed")
    confession = say("inquiry.confession", deed=deed, motive=crime.motive)
    if guilty:
        mind.owe("own_up", confession)
    else:
        mind.owe("bristle")
    verdict = "guilty" if guilty else "innocent"
    event = mind.world.emit(
        "verdict",
        mind.name,
        mind.world.place_of(mind.name),
        text=confession if guilty else "",
        result=verdict,
    )
    name = mind.commons.books.visitor_name
    for other in minds.values():
        text = say(
            f"inquiry.{verdict}", name=name, person=mind.name, news=crimes.describe(mind, crime, "news")
        )
        memory = remember(other, "observation", text, 7, "", source=event.id)
        if other is mind:
            opinions.feel(other, VISITOR, "slander" if guilty else "accused", memory.id, 0.5 if guilty else 1)
        elif not guilty:
            opinions.feel(other, VISITOR, "rash", memory.id)
        elif other.name == crime.victim:
            hearing.meet_visitor(other)
            opinions.feel(other, VISITOR, "helped", memory.id)
            opinions.feel(other, mind.name, "wronged", memory.id, 2)
        else:
            opinions.feel(other, mind.name, "hearsay", memory.id)
