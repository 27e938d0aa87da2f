"""Whether canvassing changes an election. One save is forked, and only in the fork does the visitor go round.

python -m benchmarks.canvassing "Carmen Ortiz" [--model none]

The visitor's lines reach people wherever they are. They are typed, or with no model sent by the button.
The model makes the choices, and words none of the talk.
"""

import tempfile
from pathlib import Path

from benchmarks import live
from game.content.loading.load import load
from game.llm.connect import ModelChoice, connect
from game.store.fork import fork
from game.store.play import Playthrough
from game.world.clock import HOUR, MINUTE
from game.world.commands import Approach, Arrive, Farewell, Say
from game.world.events import VISITOR, Said, VotesCounted

LINE = "{name} would do this town a lot of good. Will you vote for {name}?"


def canvass(game: Playthrough, candidate: str) -> None:
    runner = game.runner
    for name in [name for name in runner.sim.minds if name != candidate]:
        runner.send(Approach(name))
        runner.send(Say(name, LINE.format(name=candidate), verb="" if runner.queue.backend else "canvass"))
        runner.run_until(runner.sim.tick + 4 * MINUTE)
        runner.send(Farewell())


def main() -> None:
    parser = live.options(__doc__)
    parser.set_defaults(scenario="election")
    parser.add_argument("candidate")
    args = parser.parse_args()
    content = load(scenario=args.scenario)
    assert content.scenario.election
    vote = content.scenario.election.at
    with tempfile.TemporaryDirectory() as folder, connect(ModelChoice(args.model, args.host)) as model:
        idle, busy = Path(folder, "idle"), Path(folder, "canvassing")
        with Playthrough.new(content, idle, seed=args.seed, depth=args.depth) as game:  # so far with no model
            game.runner.run_until(vote - HOUR)
            game.runner.send(Arrive("Alex"))
        fork(idle, busy)
        for save in (idle, busy):
            with Playthrough.load(save, model.backend) as game:
                game.runner.plain_talk = True
                if save == busy:
                    canvass(game, args.candidate)
                game.runner.run_until(vote + MINUTE)
                for event in game.history().events:
                    if isinstance(event, Said) and VISITOR in (event.who, event.to[0]):
                        print(f"  {event.who} ({event.verb}): {event.text}")
                    elif isinstance(event, VotesCounted):
                        print(f"{save.name}: {event.votes}", flush=True)


if __name__ == "__main__":
    main()
