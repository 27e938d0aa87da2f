"""How a resident feels about someone: a sum of reasons, which fade."""

from dataclasses import replace

from game.language.pack import Language
from game.mind.resident import Mind
from game.mind.social import ties
from game.mind.social.verbs import VERBS, Feeling
from game.mind.state import Bond, Reason
from game.world.clock import HOUR

COLD = -0.2  # the liking below which someone is treated coldly
DEAR = 0.4  # the liking from which they stand up for someone
# What is left of a feeling for each of its kind that is still felt. Flattery wears out sooner than abuse.
KIND_AGAIN, UNKIND_AGAIN = 0.5, 0.8
FORGIVEN = 0.6  # the share of a grudge that a first apology lifts
FAINT = 0.01  # a reason that counts for less is let go
_TIES = {"cold": Feeling(-0.5, -0.3), "close": Feeling(0.8, 0.7), "warm": Feeling(0.5, 0.4)}
_SLIGHT_TIE = Feeling(0.2, 0.2)
_NEW_TIE = Feeling(0.1, 0.1)
# These lower an opinion, but start no quarrel. Otherwise one feud would spread to the whole town.
SECOND_HAND = ("hearsay", "witness", "smear", "insight")
STIRRING = 0.25  # a change of liking that is thought over at once
# What moves an opinion, besides the verbs that carry a feeling of their own.
CAUSES = {
    "slander": Feeling(-0.4, -0.3, days=5),  # they speak ill of me
    "smear": Feeling(-0.1, -0.05, days=3),  # they speak ill of someone dear to me
    "hearsay": Feeling(-0.15, -0.1, days=3),
    "credit": Feeling(0.12, 0.08),  # I hear good of them
    "lie": Feeling(-0.2, -0.5, days=14),
    "betrayal": Feeling(-0.5, -0.8, days=10),
    "witness": Feeling(-0.2, -0.05, days=4),  # I saw them insult someone
    "jealousy": Feeling(-0.3, days=5),
    "stood_up": Feeling(-0.3, -0.3, -0.1, days=5),
    "damage": Feeling(-0.5, -0.4, days=7),  # I saw them do it
    "rescue": Feeling(0.3, 0.25, days=14),  # they put something of mine right
    "snub": Feeling(-0.05, days=2),
    "favour": Feeling(0.12, 0.1),
    "give": Feeling(0.15, 0.05),  # a gift that pleases
    "trifle": Feeling(0.02, days=2),  # and one that does not
    "helped": Feeling(0.3, 0.3, days=14),  # the visitor did what I asked
    "let_down": Feeling(-0.2, -0.3, days=7),  # or promised to, and did not
    "accused": Feeling(-0.7, -0.6, days=10),
    "rash": Feeling(-0.1, -0.15, days=4),  # they accused someone who was innocent
    "pledge": Feeling(0.25, 0.15),  # I have promised them my vote
    "date": Feeling(0.15, 0.15, days=10),
    "insight": Feeling(0.12, 0.05),
    "fondness": Feeling(0.15, 0.1, 0.1),  # these two come of a thought
    "wronged": Feeling(-0.3, -0.1, days=4),
    "crush": Feeling(attraction=0.7, days=0),
    "spark": Feeling(attraction=0.2, days=10),
    "flirt": Feeling(0.03, attraction=0.15, days=4),
    "confess": Feeling(0.2, 0.2, 0.6, days=20),  # it was returned, and they are a couple while it lasts
    # My own wrongs hardly change how I feel. They are kept so that I can own up to them.
    "guilt": Feeling(0.03, days=3),
    "backbiting": Feeling(0.02, days=4),
}


def first_feeling(language: Language, relation: str) -> Feeling:
    """Where a relationship starts, by the words in the resident's file."""
    tie = next(
        (tie for name, tie in _TIES.items() if language.mentions(f"words.{name}", relation)), _SLIGHT_TIE
    )
    smitten = any(phrase in relation.lower() for phrase in language["words.romantic"])
    return replace(tie, attraction=0.7 * (smitten or ties.is_tie(language, relation, "partners")))


def know(mind: Mind, who: str, relation: str, tie: Feeling = _NEW_TIE) -> None:
    """The tie is the one reason that never fades."""
    old = mind.state.bonds.get(who)
    lasting = Reason(
        "tie", relation, mind.now, None, tie.liking, tie.trust, tie.attraction * ties.may_court(mind, who)
    )
    mind.state.bonds[who] = Bond(relation, [lasting, *(old.reasons[1:] if old else ())])
    _announce(mind, who, lasting, new=old is None)


def feel(mind: Mind, who: str, cause: str, memory: int | None = None, scale: float = 1) -> None:
    """Takes in what someone has done. `scale` is how sure they are of it."""
    bond, feeling = mind.state.bonds.get(who), CAUSES.get(cause) or VERBS[cause].feeling
    if cause == "apologise" and (hurt := grudges(mind, who)):
        feeling = Feeling(-FORGIVEN * sum(each.liking * each.left(mind.now) for each in hurt), days=4)
    if bond is None or feeling is None or (cause == "chat" and mind.warmth(who) < COLD):
        return
    bond.reasons[1:] = [each for each in bond.reasons[1:] if each.strength(mind.now) >= FAINT]
    times = sum(each.left(mind.now) for each in bond.of(cause))
    share = scale * (KIND_AGAIN if feeling.liking >= 0 or cause in SECOND_HAND else UNKIND_AGAIN) ** times
    liking, trust, attraction = (
        round(share * each, 3) for each in (feeling.liking, feeling.trust, feeling.attraction)
    )
    attraction *= ties.may_court(mind, who)
    behind = mind.stream.get(memory)
    if behind and behind.secret and cause in ("fondness", "wronged"):  # reasons are shown to the model
        behind = replace(behind, text=mind.language.text("feelings.private", name=mind.first_name_of(who)))
    text = mind.language.text(f"feelings.{cause}", name=mind.first_name_of(who), text=behind and behind.text)
    bond.reasons.append(Reason(cause, text, mind.now, memory, liking, trust, attraction, feeling.days))
    _announce(mind, who, bond.reasons[-1])
    show_mood(mind)
    if abs(liking) >= STIRRING:
        mind.state.unreflected += mind.tuning.reflection_threshold


def take_back(mind: Mind, memory: int) -> None:
    """What they felt rested on a misunderstanding."""
    for who, bond in mind.state.bonds.items():
        if any(each.memory == memory for each in bond.reasons):
            bond.reasons = [each for each in bond.reasons if each.memory != memory]
            _announce(mind, who, Reason("", mind.language["reasons.misheard"], mind.now))
    show_mood(mind)


def mood(mind: Mind) -> str:
    """All that has moved them lately, of which half wears off in six hours."""
    felt = dict.fromkeys(("cheerful", "smitten", "ashamed"), 0.0)
    for bond in mind.state.bonds.values():
        for reason in bond.reasons[1:]:
            fresh = 0.5 ** ((mind.now - reason.tick) / (6 * HOUR)) * bool(reason.days)
            felt["cheerful"] += fresh * reason.liking * (reason.kind != "chat")
            felt["smitten"] += fresh * reason.attraction
            felt["ashamed"] += fresh * 0.2 * (reason.kind == "guilt")
    felt |= {"hurt": -felt["cheerful"], "calm": 0.12}
    return max(felt, key=felt.__getitem__)


def show_mood(mind: Mind) -> None:
    if (now := mood(mind)) != mind.state.mood:
        mind.state.mood = now
        mind.world.emit("mood", mind.name, text=mind.language[f"moods.{now}"])


def grudges(mind: Mind, who: str) -> list[Reason]:
    """What someone has done that still hurts, the worst first."""
    bond = mind.state.bonds.get(who)
    hurts = [each for each in bond.reasons[1:] if each.liking * each.left(mind.now) < -0.1] if bond else []
    return sorted(hurts, key=lambda each: -each.strength(mind.now))


def has_conscience(mind: Mind) -> bool:
    """They have lately wronged someone, and so cannot deny that there is cause for talk."""
    return any(each.left(mind.now) > 0.5 for bond in mind.state.bonds.values() for each in bond.of("guilt"))


def on_their_mind(mind: Mind, who: str, count: int = 2) -> list[Reason]:
    """The strongest reasons for an opinion, other than the tie and small talk."""
    bond = mind.state.bonds.get(who)
    reasons = [each for each in bond.reasons[1:] if each.kind != "chat"] if bond else []
    return sorted(reasons, key=lambda each: -each.strength(mind.now))[:count]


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
        cause=reason.kind or None,
        memory=reason.memory,
        new=new,
    )
