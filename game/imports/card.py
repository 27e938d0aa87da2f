"""A character card as a resident."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Any

from game.base.words import as_sentence, sentences, words
from game.imports import lorebook, profile
from game.imports.age import age_in, age_in_field
from game.imports.card_file import Card
from game.imports.grammar import sentences_in, with_article
from game.imports.markup import plain, plain_name, spoken
from game.imports.parts import Answer, Field, Part, Prose, items_of, parts_of
from game.imports.retelling import Reteller, memories, passages, remembered
from game.imports.screening import is_fit, is_indecent, speaks_of_the_model
from game.imports.statements import pack_for, statements
from game.imports.subject import I_WORDS, Subject, has
from game.language.pack import Language
from game.mind.ties import ADULT

MEMORIES, SAYINGS, TRAITS = 40, 4, 6  # the most that are kept; a lorebook gives as many memories again
FEW = 5  # with fewer memories than this, the example dialogue is read for more
LONGEST_SAYING, LONGEST_TRAIT = 240, 24  # characters

_UNREMEMBERED = ("age", "gender", "traits", "setting")  # the kinds of field that are no memory
USUAL_AGES = {"child": 10, "preteen": 13, "teenager": 16}  # by the pack's lists of words for the young


@dataclass(frozen=True)
class Character:
    fields: dict[str, Any]  # of a resident's file
    left_out: int  # sentences that were for a model, about the player, or past the limits


def read_character(card: Card, town: Language, reteller: Reteller | None = None) -> Character:
    """Raises ModelError if the reteller's model cannot be used."""
    text = _Text(card, town)
    subject, pack = text.subject, text.pack
    about, used_up = text.about
    own = statements(filter(_is_remembered, text.parts), subject, pack)
    told = [each for each in dict.fromkeys(passages(own.told, subject)) if each.text != used_up]
    if len(told) < FEW:
        shown = statements(text.examples, subject, pack).told
        told += passages((each if has(I_WORDS, each) else "" for each in shown), subject)
    book = list(lorebook.entries(card.character_book, replace(subject, is_addressed=False), town))
    lore = list(dict.fromkeys(each for entry in book for each in passages(entry.told, subject)))
    kept = [*told[:MEMORIES], *lore[:MEMORIES]]
    fields = {
        "name": subject.name,
        "age": text.age,
        "pronoun": text.pronoun(),
        "traits": text.traits(),
        "about": about or town["imports.about"],
        "memories": list(dict.fromkeys(memories(kept, subject, pack, reteller))),
        "sayings": text.sayings(),
    }
    left_out = sum(each.left_out for each in (own, *book)) + len(told) + len(lore) - len(kept)
    return Character({key: value for key, value in fields.items() if value}, left_out)


def _is_remembered(part: Part) -> bool:
    return not isinstance(part, Field) or bool(part.owner) or part.kind not in _UNREMEMBERED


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
        examples = parts_of(self._plain(card.examples), self.subject, self.pack)
        self.examples = [part for part in examples if isinstance(part, Answer)]
        said = (self._greeting(), *(part.text for part in self.examples if not part.is_errand))
        scene = (self._plain(card.scenario), *self._listed("unread"))
        self._hints = [sentence for each in (*scene, *said) for sentence in sentences_in(each)]
        self.age = self._age()
        self.subject = replace(self.subject, is_minor=self.age is not None and self.age < ADULT)

    @cached_property
    def about(self) -> tuple[str, str]:
        """Their `about` line, and the sentence that it replaces (empty if that says more)."""
        speaker = Subject(self.subject.name, is_minor=self.subject.is_minor)
        return next(
            (each for each in self._abouts() if each[0] and is_fit(each[0], speaker, self.pack)), ("", "")
        )

    def pronoun(self) -> str:
        if gender := " ".join(self._listed("gender")[:1]):
            return self._gendered(gender)
        if (by_noun := self._gendered(profile.bare_trade(self.about[0], self.pack))) != "they":
            return by_noun
        # An example with neither stars nor quotation marks is all speech, and its "she" is someone else.
        told_examples = re.findall(r'.*[*"“].*', self._card.examples)
        story = self._plain("\n".join((self._card.greeting, self._card.description, *told_examples)))
        narrated = [
            each for piece in re.split(r'[*\n]|["“][^"“”\n]*["”]', story) for each in sentences_in(piece)
        ]
        found = (profile.pronoun_in(each, self.subject, self.pack) for each in (self._told, narrated))
        return next((each for each in found if each != "they"), "they")

    def traits(self) -> list[str]:
        subject, pack = self.subject, self.pack
        found = [each for item in self._listed("traits") for each in item.split(" and ")]
        sketches = (sentences_in(p.text) for p in self.parts if isinstance(p, Prose) and p.kind == "traits")
        # Under a heading like "Personality", a "she" is theirs even after someone else has been spoken of.
        told = [each for sketch in sketches for each in profile.named(sketch, subject, pack, is_strict=False)]
        for sentence in (*told, *profile.named(self._told, subject, pack)):
            found += profile.traits_in(sentence, subject, pack)
        fit = (each for each in found if len(each) <= LONGEST_TRAIT and is_fit(each, subject, pack))
        return list(dict.fromkeys(each.lower() for each in fit))[:TRAITS]

    def sayings(self) -> list[str]:
        """What they say aloud in their greeting, their examples and their interviews."""
        answers = (part.text for part in (*self.examples, *self.parts) if isinstance(part, Answer))
        player = re.escape(self.pack["imports.visitor"])
        lines = (" ".join(sentences(each)[:2]) for each in (self._greeting(), *answers))
        unnamed = (
            re.sub(rf"[,，] ?{player}|^{player}[,，!！] ?| {player}(?=[,.!?])", "", each) for each in lines
        )
        fit = (
            as_sentence(each.lstrip(",，!！ "))
            for each in unnamed
            if words(each)
            and len(each) <= LONGEST_SAYING
            and not speaks_of_the_model(each, self.pack)
            and not is_indecent(each, self.subject, self.pack)
        )
        return list(dict.fromkeys(fit))[:SAYINGS]

    def _gendered(self, text: str) -> str:
        """The pronoun that a word like "woman" in a text gives."""
        given = [each for each in ("she", "he") if self.pack.mentions_exactly(f"imports.{each}", text)]
        return given[0] if len(given) == 1 else "they"

    def _greeting(self) -> str:
        """What their greeting says aloud. Empty if it only tells a story."""
        greeting = self._plain(self._card.greeting)
        said = spoken(greeting)
        is_bare = said == " ".join(greeting.split())
        is_story = len(said) > LONGEST_SAYING or self.subject.is_named_first(said)
        return "" if is_bare and is_story and not has(I_WORDS, said) else said

    def _abouts(self) -> Iterator[tuple[str, str]]:
        """The likeliest first. Where a card only says what they are to the player, that may be a trade."""
        subject, pack = self.subject, self.pack
        listed = ((as_sentence(with_article(each)), "") for each in self._listed("trade")[:1])
        for about, used_up in (*listed, *profile.descriptions(self._told, subject)):
            yield from ((about, used_up), (profile.bare_trade(about, pack), ""))
        yield from ((each, "") for each in self._doings())
        hinted = (about for about, _ in profile.descriptions(["", *self._hints], subject))
        sketches = [part.text for part in self.parts if isinstance(part, Prose) and part.kind == "trade"]
        listings = [each.removeprefix(f"{subject.name}: ") for each in sketches]
        tags = items_of(", ".join([*listings, *self._listed("unread"), *self._card.tags.splitlines()]))
        for each in (*hinted, *(tag for tag in (*tags, self._card.called) if len(words(tag)) <= 2)):
            trade = profile.bare_trade(each, pack)
            yield trade if pack.mentions("imports.trades", trade) else "", ""
        yield from ((as_sentence(each), "") for each in sketches)

    def _doings(self) -> Iterator[str]:
        """Sentences like "I keep bees", which give a trade without naming it."""
        player = self.pack["imports.visitor"]
        for sentence in self._told:
            opening = re.match(rf"(?:{self.subject.called}|I\b|You\b|[我你]) ?(\w+)", sentence)
            if opening and self.pack.mentions("imports.works", opening[1]):
                anyone = re.sub(f"{player}(?!'s|的)", self.pack["imports.anyone"], sentence)
                yield from remembered(anyone, self.subject, self.pack)

    def _age(self) -> int | None:
        """Their age. Weaker evidence is accepted for a child's, since missing that is worse."""
        subject, pack = self.subject, self.pack
        if (listed := age_in_field(" ".join(self._listed("age")))) is not None:
            return listed
        items = [each for kind in ("age", "gender", "trade", "traits") for each in self._listed(kind)]
        items += [about for about, _ in profile.descriptions(self._told, subject)]
        items += self._listed("details", "imports.looks")
        said = [f"{subject.name} is {each[:1].lower()}{each[1:]}" for each in items]
        if age := age_in([*profile.named(self._told, subject, pack), *said], subject):
            return age
        opening = (
            f"{subject.name} is {each.lower()}" for each in self._told[:1] if re.match(r"An? |\d", each)
        )
        loosely = profile.named([*self._told, *self._hints, *opening], subject, pack, is_strict=False)
        age = age_in(loosely, subject)
        nouns = [profile.bare_trade(each, pack).lower().rstrip(".。") for each in items]
        young = ((pattern, years) for key, years in USUAL_AGES.items() for pattern in pack["imports"][key])
        usual = (years for pattern, years in young for each in nouns if fnmatchcase(each, f"*{pattern}"))
        return age if age and age < ADULT else next(usual, None)

    def _listed(self, kind: str, keys: str = "") -> Sequence[str]:
        """`keys` names a list in the pack, for fewer than all the fields of a kind."""
        own = (
            part for part in self.parts if isinstance(part, Field) and not part.owner and part.kind == kind
        )
        return [item for each in own if not keys or self.pack.mentions(keys, each.key) for item in each.items]

    def _plain(self, text: str) -> str:
        name = self._card.called
        titled = text.replace(self._card.name, plain_name(self._card.name)) if self._card.name else text
        return plain(titled, name, self.pack["imports.visitor"])
