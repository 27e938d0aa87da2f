"""Who may court whom, and how it starts."""

from collections.abc import Iterator

from game.mind.persona import Persona
from game.mind.resident import Mind
from game.mind.social import opinions
from game.world.events import VISITOR

ADULT = 18
AGE_GAP = 10  # years, within which two people may fall for each other unprompted
SPARKS = 0.2  # the share of such pairs in which one does
DRAWN = 0.4  # the attraction from which a rival is minded
TOGETHER = 0.2  # what has to be left of a confession for two to be a couple


def partner(mind: Mind) -> str:
    for name, bond in mind.state.bonds.items():
        if mind.warmth(name) > 0 and any(each.strength(mind.now) > TOGETHER for each in bond.of("confess")):
            return name
    return next(_tied(mind, mind.persona, "partners"), "")


def objection(mind: Mind, who: str) -> str:
    """Why there can be nothing between them, if there cannot."""
    ages = [persona.age for name in (mind.name, who) if (persona := mind.commons.cast.get(name))]
    if any(age is not None and age < ADULT for age in ages) or who in _tied(mind, mind.persona, "family"):
        return str(mind.language["reasons.unthinkable"])
    if partner(mind) not in ("", who):
        return str(mind.language["reasons.taken"])
    return str(mind.language["reasons.dislike"]) if mind.warmth(who) < 0 else ""


def warm_to(mind: Mind, who: str) -> None:
    """After time together. Whether there is a spark is fixed for each pair by the seed."""
    if who == VISITOR or who not in mind.state.bonds or mind.chance(f"spark {who}", 0) >= SPARKS:
        return
    other = mind.commons.cast[who]
    close_in_age = mind.persona.age and other.age and abs(mind.persona.age - other.age) <= AGE_GAP
    attached = partner(mind) or any(_tied(mind, other, "partners"))
    if close_in_age and not attached and not objection(mind, who):
        opinions.feel(mind, who, "spark")


def _tied(mind: Mind, persona: Persona, tie: str) -> Iterator[str]:
    """Only the start of a relation counts, and "my wife's dentist" is no wife."""
    names = set(mind.language.words(f"words.{tie}"))
    for name, relation in persona.knows.items():
        if names & set(relation.lower().partition(",")[0].split()[:3]):
            yield name
