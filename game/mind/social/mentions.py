"""Whom free text speaks of, and what it says to them."""

from game.mind.resident import Mind
from game.words import closed_up, pieces, words
from game.world.events import VISITOR


def people_in(mind: Mind, text: str) -> list[str]:
    """The others whom a text names, in order. "My wife" and "your wife" both name the resident's."""
    said, owners = words(text), mind.language.words("words.owners")
    ties = {
        tie[-1]: name
        for name, bond in mind.state.bonds.items()
        if 1 < len(tie := words(bond.relation.partition(",")[0])) <= 3 and tie[0] in owners
    }
    places = {name: said.index(words(name)[0]) for name in mind.commons.named_in(text)}
    visitor = words(mind.commons.books.visitor_name.partition(" ")[0])
    if visitor and set(visitor) <= set(said):
        places[VISITOR] = said.index(visitor[0])
    for at, word in enumerate(said[1:]):
        if word in ties and said[at] in owners:
            places.setdefault(ties[word], at)
    return sorted(places.keys() - {mind.name}, key=lambda name: (places[name], name))


def message_for(mind: Mind, text: str, person: str) -> str:
    """What follows the name of the one whom it is for."""
    tokens, joining = pieces(text), {*words(person), *mind.language.words("words.joining")}
    named = next(
        (at for at, token in enumerate(tokens) if set(words(token)) & set(words(person))), len(tokens)
    )
    start = next((at for at in range(named, len(tokens)) if not set(words(tokens[at])) <= joining), 0)
    return closed_up(" ".join(tokens[start:]))
