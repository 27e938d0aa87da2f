"""What others have written about a character, as the character's memories.

No rule can tell whose "her" is meant, so a sentence stays as it is written unless a model retells it and a
check agrees.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from game.base.text import one_line
from game.base.words import as_sentence, closed_up
from game.dialogue.sheet import LONGEST
from game.imports.grammar import sentences_in, you_as_i
from game.imports.profile import speaks_of_another
from game.imports.subject import HE_SHE_WORDS, I_WORDS, YOU_WORDS, Subject, has
from game.language.pack import ENGLISH, Language
from game.language.pronouns import third_person
from game.llm.backend import Backend, errand
from game.questions import speech

_LEANING = re.compile(r"(?i)\b(?:s?he|his|hers?|him|h(?:im|er)self)\b|^(?:it|its|they|their|this)\b|[她他它]")
_UNTURNED = re.compile(r"(?i)(?:[^,]*, )?(?:s?he|his|her)\b")  # it would be of nobody, as a memory by itself


@dataclass(frozen=True)
class Passage:
    """A sentence, with those after it whose pronouns would mean nothing without it."""

    sentences: tuple[str, ...]
    earlier: str = ""  # what it leans on itself, where the two were too long for one memory

    @property
    def text(self) -> str:
        return _joined(self.sentences)


@dataclass(frozen=True)
class Reteller:
    """`keeps_meaning` is given a source and its retelling, both in the third person."""

    backend: Backend
    keeps_meaning: Callable[[str, str], bool | None]

    def facts(self, passage: Passage, subject: Subject, language: Language) -> list[str]:
        """One for each sentence; or none if any fails, since the rest may lean on that one."""
        facts = []
        for at, sentence in enumerate(passage.sentences):
            earlier = _joined([passage.earlier, *passage.sentences[:at]])
            prompt = speech.retelling(language, subject.name, earlier, sentence)
            reply = self.backend.ask(errand("retell", prompt))
            fact = one_line(reply.text)
            if reply.cut or not fact or has(YOU_WORDS, fact) or _UNTURNED.match(fact):
                return []
            # Each has the earlier words before it, or nothing could tell whom its pronouns mean.
            is_kept = self._keeps(subject, earlier, sentence, fact)
            # The check reads little, and words that speak of nobody else leave no doubt to settle.
            if is_kept is None and earlier and not speaks_of_another(earlier, subject, language):
                is_kept = self._keeps(subject, "", sentence, fact)
            if not is_kept:
                return []
            facts.append(as_sentence(fact))
        return facts

    def _keeps(self, subject: Subject, earlier: str, sentence: str, fact: str) -> bool | None:
        source, retold = (_by_name(_joined([earlier, each]), subject) for each in (sentence, fact))
        return self.keeps_meaning(source, retold)


def passages(told: Iterable[str], subject: Subject) -> list[Passage]:
    """An empty sentence is a gap, across which nothing leans."""
    found: list[Passage] = []
    last = None
    for sentence in told:
        if not sentence:
            last = None
            continue
        if not (last and _leans(sentence, subject)):
            last = Passage((sentence,))
        elif len(last.text) + len(sentence) < LONGEST:
            last = Passage((*found.pop().sentences, sentence), last.earlier)
        else:
            last = Passage((sentence,), _joined([last.earlier, last.text])[-speech.LONGEST_LINE :])
        found.append(last)
    return found


def remembered(text: str, subject: Subject, language: Language) -> list[str]:
    """The memories in a piece of prose, with no model."""
    return list(memories(passages(sentences_in(text), subject), subject, language))


def _leans(sentence: str, subject: Subject) -> bool:
    """Whether it has a pronoun that may stand for someone in an earlier sentence."""
    pronoun = _LEANING.search(sentence)
    return pronoun is not None and not subject.is_named_in(sentence[: pronoun.start()])


def memories(
    told: Iterable[Passage], subject: Subject, language: Language, reteller: Reteller | None = None
) -> Iterator[str]:
    if language.code != ENGLISH:  # the check reads no other, so every retelling would be refused
        reteller = None
    for passage in told:
        facts = reteller.facts(passage, subject, language) if reteller and _is_of(subject, passage) else []
        yield from facts or [_joined(_as_written(each, subject) for each in passage.sentences)]


def _is_of(subject: Subject, passage: Passage) -> bool:
    """Whether it may be about them, and is not their own words already."""
    text = passage.text
    return not has(I_WORDS, text) and (subject.is_named_in(text) or has(YOU_WORDS | HE_SHE_WORDS, text))


def _as_written(sentence: str, subject: Subject) -> str:
    """But for a "you" that is the subject, which in their mouth would be whoever is listening."""
    return you_as_i(sentence) if subject.is_addressed and has(YOU_WORDS, sentence) else sentence


def _by_name(text: str, subject: Subject) -> str:
    """With one short name for each "I", "my" and longer name, so that a fact that has moved to them shows."""
    pieces = re.split(r"(?=\b(?:I|[Mm]y|me|mine)\b|我)", _as_written(text, subject))
    short = subject.names[-1]
    return re.sub(subject.called, lambda _: short, "".join(third_person(piece, short) for piece in pieces))


def _joined(texts: Iterable[str]) -> str:
    return closed_up(" ".join(filter(None, texts)))
