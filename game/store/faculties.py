"""A save holds no code, so it never goes on without a script's own faculties unless it is told to."""

from collections.abc import Iterable
from pathlib import Path

from game.base.errors import BadInput
from game.mind.faculties import BUILT_IN, Faculties


class FacultiesMissing(BadInput):
    def __init__(self, path: Path, names: list[str]) -> None:
        super().__init__(
            f"{path} was made with a script's own {' and '.join(names)}, and a save holds no code. "
            f"Pass {' and '.join(f'`{name}`' for name in names)} to `Smallville` again. Or use the "
            "game's own, with --built-in-faculties, or in Python with `built_in_faculties=True`."
        )


def check_supplied(path: Path, needed: Iterable[str], supplied: Faculties = BUILT_IN) -> None:
    if missing := [name for name in needed if name not in supplied.names]:
        raise FacultiesMissing(path, missing)
