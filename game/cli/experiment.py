"""`smallville experiment`"""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from game.base.errors import ModelError
from game.cli import options as opt
from game.cli import terminal


def experiment(
    file: Annotated[Path, Argument(metavar="FILE", help="The experiment, in TOML.")],
    out: Annotated[
        Path | None, Option("--out", metavar="DIR", help="Where the runs are saved; by default FILE-runs.")
    ] = None,
    only_estimate: Annotated[bool, Option("--estimate", help="Say how long it will take, and stop.")] = False,
    json: opt.Json = False,
    model: opt.Model = None,
    host: opt.Host = None,
    depth: opt.Depth = None,
) -> None:
    """Run scenarios over seeds, settings and ablations. Run it again to go on where it stopped."""
    from game.cli.progress import Tally, progress
    from game.lab.experiments.design import read_design
    from game.lab.experiments.experiment import Bench, estimate
    from game.lab.experiments.outcomes import summary
    from game.llm.speed import measure
    from game.narration.wording import count, duration
    from game.store.opening import ModelOptions

    runs = read_design(file)
    with ModelOptions(model, host, depth).connect(new_game=True) as (backend, chosen):
        bench = Bench(out or file.with_name(f"{file.stem}-runs"), backend, chosen or "light")
        left = [(run, reached) for run in runs if (reached := bench.reached(run)) < run.end]
        seconds = estimate(left, measure(backend) if backend and left else None)
        outlook = f"{len(left)} of {count(len(runs), 'run')} to go"
        if left:
            outlook += f": about {duration(seconds)}"
            outlook += " at light depth, and longer at full" if backend and bench.depth == "full" else ""
        outlook += "."
        if only_estimate and json:
            terminal.say_json({"runs": len(runs), "left": len(left), "seconds": round(seconds)})
        else:
            (terminal.say if only_estimate else terminal.warn)(outlook)
        if only_estimate:
            return
        again = f"What has run is saved in {bench.folder}. The same command goes on from there."
        for number, (run, reached) in enumerate(left, 1):
            terminal.warn(f"{number}/{len(left)}: {run.scenario}, {run.condition}, seed {run.seed}")
            try:
                with progress(reached, run.end, tally := Tally()) as show:
                    bench.carry_out(run, [tally.read, show])
            except ModelError as error:
                error.add_note(again)
                raise
            except KeyboardInterrupt:
                terminal.warn(again)
                raise

    outcomes = [bench.outcome(run) for run in runs]
    if json:
        name = backend.name if backend else "none"
        terminal.say_json({"model": name, "depth": bench.depth, "runs": [asdict(each) for each in outcomes]})
    else:
        terminal.say(str(summary(outcomes)))
