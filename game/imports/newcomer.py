"""A resident's file, written from its fields, and that resident moved into a town."""

import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Container, Mapping
from itertools import count
from pathlib import Path
from typing import Any

import tomli_w

from game.base.errors import BadInput
from game.content.cast.living import check_living
from game.content.cast.residents import read_resident
from game.content.content import Content
from game.content.reading.problems import Findings
from game.language.uses import needs_met
from game.store.files import write_file
from game.world.town import Address, lineage, parent


def file_stem(name: str, taken: Container[str]) -> str:
    stem = "-".join(re.findall(r"[^\W_]+", _nameable(name).casefold()))[:40] or "resident"
    # One word alone could name a Windows device, such as "con".
    stems = (
        f"{stem}-{number}" if number > 1 or (stem.isascii() and "-" not in stem) else stem
        for number in count(1)
    )
    return next(each for each in stems if each not in taken)


def free_stem(name: str, folder: Path) -> str:
    return file_stem(name, {path.stem.casefold() for path in folder.glob("*")})


def _nameable(name: str) -> str:
    """In the letters that this system allows in a file's name, which may be ASCII alone."""
    encoding = sys.getfilesystemencoding()
    allowed = unicodedata.normalize("NFKD", name).encode(encoding, "ignore").decode(encoding)
    return unicodedata.normalize("NFC", allowed)


def resident_files(stem: str, fields: Mapping[str, Any], pictures: Mapping[str, bytes]) -> dict[Path, bytes]:
    """`pictures` are PNGs, by their key in the file."""
    paths = {key: f"pictures/{stem}-{key}.png" for key in pictures}
    files = {Path(paths[key]): data for key, data in pictures.items()}
    return files | {Path(f"{stem}.toml"): tomli_w.dumps({**fields, **paths}).encode()}


def homes(content: Content) -> list[Address]:
    """The rooms that have a bed and space for one more, the emptiest first."""
    town, cast = content.town, content.cast.values()
    dwellers = Counter(place for persona in cast for place in lineage(persona.home))
    beds = Counter(parent(address) for address, thing in town.things.items() if "sleep" in needs_met(thing))

    def has_space(room: Address) -> bool:
        rules = {place: town.places[place].rules for place in lineage(room)}
        return all(
            not each.open and dwellers[place] < (each.capacity or len(cast) + 1)
            for place, each in rules.items()
        )

    return sorted(filter(has_space, filter(None, beds)), key=lambda room: (dwellers[room] - beds[room], room))


def move_in(
    content: Content, folder: Path, fields: Mapping[str, Any], pictures: Mapping[str, bytes]
) -> tuple[Content, Path]:
    """Writes their file into `folder`, and gives the town with them in it. A refusal leaves no file."""
    if not (home := fields.get("home") or next(iter(homes(content)), "")):
        raise BadInput(
            f"{content.town.name} has no room with a bed and space for one more. Add one in Tiled."
        )
    stem = free_stem(fields["name"], folder)
    files = {
        folder / path: data for path, data in resident_files(stem, {**fields, "home": home}, pictures).items()
    }
    try:
        for path, data in files.items():
            write_file(path, data)
        return _with(content, folder / f"{stem}.toml"), folder / f"{stem}.toml"
    except BaseException:
        for path in files:
            path.unlink(missing_ok=True)
        raise


def _with(content: Content, file: Path) -> Content:
    findings = Findings()
    resident = read_resident(file, content.town, content.cast, findings)
    findings.insist()
    assert resident
    check_living(content.town, [resident], dict.fromkeys(content.town.places, resident.table.spot("home")))
    findings.insist()
    return content.with_newcomer(resident.persona, resident.likeness)
