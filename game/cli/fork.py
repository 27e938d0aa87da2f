"""`smallville fork`"""

from pathlib import Path
from typing import Annotated

from typer import Argument

from game.cli import options as opt
from game.cli import terminal
from game.world.clock import iso


def fork(
    save: opt.SaveFile,
    new: Annotated[Path, Argument(metavar="NEW", help="The file for the branch.")],
    at: opt.At = None,
    force: opt.Force = False,
) -> None:
    """Branch a save at any of its moments, and leave it as it is."""
    from game.store.fork import fork as branch

    info = branch(save, new, opt.moment(at), force=force)
    terminal.say(f"Forked {save} at {iso(info.tick)} into {new}.")
