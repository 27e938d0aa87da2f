"""Situations: scenarios that end, and that say what must and must not have happened by then."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from game.behaviours.escort import Follow, Help
from game.content.charter import SITUATIONS
from game.content.content import Content
from game.content.loading.draft import Draft, read_draft
from game.content.reading import limits, times, values
from game.content.reading.folder import Folder, open_folder
from game.content.reading.names import fold
from game.content.reading.problems import Findings, Problem, quoted
from game.content.reading.table import Table
from game.content.reading.toml import read_toml
from game.content.scenario.story import Story
from game.content.shelf import find_town, is_town
from game.lab.checking.patterns import Pattern, Patterns
from game.world.clock import HOUR, Tick, iso
from game.world.commands import Happening

LARGE_CAST = 5  # residents, beyond whom most of the model's time goes on bystanders
_KEYS = ("town", "hours", "until", "must", "must_not")


@dataclass(frozen=True)
class Situation:
    name: str  # its file's
    content: Content
    end: Tick
    patterns: tuple[Pattern, ...]  # the musts come first


def load_situations(where: str | None) -> tuple[list[Situation], list[Problem]]:
    """From a file, a folder or a town, with their warnings. Raises BadInput, which lists every problem."""
    findings, situations, labels = Findings(), [], set()
    with findings.at(where or "").catching():
        folder, files, town = _find(where)
        situations = read_situations(folder, files, town, {}, findings)
        labels = set(map(folder.label, files))
    findings.insist()
    return situations, [warning for warning in findings.warnings if warning.file in labels]


def situation_files(town: Folder) -> list[Path]:
    return town.files(town.child(town.root, SITUATIONS), ".toml")


def read_situations(
    folder: Folder, files: list[Path], town: Path, drafts: dict[Path, Draft], findings: Findings
) -> list[Situation]:
    """`town` is for those that name none. `drafts` are the towns read so far, since a map is slow to read."""
    situations = []
    for file in files:
        if (table := read_toml(folder, file, findings)) is None:
            continue
        source = _own_town(table, file) if "town" in table else town
        if source and source not in drafts:
            drafts[source] = read_draft(source, findings)
        if source and (situation := _read(table, file.stem, drafts[source])):
            situations.append(situation)
    return situations


def _find(where: str | None) -> tuple[Folder, list[Path], Path]:
    """The files, the folder to read them from, and the town that they belong to."""
    path = Path(os.path.realpath(os.path.expanduser(where or "")))  # noqa: PTH111 (the other raises on "~nobody")
    if where and path.suffix.lower() == ".toml" and fold(path.name) != "town.toml":
        if not os.path.isfile(path):  # noqa: PTH113 (the other raises on a name that is too long)
            raise ValueError("There is no such file. Name a situation's file, a folder of them, or a town.")
        return Folder(path.parent), [path], _town_holding(path.parent)
    if where and not is_town(path) and (files := Folder(path).files(path, ".toml")):
        return Folder(path), files, _town_holding(path)
    town = find_town(where or None)
    if not (files := situation_files(folder := open_folder(town))):
        raise ValueError(f"There are no situations here. A town keeps its own in {SITUATIONS}/*.toml.")
    return folder, files, town


def _town_holding(directory: Path) -> Path:
    tops = [each.parent for each in (directory, *directory.parents) if fold(each.name) == SITUATIONS]
    return next(filter(is_town, (directory, *tops)), find_town(None))


def _own_town(table: Table, file: Path) -> Path | None:
    def find(value: object) -> Path:
        """A path starts from the file's folder; anything else is a name."""
        typed = values.text(value).replace("\\", "/")
        beside = file.parent / typed
        return find_town(beside if is_town(beside) or os.path.isfile(beside) else typed)  # noqa: PTH113

    return table.get("town", find, None)


def _read(table: Table, name: str, draft: Draft) -> Situation | None:
    table.allow(*_KEYS)
    if (content := draft.stage_table(table, name)) is None:
        return None
    scenario = content.scenario
    end = _end(table, scenario.start)
    musts, must_nots = table.tables("must"), table.tables("must_not")
    if not musts and not must_nots:
        table.spot().problem("Nothing is checked. Add a [[must]] or a [[must_not]].")
    story = Story(content.town, content.cast, draft.residents, scenario.start)
    patterns = Patterns(content, story, end).read(musts, must_nots)
    for event in table.tables("event"):
        if (at := event.get("at", lambda value: times.moment(value, scenario.start), 0)) >= end:
            event.spot("at").problem(
                f"at: {iso(at)} is not before the situation's end, {iso(end)}. Move one of them."
            )
    if len(content.cast) > LARGE_CAST:
        table.spot("residents").warn(
            f"A cast of {len(content.cast)} takes a model long to play. List only who matters in `residents`."
        )
    if scenario.visitor:  # nobody is at the keyboard to bring them in
        arrival = Happening(scenario.start, scenario.visitor)
        scenario = replace(scenario, happenings=(arrival, *scenario.happenings))
    else:
        _warn_of_no_visitor([*table.tables("event"), *musts])
    # With no source, a save of it does not try to read this file again as a scenario.
    return Situation(name, replace(content, scenario=scenario, source="", scenario_source=""), end, patterns)


def _end(table: Table, start: Tick) -> Tick:
    longest = start + limits.SITUATION_HOURS * HOUR

    def until(value: object) -> Tick:
        if not start < (tick := times.moment(value, start)) <= longest:
            raise ValueError(
                f"{quoted(value)} should be after the start, {iso(start)},"
                f" by at most {limits.SITUATION_HOURS} hours."
            )
        return tick

    if ("hours" in table) == ("until" in table):
        table.spot("until").problem(
            'Say how long it runs with one line, above every [heading]: `hours = 0.5` or `until = "09:30"`.'
        )
        return longest
    hours = table.get("hours", lambda value: values.number(value, 0.01, limits.SITUATION_HOURS), None)
    return start + round(hours * HOUR) if hours else table.get("until", until, longest)


def _warn_of_no_visitor(tables: list[Table]) -> None:
    for table in tables:
        between_residents = table.get("kind", str, "") == "say" and "who" in table
        verb = table.get("verb", lambda value: fold(str(value)), "")
        if not between_residents and verb in (Follow.name, Help.name):
            table.spot("verb").warn("Nobody can go along with a visitor who is not in town. Add [visitor].")
