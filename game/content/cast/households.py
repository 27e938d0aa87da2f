"""Whom residents know when their files do not say."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import permutations

from game.language.pack import Language
from game.mind.persona import Persona
from game.mind.ties import mentions_kin
from game.world.town import building

HOUSEHOLD = 8  # the most who can share a home or a workplace and be sure to know each other


def acquainted(cast: Mapping[str, Persona], language: Language) -> dict[str, Persona]:
    """Those with no `[knows]` know each other if they live or work together, or are named as family."""
    unlisted = [persona for persona in cast.values() if not persona.knows]
    knows: dict[str, dict[str, str]] = {name: {} for name in cast}
    for key in ("work", "home"):
        places = {each.name: building(getattr(each, key) or "") for each in unlisted}
        for place, count in Counter(filter(None, places.values())).items():
            together = [name for name in places if places[name] == place] if count <= HOUSEHOLD else []
            for one, other in permutations(together, 2):
                knows[one][other] = language[f"people.shares_{key}"]
    by_first_name = {each.first_name: each.name for each in unlisted}
    for persona in unlisted:
        for tie, called in re.findall(r"\b(?:his|her|their|my) ((?:\w+ )?\w+),? ([A-Z]\w+)", persona.about):
            other = by_first_name.get(called, persona.name)
            if other != persona.name and mentions_kin(language, tie):
                knows[persona.name][other] = f"my {tie}"
                knows[other][persona.name] = language.text("people.kin_to", tie=tie)
    return {name: replace(each, knows=each.knows or knows[name]) for name, each in cast.items()}
