"""`smallville chat`"""

import sys
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from game.base.errors import BadInput
from game.cli import options as opt
from game.cli import terminal


def chat(
    resident: Annotated[str, Argument(metavar="FILE|NAME", help="A resident's file, or their name.")],
    town: Annotated[
        str | None,
        Option("--town", metavar="DIR|NAME", help="Their town; by default the one that holds FILE."),
    ] = None,
    model: opt.Model = None,
    host: opt.Host = None,
) -> None:
    """Talk to one resident, to hear how their file sounds. Nothing is saved."""
    from game.content.loading.load import load, with_resident
    from game.lab.chat import Chat
    from game.lab.typed import resident_named
    from game.llm.embedding import best_embedder
    from game.llm.queue import QuestionQueue
    from game.store.opening import ModelOptions

    if resident.lower().endswith(".toml"):
        content, name = with_resident(Path(resident), town)
    else:
        content = load(town, "none")
        name = resident_named(resident, content.cast)

    with ModelOptions(model, host).connect() as (backend, _), closing(QuestionQueue(backend)) as queue:
        if backend is None:
            terminal.warn("There is no model: replies are put together from their memories.")
        talk = Chat(content, name, queue, best_embedder(content.language.code))
        greeting = talk.greeting()
        if greeting and sys.stdin.isatty():  # a pipe gets one line for each of its own
            terminal.say(f"{name}: {greeting}")
        for line in _typed(name):
            try:
                reply = talk.say(line)
            except BadInput as error:
                terminal.warn(str(error))
            else:
                terminal.say(f"{name}: {reply}" if reply else f"{name} says nothing.")


def _typed(name: str) -> Iterator[str]:
    if not sys.stdin.isatty():
        yield from filter(str.strip, sys.stdin)
        return
    with suppress(ImportError):  # gives `input` its line editing, which Windows has without it
        import readline  # noqa: F401
    terminal.warn(f"You are talking to {name}. An empty line ends it.")
    with suppress(EOFError):
        yield from iter(lambda: input("You: ").strip(), "")
