"""Whom free text speaks of, and what it says to them."""

import re
from itertools import accumulate, dropwhile
from math import inf

from game.base.words import closed_up, given_name, is_unspaced, pieces, words
from game.mind.resident import Mind
from game.world.events import VISITOR


def people_in(mind: Mind, text: str) -> list[str]:
    """The others whom a text names, in order. "My wife" and "your wife" both name the resident's."""
    return list(dict.fromkeys(name for _, name in _mentions(mind, text) if name != mind.name))


def called_in(mind: Mind, text: str, person: str) -> str:
    """The words by which a text speaks of someone: "Ben", "your wife", or else "you"."""
    said, bond = words(text), mind.bonds.get(person)
    name = given_name(mind.commons.shared.visitor_name if person == VISITOR else person)
    if person in mind.commons.named_in(text) or (person == VISITOR and _find(words(name), said) is not None):
        return name
    ways = (way for way in (_by_tie(mind, bond.relation) if bond else ()) if _find(way, said) is not None)
    return closed_up(" ".join(next(ways, mind.language.words("words.listener")[:1])))


def speaks_to(mind: Mind, text: str) -> bool:
    """Whether a text speaks of its listener, and not only of someone of theirs, as "your wife" does."""
    said, you = words(text), mind.language.words("words.listener")
    ties = [way for bond in mind.bonds.values() for way in _by_tie(mind, bond.relation)]
    addressing = (at for at, word in enumerate(said) if word in you)
    return any(all(said[at : at + len(way)] != way for way in ties) for at in addressing)


def message_for(mind: Mind, text: str, person: str) -> str:
    """What follows the first mention of the one whom it is for, or else the whole line."""
    tokens, joining = pieces(text), {*words(person), *mind.language.words("words.joining")}
    end = next((end for end, name in _mentions(mind, text) if name == person), inf)
    counts = accumulate(len(words(token)) for token in tokens)
    rest = [token for token, count in zip(tokens, counts, strict=True) if count > end]
    message = list(dropwhile(lambda token: set(words(token)) <= joining, rest))
    said = closed_up(" ".join(message or tokens))
    # In "Would you tell Ben that it rains?", the question mark is the request's and not the message's.
    asks = mind.language.mentions_exactly("words.questions", "".join(message[:1]))
    return said.rstrip("?？") if message and not asks else said


def _mentions(mind: Mind, text: str) -> list[tuple[int, str]]:
    """Each person, with the number of words up to the end of their mention."""
    said = words(text)
    ways = [(name, words(given_name(name))) for name in mind.commons.named_in(text)]
    ways.append((VISITOR, words(given_name(mind.commons.shared.visitor_name))))
    ways += [(name, way) for name, bond in mind.bonds.items() for way in _by_tie(mind, bond.relation)]
    return sorted((at + len(way), name) for name, way in ways if (at := _find(way, said)) is not None)


def _by_tie(mind: Mind, relation: str) -> list[list[str]]:
    """How someone may be spoken of who is "my older sister": "my sister", or "your sister"."""
    head, owners = re.split("[,，]", relation)[0], mind.language.words("words.owners")
    tie = words(head)
    if len(tie) < 2 or tie[0] not in owners:
        return []
    if is_unspaced(head):
        noun = words(head.rpartition("的")[2])
        return [[owner, *joint, *noun] for owner in owners for joint in ([], ["的"])]
    each_tie = map(str.split, " ".join(tie[1:]).split(" and "))  # "my friend and study partner" is both
    nouns = [each[start:] for each in each_tie if len(each) <= 2 for start in range(len(each))]
    return [[owner, *noun] for owner in owners for noun in nouns]


def _find(phrase: list[str], said: list[str]) -> int | None:
    return next((at for at in range(len(said)) if phrase and said[at : at + len(phrase)] == phrase), None)
