"""Which of a body's needs an object meets, by its `uses` or its name."""

from functools import lru_cache

from game.base.words import keywords
from game.language.pack import every_language
from game.world.town import Thing, short_name


def needs_met(thing: Thing) -> frozenset[str]:
    return _needs_met(short_name(thing.address), thing.uses)


@lru_cache(maxsize=4096)
def _needs_met(name: str, uses: tuple[str, ...]) -> frozenset[str]:
    offered = {keywords(text) for text in (*uses, name)}
    needs = (each for language in every_language() for each in language["needs"].items())
    return frozenset(need for need, ways in needs if any(keywords(way) in offered for way in ways))
