"""The way in: a town and a scenario, by path or by name, read and checked."""

import os
from contextlib import suppress
from pathlib import Path

from game.content.charter import read_charter
from game.content.content import Content
from game.content.loading.draft import open_scenario, read_draft
from game.content.reading.folder import Folder, open_folder
from game.content.reading.problems import Faulty, Findings
from game.content.scenario.staging import KEYS, read_start
from game.content.scenario.story import Story
from game.content.shelf import NO_SCENARIO, ScenarioInfo, TownInfo, towns
from game.world.commands import Happening

__all__ = ["ScenarioInfo", "TownInfo", "happenings", "load", "towns", "with_resident"]


def load(town: str | Path | None = None, scenario: str | Path | None = None) -> Content:
    """Raises BadInput, which lists every problem."""
    findings = Findings()
    content = read_draft(town, findings).stage(scenario)
    if findings.problems or content is None:
        raise Faulty(findings.problems)
    return content


def with_resident(file: Path, town: str | Path | None = None) -> tuple[Content, str]:
    """A town with no story in which this file's resident lives, and their name. It may be anywhere."""
    file = Path(os.path.realpath(file))
    if town is None and file.parent.name.lower() == "residents":
        town = file.parent.parent
    findings = Findings()
    draft = read_draft(town, findings, guest=file)
    content = draft.stage(NO_SCENARIO)
    if findings.problems or content is None:
        raise Faulty(findings.problems)
    return content, next(name for name, resident in draft.residents.items() if resident.file == file)


def happenings(scenario: str | Path, content: Content) -> tuple[Happening, ...]:
    """A scenario's events alone, for a town that is already running."""
    findings = Findings()
    folder, known = Folder(Path()), {}
    if content.source:
        with suppress(ValueError, Faulty):  # a save outlives its town's folder
            folder = open_folder(Path(content.source))
            known = read_charter(folder, Findings()).scenarios
    table, _ = open_scenario(scenario, folder, known, findings)
    found: tuple[Happening, ...] = ()
    if table is not None:
        story = Story(content.town, content.cast, content.cast, read_start(table, content.scenario.start))
        found = story.happenings(table.tables("event"))
        table.allow(*KEYS)
        table.finish()
    findings.insist()
    return found
