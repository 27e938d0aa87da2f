"""How a resident feels about someone: a sum of reasons, which fade."""

from dataclasses import replace

from game.language.pack import Language
from game.mind.resident import Mind
from game.mind.social.verbs import VERBS, Feeling
from game.mind.state import Bond, Reason

COLD = -0.2  # the liking below which someone is treated coldly
# What is left of a feeling for each of its kind that is still felt. Flattery wears out sooner than abuse.
KIND_AGAIN, UNKIND_AGAIN = 0.5, 0.8
FORGIVEN = 0.6  # the share of a grudge that a first apology lifts
FAINT = 0.01  # a reason that counts for less is let go
_TIES = {"cold": Feeling(-0.5, -0.3), "close": Feeling(0.8, 0.7), "warm": Feeling(0.5, 0.4)}
_SLIGHT_TIE = Feeling(0.2, 0.2)
_NEW_TIE = Feeling(0.1, 0.1)


def first_feeling(language: Language, relation: str) -> Feeling:
    """Where a relationship starts, by the words in the resident's file."""
    tie = next(
        (tie for name, tie in _TIES.items() if language.mentions(f"words.{name}", relation)), _SLIGHT_TIE
    )
    return replace(tie, attraction=0.7 * language.mentions("words.romantic", relation))


def know(mind: Mind, who: str, relation: str, tie: Feeling = _NEW_TIE) -> None:
    """The tie is the one reason that never fades."""
    old = mind.state.bonds.get(who)
    lasting = Reason("tie", relation, mind.now, None, tie.liking, tie.trust, tie.attraction)
    mind.state.bonds[who] = Bond(relation, [lasting, *(old.reasons[1:] if old else ())])
    _announce(mind, who, lasting, new=old is None)


def feel(mind: Mind, who: str, verb: str, memory: int | None = None) -> None:
    """Takes in what someone has done to them."""
    bond, feeling = mind.state.bonds.get(who), VERBS[verb].feeling
    if bond is None:
        return
    if verb == "apologise" and (hurt := grudges(mind, who)):
        feeling = Feeling(-FORGIVEN * sum(each.liking * each.left(mind.now) for each in hurt), days=4)
    if feeling is None or (verb in ("chat", "flirt") and mind.warmth(who) < 0):
        return
    bond.reasons[1:] = [each for each in bond.reasons[1:] if each.strength(mind.now) >= FAINT]
    times = sum(each.left(mind.now) for each in bond.reasons if each.kind == verb)
    share = (KIND_AGAIN if feeling.liking > 0 else UNKIND_AGAIN) ** times
    liking, trust, attraction = (
        round(share * each, 3) for each in (feeling.liking, feeling.trust, feeling.attraction)
    )
    text = mind.language.text(f"feelings.{verb}", name=mind.first_name_of(who))
    bond.reasons.append(Reason(verb, text, mind.now, memory, liking, trust, attraction, feeling.days))
    _announce(mind, who, bond.reasons[-1])


def take_back(mind: Mind, who: str, memory: int) -> None:
    """What they felt rested on a misunderstanding."""
    bond = mind.state.bonds.get(who)
    if bond and any(each.memory == memory for each in bond.reasons):
        bond.reasons = [each for each in bond.reasons if each.memory != memory]
        _announce(mind, who, Reason("", mind.language["reasons.misheard"], mind.now))


def grudges(mind: Mind, who: str) -> list[Reason]:
    """What someone has done that still hurts, the worst first."""
    bond = mind.state.bonds.get(who)
    hurts = [each for each in bond.reasons[1:] if each.liking * each.left(mind.now) < -0.1] if bond else []
    return sorted(hurts, key=lambda each: -each.strength(mind.now))


def describe(mind: Mind, who: str) -> str:
    """What someone is to them, as it is put to the model."""
    if who not in mind.state.bonds:
        return str(mind.language["people.stranger"])
    relation, hurts = mind.state.bonds[who].relation.rstrip("."), grudges(mind, who)
    if hurts and mind.warmth(who) < 0:
        return mind.language.text("people.soured", relation=relation, reason=hurts[0].text.rstrip("."))
    return relation


def _announce(mind: Mind, who: str, reason: Reason, new: bool = False) -> None:
    bond = mind.state.bonds[who]
    mind.world.emit(
        "bond",
        mind.name,
        to=(who,),
        text=bond.relation,
        warmth=bond.total("liking", mind.now),
        trust=bond.total("trust", mind.now),
        attraction=bond.total("attraction", mind.now),
        reason=reason.text,
        memory=reason.memory,
        new=new,
    )
