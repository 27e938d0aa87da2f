"""The visitor's damage and slurs. The town knows of each, and a resident only if they have learnt of it."""

from dataclasses import dataclass, field

from game.behaviours.emergencies import noticing
from game.language.natures import offered
from game.mind.memory.record import Memory
from game.mind.resident import Mind
from game.mind.state import State
from game.sim.hooks import EVERY_MINUTE, on
from game.sim.simulation import Simulation
from game.world.clock import DAY, Tick
from game.world.events import VISITOR, ObjectChanged
from game.world.town import Address, parent

REMEMBERED = 7 * DAY


@dataclass
class Damage:
    thing: Address
    state: str
    tick: Tick
    event: int
    is_harm: bool = False  # the state has been understood, and takes work to put right
    asker: str = ""  # who has set out to ask the visitor about it
    denied: bool = False
    is_out: bool = False  # someone whose thing it is knows who did it

    def is_to(self, mind: Mind) -> bool:
        world = mind.world
        return self.thing in world.town.things and world.norms.belongs(mind.name, parent(self.thing))

    def in_words(self, mind: Mind, key: str) -> str:
        return mind.language.text(
            key, name=mind.name_of(VISITOR), **noticing.facts(mind, self.thing, self.state)
        )


class Misdeeds(State):
    name = "misdeeds"
    damage: list[Damage] = field(default_factory=list)

    @property
    def unsolved(self) -> list[Damage]:
        """Harm that no owner has yet traced to the visitor, the latest first."""
        return [each for each in reversed(self.damage) if each.is_harm and not each.is_out]


@on(ObjectChanged)
def note_damage(sim: Simulation, change: ObjectChanged) -> None:
    misdeeds, condition = sim.state(Misdeeds), sim.world.state.conditions.get(change.object)
    if (
        change.who == VISITOR
        and change.object in sim.world.state.unsettled
        and (not change.nature or change.nature in offered(sim.language))
    ):
        misdeeds.damage.append(Damage(change.object, change.text, sim.tick, change.id))
    for damage in misdeeds.damage:
        if condition and (damage.thing, damage.state) == (change.object, change.text):
            damage.is_harm = condition.nature.work > 0


@EVERY_MINUTE.add
def forget_old_damage(sim: Simulation) -> None:
    misdeeds = sim.state(Misdeeds)
    misdeeds.damage = [each for each in misdeeds.damage if sim.tick - each.tick < REMEMBERED]


def slurs_told_to(mind: Mind) -> list[Memory]:
    """What the visitor has said to them against others, and has not taken back. The latest first."""
    heard = (each for each in reversed(mind.stream.memories) if each.speaker == VISITOR and each.gist)
    return [each for each in heard if each.slant < 0 and each.about not in ("", mind.name, VISITOR)]
