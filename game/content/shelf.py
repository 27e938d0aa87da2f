"""The towns that can be played: the shipped ones and the user's own, with their scenarios."""

import os
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from game.base import folders
from game.content.charter import read_charter, top_of
from game.content.reading import values
from game.content.reading.folder import MAP_SUFFIXES, Folder, open_folder
from game.content.reading.names import Names
from game.content.reading.problems import Faulty, Findings, quoted
from game.content.reading.toml import read_toml

DEFAULT_TOWN = "smallville"
NO_SCENARIO = "none"

_NEARBY = 500  # entries of a folder that are looked through for a hint


@dataclass(frozen=True)
class ScenarioInfo:
    name: str  # its file's, or a forged story's path, as `--scenario` takes it
    title: str
    description: str = ""
    is_experiment: bool = False  # it is there to be measured rather than played


@dataclass(frozen=True)
class TownInfo:
    name: str
    path: Path
    scenarios: tuple[ScenarioInfo, ...] = ()
    default: str = ""  # a scenario's name


def user_towns() -> Path:
    return folders.home() / "towns"


def forged_stories(town: Path) -> Path:
    """The folder for those that were forged in this town."""
    top = folders.home() / "scenarios"
    return top if town == folders.MAPS / DEFAULT_TOWN else top / town.stem


def towns() -> list[TownInfo]:
    """The default town first. A faulty town is listed too, so that choosing it says what is wrong."""
    return [_describe(path) for path in _shelved()]


def find_town(town: str | Path | None) -> Path:
    """From a path, or the name of a town or of its folder. A town's file stands for its folder."""
    if town is None:
        return folders.MAPS / DEFAULT_TOWN
    path = Path(os.path.realpath(os.path.expanduser(town)))  # noqa: PTH111 (the other raises on "~nobody")
    shelved = {entry.stem if entry.is_file() else entry.name: entry for entry in reversed(_shelved())}
    name = Names("town", shelved).get(str(town))
    if os.path.isfile(path):  # noqa: PTH113 (the other raises on a name that is too long)
        return top_of(path.parent) if path.suffix.lower() in (*MAP_SUFFIXES, ".toml", ".json") else path
    if os.path.isdir(path) and (is_town(path) or not name):  # noqa: PTH112
        return path if is_town(path) else top_of(path)
    known = shelved if name else {info.name: info.path for info in reversed(towns())} | shelved
    if found := Names("town", known).get(str(town)):
        return known[found].resolve()
    # People forget where they made their town, and how they spelt it.
    nearby = [entry.name for entry in Folder(path.parent).entries(path.parent)[:_NEARBY] if is_town(entry)]
    hint = Names("town", [*nearby, *reversed(shelved)]).hint(path.name)
    raise ValueError(f"There is no folder or town {quoted(town)}. {hint}")


def _shelved() -> list[Path]:
    paths = [path for shelf in (folders.MAPS, user_towns()) for path in Folder(shelf).entries(shelf)]
    found = [path for path in paths if path.suffix.lower() == ".zip" or is_town(path)]
    return sorted(found, key=lambda path: path != folders.MAPS / DEFAULT_TOWN)


def is_town(path: Path) -> bool:
    return Folder(path).child(path, "residents") is not None


def _describe(path: Path) -> TownInfo:
    with suppress(ValueError, Faulty):
        folder = open_folder(path.resolve())
        charter = read_charter(folder, Findings())
        scenarios = [_describe_scenario(folder, file) for file in charter.scenarios.values()]
        scenarios.sort(key=lambda scenario: scenario.name != charter.default)
        forged = Folder(forged_stories(path))
        for file in (each for each in forged.entries(forged_stories(path)) if each.suffix == ".toml"):
            scenarios.append(replace(_describe_scenario(forged, file), name=str(file)))
        return TownInfo(charter.name, path, tuple(scenarios), charter.default)
    return TownInfo(values.optional_text(path.stem), path)


def _describe_scenario(folder: Folder, file: Path) -> ScenarioInfo:
    title = values.optional_text(file.stem)
    if (table := read_toml(folder, file, Findings())) is None:
        return ScenarioInfo(file.stem, title)
    return ScenarioInfo(
        file.stem,
        table.get("name", values.label, title),
        table.get("description", values.optional_text, ""),
        table.get("experiment", values.flag, False),
    )
