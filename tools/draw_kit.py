"""Rewrites assets/tiled, the project and templates that modders get. Run `python -m tools.draw_kit`."""

import json
import xml.etree.ElementTree as ET
from pathlib import Path

from PIL import Image

from tools import draw_tiles
from tools.canvas import TILE
from tools.edges import AROUND, tidy
from tools.sheet import COLUMNS

FOLDER = Path(__file__).parent.parent / "assets" / "tiled"

# A class's colour in Tiled, and its properties with their types.
CLASSES = {
    "place": ("#4f6fa8", {"open": "string", "capacity": "string", "private": "bool", "forbids": "string"}),
    "object": ("#e5b23e", {"uses": "string", "state": "string"}),
    "spawn": ("#cb4a48", {}),
    "lamp": ("#fff0a8", {}),
    "roof": ("#8a5a44", {}),
}

# name: the piece that shows it, its footprint, its uses, its state
THINGS = {
    "bed": ("blue bed", ". .", "sleep, nap", "made"),
    "double bed": ("red double bed", ".. ..", "sleep, nap", "made"),
    "shower": ("shower", ".", "wash, take a shower", "off"),
    "toilet": ("toilet", ".", "use the toilet", "clean"),
    "sink": ("sink", "#", "brush teeth, shave", "clean"),
    "stove": ("stove", "#", "cook, make breakfast", "off"),
    "fridge": ("fridge", "#", "store food, get a snack", "stocked"),
    "table": ("table", ".#.", "eat, sit, drink, chat", "clear"),
    "sofa": ("green sofa", "..", "sit, relax, chat", "idle"),
    "bench": ("bench", "..", "sit, rest, chat", "idle"),
    "desk": ("desk", "## .#", "write, study, work, sit", "tidy"),
    "bookshelf": ("bookshelf", "##", "read, find a book", "full"),
    "piano": ("piano", "## ..", "play the piano", "in tune"),
    "easel": ("easel", "#", "paint, sketch", "idle"),
    "harp": ("harp", "#", "play the harp", "in tune"),
    "globe": ("globe", "#", "look up places", "idle"),
    "model ship": ("model ship", "#", "admire the model ship", "idle"),
    "houseplant": ("houseplant", "#", "water the plant", "healthy"),
    "counter": ("counter", "### ...", "order food, order coffee", "clean"),
    "cash register": ("cash register", ". #", "serve customers, take payments, work", "idle"),
    "grocery shelf": ("grocery shelf", "###", "buy groceries, restock", "stocked"),
}

# name: floor, wallpaper, outer wall, roof, footprint. A wall that faces the viewer is two tiles high.
BUILDINGS = {
    "hall": (
        "marble", "panelled", "stone", "slate",
        ["#" * 10] * 2 + ["#........#"] * 6 + ["####.#####"] * 2,
    ),
    "house": (
        "boards", "plain", "cream", "red",
        ["#" * 10] * 2 + ["#....#...#"] * 3 + ["####.##.##"] * 2 + ["#........#"] * 4 + ["####.#####"] * 2,
    ),
}  # fmt: skip
DOOR = 4


class Pieces:
    def __init__(self) -> None:
        self._grids = {
            name: (sheet, grid) for sheet in draw_tiles.draw() for name, grid in sheet.pieces.items()
        }

    def whole(self, name: str) -> Image.Image:
        sheet, grid = self._grids[name]
        y, x = divmod(grid[0][0], COLUMNS)
        return sheet.canvas.image.crop([TILE * edge for edge in (x, y, x + len(grid[0]), y + len(grid))])

    def tile(self, name: str, x: int, y: int) -> Image.Image:
        return self.whole(name).crop([TILE * edge for edge in (x, y, x + 1, y + 1)])


def draw_building(pieces: Pieces, floor: str, paper: str, outer: str, plan: list[str]) -> Image.Image:
    width, height = len(plan[0]), len(plan)
    clear = {(x, y) for y, row in enumerate(plan) for x, sign in enumerate(row) if sign == "."}
    faces = {(x, y - rise): 2 - rise for rise in (2, 1) for x, y in clear if y < height - 2}
    tops = {(x, y) for x in range(width) for y in range(height - 2)} - clear - set(faces)
    image = Image.new("RGBA", (width * TILE, height * TILE))
    for x, y in ((x, y) for y in range(height) for x in range(width)):
        if (x, y) in clear:
            tile = pieces.tile(floor, x % 2, y % 2)
            if not {(x - 1, y), (x + 1, y)} & clear:
                tile.alpha_composite(pieces.tile("doorway", 0, int((x - 1, y - 1) not in clear)))
        elif (x, y) in tops:
            shape = tidy(tuple((x + across, y + down) in tops for across, down in AROUND))
            tile = pieces.whole("wall top " + "".join(str(int(joined)) for joined in shape))
        elif y < height - 2:
            tile = pieces.tile(f"{paper} wall", 0, faces[x, y])
        else:
            tile = pieces.tile(f"{outer} facade", _slice(x, width), y - height + 2)
        image.paste(tile, (x * TILE, y * TILE))
    for name, x in (("red window", 1), ("lantern", DOOR + 1), ("red window", 7)):
        image.alpha_composite(pieces.whole(name), (x * TILE, (height - 2) * TILE))
    return image


def draw_roof(pieces: Pieces, outer: str, roof: str, plan: list[str]) -> Image.Image:
    width, height = len(plan[0]), len(plan)
    slopes = [0, 2, *[3] * (height - 7), 4]  # the back edge, the ridge, shingles, the eaves
    rows = [(f"{roof} roof", row) for row in slopes] + [(f"{outer} storey", row) for row in (0, 1)]
    image = Image.new("RGBA", (width * TILE, height * TILE))
    for y, (name, row) in enumerate(rows):
        for x in range(width):
            image.paste(pieces.tile(name, _slice(x, width), row), (x * TILE, y * TILE))
    windows = [(f"{outer} storey window", x, height - 4) for x in (1, 4, 7)]
    for name, x, y in (*windows, (f"{roof} chimney", 7, 2), ("wood door", DOOR, height - 2)):
        image.alpha_composite(pieces.whole(name), (x * TILE, y * TILE))
    return image


def _slice(x: int, width: int) -> int:
    """Which column of a three-wide piece: its left end, its middle or its right end."""
    return 0 if x == 0 else 2 if x == width - 1 else 1


class Templates:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._pictures = ET.Element("tileset", name="pictures", tilewidth="16", tileheight="16", columns="0")
        (folder / "pictures").mkdir(parents=True, exist_ok=True)

    def add(self, name: str, kind: str, picture: Image.Image | None = None, **properties: str) -> None:
        root = ET.Element("template")
        item = ET.Element("object", name=name, type=kind, width=str(3 * TILE), height=str(3 * TILE))
        if picture:
            size = {"width": str(picture.width), "height": str(picture.height)}
            picture.save(self._folder / "pictures" / f"{name}.png", optimize=True)
            tile = ET.SubElement(self._pictures, "tile", id=str(len(self._pictures)))
            ET.SubElement(tile, "image", size, source=f"{name}.png")
            ET.SubElement(root, "tileset", firstgid="1", source="pictures/pictures.tsx")
            item.attrib |= {"gid": str(len(self._pictures)), **size}
        elif kind != "place":
            item.attrib |= {"width": str(TILE), "height": str(TILE)}
        listed = ET.SubElement(item, "properties")
        listed.extend(ET.Element("property", name=key, value=value) for key, value in properties.items())
        root.append(item)
        _save(root, self._folder / f"{name}.tx")

    def finish(self) -> None:
        self._pictures.set("tilecount", str(len(self._pictures)))
        _save(self._pictures, self._folder / "pictures" / "pictures.tsx")


def write_project() -> None:
    """Tiled reads classes from the project since 1.9, and from a file of object types before."""
    classes, old_types = [], ET.Element("objecttypes")
    for number, (name, (colour, types)) in enumerate(CLASSES.items(), 1):
        members = [
            {"name": key, "type": kind, "value": "" if kind == "string" else False}
            for key, kind in types.items()
        ]
        classes.append(
            {
                "id": number,
                "name": name,
                "type": "class",
                "color": colour,
                "members": members,
                "useAs": ["object", "tile"],
            }
        )
        old = ET.SubElement(old_types, "objecttype", name=name, color=colour)
        old.extend(ET.Element("property", name=key, type=kind) for key, kind in types.items())
    _save(old_types, FOLDER / "classes.xml")
    project = {"folders": ["."], "objectTypesFile": "classes.xml", "propertyTypes": classes}
    (FOLDER / "town.tiled-project").write_text(json.dumps(project, indent=2) + "\n", "utf-8")


def _save(root: ET.Element, path: Path) -> None:
    ET.indent(root, " ")
    path.write_bytes(ET.tostring(root, "UTF-8", xml_declaration=True) + b"\n")


def main() -> None:
    """Maps hold the pictures' ids, so add new templates last."""
    pieces, templates = Pieces(), Templates(FOLDER / "templates")
    templates.add("room", "place")
    templates.add("spawn", "spawn")
    templates.add("lamp", "lamp")
    for name, (floor, paper, outer, roof, plan) in BUILDINGS.items():
        templates.add(
            name, "place", draw_building(pieces, floor, paper, outer, plan), footprint="\n".join(plan)
        )
        templates.add(f"{name} roof", "roof", draw_roof(pieces, outer, roof, plan))
    for name, (piece, footprint, uses, state) in THINGS.items():
        templates.add(name, "object", pieces.whole(piece), uses=uses, state=state, footprint=footprint)
    templates.finish()
    write_project()


if __name__ == "__main__":
    main()
