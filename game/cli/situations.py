"""`smallville situations`"""

from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from game.base.errors import BadInput, ModelError
from game.cli import options as opt
from game.cli import terminal

NOT_HELD = 1  # the exit status


def situations(
    where: Annotated[
        str | None,
        Argument(metavar="[DIR]", help="A folder of situations, a town or one file; by default the shipped."),
    ] = None,
    seed: opt.Seed = None,
    without: Annotated[
        list[str] | None,
        Option(
            "--without",
            metavar="FACULTY",
            help="Switch off observation, reflection, planning, commitments or norms. May be repeated.",
        ),
    ] = None,
    trace: Annotated[bool, Option("--trace", help="Print each one's story as it happens.")] = False,
    save: Annotated[
        Path | None, Option("--save", metavar="DIR", help="Keep a save of each in this folder.")
    ] = None,
    force: opt.Force = False,
    json: opt.Json = False,
    model: opt.Model = None,
    host: opt.Host = None,
    depth: opt.Depth = None,
    plain_talk: opt.PlainTalk = False,
) -> None:
    """Play situation files, and say which held. Exits with 1 if any did not."""
    from game.cli.verdicts import Verdicts
    from game.lab.checking.situation import load_situations
    from game.lab.experiments.situations import OnDemandQueue, Stage
    from game.llm.embedding import best_embedder
    from game.store.files import check_free
    from game.store.opening import ModelOptions

    ablations = _ablations(without or [])
    found, warnings = load_situations(where)
    for warning in warnings:
        terminal.warn(f"Warning: {warning}")
    saves = {each.name: save / f"{each.name}.smallville" for each in found} if save else {}
    for path in saves.values():
        check_free(path, force)

    with (
        ModelOptions(model, host, depth).connect(new_game=True) as (backend, chosen),
        closing(OnDemandQueue(backend)) as queue,
    ):
        embedder = best_embedder(found[0].content.language.code)  # one folder's are all of one town
        stage = Stage(queue.backend, queue, embedder, seed or 0, chosen or "light", ablations, plain_talk)
        verdicts = Verdicts(stage, trace=trace, json=json)
        try:
            for situation in found:
                verdicts.play(situation, saves.get(situation.name))
        except (ModelError, KeyboardInterrupt) as error:
            verdicts.sum_up(len(found), stopped=str(error) or "interrupted")
            raise
    verdicts.sum_up(len(found))
    if verdicts.held < len(found):
        raise Exit(NOT_HELD)


def _ablations(typed: list[str]) -> list[str]:
    from game.content.reading import values
    from game.content.reading.names import Names
    from game.lab.experiments.design import ABLATIONS

    try:
        return list(dict.fromkeys(map(Names("faculty", ABLATIONS).find, values.words(typed))))
    except ValueError as error:
        raise BadInput(f"--without: {error}") from None
