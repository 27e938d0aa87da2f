import os
import shutil
from dataclasses import replace

import pytest

from game.base import folders
from game.base.errors import StorageError
from game.content.loading.load import happenings
from game.content.loading.load import load as load_town
from game.content.loading.watch import revised
from game.sim.records import Revise
from game.store.bookmarks import with_paths
from game.store.fork import fork
from game.store.reading import SaveReader, list_saves
from game.world.clock import MINUTE
from tests.content.hamlet import Hamlet
from tests.store.games import Scripted, everything_in, hamlet, load, new, played


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SMALLVILLE_HOME", str(tmp_path / "home"))


def content_of(save):
    with SaveReader(save) as reader:
        return reader.content()


def test_a_shipped_town_is_saved_by_name_and_found_again_on_another_computer(tmp_path, monkeypatch):
    content = load_town("heron-mere")
    new(tmp_path / "save", content=content).close()
    held = everything_in(tmp_path / "save")
    assert "shipped:heron-mere" in held and folders.MAPS.as_posix() not in held.replace("\\\\", "/")
    assert not folders.home().exists()

    monkeypatch.setattr(folders, "MAPS", tmp_path / "installed")
    shutil.copytree(content.source, folders.MAPS / "heron-mere")
    loaded = content_of(tmp_path / "save")
    assert loaded == replace(content, source=str(folders.MAPS / "heron-mere"))
    assert happenings(content.scenario_source, loaded) == content.scenario.happenings


def test_a_modders_town_is_followed_at_home_and_unnamed_elsewhere(tmp_path, monkeypatch):
    town = tmp_path / "private-folder" / "hamlet"
    town.parent.mkdir()
    Hamlet(town).load()
    scenario = town.with_name("story.toml")
    scenario.write_text('name = "A story"')
    content = load_town(town, scenario)
    with new(tmp_path / "save", content=content) as play:
        play.runner.send(Revise(content))
    assert "private-folder" not in everything_in(tmp_path / "save")

    resident = next((town / "residents").iterdir())
    resident.write_text('voice = "a whisper"\n' + resident.read_text(encoding="utf-8"), encoding="utf-8")
    with load(tmp_path / "save") as play:
        assert "a whisper" in {each.voice for each in revised(play.runner.sim.content).cast.values()}

    monkeypatch.setenv("SMALLVILLE_HOME", str(tmp_path / "elsewhere"))
    assert content_of(tmp_path / "save") == replace(content, source="", scenario_source="")


@pytest.mark.parametrize("source", [os.path.abspath(os.sep), "shipped:..", "bookmark:../settings.json"])  # noqa: PTH100
def test_a_save_cannot_point_the_game_at_a_folder(source):
    assert with_paths(replace(hamlet(), source=source)).source == ""


@pytest.mark.parametrize(
    ("served", "kept"),
    [
        ("/home/ada/m.gguf", "m.gguf"),
        ("C:\\Users\\ada\\m.gguf", "m.gguf"),
        ("Qwen/Qwen3:4b", "Qwen/Qwen3:4b"),
    ],
)
def test_a_model_served_under_its_path_is_saved_by_its_file_name(tmp_path, served, kept):
    backend = Scripted()
    backend.name = served
    with SaveReader(played(tmp_path / "save", MINUTE, backend)) as reader:
        assert reader.info.model == kept


def test_a_save_in_a_read_only_folder_is_read_with_nothing_written_beside_it(tmp_path, monkeypatch):
    shelf = tmp_path / "shelf"
    save = played(shelf / "save", 10 * MINUTE)
    before = save.read_bytes()
    save.chmod(0o444)
    os.utime(shelf, (1, 1))  # any file made there, however briefly, would move this
    shelf.chmod(0o555)
    monkeypatch.setattr(os, "access", lambda *_: False)  # root may write anywhere
    try:
        assert [info.path for info in list_saves(shelf)] == [save]
        assert content_of(save) == hamlet()
        fork(save, tmp_path / "fork")
        load(save, save_as=tmp_path / "mine").close()
        with pytest.raises(StorageError, match=r"read-only.*--save"):
            load(save)
    finally:
        shelf.chmod(0o755)
    assert (shelf.stat().st_mtime, save.read_bytes()) == (1, before)
