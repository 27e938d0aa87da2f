import shutil

import pytest

from game.base import folders
from game.cli.app import execute
from game.content.loading.load import load, towns
from game.content.shelf import ScenarioInfo
from game.lab.checking.review import review


def test_a_new_town_works_and_needs_nothing_outside_itself(tmp_path, monkeypatch):
    assert execute(["new", str(tmp_path / "Åby")]) == 0
    monkeypatch.setattr(folders, "ASSETS", tmp_path / "nowhere")
    result = review(tmp_path / "Åby")
    assert result.town.name == "Åby"
    assert result.findings.problems + result.findings.warnings == []


def test_a_copy_of_smallville_is_smallville(tmp_path):
    assert execute(["new", str(tmp_path / "Smallville"), "--from", "Smallville"]) == 0
    copy, shipped = load(tmp_path / "Smallville"), load()
    assert (copy.town, copy.cast, copy.art) == (shipped.town, shipped.cast, shipped.art)


def test_new_leaves_a_folder_with_files_in_it_alone(hamlet, plain):
    assert execute(["new", str(hamlet.folder)]) == 2
    assert hamlet.load() == plain


def test_a_shipped_town_copied_by_hand_still_finds_its_art(tmp_path):
    shutil.copytree(folders.MAPS / "heron-mere", tmp_path / "copy")
    assert load(tmp_path / "copy").art == load("Heron Mere").art


def test_a_building_is_furnished_by_dropping_templates(tmp_path):
    execute(["new", str(tmp_path / "town")])
    drops = {"hall": (35, 19), "hall roof": (35, 19), "table": (36, 14), "stove": (40, 12), "bed": (42, 13)}
    objects = (
        f'<object template="templates/{name}.tx" x="{x * 16 + 5.5}" y="{y * 16 - 3}"/>'
        for name, (x, y) in drops.items()
    )
    file = tmp_path / "town/town.tmx"
    file.write_text(
        file.read_text().replace("</map>", f"<objectgroup>{''.join(objects)}</objectgroup></map>")
    )
    content = load(tmp_path / "town")
    assert [row[35:45] for row in content.town.ground[10:14]] == [
        "##########",
        "#....#...#",
        "#........#",
        "#.#......#",
    ]
    assert content.art.layers[-1].stamps[0].at == (35 * 16, 9 * 16)
    assert content.town.things["hall:bed"].tiles == ((42, 11), (42, 12))
    assert content.town.things["hall:stove"].uses == ("cook", "make breakfast")
    assert [(layer.level, len(layer.stamps)) for layer in content.art.layers[-2:]] == [
        ("below", 4),
        ("roof", 1),
    ]


@pytest.mark.parametrize("zipped", [False, True])
def test_the_users_towns_are_listed_and_load_by_name(hamlet, plain, home, zipped):
    if zipped:
        shutil.make_archive(home / "towns/mine", "zip", hamlet.folder)
    else:
        shutil.copytree(hamlet.folder, home / "towns/mine")
    mine = towns()[-1]
    assert (mine.name, mine.default, mine.scenarios) == (
        "Hamlet",
        "fair",
        (ScenarioInfo("fair", "The fair"),),
    )
    assert load("hamlet").town == load("mine").town == load(mine.path).town == plain.town


def test_a_broken_zip_is_listed_so_that_choosing_it_says_why(home):
    (home / "towns").mkdir(parents=True)
    (home / "towns/junk.zip").write_text("junk")
    assert "not a zip" in review(towns()[-1].path).findings.problems[0].message
