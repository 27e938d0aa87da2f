"""Branching a save."""

from dataclasses import replace
from pathlib import Path

from game.base.errors import BadInput
from game.store.files import check_free, publish, same_file
from game.store.reading import SaveInfo, SaveReader
from game.world.clock import Tick


def fork(parent: Path, child: Path, at: Tick | None = None, *, force: bool = False) -> SaveInfo:
    """The child has all that had happened by `at`, and nothing later."""
    if same_file(parent, child):
        raise BadInput(f"{child} is the save to be forked. Give the fork a name of its own.")
    check_free(child, force)
    with SaveReader(parent) as reader:
        resumed = reader.resume(at)
        resumed.rewrite(reader.archive)
        publish(reader.archive.db, child, force=force)
    return replace(resumed.info, path=child)
