"""All that `check` has to say of a town."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from game.content.language import warn_of_other_tongues
from game.content.loading.draft import read_draft
from game.content.map.art import Art
from game.content.reading.problems import Faulty, Findings
from game.content.shelf import NO_SCENARIO
from game.lab.checking.situation import read_situations, situation_files
from game.world.town import Town


@dataclass
class Review:
    findings: Findings = field(default_factory=Findings)
    town: Town | None = None  # None if nothing could be made of the map
    art: Art | None = None
    residents: list[str] = field(default_factory=list)
    scenarios: list[str] = field(default_factory=list)
    situations: list[str] = field(default_factory=list)


def review(town: str | Path | None, scenario: str | Path | None = None) -> Review:
    """With a scenario, the town as that has it. Without, as its map has it, and all its stories."""
    result = Review()
    with suppress(Faulty):  # its problems are in the findings
        draft = read_draft(town, result.findings)
        result.town, result.art = draft.layout.town if draft.layout else None, draft.art
        result.residents = list(draft.residents)
        warn_of_other_tongues(draft.language, draft.residents)
        if content := draft.stage(scenario or NO_SCENARIO):
            result.town, result.residents = content.town, list(content.cast)
        result.scenarios = [str(scenario)] if scenario else list(draft.charter.scenarios)
        for name in () if scenario else result.scenarios:
            draft.stage(name)
        files = [] if scenario else situation_files(draft.folder)
        result.situations = [file.stem for file in files]
        read_situations(draft.folder, files, draft.source, {draft.source: draft}, result.findings)
    return result
