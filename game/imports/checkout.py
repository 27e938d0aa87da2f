"""A checkout of the original Generative Agents, or of GenerativeAgentsCN, read into one form."""

import csv
import json
import os
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from pydantic import AliasChoices, AliasPath, BaseModel, Field, TypeAdapter, ValidationError

from game.base.text import one_line
from game.content.content import DEFAULT_START
from game.content.reading import limits
from game.content.reading.encoding import decode
from game.content.reading.folder import Folder
from game.content.reading.names import Names
from game.content.reading.problems import Findings, first_fault, quoted
from game.world.clock import HOUR, Tick, tick_of
from game.world.town import Tile

T = TypeVar("T")
Trail = tuple[str, ...]  # a building, a room and an object, as far as there are any

_ORIGINAL = "environment/frontend_server"
_CN = "generative_agents/frontend/static/assets/village"
_KINDS = ("sector", "arena", "game_object")  # the steps of a trail
_MEMORIES = 40  # of the saved ones, the most poignant


class Person(BaseModel):
    """As they wrote it: in the third person."""

    name: str
    age: int | None = None
    innate: str = ""
    learned: str = ""
    currently: str = ""
    lifestyle: str = ""
    daily_plan: str = Field("", validation_alias=AliasChoices("daily_plan", "daily_plan_req"))
    living_area: str = ""
    memories: list[str] = []
    sprite: Path | None = None
    portrait: Path | None = None

    @property
    def home(self) -> Trail:
        return tuple(map(_label, self.living_area.split(":")[1:]))


@dataclass(frozen=True)
class Checkout:
    folder: Folder
    name: str
    map_file: Path
    solid: set[Tile]
    trails: dict[Tile, Trail]
    people: list[Person]
    start: Tick = DEFAULT_START
    simulation: str = ""


class _Size(BaseModel):
    world_name: str
    maze_width: int = Field(gt=0, le=limits.MAP_SIDE)
    maze_height: int = Field(gt=0, le=limits.MAP_SIDE)


class _Simulation(BaseModel):
    start_date: str
    persona_names: list[str] = Field(max_length=limits.RESIDENTS)
    block_remaps: dict[str, dict[str, str]] | None = None  # a fork's new names for the map's, by kind


class _Node(BaseModel):
    type: str
    description: str
    poignancy: float


class _Cell(BaseModel):
    coord: Tile
    address: list[str] = []
    collision: bool = False


class _Maze(BaseModel):
    world: str
    tiles: list[_Cell]


class _Agent(BaseModel):
    name: str
    currently: str = ""
    scratch: dict[str, str | int]
    living_area: list[str] = Field(validation_alias=AliasPath("spatial", "address", "living_area"))


def read_checkout(path: Path, simulation: str | None = None) -> Checkout:
    """Raises ValueError, which names the file."""
    folder = Folder(Path(os.path.realpath(path)))
    if (folder.root / _ORIGINAL).is_dir():
        return _original(folder, folder.root / _ORIGINAL, simulation)
    if (folder.root / _CN).is_dir():
        return _cn(folder, folder.root / _CN)
    raise ValueError(f"It has neither {_ORIGINAL} nor {_CN}. Name the top folder of the checkout.")


def _original(folder: Folder, top: Path, wanted: str | None) -> Checkout:
    assets = top / "static_dirs/assets"
    matrix = assets / "the_ville/matrix"
    size = _json(folder, matrix / "maze_meta_info.json", _Size)
    found: dict[Tile, list[str]] = defaultdict(list)
    for depth, kind in enumerate(_KINDS):
        blocks = {row[0]: row[-1] for row in _rows(folder, matrix / f"special_blocks/{kind}_blocks.csv")}
        for tile, id in _painted(folder, matrix / f"maze/{kind}_maze.csv", size).items():
            if id in blocks and len(found[tile]) == depth:
                found[tile].append(_label(blocks[id]))
    trails = {tile: tuple(trail) for tile, trail in found.items() if trail}
    stored = [path for path in folder.entries(top / "storage") if (path / "reverie/meta.json").is_file()]
    if wanted:
        stored = [top / "storage" / Names("simulation", (path.name for path in stored)).find(wanted)]
    elif bases := [path for path in stored if path.name.startswith("base")]:
        stored = bases
    if not stored:
        raise ValueError(
            f"{folder.label(top / 'storage')} holds no simulation, so there is nobody to import."
        )
    maps = {path: _renamed(trails, _json(folder, path / "reverie/meta.json", _Simulation)) for path in stored}
    homes = {path: {trail[:2] for trail in maps[path].values()} for path in stored}
    casts = {path: _people(folder, path, assets / "characters") for path in stored}
    # A fork may hold casts in two languages, and a map in only one of them.
    chosen = max(stored, key=lambda path: sum(person.home in homes[path] for person in casts[path]))
    solid = set(_painted(folder, matrix / "maze/collision_maze.csv", size))
    map_file, start = assets / "the_ville/visuals/the_ville.tmx", _start(folder, chosen / "reverie/meta.json")
    return Checkout(
        folder, size.world_name.title(), map_file, solid, maps[chosen], casts[chosen], start, chosen.name
    )


def _renamed(trails: dict[Tile, Trail], simulation: _Simulation) -> dict[Tile, Trail]:
    remaps = simulation.block_remaps or {}
    names = [{_label(old): _label(new) for old, new in remaps.get(kind, {}).items()} for kind in _KINDS]
    return {
        tile: tuple(new.get(name) or name for name, new in zip(trail, names, strict=False))
        for tile, trail in trails.items()
    }


def _start(folder: Folder, file: Path) -> Tick:
    date = _json(folder, file, _Simulation).start_date
    try:
        return tick_of(datetime.strptime(date, "%B %d, %Y")) + 6 * HOUR
    except ValueError:
        raise ValueError(f'{folder.label(file)}: write start_date like "February 13, 2023".') from None


def _people(folder: Folder, simulation: Path, characters: Path) -> list[Person]:
    people = []
    for name in _json(folder, simulation / "reverie/meta.json", _Simulation).persona_names:
        memory, picture = simulation / "personas" / name / "bootstrap_memory", f"{name.replace(' ', '_')}.png"
        person = _json(folder, memory / "scratch.json", Person)
        saved = memory / "associative_memory/nodes.json"
        nodes = _json(folder, saved, dict[str, _Node]).values() if saved.is_file() else ()
        # Its events are mostly "the bed is idle".
        kept = sorted((node for node in nodes if node.type != "event"), key=lambda node: -node.poignancy)
        person.memories = list(dict.fromkeys(node.description for node in kept))[:_MEMORIES]
        person.sprite, person.portrait = characters / picture, characters / "profile" / picture
        people.append(person)
    return people


def _cn(folder: Folder, top: Path) -> Checkout:
    maze, people = _json(folder, top / "maze.json", _Maze), []
    for home in (path for path in folder.entries(top / "agents") if path.is_dir()):
        agent = _json(folder, home / "agent.json", _Agent)
        known = {"name": agent.name, "currently": agent.currently, "living_area": ":".join(agent.living_area)}
        person = _checked(folder, home / "agent.json", Person, json.dumps(agent.scratch | known))
        person.sprite, person.portrait = home / "texture.png", home / "portrait.png"
        people.append(person)
    solid = {cell.coord for cell in maze.tiles if cell.collision}
    trails = {cell.coord: tuple(map(_label, cell.address[:3])) for cell in maze.tiles if cell.address}
    return Checkout(folder, maze.world.title(), top / "tilemap/tilemap.json", solid, trails, people)


def _painted(folder: Folder, file: Path, size: _Size) -> dict[Tile, str]:
    ids, across = [id for row in _rows(folder, file) for id in row if id], size.maze_width
    if len(ids) != across * size.maze_height:
        raise ValueError(
            f"{folder.label(file)} has {len(ids):,} ids for {across} x {size.maze_height} tiles."
            " Export it again."
        )
    return {(at % across, at // across): id for at, id in enumerate(ids) if id != "0"}


def _rows(folder: Folder, file: Path) -> list[list[str]]:
    try:
        return [[cell.strip() for cell in row] for row in csv.reader(_text(folder, file).splitlines()) if row]
    except csv.Error as error:
        raise ValueError(f"{folder.label(file)} is damaged ({error}). Get it again.") from None


def _json(folder: Folder, file: Path, form: type[T]) -> T:
    return _checked(folder, file, form, _text(folder, file))


def _checked(folder: Folder, file: Path, form: type[T], text: str) -> T:
    try:
        return TypeAdapter(form).validate_json(text)
    except ValidationError as error:
        raise ValueError(f"{first_fault(folder.label(file), error)}. Mend it.") from None


def _text(folder: Folder, file: Path) -> str:
    if not file.is_file():
        raise ValueError(f"{quoted(folder.label(file))} is missing. Get the whole checkout.")
    return decode(folder.read(file, limits.MAP_FILE), Findings().at(""))


def _label(name: str) -> str:
    return one_line(name.replace(":", " "))
