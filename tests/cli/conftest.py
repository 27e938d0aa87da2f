import json
from dataclasses import dataclass
from functools import cache

import pytest

from game.cli.app import execute
from game.store import opening

_load_once = cache(opening.load)  # reading the map would take most of each test's time


@dataclass
class Ending:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def rows(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def smallville(tmp_path, monkeypatch, capsys):
    """Runs a command line, in an empty folder and with an empty home."""
    monkeypatch.setenv("SMALLVILLE_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(opening, "load", _load_once)

    def run(line, *more):
        status = execute([*line.split(), *map(str, more)])
        return Ending(status, *capsys.readouterr())

    return run
