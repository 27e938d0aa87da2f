from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.content.load import load
from game.content.map.shapes import Coverage
from game.imports.checkout import read_checkout
from game.imports.retelling import retold
from game.imports.town import convert
from game.imports.tracing import outline
from game.world.clock import HOUR, iso
from tests.imports import checkouts


@pytest.fixture
def dell(smallville):
    ending = smallville("import-town", checkouts.original(Path("checkout")), "--out", "dell")
    assert ending.status == 0, ending.err
    assert "Teapot Cafe is open 09:00-17:00" in ending.out and "base_two" in ending.out
    return load(Path("dell"))


def test_places_are_traced_and_given_the_obvious_rules(dell):
    places, things = dell.town.places, dell.town.things
    assert set(places["Cottage:main room"].tiles) == {(x, y) for x, y, s in checkouts.TILES if s in "rBK"}
    assert places["Cottage"].rules.private and places["Cottage:bathroom"].rules.capacity == 1
    assert "serve customers" in things["Teapot Cafe:behind the cafe counter"].uses
    assert not dell.town.walkable((1, 1)) and dell.town.middle[0] < 18


def test_marker_layers_are_not_drawn_and_the_foreground_is_over_people(dell):
    assert [(layer.name, layer.level) for layer in dell.art.layers] == [
        ("bottom ground", "below"),
        ("foreground l1", "canopy"),
    ]
    assert dell.art.likenesses["Nora Vale"].sprite


def test_a_persona_is_put_in_the_first_person_with_its_hours(dell):
    nora = dell.cast["Nora Vale"]
    assert (nora.about, nora.pronoun, nora.work) == ("A cook who hums.", "she", "Teapot Cafe")
    assert (nora.wakes, nora.sleeps, nora.shift) == (6.5 * HOUR, 23 * HOUR, (9 * HOUR, 17 * HOUR))
    assert {"I love my work, and am proud of my pies.", "I want a new oven."} <= set(nora.memories)
    assert nora.knows == {"Otto Vale": "my husband"} and "idle" not in str(nora.memories)
    assert iso(dell.scenario.start) == "2023-03-06T06:00:00" and "quiz" in dell.scenario.seeds[0].text


@pytest.mark.parametrize("form", [checkouts.original, checkouts.chinese])
def test_either_form_runs_a_day_with_no_norm_broken(smallville, form):
    assert smallville("import-town", form(Path("checkout")), "--out", "dell").status == 0
    assert smallville("run --town dell --model none --hours 24 --save day.smallville").status == 0
    assert smallville("report day.smallville --json").json["violations"] == []


def test_the_chinese_form_makes_a_chinese_town(smallville):
    smallville("import-town", checkouts.chinese(Path("checkout")), "--out", "dell")
    town = load(Path("dell"))
    nora = town.cast["诺拉"]
    assert (town.language.code, nora.work, nora.wakes) == ("zh", "茶壶咖啡馆", 6.5 * HOUR)
    assert "我很喜欢我的工作。" in nora.memories


def test_another_simulation_can_be_chosen(smallville):
    top = checkouts.original(Path("checkout"))
    assert "Did you mean" in smallville("import-town", top, "--out", "dell", "--simulation", "base_on").err
    smallville("import-town", top, "--out", "dell", "--simulation", "base_one")
    assert list(load(Path("dell")).cast) == ["Otto Vale"]


@pytest.mark.parametrize("name", ["sector_maze.csv", "scratch.json", "the_ville.tmx", "maze_meta_info.json"])
def test_a_damaged_file_is_named_and_nothing_is_written(smallville, name):
    for path in checkouts.original(Path("checkout")).rglob(name):
        path.write_bytes(path.read_bytes()[:40])
    ending = smallville("import-town checkout --out dell")
    assert ending.status == 2 and name in ending.err and not Path("dell").exists()


@settings(derandomize=True, max_examples=150, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.data())
def test_any_damage_gives_a_town_or_a_message(tmp_path, data):
    top = tmp_path / "checkout"
    if not top.exists():
        checkouts.chinese(top / "cn"), checkouts.original(top / "original")
    file = data.draw(st.sampled_from(sorted(path for path in top.rglob("*.*") if path.suffix != ".png")))
    whole = file.read_bytes()
    at, length = data.draw(st.integers(0, len(whole))), data.draw(st.integers(0, 8))
    junk = data.draw(st.sampled_from([b"", b'"', b"-9", b"null", b",", b"\xff", b"99999999999", b"\\u0000"]))
    file.write_bytes(whole[:at] + junk + whole[at + length :])
    try:
        assert Path("town.tmx") in convert(read_checkout(top / file.relative_to(top).parts[0])).files
    except ValueError as error:
        assert type(error) is ValueError and str(error).endswith((".", "?"))
    finally:
        file.write_bytes(whole)


@settings(derandomize=True, deadline=None)
@given(st.sets(st.tuples(st.integers(0, 6), st.integers(0, 6)), min_size=1))
def test_an_outline_covers_just_its_tiles(tiles):
    assert set(Coverage(8, 8).tiles(outline(tiles))) == tiles


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("Ann Lee goes home, and studies at night.", "I go home, and study at night."),
        ("Bo gave her a hat, and her cat likes it.", "Bo gave me a hat, and my cat likes it."),
        ("Ann's brother envies Ann.", "My brother envies me."),
        ("She sells pies to him.", "I sell pies to him."),
    ],
)
def test_retelling(theirs, ours):
    assert retold(theirs, "Ann Lee", "she") == [ours]
