"""What the culprit left at the scene. Each trace fits some innocent too, so that no one of them is proof."""

from collections.abc import Mapping

from game.mind.resident import Mind
from game.plots.mystery.case import Case, Crime
from game.sim.hooks import on
from game.sim.simulation import Simulation
from game.world.clock import midnight
from game.world.events import VISITOR, Acted, Examined
from game.world.town import building, within

MOST = 3  # traces
DECOYS = 2  # other things that can be noticed on innocents, or the culprit would have the most


def leave(case: Case, crime: Crime, minds: Mapping[str, Mind]) -> None:
    """Settles the traces, each the one that rules out the most, and what can be noticed on each suspect."""
    marks = {name: _marks(minds[name], crime) for name in case.suspects}
    town = minds[crime.culprit].world.town
    room = min(MOST, sum(len(town.things_in(each)) for each in town.rooms(crime.place)))
    shared = [mark for mark in marks[crime.culprit] if sum(mark in own for own in marks.values()) > 1]

    def fitting(traces: list[str]) -> int:
        return sum(set(traces) <= set(own) for own in marks.values())

    while shared and len(case.traces) < room:
        case.traces.append(min(shared, key=lambda mark: fitting([*case.traces, mark])))
        shared.remove(case.traces[-1])
    others = dict.fromkeys(mark for own in marks.values() for mark in own if mark not in marks[crime.culprit])
    noticed = {*case.traces, *list(others)[:DECOYS]}
    for name, suspect in case.suspects.items():
        # The longest come last, so that the name of a place does not run into the next mark.
        suspect.signs = tuple(sorted((mark for mark in marks[name] if mark in noticed), key=len))


@on(Acted)
def examine(sim: Simulation, act: Acted) -> None:
    """Any object at the scene gives up the next trace, so that nobody has to try them all."""
    if act.who != VISITOR or not act.object:
        return
    case = sim.state(Case)
    if (crime := case.unsolved(sim.tick)) and within(act.object, crime.place):
        left = case.traces[len(case.examined) :]
        trace = left[0] if left and act.object not in case.examined else ""
        if trace:
            case.examined.append(act.object)
        more = len(case.examined) < len(case.traces)
        sim.world.emit(Examined(VISITOR, act.place, act.object, text=trace, more=more))


def _marks(mind: Mind, crime: Crime) -> list[str]:
    """What they carry about from their trade and their habits, and from where they work or have been."""
    language, persona, world = mind.language, mind.persona, mind.world
    life = " ".join([persona.about, *(habit.text for habit in persona.routine)])
    marks = [
        entry["mark"]
        for key, entry in language["traces"].items()
        if language.mentions(f"traces.{key}.of", life)
    ]
    today = (place for place, tick in mind.sightings.visited.items() if tick >= midnight(crime.tick))
    haunts = [persona.work, *today, *(habit.place for habit in persona.routine)]
    for place in dict.fromkeys(building(each) for each in haunts if each):
        if place != crime.place and place in world.rules and not world.rules[place].private:
            marks.append(
                language.text("crime.receipt" if world.town.wares(place) else "crime.dirt", place=place)
            )
    return marks
