"""All of the world that changes during play, as it goes into a save."""

from dataclasses import dataclass, field

from game.world.body import Body
from game.world.clock import Tick
from game.world.conditions import Condition
from game.world.pockets import Pockets
from game.world.town import Address, Rules


@dataclass
class WorldState:
    now: Tick
    rules: dict[Address, Rules]
    states: dict[Address, str]
    enforced: bool = True  # whether norms are kept
    bodies: dict[str, Body] = field(default_factory=dict)
    inside: dict[Address, list[str]] = field(default_factory=dict)  # rooms included, in order of arrival
    lines: dict[Address, dict[str, Tick]] = field(default_factory=dict)  # who waits, in turn, until when
    grace: dict[Address, list[tuple[Tick, Rules]]] = field(default_factory=dict)  # old rules, until when
    unsettled: list[Address] = field(default_factory=list)  # objects in a state that no resident gave them
    conditions: dict[Address, Condition] = field(default_factory=dict)  # those of them that are understood
    last_event: int = 0
    pockets: Pockets = field(default_factory=Pockets)
