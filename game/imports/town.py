"""A checkout as the files of an ordinary town."""

import re
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import tomli_w

from game.base.words import is_unspaced
from game.content.charter import FORMAT
from game.content.map.tiled.markup import integer, make, read_markup
from game.content.reading import limits
from game.content.reading.problems import Findings, quoted
from game.content.starter import tiled_kit
from game.imports import furnishing
from game.imports.cast import Guess, guess
from game.imports.checkout import Checkout
from game.imports.newcomer import file_stem, resident_files
from game.imports.retelling import Reteller
from game.language.pack import ENGLISH, language
from game.world.clock import moment

# Layers that only mark things, and those that are drawn over people.
_MARKERS, _OVERHEAD = re.compile("collision|blocks", re.I), re.compile("foreground", re.I)
_STORY = "first-morning"


@dataclass(frozen=True)
class Imported:
    files: dict[Path, bytes]
    notes: list[str]  # what was guessed


def convert(checkout: Checkout, reteller: Reteller | None = None) -> Imported:
    """Raises ValueError."""
    pack = language("zh" if any(is_unspaced(each.learned) for each in checkout.people) else ENGLISH)
    rooms = {trail[:2] for trail in checkout.trails.values()}
    if lost := next((each for each in checkout.people if each.home not in rooms), None):
        raise ValueError(
            f"{lost.name} lives at {quoted(lost.living_area)}, which is not on the map."
            " Choose another simulation with --simulation, or mend their living_area."
        )
    venues = sorted({room[0] for room in rooms} - {each.home[0] for each in checkout.people})
    cast = [guess(person, checkout.people, venues, pack, reteller) for person in checkout.people]
    notes = [f"The cast is that of {checkout.simulation}."] * bool(checkout.simulation)
    notes += [
        f"{f['name']} works at {f['work']}, {f['shift']}." for each in cast if "work" in (f := each.fields)
    ]

    root = read_markup(checkout.folder, checkout.map_file, "map", Findings())
    files = _keep_art(checkout, root)
    size = integer(root, "tilewidth"), integer(root, "tileheight")
    marks = list(furnishing.marks(checkout, cast, pack, size, notes))
    for kind in ("place", "object"):
        root.append(
            make("objectgroup", *(each for each in marks if each.get("type") == kind), name=f"{kind}s")
        )
    files[Path("town.tmx")] = _numbered(root)
    named = {mark.get("name") for mark in marks}
    for each in cast:
        if each.person.home[-1] not in named:
            each.fields["home"] = each.person.home[0]
        files |= _resident(checkout, each, {path.stem for path in files})
    seeds = [{"who": each.person.name, "text": text} for each in cast for text in each.seeds]
    story = {"name": pack["imports.scenario"], "start": moment(checkout.start), "memory": seeds}
    charter = {"format": FORMAT, "name": checkout.name, "language": pack.code, "scenario": _STORY}
    files[Path(f"scenarios/{_STORY}.toml")] = tomli_w.dumps(story).encode()
    files[Path("town.toml")] = tomli_w.dumps(charter).encode()
    return Imported(files | tiled_kit(), notes)


def _resident(checkout: Checkout, resident: Guess, taken: set[str]) -> dict[Path, bytes]:
    paths = {"sprite": resident.person.sprite, "portrait": resident.person.portrait}
    pictures = {
        key: checkout.folder.read(path, limits.MAP_FILE)
        for key, path in paths.items()
        if path and path.is_file()
    }
    files = resident_files(file_stem(resident.person.name, taken), resident.fields, pictures)
    return {"residents" / path: data for path, data in files.items()}


def _keep_art(checkout: Checkout, root: Element) -> dict[Path, bytes]:
    """Takes the marker layers and their tilesets out of the map. Returns the images that it still needs."""
    for layer in root.findall("layer"):
        if _MARKERS.search(layer.get("name", "")):
            root.remove(layer)
        elif _OVERHEAD.search(layer.get("name", "")):
            root.remove(layer)
            root.append(make("group", layer, name="canopy"))
    width, height, images = integer(root, "width"), integer(root, "height"), {}
    if not (0 < width <= limits.MAP_SIDE and 0 < height <= limits.MAP_SIDE):
        raise ValueError(f"{checkout.map_file.name} is over the limit of {limits.MAP_SIDE} tiles a side.")
    for tileset in root.findall("tileset"):
        for image in tileset.findall("image"):
            source = image.get("source", "")
            name = source.replace("\\", "/").rpartition("/")[2]
            # GenerativeAgentsCN keeps its images beside the map, whatever path the map gives.
            file = checkout.folder.child(checkout.map_file.parent, name)
            if file is None and _MARKERS.search(source):
                root.remove(tileset)
                break
            file = file or checkout.folder.find(source, checkout.map_file)
            images[Path("tilesets", file.name)] = checkout.folder.read(file, limits.MAP_FILE)
            image.set("source", f"tilesets/{file.name}")
    rows = (",".join(str(int((x, y) in checkout.solid)) for x in range(width)) for y in range(height))
    cells = make("data", encoding="csv")
    cells.text = "\n" + ",\n".join(rows) + "\n"
    root.append(make("layer", cells, name="collision", width=width, height=height, visible=0))
    return images


def _numbered(root: Element) -> bytes:
    """Tiled wants an id on each layer and object."""
    for counter, tags in (("nextlayerid", ("layer", "group", "objectgroup")), ("nextobjectid", ("object",))):
        numbered = [element for element in root.iter() if element.tag in tags]
        for id, element in enumerate(numbered, 1):
            element.set("id", str(id))
        root.set(counter, str(len(numbered) + 1))
    ElementTree.indent(root, " ")
    return bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True))
