"""An experiment's file, read into the runs that it asks for."""

import hashlib
import math
import os
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from pathlib import Path
from typing import TypeVar

from game.base import release
from game.base.errors import BadInput
from game.content.content import Content
from game.content.loading.load import load
from game.content.reading import values
from game.content.reading.folder import Folder
from game.content.reading.names import Names
from game.content.reading.problems import Findings
from game.content.reading.table import Table
from game.content.reading.toml import read_toml
from game.content.scenario.staging import mind_setting
from game.lab.typed import MOST_HOURS
from game.language.pack import Language
from game.llm.embedding import best_embedder
from game.mind.tuning import Tuning
from game.world.clock import HOUR, Tick

ABLATIONS = ("observation", "reflection", "planning", "commitments", "norms")
MOST_RUNS = 10_000

T = TypeVar("T")


@dataclass(frozen=True)
class Run:
    scenario: str  # as the file names it
    condition: str  # "baseline", "no reflection", "decay=0.9, no norms"
    seed: int
    content: Content  # with the condition's `[mind]` settings
    norms: bool
    end: Tick

    def file_name(self, model: str, depth: str) -> str:
        """Made of all that fixes the run but its length, so an edited experiment reuses what it can."""
        content = self.content
        thinking = model, depth, best_embedder(content.language.code).name, release.version()
        causes = repr((content.town, content.cast, content.scenario, self.norms, *thinking))
        words = re.findall(r"[^\W_]+", f"{Path(self.scenario).stem} {self.condition}".casefold())
        causes += repr(content.language) if content.language != Language() else ""
        digest = hashlib.sha256(causes.encode(errors="replace")).hexdigest()[:10]
        return f"{'-'.join(words)[:50]}-seed-{self.seed}-{digest}.smallville"


def read_design(path: Path) -> list[Run]:
    """Seed by seed, so that an experiment that is stopped early has covered every condition."""
    findings, path = Findings(), Path(os.path.realpath(path))
    table = read_toml(Folder(path.parent), path, findings)
    findings.insist()
    assert table is not None
    town = table.get("town", values.text, None)
    scenarios = table.need("scenarios", _each(values.text)) or []
    hours = table.need("hours", lambda value: values.number(value, 0.1, MOST_HOURS)) or 0
    seeds = table.get("seeds", _each(lambda value: values.whole(value, 0, 2**32)), [0])
    ablations = table.get("ablations", _ablations, [])
    grid = _grid(table.table("mind"))
    table.finish()
    findings.insist()

    size = len(scenarios) * len(seeds) * (1 + len(ablations)) * math.prod(map(len, grid.values()))
    if size > MOST_RUNS:
        raise BadInput(f"{path} asks for {size:,} runs. Shorten its lists, to make at most {MOST_RUNS:,}.")
    contents = {name: load(town and _beside(path, town), _beside(path, name)) for name in scenarios}
    runs = []
    for seed, name, point, ablation in product(seeds, scenarios, product(*grid.values()), ["", *ablations]):
        content, settings = contents[name], dict(zip(grid, point, strict=True))
        labels = [f"{key}={value}" for key, value in settings.items() if len(grid[key]) > 1]
        labels += [f"no {ablation}"] * bool(ablation)
        settings |= {ablation: False} if ablation in Tuning.model_fields else {}
        scenario = replace(content.scenario, tuning=content.scenario.tuning.model_copy(update=settings))
        condition, end = ", ".join(labels) or "baseline", scenario.start + round(hours * HOUR)
        runs.append(Run(name, condition, seed, replace(content, scenario=scenario), ablation != "norms", end))
    return runs


def _each(read: Callable[[object], T]) -> Callable[[object], list[T]]:
    def read_all(value: object) -> list[T]:
        if value == []:
            raise ValueError("The list is empty. Give it at least one entry.")
        return list(dict.fromkeys(map(read, value if isinstance(value, list) else [value])))

    return read_all


def _ablations(value: object) -> list[str]:
    known = Names("ablation", ABLATIONS)
    typed = (re.sub(r"(?i)^no[ _-]", "", word) for word in values.words(value))
    return list(dict.fromkeys(map(known.find, typed)))


def _grid(table: Table) -> dict[str, list[object]]:
    grid = {key: table.get(key, _each(partial(mind_setting, key)), []) for key in Tuning.model_fields}
    table.finish()
    return {key: options for key, options in grid.items() if options}


def _beside(file: Path, name: str) -> str:
    """A path in the file starts from the file's folder; anything else is a name."""
    path = file.parent / name.replace("\\", "/")
    is_there = os.path.exists(path)  # noqa: PTH110 (the other raises on a name that is too long)
    return str(path) if is_there and (path.is_file() or Folder(path).child(path, "residents")) else name
