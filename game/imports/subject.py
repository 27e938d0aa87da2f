"""Whom a text is about, and how it speaks of them: by name, as "I" or as "you"."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property

from game.base.words import given_name, untitled, words
from game.imports.grammar import is_name

I_WORDS = frozenset(("i", "my", "me", "mine", "myself", "我"))
HE_SHE_WORDS = frozenset(("she", "her", "hers", "herself", "he", "his", "him", "himself", "她", "他"))
YOU_WORDS = frozenset(("you", "your", "yours", "yourself", "你", "您"))
IS = r"(?: (?:is|are|am|works? as)|'[sm]|'re) "

_USUAL = 3  # times that a text has to speak of them in some way, for it to be its way
_YOU_UNDER_A_KEY = re.compile(r"(?m)^[^\n:.]{1,40}: ?Your? ")  # as in "Hobbies: You love chess."
_SURNAMES = r"(?: [A-Z][\w'-]+){0,3}"
_GIVING_A_NAME = r"(?i:you are|you're|your name is|I am|I'm|my name is) |[你我](?:是|叫|的名字[是叫])"


@dataclass(frozen=True)
class Subject:
    name: str
    aliases: tuple[str, ...] = ()
    is_addressed: bool = False  # the text says "you" for this character, and not for the player
    is_minor: bool = False

    def as_in(self, text: str) -> "Subject":
        """This subject with the names that a text has for them, and with whether it calls them "you"."""
        if (usual := self._usual_name(text)) and usual not in self.names:
            is_theirs = usual in self.name.split()
            called = replace(self, aliases=(*self.aliases, usual)) if is_theirs else Subject(usual)
            return called.as_in(text)
        full = re.match(rf"\W*({self.called}{_SURNAMES})(?:,| is | was | works |'s )", text)
        is_introduced = any(has(YOU_WORDS, each[0]) for each in re.finditer(self.introduction, text))
        is_otherwise_meant = self.is_named_in(text) or has(I_WORDS | HE_SHE_WORDS, text.partition(".")[0])
        is_listed = len(_YOU_UNDER_A_KEY.findall(text)) >= _USUAL
        addressed = is_introduced or is_listed or (has(YOU_WORDS, text) and not is_otherwise_meant)
        aliases = (*self.aliases, full[1]) if full else self.aliases
        return replace(self, aliases=aliases, is_addressed=self.is_addressed or addressed)

    def _usual_name(self, text: str) -> str:
        """Their surname, if it opens a sentence. If the text never names them, whoever opens the most."""
        opening = Counter(re.findall(r"(?m)(?:^|[.!?] )([A-Z][a-z]+)(?= [a-z]|'s )", text))
        names = [each for each, _ in opening.most_common() if is_name(each)]
        if self.is_named_in(text):
            return next((each for each in self.name.split()[-1:] if each in names), "")
        usual = next((each for each in names[:1] if opening[each] >= _USUAL), "")
        # A text that speaks of anyone by a pronoun first, or of an "I" at all, is about that person.
        is_another = has(I_WORDS, text) or has(HE_SHE_WORDS | YOU_WORDS, text.partition(usual or " ")[0])
        return "" if is_another else usual

    def is_named_in(self, text: str) -> bool:
        return bool(re.search(self.called, text))

    def is_named_first(self, text: str) -> bool:
        """Whether a text opens with their name, other than as in "Nell's sister"."""
        return bool(re.match(rf"{self.called}(?!'s|的)", text))

    @cached_property
    def names(self) -> list[str]:
        """All that they are called, the longest first."""
        full = [name for name in (self.name, *self.aliases) if name]
        given = (name for name in map(given_name, full) if name.lower() not in ("", "the", "a", "an"))
        return sorted({*full, *map(untitled, full), *given}, key=lambda name: (-len(name), name))

    @cached_property
    def called(self) -> str:
        """A pattern for any of their names."""
        return rf"(?<![A-Za-z])(?:{'|'.join(map(re.escape, self.names))})(?![A-Za-z])"

    @cached_property
    def who(self) -> str:
        """A pattern for what surely stands for them."""
        return f"(?:{self.called}|{'You|你' if self.is_addressed else 'I|我'})"

    @cached_property
    def introduction(self) -> str:
        """A pattern for "You are Nell Harker" and "My name is Nell"."""
        return rf"(?:{_GIVING_A_NAME})(?:[A-Z][a-z]+ )?{self.called}{_SURNAMES}(?!'s|的)"


def has(pronouns: frozenset[str], text: str) -> bool:
    """Whether a text has any of these pronouns outside quotation marks."""
    return not pronouns.isdisjoint(words(re.sub(r'["“][^"“”]*["”]', " ", text)))
