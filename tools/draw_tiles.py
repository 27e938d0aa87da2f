"""Redraws assets/tilesets. Run `python -m tools.draw_tiles` in a checkout, with the `dev` extra.

It writes over any repainting. The colours are in `palette`. Maps refer to tiles by number, and pieces are
numbered as they are drawn, so add a new piece last in its tileset and do not resize the others.
"""

from pathlib import Path

from tools.sheet import Sheet
from tools.tiles import facades, floors, garden, ground, home, kitchen, pastimes, plants, roofs, shops, walls

FOLDER = Path(__file__).parent.parent / "assets" / "tilesets"

# A sheet's height is fixed, with room to spare, because a map numbers its tiles straight through its sheets.
SHEETS = {
    "ground": (20, [ground, floors]),
    "buildings": (20, [walls, facades]),
    "roofs": (44, [roofs]),
    "furniture": (20, [home, kitchen, pastimes, shops]),
    "outdoors": (24, [plants, garden]),
}


def draw() -> list[Sheet]:
    sheets = []
    for name, (rows, parts) in SHEETS.items():
        sheets.append(Sheet(name, rows))
        for part in parts:
            part.add_to(sheets[-1])
    return sheets


if __name__ == "__main__":
    for sheet in draw():
        sheet.save(FOLDER)
