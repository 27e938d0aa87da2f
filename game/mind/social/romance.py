"""Who may court whom, and how it starts."""

from game.mind.resident import Mind
from game.mind.social import opinions, ties
from game.world.events import VISITOR

AGE_GAP = 10  # years, within which two people may fall for each other unprompted
SPARKS = 0.2  # the share of such pairs in which one does
DRAWN = 0.4  # the attraction from which a rival is minded
TOGETHER = 0.2  # what has to be left of a confession for two to be a couple


def partner(mind: Mind) -> str:
    for name, bond in mind.state.bonds.items():
        if mind.warmth(name) > 0 and any(each.strength(mind.now) > TOGETHER for each in bond.of("confess")):
            return name
    return next(iter(ties.tied(mind, mind.persona, "partners")), "")


def objection(mind: Mind, who: str) -> str:
    """Why there can be nothing between them, if there cannot."""
    if not ties.may_court(mind, who):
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
    attached = partner(mind) or ties.tied(mind, other, "partners")
    if close_in_age and not attached and not objection(mind, who):
        opinions.feel(mind, who, "spark")
