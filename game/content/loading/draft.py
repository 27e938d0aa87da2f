"""A town as far as it can be read, faults and all. `load` insists on no faults; `check` shows them."""

import os
from dataclasses import dataclass, field, replace
from pathlib import Path

from game.content.cast.households import acquainted
from game.content.cast.living import check_living
from game.content.cast.residents import Resident, read_residents
from game.content.charter import Charter, read_charter, the_map, warn_of_strays
from game.content.content import Content, Scenario
from game.content.knowledge import Knowledge, read_knowledge
from game.content.language import read_language
from game.content.map.art import Art
from game.content.map.layout import Layout, lay_out
from game.content.map.marks import read_marks
from game.content.map.scenery import read_art
from game.content.map.survey import survey
from game.content.map.tiled.adapter import read_map
from game.content.reading import values
from game.content.reading.folder import Folder, open_folder
from game.content.reading.images import Images
from game.content.reading.names import Names, Unchecked
from game.content.reading.problems import Findings
from game.content.reading.table import Table
from game.content.reading.toml import read_toml
from game.content.scenario.staging import Staging, read_scenario
from game.content.shelf import NO_SCENARIO, find_town
from game.language.pack import Language


@dataclass
class Draft:
    findings: Findings
    source: Path
    folder: Folder
    charter: Charter
    language: Language
    layout: Layout | None = None  # None if nothing could be made of the map
    art: Art | None = None
    residents: dict[str, Resident] = field(default_factory=dict)
    knowledge: tuple[Knowledge, ...] = ()

    def stage(self, scenario: str | Path | None) -> Content | None:
        """With None, the town's default scenario."""
        scenario = (self.charter.default or NO_SCENARIO) if scenario is None else scenario
        table, source = open_scenario(scenario, self.folder, self.charter.scenarios, self.findings)
        return self.stage_table(table, source)

    def stage_table(self, table: Table | None, source: str) -> Content | None:
        """A scenario that has been opened already; with None, the town with no story."""
        if self.layout is None:
            return None
        if table is None:
            staging = Staging(Scenario(), self.layout.town, list(self.residents), {})
        else:
            title = values.optional_text(Path(source).stem)
            staging = read_scenario(table, title, self.layout.town, self.residents)
        cast = {name: self.residents[name] for name in staging.cast}
        check_living(staging.town, cast.values(), self.layout.spots | staging.spots)
        personas = acquainted({name: resident.persona for name, resident in cast.items()}, self.language)
        return Content(
            town=staging.town,
            cast={name: staging.dressed(persona) for name, persona in personas.items()},
            scenario=staging.scenario,
            art=self.art and replace(self.art, likenesses={name: r.likeness for name, r in cast.items()}),
            source=str(self.source),
            scenario_source=source,
            language=self.language,
            knowledge=self.knowledge,
        )


def read_draft(town: str | Path | None, findings: Findings, guest: Path | None = None) -> Draft:
    """Raises Faulty if there is no such town. `guest` is a resident's file from anywhere, to move in."""
    with findings.at(str(town)).catching():
        source = find_town(town)
        folder = open_folder(source)
    findings.insist()
    charter = read_charter(folder, findings)
    draft = Draft(findings, source, folder, charter, read_language(folder, charter.language, findings))
    warn_of_strays(folder, findings)
    images = Images(folder)
    maps = draft.charter.maps
    whole = findings.at(folder.label(maps[0]) if len(maps) == 1 else str(source))
    with whole.catching():
        tiled = read_map(folder, the_map(draft.charter), images, findings)
        marks = read_marks(tiled, whole)
        draft.layout = lay_out(draft.charter.name, tiled, marks)
        survey(draft.layout, whole)
        draft.art = read_art(tiled, marks, images)
    places = Names("place", draft.layout.town.places) if draft.layout else Unchecked()
    draft.residents = read_residents(folder, places, images, findings, guest)
    cast = [resident.persona for resident in draft.residents.values()]
    draft.knowledge = read_knowledge(folder, places, cast, findings)
    return draft


def open_scenario(
    scenario: str | Path, folder: Folder, known: dict[str, Path], findings: Findings
) -> tuple[Table | None, str]:
    """Its table, and what to ask for to open it again: a name in the town, or a file's path."""
    names = Names("scenario", known)
    name = names.get(str(scenario))
    path = Path(os.path.realpath(os.path.expanduser(scenario)))  # noqa: PTH111 (the other raises on "~nobody")
    if not name and str(scenario) == NO_SCENARIO:
        return None, NO_SCENARIO
    if not name and os.path.isfile(path):  # noqa: PTH113 (the other raises on a name that is too long)
        return read_toml(Folder(path.parent), path, findings), str(path)
    with findings.at(str(scenario)).catching():
        name = name or names.find(
            Path(scenario).name.removesuffix(".toml") if len(Path(scenario).parts) == 1 else str(scenario)
        )
        return read_toml(folder, known[name], findings), name
    return None, NO_SCENARIO
