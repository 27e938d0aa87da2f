"""A day at the live pace: how long it takes, and how alive it is.

python -m benchmarks.live_day live.smallville
"""

from pathlib import Path

from benchmarks import live, model_day
from game.content.load import load
from game.llm.connect import ModelChoice, connect
from game.store.play import Playthrough
from game.world.clock import HOUR


def main() -> None:
    parser = live.options(__doc__)
    parser.add_argument("save", type=Path, help="a new file for the run")
    parser.add_argument("--hours", type=float, default=24)
    args = parser.parse_args()

    content = load(scenario=args.scenario)
    end = content.scenario.start + round(args.hours * HOUR)
    with (
        connect(ModelChoice(args.model, args.host)) as model,
        Playthrough.new(content, args.save, model.backend, seed=args.seed, depth=args.depth) as game,
    ):
        seconds = live.play(game.runner, lambda: game.runner.sim.tick >= end)
    model_day.show(args.save)
    print(f"\n{args.hours:g} game hours took {seconds / 60:.1f} minutes; unslowed, they take {args.hours:g}.")


if __name__ == "__main__":
    main()
