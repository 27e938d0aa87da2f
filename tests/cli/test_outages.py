"""Whole runs against a server that misbehaves."""

from pathlib import Path

import pytest

from tests.llm.faulty_server import FaultyServer

NEW = "--scenario small-party --depth light --save"


@pytest.fixture
def server():
    with FaultyServer() as server:
        yield server


@pytest.fixture
def run(smallville, server, monkeypatch):
    monkeypatch.setenv("SMALLVILLE_TIMEOUT", "0.8")
    common = f"run --host {server.url} --model {server.model} --json --until 2023-02-13T08:00"
    return lambda options: smallville(f"{common} {options}")


def events(smallville, save):
    return smallville(f"export {save} events").rows


@pytest.mark.parametrize("fault", ["404", "drop", "hang"])
def test_an_outage_saves_and_exits_with_3_and_the_run_goes_on_unchanged(smallville, server, run, fault):
    assert run(f"{NEW} unbroken").status == 0
    server.next_faults, server.fault = [None] * (len(server.requests) // 2), fault
    stopped = run(f"{NEW} broken")
    assert stopped.status == 3 and 'run --load "broken" --until 2023-02-13T08:00:00' in stopped.err
    assert not stopped.json["ok"] and stopped.json["sources"]["model"] > 0

    server.fault = None
    assert run("--load broken").json["ok"]
    assert events(smallville, "broken") == events(smallville, "unbroken")


def test_a_short_outage_is_sat_out(smallville, server, run, monkeypatch):
    monkeypatch.delenv("SMALLVILLE_TIMEOUT")
    run(f"{NEW} unbroken")
    server.next_faults = [None] * 9 + ["500", "drop"]
    assert run(f"{NEW} shaken").status == 0
    assert events(smallville, "shaken") == events(smallville, "unbroken")


def test_with_no_server_a_new_game_is_saved_and_an_old_one_is_spared(smallville, server, run):
    smallville(f"run --model none --hours 1 {NEW} old")
    before = Path("old").read_bytes()
    server.stop()
    assert [run(options).status for options in (f"{NEW} new", f"{NEW} old --force", "--load old")] == [3] * 3
    assert Path("old").read_bytes() == before
    server.start()
    assert run("--load new").json["sources"]["model"] > 0


def test_mostly_unusable_answers_stop_the_run_and_a_sound_model_goes_on(smallville, server, run):
    server.fault = "empty"
    stopped = run(f"{NEW} save")
    assert stopped.status == 3 and stopped.json["time"] < "2023-02-13T08:00"
    server.fault = None
    assert run("--load save").status == 0


def test_recorded_answers_need_no_server(smallville, server, run):
    server.next_faults = [None] * 5 + ["empty", "off format", None, "cut"]
    run(f"{NEW} first")
    server.stop()
    again = "run --answers first --scenario small-party --until 2023-02-13T08:00 --save"
    assert smallville(again, "second").status == 0
    assert events(smallville, "second") == events(smallville, "first")
    beyond = smallville("run --answers first --load second --hours 6")
    assert beyond.status == 3 and "first has no answer" in beyond.err
