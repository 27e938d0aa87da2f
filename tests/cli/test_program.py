"""The program as a shell sees it."""

import io
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import app, terminal
from game.store.reading import SaveReader
from game.world.clock import HOUR, iso
from tests.store.games import START, played

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and resource limits")


@pytest.fixture
def start(tmp_path):
    def start(*arguments, python=("-m", "game"), **options):
        return subprocess.Popen(
            [sys.executable, *python, *map(str, arguments)],
            cwd=Path(__file__).parents[2],
            env={**os.environ, "SMALLVILLE_HOME": str(tmp_path)},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            **options,
        )

    return start


def test_help_imports_nothing_heavy(start):
    out, err = start("--help", python=("-X", "importtime", "-m", "game")).communicate()
    imported = {line.split("|")[-1].strip() for line in err.splitlines()}
    assert "export" in out and "typer" in imported
    assert not imported & {"numpy", "pydantic", "pygame", "httpx", "ollama", "onnxruntime"}


@pytest.mark.parametrize("line", ["--help", "run --help"])
def test_help_shows_no_value_beside_a_flag(smallville, line):
    shown = smallville(line).out
    assert "Show this message" in shown and "bool" not in shown


def test_pipes_are_the_same_whatever_the_system_would_use(monkeypatch):
    for name, given in {"stdin": "Zoë 山".encode("utf-8-sig"), "stdout": b"", "stderr": b""}.items():
        newline = None if name == "stdin" else "\r\n"
        monkeypatch.setattr(sys, name, io.TextIOWrapper(io.BytesIO(given), "cp1252", newline=newline))
    terminal.prepare_streams()
    terminal.say_csv([{"who": sys.stdin.read()}])
    assert sys.stdout.buffer.getvalue() == "who\nZoë 山\n".encode()


@pytest.mark.parametrize("arguments", [[], ["--seed", "3"]])
def test_with_no_command_it_plays(monkeypatch, arguments):
    called = []
    monkeypatch.setattr(app, "app", lambda arguments, **_: called.append(arguments))
    assert app.execute(arguments) == 0 and called == [["play", *arguments]]


def test_a_closed_pipe_is_no_failure(start, tmp_path):
    with start("export", played(tmp_path / "save", HOUR), "events") as program:
        program.stdout.close()
        assert (program.stderr.read(), program.wait()) == ("", 0)


@posix_only
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_saves_all_that_was_shown(start, tmp_path, number):
    save = played(tmp_path / "save", 0)
    program = start(
        *("run", "--load", save, "--model", "none", "--hours", 1000, "--trace"),
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # background jobs ignore it
    )
    next(line for line in program.stdout if line.startswith("1"))
    program.send_signal(number)
    out, err = program.communicate()

    assert program.returncode == 130 and "Traceback" not in err
    with SaveReader(save) as reader:
        assert f"saved as of {iso(reader.info.tick)}" in err
        assert reader.archive.checkpoints()[-1].tick == reader.info.tick >= START + 2 * HOUR
        for line in out.splitlines():
            assert '"' not in line or any(event.text in line for event in reader.events() if event.text)
    assert [path.name for path in tmp_path.iterdir()] == ["save"]


@posix_only
def test_a_full_disk_exits_with_4_and_the_save_goes_on(start, smallville, tmp_path):
    import resource

    save = played(tmp_path / "save", 0)
    room = save.stat().st_size + 20_000
    program = start(
        *("run", "--load", save, "--model", "none", "--hours", 100),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    err = program.communicate()[1]
    assert program.returncode == 4 and f"{save} could not be written" in err and "Traceback" not in err
    assert smallville("run --model none --hours 1 --load", save).status == 0


@posix_only
@pytest.mark.parametrize(
    "line", ["report SAVE --force --html", "check assets/starter --force --draw", "fork SAVE --force"]
)
def test_a_file_that_cannot_be_written_whole_is_left_as_it_was(start, tmp_path, line):
    import resource

    save, old = played(tmp_path / "save", 1), tmp_path / "out" / "old"
    old.parent.mkdir()
    old.write_text("old")
    program = start(
        *(save if word == "SAVE" else word for word in line.split()),
        old,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)),
    )
    err = program.communicate()[1]
    assert program.returncode == 4 and f"{old} could not be written" in err and "Traceback" not in err
    assert {path.name: path.read_text() for path in old.parent.iterdir()} == {"old": "old"}


@posix_only
def test_a_town_that_cannot_be_written_whole_leaves_its_folder_empty(start, tmp_path):
    import resource

    program = start(
        "new", tmp_path / "town", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000))
    )
    program.communicate()
    assert program.returncode == 4 and not any((tmp_path / "town").iterdir())
