"""How many typed states are taken as a fitting nature, and whether each danger raises an alarm.

python -m benchmarks.states benchmarks/instincts/states.tsv [--model none]

The cast is those who live or work in its building. The model is asked only how the state is to be taken.
"""

from collections import Counter
from dataclasses import replace

from benchmarks.asking import answer, paper
from game.content.content import Content
from game.content.loading.load import load
from game.llm.backend import Backend
from game.llm.embedding import best_embedder
from game.rulebook import RULEBOOK
from game.sim.simulation import Simulation
from game.world.clock import HOUR, MINUTE, midnight
from game.world.commands import SetState
from game.world.events import Alarmed, Event, ObjectChanged, of_kind
from game.world.town import building, short_name

CAST = 3
WATCHED = 4 * HOUR
DANGERS = {"fire", "flood", "hazard"}
AT_WORK, AT_HOME = 8 * HOUR, 17 * HOUR  # when it starts; the state is set a little later


def play(town: Content, thing: str, state: str, backend: Backend | None) -> list[Event]:
    place = building(thing)
    staff = [each for each in town.cast.values() if building(each.work or "") == place]
    household = [each for each in town.cast.values() if building(each.home) == place]
    visitors = [
        each
        for each in town.cast.values()
        if any(building(habit.place or "") == place for habit in each.routine)
    ]
    cast = {each.name: each for each in [*household, *staff, *visitors][:CAST]} or town.cast
    start = midnight(town.scenario.start) + (AT_HOME if household else AT_WORK)
    sim = Simulation.start(
        replace(town, cast=cast, scenario=replace(town.scenario, start=start)), RULEBOOK, best_embedder()
    )

    def run(ticks: int) -> None:
        end = sim.tick + ticks
        while (due := [each for each in sim.pending.values() if each.due <= sim.tick]) or sim.tick < end:
            if due:
                answer(sim, due[0], backend if due[0].kind == "judge" else None)
            else:
                sim.step()

    run(40 * MINUTE)
    sim.turn_page()
    sim.apply(SetState(thing, state))
    run(WATCHED)
    return sim.turn_page().events


def main() -> None:
    town, scores = load(None, "none"), Counter[str]()
    with paper(__doc__) as (rows, backend):
        for thing, state, natures in rows:
            events, fitting = play(town, thing, state, backend), {each.strip() for each in natures.split(",")}
            nature = next((each.nature for each in of_kind(events, ObjectChanged) if each.nature), "")
            is_danger, alarmed = fitting <= DANGERS, any(isinstance(each, Alarmed) for each in events)
            scores.update(
                {"fitting": nature in fitting, "dangers": is_danger, "alarms at them": is_danger and alarmed}
            )
            if nature not in fitting or (is_danger and not alarmed):
                print(
                    f"{natures}, taken as {nature}{', with an alarm' * alarmed}: {short_name(thing)}: {state}"
                )
    print(f"Of {len(rows)}:", ", ".join(f"{name} {count}" for name, count in scores.items()))


if __name__ == "__main__":
    main()
