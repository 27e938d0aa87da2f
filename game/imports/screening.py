"""Which sentences of a card may become memories. A card is data, so it commands neither model nor player."""

import re

from game.base.words import is_unspaced, words
from game.imports.subject import I_WORDS, YOU_WORDS, Subject, has
from game.language.pack import Language
from game.questions.speech import LONGEST_LINE


def is_fit(sentence: str, subject: Subject, language: Language) -> bool:
    return len(sentence) <= LONGEST_LINE and not (
        is_an_order(sentence, language) or _binds_the_player(sentence, subject, language)
    )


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
