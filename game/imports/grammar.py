"""The little grammar that reading other people's prose takes. What needs a dictionary knows only English."""

import re
from functools import lru_cache

from game.base.words import as_sentence, is_unspaced, keywords, may_be_past, sentences, words
from game.language.pronouns import first_person

_QUOTATION = 150  # characters, past which a quotation mark was never closed
_SHORTENED = re.compile(r"(?:\b(?!I\.)[A-Z]|\b(?:St|Mt|Prof|Capt|Sgt|Lt|Rev|Jr|Sr|vs|e\.g|i\.e))\.$")
_CLOSED_QUOTE = re.compile(r'(?<=[.!?]["”]) (?=[A-Z])')
_SECOND_VERB = re.compile(
    r"^(I (?:(?:(?!\b(?:who|which|that|they)\b).)*?(?:,| and| but) )?"  # with no other subject on the way
    r"(?:(?:\w+ly|also|never|always) )?)(are|were)\b"
)


def sentences_in(prose: str) -> list[str]:
    """Each with its capital and its stop. An initial, as in "J. Hartley", ends none, nor a stop in quotes."""
    found: list[str] = []
    for piece in (piece for each in sentences(prose) for piece in _CLOSED_QUOTE.split(each)):
        is_quoting = found and found[-1].count('"') % 2 and len(found[-1]) < _QUOTATION
        is_rest = found and (_SHORTENED.search(found[-1][-10:]) or not words(piece) or is_quoting)
        found.append(f"{found.pop()} {piece}" if is_rest else piece)
    return [as_sentence(each) for each in found if words(each)]


def starts_with_a_pronoun(sentence: str) -> bool:
    return bool(re.match(r"(?i)(?:s?he|his|her|its?|they|their)\b|[他她它]", sentence))


def you_as_i(sentence: str) -> str:
    """You sail the boat you built, and are proud: I sail the boat I built, and am proud."""
    turned = re.sub(
        r"\bme (?=(\w+))",
        lambda me: "I " if word_classes(me[1]) == {"VERB"} else me[0],
        first_person(sentence),
    )
    while verb := _SECOND_VERB.match(turned):
        turned = verb[1] + ("am" if verb[2] == "are" else "was") + turned[verb.end() :]
    return turned


def with_article(trade: str) -> str:
    """Engineer: an engineer."""
    if is_unspaced(trade) or re.match(r"(?i)(?:an?|the|none|unemployed|retired$|\w+[^s]s)\b", trade):
        return trade
    article = "an" if re.match(r"(?i)[aeio]|u[^ns]|un[^i]", trade) else "a"
    return f"{article} {trade[:1].lower()}{trade[1:]}" if trade[1:].islower() else f"{article} {trade}"


@lru_cache(maxsize=4096)
def word_classes(word: str) -> frozenset[str]:
    """Like NOUN, VERB and ADJ. A name has none."""
    from lemminflect import getAllLemmas  # late, so that the window does not load it as it starts

    return frozenset(getAllLemmas(word.lower()))


def is_name(word: str) -> bool:
    """Whether a capitalised word is one that no dictionary has."""
    return bool(keywords(word)) and not word_classes(word)


def is_third_person_verb(word: str) -> bool:
    """A verb like "mends" or "is"."""
    return word.endswith("s") and not word.endswith("ss") and "VERB" in word_classes(word)


def is_imperative(sentence: str) -> bool:
    """Like "Bring me tea", and not "Work is slow"."""
    first, second, *_ = *words(sentence), "", ""
    classes = word_classes(first)
    is_verb = (
        "VERB" in classes and "ADV" not in classes and not re.search(r"(?:[^s]s|[^e]ed|\w{3}ing)$", first)
    )
    return is_verb and not is_finite(second)


def is_finite(word: str) -> bool:
    """A verb like "are", "mends" or "sank"."""
    return word in ("are", "have", "can") or is_third_person_verb(word) or may_be_past(word)


def is_trait(phrase: str) -> bool:
    """Like "shy", "very shy" and "quick-witted"."""
    if is_unspaced(phrase):
        return len(phrase) <= 4
    *before, last = phrase.split() or [""]
    is_adjective = any("ADJ" in word_classes(each) for each in last.split("-"))
    return is_adjective and all("ADV" in word_classes(each) for each in before)
