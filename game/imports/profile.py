"""Who someone is, from the sentences that are surely about them: their trade, traits and pronoun."""

import re
from collections.abc import Iterable, Iterator, Sequence

from game.base.words import as_sentence, words
from game.imports.grammar import (
    is_finite,
    is_name,
    is_third_person_verb,
    is_trait,
    with_article,
    you_as_i,
)
from game.imports.subject import IS, Subject
from game.language.pack import Language
from game.mind.ties import mentions_kin

_SHE = re.compile(r"(?i)\b(?:she|her|herself)\b|她(?!们)")
_HE = re.compile(r"(?i)\b(?:he|his|him|himself)\b|(?<![其吉])他(?![们人])")
_LEAD_IN = r"(?!If |When |Unless )[\w ]{1,24}, "  # "By day, "
_CONCESSION = r"(?:Despite|In spite of|For all|At|Beneath|Behind|Though) [^,]+, "
_NO_LONGER_THEM = re.compile(
    r"\b(?:not|never|no(?!-)|hardly|nor|than|who|whom|whose|that|which|with|to|for|by|in|at|from|when|if)\b"
    r"|\S+ of\b|n't|'s |[;:不没]"
)
_ASIDE = r"(?:, (?:aged? )?\d+[\w ]*,| \([^()]*\))?"  # as in "Ann, 31, is"
_ARTICLE = r"(?:an?|the|your) (?!bit |lot |little \w+[.!])"  # not "a little shy"
_JOINT = re.compile(r",? (?:and|but) (?=([\w']+))|[;；] ?|, (?=(?:[^,]+, )?s?he )")
_CLAUSE_STARTS = ("she", "he", "they", "i", "you", "will", "can", "was", "had", "am", "are", "have")
_AFTER_THE_NOUN = re.compile(r",? (?:who|whom|that|which|with|of|in|at|from|for|to|on|by|you|the)\b|[，(.。]")
_SOMEONE = re.compile(r"\b(?:with|to|for|by) (?:an?|the|her|his) |(?<!\b(?:in|at|of))(?<!the|rom) [A-Z]")


def description(told: Sequence[str], subject: Subject) -> tuple[str, str]:
    """What the first sentence like "Ann is a vet" says they are; and that sentence, if it says no more."""
    return next(descriptions(told, subject), ("", ""))


def descriptions(told: Sequence[str], subject: Subject) -> Iterator[tuple[str, str]]:
    for at, sentence in enumerate(told):
        who = subject.who if at else f"(?:{subject.who}|She|He|她|他)"
        introduced = rf"{subject.introduction}(?:[,:] | ?[-–—] ?|,? and {who}{IS})"
        english = rf"(?:{_LEAD_IN})?(?:{introduced}|{who}{_ASIDE}{IS})(?={_ARTICLE})"
        opening = rf"{english}|{subject.introduction}，是?|{who} ?是(?!{subject.called})"
        if found := re.match(opening, sentence):
            rest = sentence[found.end() :]
            head = _first_clause(rest)
            about = as_sentence(you_as_i(head) if subject.is_addressed else head)
            yield about, sentence if head == rest else ""
        elif found := re.match(rf"{subject.called}, ((?:an?|the|your) [^,]+),", sentence):
            yield as_sentence(found[1]), ""


def bare_trade(about: str, language: Language) -> str:
    """A cook, of "the visitor's cook" or "the cook you hired". Empty for a tie, like "your sister"."""
    noun = _AFTER_THE_NOUN.split(about)[0]
    noun = re.sub(rf"(?i)^(?:{language['imports.visitor']}(?:'s |的)|your |the |你的)", "", noun)
    is_tie = noun != about[: len(noun)] and _names_a_tie(noun, language)
    return "" if is_tie or not words(noun) else as_sentence(with_article(noun))


def named(told: Iterable[str], subject: Subject, language: Language, is_strict: bool = True) -> Iterator[str]:
    """With their name for an opening "she" or "he", while nobody else has been spoken of.

    Unless `is_strict`, only someone who may be a child counts as somebody else.
    """
    is_alone = True
    for sentence in told:
        if is_alone:
            sentence = re.sub(r"^(?:(?:She|He)\b|[她他](?![们的]))", lambda _: subject.name, sentence)
        yield sentence
        rest = re.sub(
            rf"^{subject.called}(?:'s|{IS}(?:an?|the) (?:(?!(?:with|of|to|who|and) )\S+ ?)+)?", "", sentence
        )
        is_shared = _SOMEONE.search(rest) or language.mentions("imports.trades", rest) or rest == sentence
        is_shared = is_shared or _names_a_tie(rest, language)
        is_alone = not (is_shared if is_strict else language.mentions("imports.juniors", rest))


def traits_in(sentence: str, subject: Subject, language: Language) -> list[str]:
    """From "Ann is shy, neat and kind", or from the pack's words for them in "At heart, Ann is a shy vet"."""
    opening = rf"(?:{_CONCESSION})?{subject.who}(?:(?:'s? (?:personality|nature))?{IS}|性格|(: ))"
    known = language["imports.temperaments"].split()
    if "".join(sentence.split()[:1]).lower().strip(",") in known and not any(
        map(is_finite, words(sentence)[:2])
    ):
        sentence = f"{subject.name} is {sentence}"  # a sketch with no subject, like "Shy but kind."
    if not (found := re.match(opening, sentence)):
        return []
    said, traits = sentence[found.end() :], []
    for item in re.split(r",? (?:and|but|yet) |[,，、] ?", said.rstrip(".!。")):
        if is_trait(item):
            traits.append(item)
        elif not found[1]:
            break  # outside a list, what follows may be said of something else
    own = _NO_LONGER_THEM.split(said)[0].lower()
    at = {each: word.start() for each in known if (word := re.search(rf"(?<![a-z-]){each}(?![a-z-])", own))}
    traits += [each for each in sorted(at, key=at.__getitem__) if each not in " ".join(traits)]
    return [each for each in traits if not re.search(r"\b(?:years?|male|female)\b", each)]


def pronoun_in(told: Sequence[str], subject: Subject, language: Language) -> str:
    """The one that is used most while the talk is of them, and before it turns to a relative."""
    own, is_theirs = [], True
    for sentence in told:
        goes_on = is_theirs and (_SHE.match(sentence) or _HE.match(sentence))
        is_theirs = bool(goes_on) or subject.is_named_first(sentence)
        for word in re.findall(r"[A-Za-z]+|[^\WA-Za-z]+", sentence):
            if is_theirs:
                own.append(word)
                is_theirs = not mentions_kin(language, word)
    she, he = (len(each.findall(" ".join(own))) for each in (_SHE, _HE))
    return "they" if she == he else "she" if she > he else "he"


def speaks_of_another(text: str, subject: Subject, language: Language) -> bool:
    """Whether a text has a name that is not theirs, or a word for a relative, a friend or a trade."""
    rest = re.sub(subject.called, "they", text)
    is_named = re.search(r"(?<=[^.!?] )[A-Z]", rest) or any(map(is_name, re.findall(r"\b[A-Z][a-z]+", rest)))
    return bool(is_named) or _names_a_tie(rest, language) or language.mentions("imports.trades", rest)


def _names_a_tie(text: str, language: Language) -> bool:
    return mentions_kin(language, text) or language.mentions("imports.ties", text)


def _first_clause(text: str) -> str:
    """A vet, of "a vet and has a dog". Within "who ...", a second verb still belongs."""
    for joint in _JOINT.finditer(text):
        word = "".join(words(joint[1] or "")[:1])
        is_verb = is_third_person_verb(word) and " who " not in text[: joint.start()]
        if not word or word in _CLAUSE_STARTS or is_verb:
            return text[: joint.start()]
    return text
