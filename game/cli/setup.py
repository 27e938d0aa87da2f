"""`smallville setup`"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from game.base.errors import BadInput, ModelError
from game.cli import options as opt
from game.cli import terminal

Yes = Annotated[bool, typer.Option("--yes", "-y", help="Install and download without asking.")]
Multilingual = Annotated[
    bool,
    typer.Option("--multilingual", help="Also get the embedding model for towns that are not in English."),
]
Adapter = Annotated[
    Path | None,
    typer.Option("--adapter", metavar="FILE", help="Make the model from an adapter that you have taught."),
]


def setup(
    yes: Yes = False,
    model: opt.Model = None,
    host: opt.Host = None,
    multilingual: Multilingual = False,
    adapter: Adapter = None,
) -> None:
    """Get Ollama and the models that residents think with."""
    from game.base.settings import Settings
    from game.llm.connect import ModelChoice
    from game.llm.setup import get_multilingual, set_up

    if adapter and model:
        raise BadInput("--adapter names its own model. Leave out --model.")
    if model is None and ModelChoice().wants_none():  # asking for set-up takes back an earlier "none"
        Settings.load().model_copy(update={"model": None}).save()
    choice = ModelChoice(model, host)
    with _steps() as progress:
        set_up(choice, lambda request: _consent(request, yes), progress, adapter)
        if multilingual:
            get_multilingual(lambda request: _consent(request, yes), progress)
    if choice.wants_none():
        terminal.say("Residents will follow their routines, with no model.")
    else:
        terminal.say(f"Ready: residents will think with {Settings.load().model}. Run `smallville` to play.")


def _consent(request: str, yes: bool) -> bool:
    terminal.warn(request)
    if yes:
        return True
    print("Go ahead? [y/N] ", end="", file=sys.stderr, flush=True)
    if not (answer := sys.stdin.readline() if sys.stdin else ""):
        terminal.warn("")
        raise ModelError("Nobody answered, so nothing was set up.", "Run `smallville setup --yes`.")
    return answer.strip().lower() in ("y", "yes")


@contextmanager
def _steps() -> Iterator[Callable[[str, float | None], None]]:
    """A line for each step, and on a terminal a bar under the last."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

    console = Console(stderr=True)
    columns = (BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    step = ""

    def report(text: str, fraction: float | None) -> None:
        nonlocal step
        if text != step:
            step = text
            bar.start()  # not sooner: it would draw over the question
            console.out(terminal.safe(text), highlight=False)
            for task in bar.task_ids:
                bar.remove_task(task)
            bar.add_task("", total=None)
        if fraction is not None:
            bar.update(bar.task_ids[0], total=1, completed=fraction)

    try:
        yield report
    finally:
        if step:
            bar.stop()
