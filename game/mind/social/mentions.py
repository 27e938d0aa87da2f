"""Whom free text speaks of, and what it says to them."""

import re

from game.base.words import closed_up, given_name, is_unspaced, pieces, words
from game.mind.resident import Mind
from game.world.events import VISITOR


def people_in(mind: Mind, text: str) -> list[str]:
    """The others whom a text names, in order. "My wife" and "your wife" both name the resident's."""
    said = words(text)
    ways = [(name, words(given_name(name))) for name in mind.commons.named_in(text)]
    ways.append((VISITOR, words(given_name(mind.commons.books.visitor_name))))
    ways += [(name, way) for name, bond in mind.state.bonds.items() for way in _by_tie(mind, bond.relation)]
    found = sorted((at, name) for name, way in ways if (at := _find(way, said)) is not None)
    return list(dict.fromkeys(name for _, name in found if name != mind.name))


def message_for(mind: Mind, text: str, person: str) -> str:
    """What follows the name of the one whom it is for."""
    tokens, joining = pieces(text), {*words(person), *mind.language.words("words.joining")}
    named = next(
        (at for at, token in enumerate(tokens) if set(words(token)) & set(words(person))), len(tokens)
    )
    start = next((at for at in range(named, len(tokens)) if not set(words(tokens[at])) <= joining), 0)
    return closed_up(" ".join(tokens[start:]))


def _by_tie(mind: Mind, relation: str) -> list[list[str]]:
    """How someone may be spoken of who is "my older sister": "my sister", or "your sister"."""
    head, owners = re.split("[,，]", relation)[0], mind.language.words("words.owners")
    tie = words(head)
    if len(tie) < 2 or tie[0] not in owners:
        return []
    if is_unspaced(head):
        noun = words(head.rpartition("的")[2])
        return [[owner, *joint, *noun] for owner in owners for joint in ([], ["的"])]
    return [[owner, tie[-1]] for owner in owners] if len(tie) <= 3 else []


def _find(phrase: list[str], said: list[str]) -> int | None:
    return next((at for at in range(len(said)) if phrase and said[at : at + len(phrase)] == phrase), None)
