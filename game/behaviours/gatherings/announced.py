"""The gatherings that the visitor has told or been told of, which they may then mention by name alone."""

from dataclasses import field

from game.base.words import keywords
from game.dialogue.act import Occasion
from game.language.dates import read_day, read_when
from game.mind import places
from game.mind.resident import Mind
from game.mind.state import State
from game.sim.hooks import on
from game.sim.simulation import Simulation
from game.world.clock import DAY, midnight
from game.world.events import VISITOR, Said


class Announced(State):
    name = "announced"
    occasions: list[Occasion] = field(default_factory=list)


@on(Said)
def note_what_the_visitor_knows_of(sim: Simulation, line: Said) -> None:
    if VISITOR in (line.who, *line.to) and line.public and line.start and line.end:
        known = sim.state(Announced)
        others = [each for each in known.occasions if each.end > sim.tick and each.what != line.what]
        known.occasions = [*others, Occasion(line.what, line.venue, line.start, line.end, line.host, True)]


def announced_in(mind: Mind, text: str) -> Occasion | None:
    """The one of those that the visitor's words name, unless they give it another place or time."""
    place, when = places.named_place(mind, text, VISITOR), read_when(text, mind.now)
    day = read_day(text, mind.now)
    for each in reversed(mind.commons.state(Announced).occasions):
        fits = place in ("", each.venue) and day in (None, midnight(each.start))
        is_named = keywords(each.what) & keywords(text) - keywords(mind.language["words.not_events"])
        if is_named and fits and each.end > mind.now and (not when or when[0] % DAY == each.start % DAY):
            return each
    return None
