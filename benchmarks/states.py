"""What comes of a typed state, for a reader to label.

python -m benchmarks.states benchmarks/things/states.tsv [--model none] [--hours 0]

The cast is those who live or work in its building. The model is asked only how the state is to be taken.
"""

import argparse
from dataclasses import replace
from pathlib import Path

from game.content.content import Content
from game.content.load import load
from game.llm.backend import Backend
from game.llm.connect import ModelChoice, connect
from game.llm.embedding import Embedder, best_embedder
from game.sim.records import Answer
from game.sim.simulation import Simulation
from game.world.clock import HOUR, MINUTE, digits, midnight
from game.world.commands import SetState
from game.world.events import Event
from game.world.town import building, short_name
from game.world.world import IN_USE

CAST = 3
AT_WORK, AT_HOME = 8 * HOUR, 17 * HOUR  # when it starts; the state is set a little later


def play(
    town: Content, thing: str, state: str, hours: float, backend: Backend | None, embedder: Embedder
) -> list[Event]:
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
    sim = Simulation.start(replace(town, cast=cast, scenario=replace(town.scenario, start=start)), embedder)

    def run(ticks: int) -> None:
        end = sim.tick + ticks
        while (due := [each for each in sim.pending.values() if each.due <= sim.tick]) or sim.tick < end:
            if due:
                sim.apply(
                    Answer(due[0].id, backend.ask(due[0]) if backend and due[0].kind == "judge" else None)
                )
            else:
                sim.step()

    run(40 * MINUTE if hours else 0)
    sim.turn_page()
    sim.apply(SetState(thing, state))
    run(int(hours * HOUR) + 1)
    return sim.turn_page().events


def is_telling(event: Event, thing: str) -> bool:
    if event.kind == "object":
        return "nature" in event.details or (
            event.object == thing and event.who != "" and event.text != IN_USE
        )
    mentions = short_name(thing) in event.text or event.details.get("use") in ("fixing", "shopping")
    return event.kind in ("alarm", "usher") or (
        event.kind in ("act", "say") and (mentions or event.object == thing)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("states", type=Path)
    parser.add_argument("--model")
    parser.add_argument("--hours", type=float, default=16)
    args = parser.parse_args()
    town, embedder = load(None, "none"), best_embedder()
    with connect(ModelChoice(args.model)) as model:
        for row in args.states.read_text("utf-8").splitlines():
            thing, state, sort = row.split("\t")
            events = play(town, thing, state, args.hours, model.backend, embedder)
            nature = next((each.details["nature"] for each in events if "nature" in each.details), "")
            print(f"{thing}: {state} [{sort}] -> {nature}", flush=True)
            for event in [each for each in events if is_telling(each, thing)][2:14]:
                about = f"{event.who} {event.kind} {short_name(event.object)}"
                print(f"    {digits(event.tick)} {about}: {event.text}")


if __name__ == "__main__":
    main()
