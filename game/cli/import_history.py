"""`smallville import-history`."""

from pathlib import Path
from typing import Annotated

import typer

from game.base.text import MAX_STATE, one_line
from game.cli import options as opt
from game.cli import terminal


def import_history(
    history: Annotated[Path, typer.Argument(metavar="CSV", help="A file with the header Name,Whisper.")],
    out: Annotated[Path, typer.Option("--out", metavar="FILE", help="The scenario to write.")],
    town: Annotated[
        str | None,
        typer.Option("--town", metavar="DIR|NAME", help="Whose residents it names; Smallville's by default."),
    ] = None,
    force: opt.Force = False,
) -> None:
    """Turn a history file of the original Generative Agents code into a scenario."""
    from game.content.loading.load import load
    from game.content.reading.problems import Findings
    from game.content.scenario.history import as_scenario, read_history
    from game.content.shelf import NO_SCENARIO
    from game.store.files import check_free, write_file

    check_free(out, force)
    findings = Findings()
    seeds = read_history(history, load(town, NO_SCENARIO).cast, findings)
    for warning in findings.warnings:
        terminal.warn(f"Warning: {warning}")
    findings.insist()
    write_file(out, as_scenario(one_line(out.stem)[:MAX_STATE] or "History", seeds))
    terminal.say(f"Wrote {out}. Memories: {len(seeds)}. Residents: {len({seed.who for seed in seeds})}.")
