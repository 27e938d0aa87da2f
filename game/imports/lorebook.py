"""A lorebook's entries as facts: a character's own, or knowledge for a town."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

import tomli_w

from game.base.words import capitalised
from game.content.knowledge import FOLDER, Knowledge
from game.imports.card_file import Lorebook
from game.imports.grammar import starts_with_a_pronoun
from game.imports.markup import plain
from game.imports.newcomer import free_stem
from game.imports.parts import parts_of
from game.imports.retelling import passages
from game.imports.statements import Statements, pack_for, statements
from game.imports.subject import I_WORDS, Subject, has
from game.language.pack import Language
from game.store.files import write_file

FACTS = 500  # the most that are kept

# A lorebook by itself has no character, so what it says of its {{char}} is true of nobody in town.
_NOBODY = Subject("CHARACTER")


@dataclass(frozen=True)
class Lore:
    facts: tuple[str, ...]
    left_out: int  # sentences and passages


def entries(book: Lorebook, subject: Subject, language: Language) -> Iterator[Statements]:
    """An entry is about its first key, whose lists and opening "it" are not the character's."""
    for entry in (each for each in book.entries if each.enabled and not each.disable):
        pack = pack_for(entry.content, language)
        text, keys = (
            plain(each, subject.name, pack["imports.visitor"]) for each in (entry.content, entry.keys)
        )
        title = keys.partition("\n")[0].partition(",")[0].strip()
        found = statements(
            parts_of(text, subject, pack, owner=title or pack["imports.someone"]), subject, pack
        )
        if title and found.told and starts_with_a_pronoun(found.told[0]):
            found.told[0] = pack.text("imports.titled", title=capitalised(title), text=found.told[0])
        yield found


def read_lore(book: Lorebook, language: Language) -> Lore:
    facts, left_out = [], 0
    for entry in entries(book, _NOBODY, language):
        told = [each.text for each in passages(entry.told, _NOBODY)]
        common = [each for each in told if not (_NOBODY.is_named_in(each) or has(I_WORDS, each))]
        facts += common
        left_out += entry.left_out + len(told) - len(common)
    facts = list(dict.fromkeys(facts))
    return Lore(tuple(facts[:FACTS]), left_out + len(facts[FACTS:]))


def write_knowledge(knowledge: Knowledge, town: Path, name: str) -> Path:
    file = town / FOLDER / f"{free_stem(name, town / FOLDER)}.toml"
    write_file(file, tomli_w.dumps({key: value for key, value in asdict(knowledge).items() if value}))
    return file
