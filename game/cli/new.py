"""`smallville new`."""

from pathlib import Path
from typing import Annotated

import typer

from game.base.errors import BadInput
from game.base.text import MAX_STATE, one_line
from game.cli import terminal


def new(
    directory: Annotated[Path, typer.Argument(metavar="DIR", help="A folder that is new or empty.")],
    original: Annotated[
        str | None,
        typer.Option("--from", metavar="TOWN", help="Copy a shipped town, such as smallville."),
    ] = None,
) -> None:
    """Make a small working town to change, with its art and a Tiled project."""
    from game.content.starter import new_town
    from game.store.files import check_empty, write_folder

    check_empty(directory)
    name = one_line(directory.resolve().name)[:MAX_STATE] or "New town"
    try:
        files = new_town(name, original)
    except ValueError as error:
        raise BadInput(str(error)) from None
    write_folder(directory, files)
    tell_of_town(name, directory)


def tell_of_town(name: str, directory: Path) -> None:
    from game.content.shelf import user_towns

    terminal.say(f"Made {name}.")
    terminal.say(f"  Edit it:  open {directory / 'town.tiled-project'} in Tiled")
    terminal.say(f'  Check it: smallville check "{directory}"')
    terminal.say(f'  Play it:  smallville play --town "{directory}"')
    terminal.say(f"Towns in {user_towns()} are on the title screen.")
