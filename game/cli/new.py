"""`smallville new`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli import terminal
from game.errors import BadInput
from game.text import MAX_STATE, one_line


def new(
    directory: Annotated[Path, typer.Argument(metavar="DIR", help="A folder that is new or empty.")],
    original: Annotated[
        str | None,
        typer.Option("--from", metavar="TOWN", help="Copy a shipped town, such as smallville."),
    ] = None,
) -> None:
    """Make a small working town to change, with its art and a Tiled project."""
    from game.content.shelf import user_towns
    from game.content.starter import new_town
    from game.store.files import writing

    with writing(directory):
        if directory.exists() and (not directory.is_dir() or any(directory.iterdir())):
            raise BadInput(f"{directory} already exists. Name a folder that is new or empty.")
        name = one_line(directory.resolve().name)[:MAX_STATE] or "New town"
        try:
            files = new_town(name, original)
        except ValueError as error:
            raise BadInput(str(error)) from None
        for path, data in files.items():
            (directory / path).parent.mkdir(parents=True, exist_ok=True)
            (directory / path).write_bytes(data)
    terminal.say(f"Made {name}.")
    terminal.say(f"  Edit it:  open {directory / 'town.tiled-project'} in Tiled")
    terminal.say(f'  Check it: smallville check "{directory}"')
    terminal.say(f'  Play it:  smallville play --town "{directory}"')
    terminal.say(f"Towns in {user_towns()} are on the title screen.")
