"""How a resident feels about someone: a sum of reasons, which fade."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from game.language.pack import Language
from game.mind import ties
from game.mind.importance import remember
from game.mind.memory.record import Memory
from game.mind.relationships import TIE, Bond, Feeling, Reason
from game.mind.resident import Mind
from game.world.clock import HOUR
from game.world.events import VISITOR, BondChanged, MoodChanged

DEAR = 0.4  # the liking from which they stand up for someone
FRIENDLY = 0.2  # the liking from which they feel like being kind
DRAWN = 0.4  # the attraction from which they have their eye on someone
# What is left of a feeling for each of its kind that is still felt. Flattery wears out sooner than abuse.
KIND_AGAIN, UNKIND_AGAIN = 0.5, 0.8
FAINT = 0.01  # a reason that counts for less is let go
HURTFUL = -0.1  # the liking that something has to cost to be a grudge
STIRRING = 0.25  # a change of liking that is thought over at once
MOOD_HALVES, LUCK_KEPT = 6 * HOUR, 4
CALM, SHAME = 0.12, 0.2  # what a mood has to pass to show, and what a wrong of their own counts towards one
SMITTEN = 0.7  # the attraction of someone whose file says that they are in love

_TIES = {"cold": Feeling(TIE, -0.5, -0.3), "close": Feeling(TIE, 0.8, 0.7), "warm": Feeling(TIE, 0.5, 0.4)}
_SLIGHT_TIE, _NEW_TIE = Feeling(TIE, 0.2, 0.2), Feeling(TIE, 0.1, 0.1)
CHATTED = Feeling("chat", 0.04, 0.02, days=14)
GUILT = Feeling("guilt", 0.03, days=3, is_private=True)  # a wrong of their own, to own up to
# These two come of a thought, which is their wording.
FONDNESS = Feeling("fondness", 0.15, 0.1, 0.1, kindness=True)
WRONGED = Feeling("wronged", -0.3, -0.1, days=4)


def first_feeling(language: Language, relation: str) -> Feeling:
    """Where a relationship starts, by the words in the resident's file."""
    cold = (each for each in language["words.cold"].split() if each in relation)
    denials = (each for each in cold if language.mentions_exactly("words.negatives", each))  # like "cannot"
    said = " ".join([ties.affirmed(language, relation), *denials])
    tie = next((tie for name, tie in _TIES.items() if language.mentions(f"words.{name}", said)), _SLIGHT_TIE)
    romantic = any(phrase in said.lower() for phrase in language["words.romantic"])
    return (
        replace(tie, attraction=SMITTEN) if romantic or ties.is_tie(language, relation, "partners") else tie
    )


def know(mind: Mind, who: str, relation: str, tie: Feeling = _NEW_TIE) -> None:
    """Sets what someone is to them, and keeps whatever else they feel."""
    old, attraction = mind.bonds.get(who), tie.attraction if ties.may_court(mind, who) else 0.0
    lasting = Reason(TIE, relation, mind.now, None, tie.liking, tie.trust, attraction)
    mind.bonds[who] = (
        Bond(relation, [lasting, *old.reasons[1:]], old.standing) if old else Bond(relation, [lasting])
    )
    _announce(mind, who, lasting, new=old is None)


def know_of(mind: Mind, who: str) -> None:
    """Makes sure that they have a name for someone whom they are to have an opinion of."""
    if who not in mind.bonds:
        know(mind, who, _visitors_role(mind) if who == VISITOR else mind.language["people.heard_of"])


def has_met(mind: Mind, who: str) -> bool:
    return who in mind.bonds and mind.bonds[who].relation != mind.language["people.heard_of"]


def meet_visitor(mind: Mind) -> None:
    """The visitor gives their name and says who they are as they walk up."""
    if VISITOR not in mind.bonds:
        shared, language, relation = mind.commons.shared, mind.language, _visitors_role(mind)
        know(mind, VISITOR, relation)
        text = language.text("memories.met_visitor", name=shared.visitor_name, relation=relation)
        remember(mind, "observation", text, 4, language["classes.met"], people=(VISITOR,))


def _visitors_role(mind: Mind) -> str:
    return mind.commons.shared.visitor_role or str(mind.language["people.visitor"])


def feel(mind: Mind, who: str, feeling: Feeling, memory: int | None = None, scale: float = 1) -> None:
    """Takes in what someone has done. `scale` is how sure they are of it."""
    if (bond := mind.bonds.get(who)) is None:
        return
    bond.reasons[1:] = [each for each in bond.reasons[1:] if each.strength(mind.now) >= FAINT]
    times = sum(each.left(mind.now) for each in bond.of(feeling))
    share = scale * (KIND_AGAIN if feeling.liking >= 0 or feeling.second_hand else UNKIND_AGAIN) ** times
    reason = Reason(
        feeling.name,
        _wording(mind, who, feeling, mind.stream.get(memory)),
        mind.now,
        memory,
        round(share * feeling.liking, 3),
        round(share * feeling.trust, 3),
        round(share * feeling.attraction, 3) if ties.may_court(mind, who) else 0.0,
        feeling.days,
        feeling.second_hand,
        feeling.kindness,
        feeling.is_private or feeling.attraction > 0,
    )
    bond.reasons.append(reason)
    _announce(mind, who, reason)
    show_mood(mind)
    if abs(reason.liking) >= STIRRING:
        mind.reflect_soon()


def _wording(mind: Mind, who: str, feeling: Feeling, behind: Memory | None) -> str:
    """Reasons are shown to the model, so none quotes a secret."""
    name, text = mind.first_name_of(who), behind.text if behind else ""
    if behind and behind.secret:
        text = mind.language.text("feelings.private", name=name)
    return mind.language.text(f"feelings.{feeling.name}", name=name, text=text)


def take_back(mind: Mind, memory: int) -> None:
    """Undoes all that they felt because of a memory, which rested on a misunderstanding."""
    for who, bond in mind.bonds.items():
        if any(each.memory == memory for each in bond.reasons):
            bond.reasons = [each for each in bond.reasons if each.memory != memory]
            _announce(mind, who, Reason("", mind.language["reasons.misheard"], mind.now))
    show_mood(mind)


def forgive(mind: Mind, who: str, share: float) -> None:
    """Lets go of a share of all that they hold against someone."""
    bond, left = mind.bonds[who], 1 - share
    bond.reasons[1:] = [
        replace(each, liking=each.liking * left, trust=each.trust * left)
        if each.liking < 0 and each.days
        else each
        for each in bond.reasons[1:]
    ]


def stir(mind: Mind, fortune: float) -> None:
    """Something good or bad has befallen them that is nobody's doing. It counts like a change of liking."""
    mind.relationships.luck = [*mind.relationships.luck, (mind.now, fortune)][-LUCK_KEPT:]
    show_mood(mind)


def mood(mind: Mind) -> str:
    """The strongest of all that has moved them lately."""
    felt = dict.fromkeys(("cheerful", "smitten", "ashamed"), 0.0)
    for reason in (reason for bond in mind.bonds.values() for reason in bond.reasons):
        if reason.days and not reason.is_of(CHATTED):
            fresh = 0.5 ** ((mind.now - reason.tick) / MOOD_HALVES)
            felt["cheerful"] += fresh * reason.liking
            felt["smitten"] += fresh * reason.attraction
            felt["ashamed"] += fresh * SHAME if reason.is_of(GUILT) else 0
    luck = sum(
        fortune * 0.5 ** ((mind.now - tick) / MOOD_HALVES) for tick, fortune in mind.relationships.luck
    )
    felt |= {"hurt": -felt["cheerful"], "upset": -luck, "cheerful": felt["cheerful"] + luck, "calm": CALM}
    return max(felt, key=felt.__getitem__)


def show_mood(mind: Mind) -> None:
    if (now := mood(mind)) != mind.relationships.mood:
        mind.relationships.mood = now
        mind.world.emit(MoodChanged(mind.name, text=mind.language[f"moods.{now}"]))


def grudges(mind: Mind, who: str) -> list[Reason]:
    """What someone has done that still hurts, the worst first."""
    return _strongest(mind, who, lambda each: each.days > 0 and each.liking * each.left(mind.now) < HURTFUL)


def on_their_mind(mind: Mind, who: str, count: int = 2) -> list[Reason]:
    """The strongest reasons for an opinion, other than the tie and small talk."""
    return _strongest(mind, who, lambda each: not each.is_of(CHATTED))[:count]


def sayable(reasons: Iterable[Reason], admits: tuple[Feeling, ...] = ()) -> list[Reason]:
    """The reasons that they would say aloud: none that is private, unless the line `admits` to it."""
    return [each for each in reasons if not each.is_private or any(map(each.is_of, admits))]


def trust_before(mind: Mind, who: str, claim: Memory) -> float:
    """Their trust in someone, without what hearing a claim has done to it."""
    return mind.trust(who) - sum(each.trust for each in mind.bonds[who].reasons if each.memory == claim.id)


def chief_memory(mind: Mind, who: str) -> int | None:
    """The memory behind the strongest reason for an opinion."""
    return next((each.memory for each in on_their_mind(mind, who)), None)


def _strongest(mind: Mind, who: str, counts: Callable[[Reason], bool]) -> list[Reason]:
    reasons = mind.bonds[who].reasons[1:] if who in mind.bonds else []
    return sorted(filter(counts, reasons), key=lambda each: -each.strength(mind.now))


def is_friendly(mind: Mind, who: str) -> bool:
    return mind.warmth(who) >= FRIENDLY and not grudges(mind, who)


def fresh_wrongs(mind: Mind) -> list[str]:
    """Those whom they have lately wronged."""
    return [
        who for who, bond in mind.bonds.items() if any(each.left(mind.now) > 0.5 for each in bond.of(GUILT))
    ]


def describe(mind: Mind, who: str) -> str:
    """What someone is to them, as it is put to the model."""
    if who not in mind.bonds:
        return str(mind.language["people.stranger"])
    relation, hurts = _relation(mind, who), sayable(grudges(mind, who))
    if hurts and mind.warmth(who) < 0:
        return mind.language.text("people.soured", relation=relation, reason=hurts[0].text.rstrip("."))
    return relation


def tie_in_words(mind: Mind, who: str, called: str) -> str:
    """As in "Ann is my sister"."""
    return mind.language.text("memories.tie", name=called, relation=_relation(mind, who))


def _relation(mind: Mind, who: str) -> str:
    bond = mind.bonds[who]
    relation = bond.relation.rstrip(".")
    return (
        mind.language.text(f"standings.{bond.standing}.relation", relation=relation)
        if bond.standing
        else relation
    )


def _announce(mind: Mind, who: str, reason: Reason, new: bool = False) -> None:
    change = BondChanged(
        mind.name,
        to=(who,),
        text=_relation(mind, who) if mind.bonds[who].standing else mind.bonds[who].relation,
        warmth=mind.warmth(who),
        trust=mind.trust(who),
        attraction=mind.attraction(who),
        reason=reason.text,
        cause=reason.kind,
        memory=reason.memory,
        new=new,
    )
    mind.world.emit(change)
