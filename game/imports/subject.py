"""Whom a text is about, and how it speaks of them: by name, as "I" or as "you"."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from game.base.words import given_name, untitled, words

I_WORDS = frozenset(("i", "my", "me", "mine", "myself", "我"))
HE_SHE_WORDS = frozenset(("she", "her", "hers", "herself", "he", "his", "him", "himself", "她", "他"))
YOU_WORDS = frozenset(("you", "your", "yours", "yourself", "你", "您"))
IS = r"(?: (?:is|are|am|works? as)|'[sm]|'re) "

_SURNAMES = r"(?: [A-Z][\w'-]+){0,3}"
_GIVING_A_NAME = r"(?i:you are|you're|your name is|I am|I'm|my name is) |[你我](?:是|叫|的名字[是叫])"


@dataclass(frozen=True)
class Subject:
    name: str
    aliases: tuple[str, ...] = ()
    is_addressed: bool = False  # the text says "you" for this character, and not for the player
    is_minor: bool = False

    def as_in(self, text: str) -> "Subject":
        """This subject with the full name that a text opens with, and with whether it calls them "you"."""
        full = re.match(rf"\W*({self.called}{_SURNAMES})(?:,| is | was | works |'s )", text)
        is_introduced = any(has(YOU_WORDS, each[0]) for each in re.finditer(self.introduction, text))
        is_otherwise_meant = self.is_named_in(text) or has(I_WORDS | HE_SHE_WORDS, text.partition(".")[0])
        addressed = is_introduced or (has(YOU_WORDS, text) and not is_otherwise_meant)
        aliases = (*self.aliases, full[1]) if full else self.aliases
        return replace(self, aliases=aliases, is_addressed=self.is_addressed or addressed)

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
