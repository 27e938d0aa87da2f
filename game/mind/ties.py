"""What residents' files say that they are to each other, as anyone in town would know it."""

import re
from itertools import takewhile

from game.base.words import is_unspaced, words
from game.language.pack import Language
from game.mind.persona import Persona
from game.mind.resident import Mind

ADULT = 18
KIN = ("family", "partners")


def tied(mind: Mind, persona: Persona, tie: str) -> list[str]:
    """Their `partners` or their `family`."""
    return [name for name, relation in persona.knows.items() if is_tie(mind.language, relation, tie)]


def mentions_kin(language: Language, text: str) -> bool:
    return any(language.mentions(f"words.{tie}", text) for tie in KIN)


def affirmed(language: Language, relation: str) -> str:
    """A relation without what it denies or puts in the past, as in "not my friend" and "my ex-wife"."""
    denials = f"{language['words.negatives']} {language['words.former']}".split()
    either = "|".join(re.escape(each) if is_unspaced(each) else rf"\b{re.escape(each)}\b" for each in denials)
    return re.sub(rf"(?i)(?:{either}).*?(?=[,;，；]| but | and |$)", "", relation)


def is_tie(language: Language, relation: str, tie: str) -> bool:
    """Not "my wife's dentist", nor "a friend of my son", nor "my chess partner"."""
    if tie == "partners":  # my sister's son is family, but her husband is not my partner
        relation = re.split(r"(?<!\bam )\b\w+['’]s\b", affirmed(language, relation))[0]
    if is_unspaced(relation):  # what they are comes last, and 的 would make it someone else's
        head = re.split("[,，、]", relation)[0].rstrip("。").removeprefix("我").removeprefix("的")
        return "的" not in head and head.endswith(tuple(language[f"words.{tie}"].split()))
    names, ends, loose, owners = (
        language.words(f"words.{key}") for key in (tie, "tie_ends", "loose", "owners")
    )
    own = (token for token in relation.partition(",")[0].split() if not token.endswith(("'s", "’s")))
    head = list(takewhile(lambda word: word not in ends, words(" ".join(own))))
    return any(
        word in names and (word not in loose or set(head[:at]) <= {*owners}) for at, word in enumerate(head)
    )


def is_minor(mind: Mind, who: str) -> bool:
    persona = mind.commons.cast.get(who)
    return bool(persona and persona.age is not None and persona.age < ADULT)


def are_family(mind: Mind, who: str) -> bool:
    other = mind.commons.cast.get(who)
    return who in tied(mind, mind.persona, "family") or bool(
        other and mind.name in tied(mind, other, "family")
    )


def may_court(mind: Mind, who: str) -> bool:
    return not (is_minor(mind, mind.name) or is_minor(mind, who) or are_family(mind, who))
