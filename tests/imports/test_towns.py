import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.behaviours.gatherings.attending import coming_up
from game.content.loading.load import load
from game.content.map.shapes import Coverage
from game.imports.checkout import read_checkout
from game.imports.town import convert
from game.imports.tracing import outline
from game.llm.embedding import HashedWords
from game.llm.queue import QuestionQueue
from game.rulebook import RULEBOOK
from game.sim.runner import Runner
from game.sim.simulation import Simulation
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


def test_a_persona_keeps_its_words_and_has_its_hours(dell):
    nora = dell.cast["Nora Vale"]
    assert (nora.about, nora.pronoun, nora.work) == ("A cook who hums.", "she", "Teapot Cafe")
    assert (nora.wakes, nora.sleeps, nora.shift) == (6.5 * HOUR, 23 * HOUR, (9 * HOUR, 17 * HOUR))
    assert {checkouts.NORA["learned"], "Nora Vale wants a new oven."} <= set(nora.memories)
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
    assert "诺拉是一位爱哼歌的厨师。她很喜欢她的工作。" in nora.memories


def test_a_plan_that_is_told_of_them_by_name_makes_them_its_host(dell):
    runner = Runner(Simulation.start(dell, RULEBOOK, HashedWords()), QuestionQueue(None))
    runner.run_until(dell.scenario.start + HOUR)
    assert [each.host for each in coming_up(runner.sim.minds["Nora Vale"])] == ["Nora Vale"]


def edited(name, **changes):
    top = checkouts.original(Path("checkout"))
    for path in top.glob(f"**/base_two/**/{name}"):
        checkouts.write(path, json.loads(path.read_text("utf-8")) | changes)
    return top


def test_a_persona_that_is_spoken_to_speaks_for_itself(smallville):
    smallville("import-town", edited("scratch.json", currently="You don't like Sam."), "--out", "dell")
    assert "I don't like Sam." in load(Path("dell")).cast["Nora Vale"].memories


@pytest.mark.parametrize(
    ("then", "lifestyle", "hour"),
    [
        ("goes home afterwards to eat dinner", "Nora eats dinner around 7pm.", 19),
        ("works until supper", "", 18),
        ("works until lunch", "Nora has lunch at 1pm, and dinner at 7pm.", 13),
    ],
)
def test_a_working_day_may_end_at_a_meal(smallville, then, lifestyle, hour):
    top = edited(
        "scratch.json", daily_plan_req=f"Nora opens Teapot Cafe at 8am, and {then}.", lifestyle=lifestyle
    )
    smallville("import-town", top, "--out", "dell")
    assert load(Path("dell")).cast["Nora Vale"].shift == (8 * HOUR, hour * HOUR)


def test_a_fork_s_new_names_for_places_and_objects_are_used(smallville):
    remaps = {
        "sector": {"Cottage": "Fire station"},
        "arena": {"main room": "hall"},
        "game_object": {"bed": "bunks"},
    }
    top = edited("meta.json", block_remaps=remaps)
    for path in top.glob("**/base_two/**/scratch.json"):
        path.write_text(path.read_text("utf-8").replace("Cottage:main room", "Fire station:hall"), "utf-8")
    assert smallville("import-town", top, "--out", "dell").status == 0
    dell = load(Path("dell"))
    assert (
        dell.cast["Nora Vale"].home == "Fire station:hall" and "Fire station:hall:bunks" in dell.town.things
    )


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
