"""What a town's `town.toml` says, and the files that its folder holds."""

from dataclasses import dataclass
from pathlib import Path

from game.content.knowledge import FOLDER as KNOWLEDGE
from game.content.language import FOLDER as LANGUAGE
from game.content.language import language_code
from game.content.reading import values
from game.content.reading.folder import MAP_SUFFIXES, Folder
from game.content.reading.names import Names, fold
from game.content.reading.problems import Faulty, Findings, quoted
from game.content.reading.table import Table
from game.content.reading.toml import read_toml
from game.language.pack import ENGLISH

# Raised only when a key changes its meaning. A town that gives no `format` has format 1 for ever.
FORMAT = 1

SITUATIONS = "situations"
_TEXT_FOLDERS = ("residents", "scenarios", SITUATIONS, LANGUAGE, KNOWLEDGE)


@dataclass(frozen=True)
class Charter:
    name: str
    maps: list[Path]
    scenarios: dict[str, Path]
    default: str = ""  # a scenario's name
    language: str = ENGLISH


def read_charter(folder: Folder, findings: Findings) -> Charter:
    """Raises Faulty for a town of a newer format."""
    name = values.optional_text(folder.root.name.removesuffix(".zip")[:80]) or "Town"
    maps = folder.files(folder.root, *MAP_SUFFIXES) or folder.files(folder.root, ".json")
    scenarios = {path.stem: path for path in folder.files(folder.child(folder.root, "scenarios"), ".toml")}
    file = folder.child(folder.root, "town.toml")
    if not file or (table := read_toml(folder, file, findings)) is None:
        return Charter(name, maps, scenarios)
    _refuse_newer(table, findings)

    def scenario(value: object) -> str:
        return Names("scenario", scenarios).find(
            Path(values.text(value).replace("\\", "/")).name.removesuffix(".toml")
        )

    charter = Charter(
        name=table.get("name", values.label, name),
        maps=table.get("map", lambda value: [folder.find(values.text(value), file)], maps),
        scenarios=scenarios,
        default=table.get("default_scenario" if "default_scenario" in table else "scenario", scenario, ""),
        language=table.get("language", lambda value: language_code(value, folder), ENGLISH),
    )
    table.finish()
    return charter


def the_map(charter: Charter) -> Path:
    if not charter.maps:
        raise ValueError(
            "The folder has no Tiled map (.tmx or .tmj). `smallville new DIR` makes a town to start from."
        )
    if len(charter.maps) > 1:
        first, second = (quoted(path.name) for path in charter.maps[:2])
        raise ValueError(
            f"The folder has the maps {first} and {second}. Keep one, or put `map = {first}` in town.toml."
        )
    return charter.maps[0]


def top_of(path: Path) -> Path:
    """The town's folder, given that or one of those that hold its text files."""
    return path.parent if fold(path.name) in _TEXT_FOLDERS else path


def warn_of_strays(folder: Folder, findings: Findings) -> None:
    """Files that were surely meant to be read, and are not."""
    for path in folder.entries(folder.root):
        spot, name = findings.at(folder.label(path)), fold(path.name)
        if name in _TEXT_FOLDERS:
            cure = "Its name must end in .toml."
            if name == KNOWLEDGE:
                cure += " Bring in a lorebook with `smallville import-card`."
            for file in folder.entries(path):
                if file.suffix.lower() != ".toml" and _looks_like_text(folder, file):
                    findings.at(folder.label(file)).warn(f"This is not read. {cure}")
        elif name.endswith(".toml") and name != "town.toml":
            spot.warn("This is not read here. A resident belongs in residents/, a scenario in scenarios/.")
        elif not path.suffix and (meant := Names("folder", _TEXT_FOLDERS).nearest(name)):
            spot.warn(f"This is not read. Did you mean {quoted(meant)}?")


def _looks_like_text(folder: Folder, file: Path) -> bool:
    return file.suffix.lower() in ("", ".txt", ".rtf", ".tml", ".yaml", ".json") and not folder.entries(file)


def _refuse_newer(table: Table, findings: Findings) -> None:
    if (needed := table.get("format", lambda value: values.whole(value, 1, 9999), 1)) > FORMAT:
        table.spot("format").problem(
            f"This town is for a newer Smallville: it has format {needed}, and this one reads up to {FORMAT}."
            " Upgrade to play it."
        )
        raise Faulty(findings.problems)  # all else that we found would be our own misreading
