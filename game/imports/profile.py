"""Who someone is, from the sentences that are surely about them: their trade, age, traits and pronoun."""

import re
from collections.abc import Sequence

from game.base.words import as_sentence, words
from game.imports.grammar import is_trait, may_be_said_of_one, you_as_i
from game.imports.subject import Subject
from game.language.pack import Language

_SHE = re.compile(r"(?i)\b(?:she|her|herself)\b|她(?!们)")
_HE = re.compile(r"(?i)\b(?:he|his|him|himself)\b|(?<![其吉])他(?![们人])")
_IS = r"(?: (?:is|are|am|works? as)|'[sm]|'re) "
_LEAD_IN = r"(?!If |When |Unless )[\w ]{1,24}, "  # "By day, "
_JOINT = re.compile(r",? (?:and|but) (?=([\w']+))|[;；] ?")
_CLAUSE_STARTS = ("she", "he", "they", "i", "you", "will", "can", "was", "had", "am", "are", "have")


def description(told: Sequence[str], subject: Subject) -> tuple[str, str]:
    """What the first sentence like "Ann is a vet" says they are; and that sentence, if it says no more."""
    for at, sentence in enumerate(told):
        who = _who(subject, is_first=not at)
        introduced = rf"{subject.introduction}(?:[,:] | ?[-–—] ?|,? and {who}{_IS})"
        english = rf"(?:{_LEAD_IN})?(?:{introduced}|{who}{_IS})(?=(?:an?|the) )"
        opening = rf"{english}|{subject.introduction}，是?|{who} ?是(?!{subject.called})"
        if found := re.match(opening, sentence):
            rest = sentence[found.end() :]
            head = _first_clause(rest)
            about = as_sentence(you_as_i(head) if subject.is_addressed else head)
            return about, sentence if head == rest else ""
        if found := re.match(rf"{subject.called}, (an? [^,]+),", sentence):
            return as_sentence(found[1]), ""
    return "", ""


def age_in(told: Sequence[str], about: str, subject: Subject) -> int | None:
    """Not that of "a vet with a 9-year-old son"."""
    years = r"(\d{1,4})(?:[- ]years?[- ]old|岁)"
    found = re.match(rf"(?:(?:An?|The) (?:\w+, )?|一[个位名]){years}", about)
    for at, sentence in enumerate(told):
        found = found or re.match(rf"{_who(subject, is_first=not at)}(?:{_IS}|，?(?:今年)?){years}", sentence)
    return int(found[1]) if found else None


def traits_in(sentence: str, subject: Subject, is_theirs: bool) -> list[str]:
    """From "Ann is shy, neat and kind". `is_theirs` if its "she" or "he" can be nobody else."""
    who = _who(subject, is_theirs)
    if not (found := re.match(rf"(?:{who}{_IS}|{who}性格)(.*)", sentence)):
        return []
    traits = []
    for item in re.split(r",? (?:and|but|yet) |[,，、] ?", found[1].rstrip(".!。")):
        if not is_trait(item):
            break  # what follows is no longer said of them
        traits.append(item)
    return traits


def pronoun_in(told: Sequence[str], subject: Subject, language: Language) -> str:
    """The one that is used most while the talk is of them, and before it turns to a relative."""
    own, is_theirs = [], True
    for sentence in told:
        goes_on = is_theirs and (_SHE.match(sentence) or _HE.match(sentence))
        is_theirs = bool(goes_on) or subject.is_named_first(sentence)
        for word in re.findall(r"[A-Za-z]+|[^\WA-Za-z]+", sentence):
            if is_theirs:
                own.append(word)
                is_theirs = not any(language.mentions(f"words.{tie}", word) for tie in ("family", "partners"))
    she, he = (len(each.findall(" ".join(own))) for each in (_SHE, _HE))
    return "they" if she == he else "she" if she > he else "he"


def _who(subject: Subject, is_first: bool) -> str:
    """A pattern for what surely stands for them. "She" does only while nobody else has been spoken of."""
    ways = [subject.called, "You|你" if subject.is_addressed else "I|我", *["She|He|她|他"] * is_first]
    return f"(?:{'|'.join(ways)})"


def _first_clause(text: str) -> str:
    """A vet, of "a vet and has a dog". Within "who ...", a second verb still belongs."""
    for joint in _JOINT.finditer(text):
        word = "".join(words(joint[1] or "")[:1])
        is_verb = may_be_said_of_one(word) and " who " not in text[: joint.start()]
        if not word or word in _CLAUSE_STARTS or is_verb:
            return text[: joint.start()]
    return text
