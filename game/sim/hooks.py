"""The moments in a town's life at which behaviours and plots join in. Add a function with `@HOOK.add`."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from game.base.plugins import Hook, Rulebook
from game.mind.activity import Step
from game.mind.resident import Mind

if TYPE_CHECKING:
    from game.sim.simulation import Simulation

# The residents have moved in, and have yet to stir.
FOUNDED = Hook[["Simulation"], None]()
# The town has started, or its files have been edited.
ADOPTED = Hook[["Simulation"], None]()
# It has been brought back from a save. Nothing may be logged.
RESTORED = Hook[["Simulation"], None]()
EVERY_MINUTE = Hook[["Simulation"], None]()
EVERY_TICK = Hook[["Simulation"], None]()
# All that follows from the events so far has followed.
SETTLED = Hook[["Simulation"], None]()
# Near whom a visitor who means to stay arrives. The last choice stands.
HOST = Hook[["Simulation"], Mind | None]()
# Such a visitor has arrived near that host. The flag says whether it is for the first time.
MOVES_IN = Hook[["Simulation", Mind, bool], None]()

# A step that comes before all else. While they have one, they have no time to talk.
URGENT_STEP = Hook[[Mind], Step | None]()
# Steps that come before their plan, when no goal has any.
CHORES = Hook[[Mind], list[Step]]()
# Steps in place of all those to come, if the one that they have just reached cannot be taken.
DETOUR = Hook[[Mind, Step], list[Step] | None]()
# They have begun a step.
BEGINS = Hook[[Mind, Step], None]()
# They could not get to where their step is.
GIVES_UP = Hook[[Mind], None]()

Listener = Callable[["Simulation", Any], None]
L = TypeVar("L", bound=Listener)
_LISTENERS: dict[Listener, tuple[type, ...]] = {}


def on(*kinds: type) -> Callable[[L], L]:
    """Has a function called with the simulation and each event, or each command, of these classes."""

    def add(listener: L) -> L:
        _LISTENERS[listener] = kinds
        return listener

    return add


def notify(sim: "Simulation", subject: object) -> None:
    """Gives an event or a command to the functions that are `on` its class."""
    kind: type = type(subject)
    for listener in _listeners(sim.rulebook, kind):
        listener(sim, subject)


@cache
def _listeners(rulebook: Rulebook, kind: type) -> list[Listener]:
    return rulebook.in_order(each for each, kinds in _LISTENERS.items() if issubclass(kind, kinds))
