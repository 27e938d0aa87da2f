"""A resident's `sprite`, `portrait` and `[look]`."""

import re
import tomllib
from functools import cache, partial
from pathlib import Path

from PIL import Image

from game.base import folders
from game.content.cast.sprites import as_sheet
from game.content.map.art import Likeness
from game.content.reading import limits, values
from game.content.reading.folder import Folder
from game.content.reading.images import Images, png
from game.content.reading.names import Names, fold
from game.content.reading.table import Table

_SPRITES = folders.ASSETS / "sprites"
_PARTS = ("hair", "eyes", "top", "legs")  # each is a folder of drawings
_EXTRAS = ("face", "glasses", "hat", "neck")  # as are these, which one can do without
_COLOURS = ("skin", "hair_colour", "top_colour", "trim_colour", "legs_colour")
# In "art\nora.png" TOML sees a new line, where a path was meant.
_UNESCAPE = str.maketrans({"\b": "/b", "\t": "/t", "\n": "/n", "\f": "/f", "\r": "/r"})


def read_likeness(table: Table, file: Path, folder: Folder, images: Images) -> Likeness:
    def picture(value: object) -> Image.Image:
        reference = values.text(value.translate(_UNESCAPE) if isinstance(value, str) else value)
        try:
            path = folder.find(reference, file)
        except ValueError:
            path = folder.find(reference, folder.root / file.name)
        return images.open(path, limits.LIKENESS_SIDE)

    sprite, portrait = table.get("sprite", picture, None), table.get("portrait", picture, None)
    return Likeness(
        png(as_sheet(sprite)) if sprite else None,
        png(portrait) if portrait else None,
        _look(table.table("look")),
    )


def _look(table: Table) -> dict[str, str]:
    look = {part: table.get(part, partial(_part, part), "") for part in _PARTS + _EXTRAS}
    for key in _COLOURS:
        american = key.replace("colour", "color")
        look[key] = table.get(american if american in table else key, _colour, "")
    table.finish()
    return {key: value for key, value in look.items() if value}


def _part(part: str, value: object) -> str:
    return _drawings(part).find(values.label(value))


def _colour(value: object) -> str:
    typed = fold(values.label(value)).replace("gray", "grey").replace("blonde", "blond")
    return typed if re.fullmatch("#[0-9a-f]{6}", typed) else _colour_names().find(typed)


@cache
def _drawings(part: str) -> Names:
    drawn = sorted(path.stem for path in (_SPRITES / part).glob("*.png"))
    return Names(part, drawn + ["none"] * (part in _EXTRAS))


@cache
def _colour_names() -> Names:
    return Names("colour", tomllib.loads((_SPRITES / "colours.toml").read_text("utf-8")))
