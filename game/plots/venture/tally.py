"""A venture's inputs, counted from the town's events."""

from dataclasses import dataclass, field

from game.content.goals import is_about
from game.venture.model import Input, Venture
from game.world.events import VISITOR, Alarmed, Entered, Event, Said
from game.world.town import within
from game.world.world import World


@dataclass
class Tally:
    """By input, the people or objects that have been counted."""

    today: dict[str, list[str]] = field(default_factory=dict)
    earlier: dict[str, list[str]] = field(default_factory=dict)

    def count(self, venture: Venture, event: Event, world: World) -> None:
        for each in venture.inputs:
            for name in _subjects(each, venture, event, world):
                today = self.today.setdefault(each.name, [])
                if name not in today and not (each.new and name in self.earlier.get(each.name, ())):
                    today.append(name)

    def close(self, venture: Venture) -> dict[str, float]:
        totals = {each.name: float(len(self.today.get(each.name, ()))) for each in venture.inputs}
        for name, counted in self.today.items():
            self.earlier[name] = list(dict.fromkeys([*self.earlier.get(name, ()), *counted]))
        self.today = {}
        return totals


def _subjects(each: Input, venture: Venture, event: Event, world: World) -> list[str]:
    place = each.place or venture.place
    match each.counts, event:
        case "visitors", Entered() if event.place == place and event.who != venture.owner:
            return [] if world.norms.belongs(event.who, place) else [event.who]
        case "trouble", Alarmed() if within(event.object, place):
            return [event.object]
        case "heard", Said() if is_about(event.text, each.about):
            return [name for name in event.to if name not in (venture.owner, VISITOR, event.who)]
    return []
