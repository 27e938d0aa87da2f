"""`smallville run`"""

from typing import Annotated

from typer import Option

from game.base.errors import BadInput
from game.cli import options as opt


def run(
    hours: Annotated[float | None, Option("--hours", metavar="N", help="Run for N game hours.")] = None,
    until: Annotated[
        str | None, Option("--until", metavar="TIME", help="Run up to a time like 2023-02-14T17:00.")
    ] = None,
    town: opt.Town = None,
    scenario: opt.Scenario = None,
    seed: opt.Seed = None,
    norms: opt.Norms = None,
    load: opt.Load = None,
    save: opt.Save = None,
    force: opt.Force = False,
    built_in_faculties: opt.BuiltInFaculties = False,
    model: opt.Model = None,
    host: opt.Host = None,
    depth: opt.Depth = None,
    answers: opt.Answers = None,
    plain_talk: opt.PlainTalk = False,
    apply_edits: Annotated[
        bool, Option("--apply-edits", help="With --load, bring in what has changed in the town's files.")
    ] = False,
    trace: Annotated[bool, Option("--trace", help="Print the story as it happens.")] = False,
    json: opt.Json = False,
) -> None:
    """Run a town with no window. The clock waits for every answer."""
    if (hours is None) == (until is None):
        raise BadInput("Say how long to run, with either --hours N or --until TIME.")
    if not (save or load):
        raise BadInput("Say where to save the run, with --save FILE, or go on with one, with --load SAVE.")
    if apply_edits and not load:
        raise BadInput("--apply-edits is for a save. Name one with --load SAVE.")

    from game.cli.headless import Headless
    from game.lab.typed import end_of_run
    from game.store.opening import ModelOptions, TownOptions

    town_options = TownOptions(town, scenario, seed, norms, load, save, force, built_in_faculties)
    model_options = ModelOptions(model, host, depth, answers)
    town_options.check()
    end = end_of_run(town_options.now, hours, until)
    Headless(town_options, model_options, end, trace=trace, json=json).run(plain_talk, apply_edits)
