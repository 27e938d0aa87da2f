"""The parts of a card's text as sentences, less those that may not become memories."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from game.base.words import as_sentence, is_unspaced, words
from game.imports.grammar import sentences_in
from game.imports.parts import Answer, Field, Part
from game.imports.screening import is_a_statement, is_fit, is_indecent
from game.imports.subject import HE_SHE_WORDS, Subject, has
from game.language.pack import ENGLISH, Language, language

_ITEMS = 12  # of a list, in one sentence


@dataclass
class Statements:
    told: list[str] = field(default_factory=list)  # an empty one marks a gap, across which nothing leans
    left_out: int = 0


def pack_for(text: str, town: Language) -> Language:
    """The town's language, unless a text is mostly in another script."""
    said = words(text[:2000])
    is_chinese = 2 * sum(map(is_unspaced, said)) > len(said)
    if not said or is_chinese == is_unspaced(town["imports.about"]):
        return town
    return language("zh" if is_chinese else ENGLISH)


def statements(parts: Iterable[Part], subject: Subject, pack: Language) -> Statements:
    found = Statements()
    for part in parts:
        # In an answer, "you" is whoever asked.
        speaker = replace(subject, is_addressed=False) if isinstance(part, Answer | Field) else subject
        for sentence in _sentences(part, subject, pack):
            is_stranded = found.told[-1:] == [""] and re.match(r"(?:And|Or) ", sentence)
            is_kept = not sentence or (is_fit(sentence, speaker, pack) and not is_stranded)
            found.told.append(sentence if is_kept else "")
            found.left_out += not is_kept
    return found


def _sentences(part: Part, subject: Subject, pack: Language) -> Iterator[str]:
    if isinstance(part, Field):
        yield from ("" if part.kind == "unread" or not part.items else _listed(part, subject, pack), "")
    elif isinstance(part, Answer):
        opener = rf"(?i)^(?:(?:{'|'.join(pack['imports.openers'].split())})(?:[,，] ?| (?=I\b)))+"
        for said in () if part.is_errand else sentences_in(part.text):
            bare = as_sentence(re.sub(opener, "", said))
            yield bare if is_a_statement(bare, subject, pack) else ""
        yield ""
    else:
        yield from sentences_in(part.text)


def _listed(part: Field, subject: Subject, pack: Language) -> str:
    """As "My likes: tea", unless an item like "her cat" would then be somebody else's."""
    decent = [each for each in part.items if not is_indecent(each, subject, pack)]
    items = [each for each in decent if pack["imports.visitor"] not in each][:_ITEMS] or part.items
    value = ("、" if is_unspaced(part.key) else ", ").join(items)
    if part.owner or subject.is_named_in(value) or has(HE_SHE_WORDS, value):
        return as_sentence(
            pack.text("imports.field_of", name=part.owner or subject.name, key=part.key, value=value)
        )
    return as_sentence(pack.text("imports.field", key=part.key, value=value))
