"""Whom a resident knows by name, and how they feel about them."""

import re

from game.llm.question import Question, Reply
from game.mind.asking import RARE, Kind, Primer, likeliest
from game.mind.importance import remember
from game.mind.mind import Mind
from game.mind.state import Bond
from game.words import keywords

PRIMER = Primer(
    f"{RARE} is this remark Kind, Plain or Rude to the one who hears it?",
    (
        ("Where is the station?", "Plain"),
        ("Your work is rubbish.", "Rude"),
        ("You have made my day.", "Kind"),
        ("The bridge collapsed last night.", "Plain"),
        ("Nobody likes you, you bore.", "Rude"),
    ),
)
SHIFTS = {"Kind": 0.05, "Plain": 0.0, "Rude": -0.6}
FAMILIARITY = 0.04  # what one more talk adds to warmth
KIN = ("wife", "husband", "partner", "mother", "father", "son", "daughter", "sister", "brother")

_COLD = keywords(
    "dislike hate rival feud uneasy enemy cannot never distrust annoy bossy resent avoid strained"
)
_CLOSE = keywords("wife husband son daughter mother father sister brother partner close crush love best fond")
_WARM = keywords("friend friendly like mentor regular housemate admire good kind")


def warmth_of(relation: str) -> float:
    """Where a relationship starts, by the words in the resident's file."""
    said = keywords(relation)
    return -0.5 if said & _COLD else 0.8 if said & _CLOSE else 0.5 if said & _WARM else 0.2


def tie_in(relation: str) -> str:
    """The wife of "my wife, a painter"; empty where it takes more than a word."""
    tie = re.match(r"my (\w+)(?:,|$)", relation)
    return tie[1] if tie else ""


def tie_to(mind: Mind, who: str) -> str:
    return tie_in(describe(mind, who))


def know(mind: Mind, who: str, relation: str, warmth: float) -> None:
    new = who not in mind.state.bonds
    bond = mind.state.bonds[who] = Bond(relation, round(max(-1.0, min(1.0, warmth)), 2))
    mind.world.emit("bond", mind.name, to=(who,), text=relation, warmth=bond.warmth, new=new)


def warm(mind: Mind, who: str, shift: float) -> None:
    if shift and (bond := mind.state.bonds.get(who)):
        know(mind, who, bond.relation, bond.warmth + shift)


def describe(mind: Mind, who: str) -> str:
    """What someone is to them, as it is put to the model."""
    bond = mind.state.bonds.get(who)
    if bond is None:
        return "a stranger"
    soured = bond.warmth < -0.25 and warmth_of(bond.relation) > 0
    return f"{bond.relation}, who was rude to me" if soured else bond.relation


def weigh_remark(mind: Mind, who: str, text: str, source: int) -> None:
    mind.ask(TONE, PRIMER.choose(text[:240], tuple(SHIFTS)), 3, person=who, source=source)


class Tone(Kind[str]):
    name = "tone"
    reusable = True

    def read(self, mind: Mind, question: Question, reply: Reply) -> str:
        return likeliest(question, reply)

    def fall_back(self, mind: Mind, question: Question) -> str:
        return "Plain"

    def use(self, mind: Mind, question: Question, answer: str) -> None:
        who = question.about["person"]
        warm(mind, who, SHIFTS[answer])
        if answer == "Rude":
            text = f"{mind.name_of(who)} was rude to me."
            remember(
                mind, "observation", text, 7, "", source=question.about["source"], people=(who,), gist=text
            )


TONE = Tone()
