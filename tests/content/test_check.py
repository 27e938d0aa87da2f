import json

import pytest
from PIL import Image

from game.cli.app import execute
from game.content.loading.load import towns
from game.lab.checking.review import review
from tests.content.hamlet import HEIGHT, WIDTH, box, layer


def block(hamlet, *tiles):
    hamlet.add_layer(layer("collision", [int((x, y) in tiles) for y in range(HEIGHT) for x in range(WIDTH)]))


def test_the_shipped_towns_are_faultless():
    shipped = towns()
    assert shipped[0].name == "Smallville"
    for town in shipped:
        findings = review(town.path).findings
        assert findings.problems + findings.warnings == []


def test_a_sealed_building_is_one_problem(hamlet):
    block(hamlet, (11, 5))
    assert hamlet.problem().startswith('town.tmx, object 3 "Bakery": "Bakery" cannot be reached.')


def test_a_place_whose_door_is_past_the_maps_edge(hamlet):
    walls = [(x, HEIGHT - 2) for x in range(3)] + [(0, HEIGHT - 1), (2, HEIGHT - 1)]
    block(hamlet, *walls)
    hamlet.add_object(box(90, "place", "Shed", 0, HEIGHT - 2, 3, 4))
    assert '"Shed" cannot be reached. It runs to the map\'s bottom edge.' in hamlet.problem()


def test_an_object_that_is_walled_in(hamlet):
    block(hamlet, (10, 2), (11, 2), (12, 2), (10, 3), (11, 3))
    assert '"Bakery:oven" cannot be reached' in hamlet.problem()


def test_a_spawn_in_a_wall(hamlet):
    block(hamlet, (8, 6))
    assert "spawn is on a solid tile" in hamlet.problem()


@pytest.mark.parametrize(
    ("added", "message"),
    [
        (box(20, "place", "Yard", 12, 3, 4, 4), 'overlaps "Bakery"'),
        (box(20, "place", "Shop", 9, 1, 6, 5), 'covers just what "Bakery" does'),
        (box(20, "place", "bakery", 0, 7), 'also the address of object 3 "Bakery"'),
        (box(20, "object", "oven", 13, 2), 'also the address of object 8 "oven"'),
        (box(20, "object", "", 13, 2), "has no name"),
        (box(20, "object", "Bakery:till", 13, 2), "cannot hold a colon"),
        (box(20, "object", "till", 40, 2), "off the map"),
        (box(20, "plaec", "Yard", 0, 7), 'Did you mean "place"?'),
        (box(20, "", "Yard", 0, 7, open="8am-8pm"), "It has no class"),
        (box(20, "place", "Yard", 0, 7, capacty="3"), 'Did you mean "capacity"?'),
        (box(20, "place", "Yard", 0, 7, open="9-5"), "Add am or pm"),
        ('<object id="20" template="gone.tx"/>', '"gone.tx" is missing'),
    ],
)
def test_a_faulty_object_is_named(hamlet, added, message):
    hamlet.add_object(added)
    assert hamlet.problem().startswith("town.tmx, object 20")
    assert message in hamlet.problem()


def test_neighbours_may_share_a_wall(hamlet):
    hamlet.add_object(box(20, "place", "Alley", 6, 1, 4, 4))
    assert hamlet.load().town.place_at((7, 2)) == "Alley"


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("town.tmx", 'name="private" value="true"', 'name="forbids" value="sleeping"', "forbids sleeping"),
        (
            "town.tmx",
            'name="private" value="true"',
            'name="capacity" value="1"',
            '2 residents live in "Cottage"',
        ),
        ("town.tmx", 'value="sleeping"', 'value="working"', "forbids working"),
        (
            "scenarios/fair.toml",
            '"Bakery"]\ncapacity = 2',
            '"Cottage"]\ncapacity = 1',
            "fair.toml, line 4: 2 residents",
        ),
        ("tiles.tsx", "tiles.png", "gone.png", '"gone.png" is missing'),
        ("tiles.tsx", '"solid"', '"solidd"', 'Did you mean "solid"?'),
        ("town.tmx", ">1,1,", ">1,77,", 'layer "ground", tile 1, 0: The tileset "tiles" has no tile 76'),
        ("town.tmx", ">1,1,", ">1,", "do not fill 16 x 8 cells"),
        ("town.tmx", "</map>", "", "is damaged"),
        ("town.toml", '"fair"', '"fairs"', 'Did you mean "fair"?'),
    ],
)
def test_what_would_make_life_impossible(hamlet, file, old, new, message):
    hamlet.edit(file, old, new)
    assert hamlet.problems()
    assert all(message in problem for problem in hamlet.problems())


def test_a_home_needs_something_to_sleep_in_by_its_use_or_by_its_name(hamlet):
    hamlet.edit("town.tmx", 'value="sleep"', 'value="bounce"')
    assert hamlet.load()
    hamlet.edit("town.tmx", 'name="bed"', 'name="trampoline"')
    assert all('The home "Cottage" has no bed' in problem for problem in hamlet.problems())


def test_a_building_with_no_way_to_the_street_is_warned_of(hamlet):
    hamlet.add_object(box(20, "place", "Porch", 11, 6, open="00:00-23:59"))
    warnings = review(hamlet.folder).findings.warnings
    assert any('"Bakery" can be reached only through' in str(each) for each in warnings)


def test_a_workplace_behind_someone_elses_gate(hamlet):
    hamlet.add_object(box(20, "place", "Porch", 11, 6, private="true"))
    assert 'The only way to "Bakery" is through "Porch"' in hamlet.problem()


def test_every_problem_comes_at_once_and_is_drawn(hamlet, capsys, tmp_path):
    block(hamlet, (11, 5))
    hamlet.edit("residents/ada.toml", "traits", "trates")
    hamlet.write("scenarios/other.toml", "start = 3")
    assert execute(["check", str(hamlet.folder), "--json", "--draw", str(tmp_path / "map.png")]) == 2
    report = json.loads(capsys.readouterr().out)
    assert not report["ok"]
    assert [(problem["file"], problem["where"]) for problem in report["problems"]] == [
        ("town.tmx", 'object 3 "Bakery"'),
        ("residents/ada.toml", "line 3"),
        ("scenarios/other.toml", "line 1"),
    ]
    assert Image.open(tmp_path / "map.png").getpixel((15 * 32, 3 * 32)) == (255, 46, 62)


def test_a_sound_town_is_listed(hamlet, capsys):
    assert execute(["check", str(hamlet.folder), "--scenario", "fair", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    bakery = report["places"][0]
    assert (report["ok"], report["residents"]) == (True, ["Ada O'Neil", "Zoë Brandt"])
    assert (bakery["open"], bakery["capacity"], bakery["objects"]) == ("08:00-20:00", 2, ["Bakery:oven"])


def test_no_such_town_is_a_problem_too(capsys):
    assert execute(["check", "smalville"]) == 2
    assert "Did you mean" in capsys.readouterr().out


def test_a_map_whose_walls_are_marked_in_another_engine_s_way_is_said_to_have_none(hamlet):
    assert "no walls" not in hamlet.warnings()
    hamlet.edit("tiles.tsx", '"solid"', '"collides"')
    assert "town.tmx: The map has no walls" in hamlet.warnings()
