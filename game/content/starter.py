"""A new town's files: a copy of a shipped one, with all that Tiled needs to open it anywhere."""

import re
from pathlib import Path

import tomli_w

from game.base import folders
from game.content.charter import FORMAT
from game.content.reading.names import Names

_STARTER = folders.ASSETS / "starter"
_KIT = folders.ASSETS / "tiled"
_TILESETS = folders.ASSETS / "tilesets"


def new_town(name: str, model: str | None = None) -> dict[Path, bytes]:
    """By path within the town. `model` is a shipped town; raises ValueError if there is none of that name."""
    shipped = Names("shipped town", sorted(path.name for path in folders.MAPS.iterdir() if path.is_dir()))
    files = _tree(folders.MAPS / shipped.find(model) if model else _STARTER, Path()) | tiled_kit()
    for path in [path for path in files if path.suffix == ".tmx"]:
        files[path] = re.sub(rb'source="(?:\.\./)+(?:assets/)?(?=tilesets/)', b'source="', files[path])
    charter = Path("town.toml")
    rest = re.sub(r"(?m)^(?:format|name) = .*\n", "", files[charter].decode())
    files[charter] = (tomli_w.dumps({"format": FORMAT, "name": name}) + rest).encode()
    return files | _tree(_TILESETS, Path("tilesets"))


def tiled_kit() -> dict[Path, bytes]:
    """The project file, which tells Tiled of the game's classes and templates."""
    return _tree(_KIT, Path())


def _tree(top: Path, under: Path) -> dict[Path, bytes]:
    return {under / path.relative_to(top): path.read_bytes() for path in top.rglob("*") if path.is_file()}
