import random
import sqlite3
from contextlib import closing

import pytest

from game.base.errors import BadInput
from game.sim.simulation import Simulation
from game.store.fork import fork
from game.store.reading import SaveReader
from game.world.clock import HOUR, MINUTE
from tests.store.games import START, load, new, played, story


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    return played(tmp_path_factory.mktemp("sound") / "save", HOUR)


@pytest.fixture
def save(sound, tmp_path):
    path = tmp_path / "my town #1?%.db"
    path.write_bytes(sound.read_bytes())
    return path


def sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def replace_with_foreign_database(path):
    path.unlink()
    sql(path, "PRAGMA journal_mode = WAL; CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda path: path.unlink(), "does not exist"),
        (lambda path: path.write_bytes(b""), "not a Smallville save"),
        (lambda path: path.write_text("Dear diary, " * 100), "not a Smallville save"),
        (replace_with_foreign_database, "not a Smallville save"),
        (lambda path: sql(path, "PRAGMA user_version = 99"), "newer Smallville"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "damaged"),
        (lambda path: sql(path, "DROP TABLE log"), "damaged"),
        (lambda path: sql(path, "DELETE FROM checkpoints"), "damaged"),
        (lambda path: sql(path, "DELETE FROM info"), "damaged"),
        (
            lambda path: sql(path, "UPDATE log SET data = 'words' WHERE id = (SELECT max(id) FROM log)"),
            "damaged",
        ),
    ],
)
def test_what_is_no_sound_save_is_refused_by_name_and_left_untouched(save, spoil, complaint):
    spoil(save)
    before = files(save.parent)
    for use in (SaveReader, load, lambda path: fork(path, path.with_name("fork"))):
        with pytest.raises(BadInput, match=complaint) as refusal:
            use(save)
        assert str(save) in str(refusal.value)
    assert files(save.parent) == before


def test_a_flipped_bit_is_refused_or_harmless(sound, save):
    expected, original, dice, refused = story(sound), sound.read_bytes(), random.Random(1), 0
    used = [at for at, byte in enumerate(original) if byte]
    for at in dice.sample(used, 60) + dice.sample(range(100), 30):
        flipped = bytearray(original)
        flipped[at] ^= 1 << dice.randrange(8)
        save.write_bytes(flipped)
        try:
            assert story(save) == expected, at
        except BadInput:
            refused += 1
    assert refused > 30


def test_an_open_save_can_be_read_and_forked_but_not_played_twice_or_replaced(save):
    link = save.with_name("link")
    link.symlink_to(save)
    with load(save) as play:
        play.runner.run_until(START + HOUR + 30 * MINUTE)
        play.history()
        for second in (lambda: load(save), lambda: load(link), lambda: new(save, force=True)):
            with pytest.raises(BadInput, match="open in another game"):
                second()
        fork(save, save.with_name("fork"))
    assert story(save.with_name("fork")) == story(save)
    assert files(save.parent).keys() == {save.name, "link", "fork"}


def test_nothing_is_written_over_unasked(sound, save):
    before = files(save.parent)
    with load(sound) as play:
        for write in (new, play.save_copy, lambda to: fork(sound, to), lambda to: load(sound, save_as=to)):
            with pytest.raises(BadInput, match="--force"):
                write(save)
    with pytest.raises(BadInput, match="name of its own"):
        fork(save, save, force=True)
    with pytest.raises(BadInput, match="SQLite's own"):
        new(f"{save}-journal")
    with pytest.raises(BadInput, match="not a file"):
        new(save.parent, force=True)
    assert files(save.parent) == before


def test_force_keeps_the_old_save_until_the_new_one_has_started(save, monkeypatch):
    before = files(save.parent)
    with monkeypatch.context() as patch:
        patch.setattr(Simulation, "snapshot", lambda _: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            new(save, force=True)
    assert files(save.parent) == before
    new(save, force=True, seed=7).close()
    with SaveReader(save) as reader:
        assert (reader.info.seed, reader.info.tick) == (7, START)


@pytest.mark.parametrize("at", [START - 1, START + HOUR + 1])
def test_a_fork_outside_the_save_names_its_span(save, at):
    with pytest.raises(BadInput, match="from 2023-02-13T08:00:00 to 2023-02-13T09:00:00"):
        fork(save, save.with_name("fork"), at)
    assert not save.with_name("fork").exists()
