"""A new game skips to a good moment to arrive: once the town is up, or once the crime is found out."""

from collections.abc import Iterator

from game.base.errors import BadInput
from game.plots.mystery.crime import discovered
from game.sim.runner import Runner
from game.sim.simulation import Simulation
from game.world.clock import DAY, HOUR, MINUTE

AWAKE = 0.8  # the share of residents who are up in a lively town
LIVELY_HOURS = range(9, 20)
LONGEST = 3 * DAY


def skip_to_arrival(runner: Runner) -> None:
    for _ in hours_before_arrival(runner):
        pass


def hours_before_arrival(runner: Runner) -> Iterator[None]:
    """Plays the hours a few minutes at a time, and with no model, so that they take a moment."""
    sim, backend = runner.sim, runner.queue.backend
    runner.queue.attach(None)
    while not _is_time(sim) and sim.tick < sim.content.scenario.start + LONGEST:
        runner.run_until(sim.tick + 5 * MINUTE)
        yield
    runner.queue.attach(backend)
    if sim.content.scenario.mystery and not _is_time(sim):
        raise BadInput(
            "In three days nobody had the chance to commit this story's crime. It needs a public place where "
            "several residents meet. Give them routines that take them there."
        )


def _is_time(sim: Simulation) -> bool:
    scenario = sim.scenario
    if scenario.mystery:
        return discovered(sim) is not None
    # A story with a goal or with timed events starts when its author says.
    if scenario.has_goals or scenario.happenings or sim.tick >= scenario.start + DAY // 2:
        return True
    awake = sum(not mind.body.asleep for mind in sim.minds.values())
    return sim.tick % DAY // HOUR in LIVELY_HOURS and awake >= AWAKE * len(sim.minds)
