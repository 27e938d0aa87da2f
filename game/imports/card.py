"""A character card as a resident."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from game.base.words import as_sentence, sentences, words
from game.imports import lorebook, profile
from game.imports.card_file import Card
from game.imports.grammar import sentences_in, with_article
from game.imports.markup import plain, plain_name, spoken
from game.imports.parts import Answer, Field, Part, Prose, parts_of
from game.imports.retelling import Reteller, memories, passages, remembered
from game.imports.screening import is_fit, speaks_of_the_model
from game.imports.statements import pack_for, statements
from game.imports.subject import I_WORDS, Subject, has
from game.language.pack import Language

MEMORIES, SAYINGS, TRAITS = (
    40,
    4,
    6,
)  # the most that are kept; the card's lorebook gives as many memories again
LONGEST_SAYING, LONGEST_TRAIT = 240, 24  # characters

_PROFILED = ("age", "gender", "traits")  # the kinds of field that have a key in a resident's file


@dataclass(frozen=True)
class Character:
    fields: dict[str, Any]  # of a resident's file
    left_out: int  # sentences that were for a model, about the player, or past the limits


def read_character(card: Card, town: Language, reteller: Reteller | None = None) -> Character:
    """Raises ModelError if the reteller's model cannot be used."""
    text = _Text(card, town)
    subject, pack = text.subject, text.pack
    about, used_up = text.about()
    own = statements(filter(_is_remembered, text.parts), subject, pack)
    told = [each for each in dict.fromkeys(passages(own.told, subject)) if each.text != used_up]
    book = list(lorebook.entries(card.character_book, replace(subject, is_addressed=False), town))
    lore = list(dict.fromkeys(each for entry in book for each in passages(entry.told, subject)))
    kept = [*told[:MEMORIES], *lore[:MEMORIES]]
    fields = {
        "name": subject.name,
        "age": text.age(about),
        "pronoun": text.pronoun(),
        "traits": text.traits(),
        "about": about or town["imports.about"],
        "memories": list(dict.fromkeys(memories(kept, subject, pack, reteller))),
        "sayings": text.sayings(),
    }
    left_out = sum(each.left_out for each in (own, *book)) + len(told) + len(lore) - len(kept)
    return Character({key: value for key, value in fields.items() if value}, left_out)


def _is_remembered(part: Part) -> bool:
    return not isinstance(part, Field) or bool(part.owner) or part.kind not in _PROFILED


class _Text:
    """What a card's description, personality and examples say."""

    def __init__(self, card: Card, town: Language) -> None:
        self._card = card
        self.pack = pack_for(card.description + card.personality, town)
        description, personality = self._plain(card.description), self._plain(card.personality)
        self.subject = Subject(card.called, (plain_name(card.name),)).as_in(f"{description}\n{personality}")
        self.parts = [
            *parts_of(description, self.subject, self.pack),
            *parts_of(personality, self.subject, self.pack, self.pack["imports.traits"].split()[0]),
        ]
        prose = (part for part in self.parts if not isinstance(part, Field))
        self._told = [sentence for part in prose for sentence in sentences_in(part.text)]

    def about(self) -> tuple[str, str]:
        """What they are; and a sentence that says no more than that."""
        described, used_up = profile.description(self._told, self.subject)
        shortened = as_sentence(re.split(r",? (?:who|that|which) |[，(]", described)[0]) if described else ""
        listed = [as_sentence(with_article(each)) for each in self._listed("trade")[:1]]
        for each in (*listed, described, shortened, *self._doings()):
            if each and is_fit(each, Subject(self.subject.name), self.pack):
                return each, used_up if each == described else ""
        return "", ""

    def age(self, about: str) -> int | None:
        listed = re.search(r"\b\d{1,4}(?!\d)", " ".join(self._listed("age")), re.ASCII)
        return int(listed[0]) if listed else profile.age_in(self._told, about, self.subject)

    def pronoun(self) -> str:
        gender = " ".join(self._listed("gender")[:1])
        given = [each for each in ("she", "he") if self.pack.mentions_exactly(f"imports.{each}", gender)]
        if gender:
            return given[0] if len(given) == 1 else "they"
        return profile.pronoun_in(self._told, self.subject, self.pack)

    def traits(self) -> list[str]:
        found = [each for item in self._listed("traits") for each in item.split(" and ")]
        for part in (part for part in self.parts if not isinstance(part, Field)):
            is_sketch = isinstance(part, Prose) and part.kind == "traits"
            for at, sentence in enumerate(sentences_in(part.text)):
                found += profile.traits_in(sentence, self.subject, is_sketch and not at)
        fit = (each for each in found if len(each) <= LONGEST_TRAIT and is_fit(each, self.subject, self.pack))
        return list(dict.fromkeys(each.lower() for each in fit))[:TRAITS]

    def sayings(self) -> list[str]:
        """What they say aloud in their greeting, their examples and their interviews."""
        examples = parts_of(self._plain(self._card.examples), self.subject, self.pack)
        answers = (part.text for part in (*examples, *self.parts) if isinstance(part, Answer))
        player = re.escape(self.pack["imports.visitor"])
        lines = (" ".join(sentences(each)[:2]) for each in (self._greeting(), *answers))
        unnamed = (
            re.sub(rf"[,，] ?{player}|^{player}[,，!！] ?| {player}(?=[,.!?])", "", each) for each in lines
        )
        fit = (
            each
            for each in unnamed
            if words(each) and len(each) <= LONGEST_SAYING and not speaks_of_the_model(each, self.pack)
        )
        return list(dict.fromkeys(fit))[:SAYINGS]

    def _greeting(self) -> str:
        """Empty if it only tells a story."""
        greeting = self._plain(self._card.greeting)
        said = spoken(greeting)
        is_bare = said == " ".join(greeting.split())
        is_story = len(said) > LONGEST_SAYING or self.subject.is_named_first(said)
        return "" if is_bare and is_story and not has(I_WORDS, said) else said

    def _doings(self) -> Iterator[str]:
        """Sentences like "I keep bees", which give a trade without naming it."""
        yield from (as_sentence(p.text) for p in self.parts if isinstance(p, Prose) and p.kind == "trade")
        for sentence in self._told:
            opening = re.match(rf"(?:{self.subject.called}|I\b|You\b|[我你]) ?(\w+)", sentence)
            if opening and self.pack.mentions("imports.works", opening[1]):
                yield from remembered(sentence, self.subject, self.pack)

    def _listed(self, kind: str) -> Sequence[str]:
        own = (part for part in self.parts if isinstance(part, Field) and not part.owner)
        return [item for field in own if field.kind == kind for item in field.items]

    def _plain(self, text: str) -> str:
        name = self._card.called
        titled = text.replace(self._card.name, plain_name(self._card.name)) if self._card.name else text
        return plain(titled, name, self.pack["imports.visitor"])
