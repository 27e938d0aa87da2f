"""Lasting states between two people, such as being friends. Both know where they stand."""

from collections.abc import Mapping
from functools import partial
from itertools import permutations

from game.mind import opinions, ties
from game.mind.importance import remember
from game.mind.relationships import Feeling
from game.mind.resident import Mind
from game.world.events import Said, TieChanged

FRIENDS = Feeling("friends", 0.25, 0.25, days=0)
COUPLE = Feeling("couple", 0.3, 0.3, 0.4, days=0)
PARTED = Feeling("parted", -0.5, -0.3, -1, days=0)
ESTRANGED = Feeling("estranged", -0.2, -0.2, days=0)


def standing(mind: Mind, who: str) -> str:
    """The name of their standing, if any. Partners by their files are a couple until they part."""
    if who not in mind.bonds:
        return ""
    by_file = who in mind.persona.knows and ties.is_tie(mind.language, mind.persona.knows[who], "partners")
    return mind.bonds[who].standing or (COUPLE.name if by_file else "")


def partner(mind: Mind) -> str:
    return next((who for who in mind.bonds if standing(mind, who) == COUPLE.name), "")


def sides(minds: Mapping[str, Mind], line: Said) -> list[tuple[Mind, str]]:
    """A line's speaker and listener, each with the other's name. The visitor has no mind, and is left out."""
    return [(minds[who], other) for who, other in permutations((line.who, line.listener)) if who in minds]


def change(minds: Mapping[str, Mind], line: Said, new: Feeling | None) -> None:
    """A line has ended whatever two people were to each other, and may begin something new."""
    pairs = sides(minds, line)
    mind, other = pairs[0]
    tie = partial(TieChanged, line.who, line.place, to=(line.listener,), source=line.id)
    if old := standing(mind, other):
        mind.world.emit(tie(text=old, result="ended"))
    if new:
        mind.world.emit(tie(text=new.name, result="begun"))
    for mind, other in pairs:
        if bond := mind.bonds.get(other):
            bond.reasons = [each for each in bond.reasons if each.kind != bond.standing]
            bond.standing = new.name if new else ""
            if new:
                _take_in(mind, other, new, line)


def _take_in(mind: Mind, other: str, new: Feeling, line: Said) -> None:
    """Remembers a new standing as news, and feels it."""
    text = mind.language.text(f"standings.{new.name}.news", name=mind.name_of(other))
    memory = remember(mind, "observation", text, 7, gist=text, source=line.id, people=(other,))
    opinions.feel(mind, other, new, memory.id)
