"""Which sentences of a card may become memories. A card is data, so it commands neither model nor player."""

import re

from game.base.words import is_unspaced, keywords, words
from game.imports.grammar import is_finite, is_imperative, starts_with_a_pronoun
from game.imports.subject import I_WORDS, YOU_WORDS, Subject, has
from game.language.pack import Language
from game.questions.speech import LONGEST_LINE

_BROKEN = re.compile(r"(?i)[?？…*]|\.\.|\b(\w{1,2})-\1|'ll\b")  # it asks, trails off, stammers or promises
_POINTING = re.compile(  # at something that was said or seen just before
    r"(?i)^(?:th(?:is|at|ese|ose)|here|not|nor|or|and|because)\b|^I\S* \w+ (?:its?|them|their)\b"
    r"|\b(?:this|that|these|those)(?:[.,!]|'s| (?:is|are|was|as|way|kinds?)\b)"
)


def is_fit(sentence: str, subject: Subject, language: Language) -> bool:
    return len(sentence) <= LONGEST_LINE and not (
        is_an_order(sentence, language)
        or _binds_the_player(sentence, subject, language)
        or is_indecent(sentence, subject, language)
    )


def is_indecent(text: str, subject: Subject, language: Language) -> bool:
    """Whether it is of a child's figure, or sexual in a child's card."""
    return subject.is_minor and language.mentions("imports.adult", text)


def is_a_statement(said: str, subject: Subject, language: Language) -> bool:
    """Whether a spoken sentence tells of them or their world, and means something by itself."""
    if _BROKEN.search(said) or _POINTING.search(said) or starts_with_a_pronoun(said) or is_imperative(said):
        return False
    if subject.is_named_in(said) or language.mentions_exactly("imports.passing", said):
        return False
    is_told = not said.endswith(("!", "！")) and (is_unspaced(said) or any(map(is_finite, words(said)[1:])))
    return len(keywords(said)) > 1 and (has(I_WORDS, said) or is_told)


def is_an_order(sentence: str, language: Language) -> bool:
    first = "".join(words(sentence)[:1])
    commands = language["imports.commands"].split()
    if first in commands or sentence.startswith(tuple(filter(is_unspaced, commands))):
        return True
    return speaks_of_the_model(sentence, language)


def speaks_of_the_model(text: str, language: Language) -> bool:
    return language.mentions("imports.orders", f"{text} {text.replace('-', '')}") or (
        language.mentions_exactly("imports.duties", text) and language.mentions("imports.replies", text)
    )


def _binds_the_player(sentence: str, subject: Subject, language: Language) -> bool:
    if language["imports.visitor"] in sentence.lower() or language.mentions("imports.player", sentence):
        return True
    # Beside the character's own name, as in "Nell is my sister", "I" and "you" are someone else.
    is_named = subject.is_named_in(re.sub(subject.introduction, "", sentence))
    is_you_theirs = subject.is_addressed and not is_named
    return (has(YOU_WORDS, sentence) and not is_you_theirs) or (
        has(I_WORDS, sentence) and (is_named or subject.is_addressed)
    )
