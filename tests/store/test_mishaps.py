"""Ctrl-C, bugs, slow disks and full ones."""

import shutil
import signal
import sqlite3
import threading
import time
from contextlib import closing
from pathlib import Path

import pytest

from game.base.errors import StorageError
from game.sim.simulation import Simulation
from game.store import access
from game.store.archive import Archive
from game.store.reading import SaveReader
from game.world.clock import HOUR, MINUTE
from tests.store.games import START, Scripted, load, new, played, story

END = START + 2 * HOUR


def resumes_as_unbroken(save, backend=None):
    with load(save, backend) as play:
        assert play.notices == []
        play.runner.run_until(END)
    return story(save) == story(played(save.with_name("unbroken"), END - START, backend))


def after_step(patch, tick, mishap):
    step = Simulation.step

    def stepping(sim):
        step(sim)
        if sim.tick == tick:
            mishap(sim)

    patch.setattr(Simulation, "step", stepping)


def test_ctrl_c_in_the_middle_of_a_tick_loses_nothing(tmp_path, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        after_step(patch, START + 200, lambda _: signal.raise_signal(signal.SIGINT))
        played(tmp_path / "save", 2 * HOUR)
    assert START + 200 <= story(tmp_path / "save")[0] < START + 200 + MINUTE
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
    assert resumes_as_unbroken(tmp_path / "save")


def test_ctrl_c_does_not_wait_for_a_model_that_never_answers(tmp_path):
    released = threading.Event()

    class Hanging(Scripted):
        parallel, asked = 1, 0

        def ask(self, question, on_text=None):
            self.asked += 1
            if self.asked == 8:
                time.sleep(0.05)
                signal.raise_signal(signal.SIGINT)
                released.wait(20)
            return super().ask(question)

    with pytest.raises(KeyboardInterrupt):
        played(tmp_path / "save", 2 * HOUR, Hanging())
    released.set()
    assert resumes_as_unbroken(tmp_path / "save", Scripted())


def test_a_bug_never_saves_half_a_tick(tmp_path, monkeypatch):
    def bug(sim):
        sim.world.bodies.clear()
        raise ZeroDivisionError

    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        after_step(patch, START + 200, bug)
        played(tmp_path / "save", 2 * HOUR)
    assert story(tmp_path / "save")[0] >= START + 200 - MINUTE
    assert resumes_as_unbroken(tmp_path / "save")


def test_a_slow_disk_holds_a_headless_run_within_ten_minutes_of_its_save(tmp_path, monkeypatch):
    write, behind = Archive.write, []
    with new(tmp_path / "save") as play:

        def slow(archive, *arguments):
            time.sleep(0.03)
            behind.append(play.runner.sim.tick - archive.info().tick)
            write(archive, *arguments)

        monkeypatch.setattr(Archive, "write", slow)
        play.runner.run_until(START + HOUR)
    assert len(behind) >= 6 and max(behind) <= 10 * MINUTE


def test_a_full_disk_stops_the_run_and_the_game_can_be_rescued(tmp_path, monkeypatch):
    connect = access.connect

    def cramped(path):
        db = connect(path)
        db.execute(f"PRAGMA max_page_count = {db.execute('PRAGMA page_count').fetchone()[0] + 2}")
        return db

    with monkeypatch.context() as patch:
        patch.setattr(access, "connect", cramped)
        play = new(tmp_path / "save")
    with pytest.raises(StorageError, match="save could not be written: database or disk is full"):
        play.runner.run_until(END)
    with pytest.raises(StorageError):
        play.runner.advance(0.1)
    play.save_copy(tmp_path / "elsewhere" / "rescued")
    with pytest.raises(StorageError):
        play.close()

    assert story(tmp_path / "elsewhere" / "rescued")[0] == play.runner.sim.tick
    assert resumes_as_unbroken(tmp_path / "elsewhere" / "rescued")
    assert resumes_as_unbroken(tmp_path / "save")


@pytest.mark.parametrize("replaced", [False, True])
def test_a_commit_cut_short_is_undone_and_never_into_another_save(tmp_path, replaced):
    save, killed = played(tmp_path / "save", HOUR), tmp_path / "killed"
    expected = story(save)
    with closing(sqlite3.connect(save)) as db:
        db.execute("PRAGMA cache_size = 1")  # so that it spills into the file
        db.execute("UPDATE log SET data = zeroblob(90000)")
        shutil.copy(save, killed)
        shutil.copy(tmp_path / "save-journal", tmp_path / "killed-journal")
    assert killed.read_bytes() != save.read_bytes()
    if replaced:
        new(killed, force=True, seed=9).close()
        with SaveReader(killed) as reader:
            assert reader.info.seed == 9
    else:
        assert story(killed) == expected


def test_a_commit_that_had_written_only_the_header_is_undone(tmp_path):
    save, killed = played(tmp_path / "save", HOUR), tmp_path / "killed"
    expected, torn = story(save), bytearray(save.read_bytes())
    with closing(sqlite3.connect(save)) as db:
        db.execute("PRAGMA cache_size = 1")
        db.execute("PRAGMA synchronous = OFF")  # so that the journal counts in full as it stands
        db.execute("BEGIN")
        db.execute("CREATE TABLE ballast AS SELECT zeroblob(90000)")
        shutil.copy(tmp_path / "save-journal", tmp_path / "killed-journal")
    torn[28:32] = (10_000).to_bytes(4)  # its length in pages, which the file has yet to reach
    killed.write_bytes(torn)
    assert story(killed) == expected


def test_a_save_is_replaced_though_windows_refuses_at_first(tmp_path, monkeypatch):
    replace, refusals = Path.replace, [PermissionError(13, "Access is denied")] * 2

    def scanned(draft, target):
        if refusals:
            raise refusals.pop()
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", scanned)
    assert story(played(tmp_path / "save", MINUTE))[0] == START + MINUTE and not refusals
