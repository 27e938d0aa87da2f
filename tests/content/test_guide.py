"""docs/modding.md, followed step by step: its files are taken from the page, and its commands are run."""

import json
import re
import shlex
from pathlib import Path

import pytest

from game.cli.app import execute
from game.store.reading import SaveReader

GUIDE = (Path(__file__).parents[2] / "docs" / "modding.md").read_text("utf-8")
FILES = dict(re.findall(r"(?s)Save this as `([^`]+)`.*?```toml\n(.*?)```", GUIDE))


@pytest.fixture
def smallville(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(line):
        status = execute(shlex.split(line))
        out, err = capsys.readouterr()
        assert status == 0, out + err
        return out, err

    return run


def as_printed(line):
    assert f"smallville {line}\n" in GUIDE
    return line


def save_files(town):
    for name, text in FILES.items():
        if name.startswith(f"{town}/"):
            Path(name).write_text(text, "utf-8")


def drag(template, x, y, name="", **properties):
    """As Tiled saves a template that is dropped with its bottom left corner on a tile's."""
    assert f"{template}.tx`" in GUIDE
    listed = "".join(f'<property name="{key}" value="{value}"/>' for key, value in properties.items())
    named = f'name="{name}"' if name else ""
    return (
        f'<object id="{9000 + x + 200 * y}" template="templates/{template}.tx" {named}'
        f' x="{16 * x + 3}" y="{16 * y + 14}"><properties>{listed}</properties></object>'
    )


def the_gathering(smallville, save):
    report = json.loads(smallville(f"report {save} --json")[0])
    assert report["violations"] == []
    (gathering,) = report["gatherings"]
    return gathering


def test_the_first_town(smallville):
    smallville(as_printed("new mytown"))
    save_files("mytown")
    out, warnings = smallville(as_printed("check mytown"))
    assert "4 residents" in out and not warnings
    smallville(as_printed("run --town mytown --scenario quiz --model none --hours 11 --save quiz.smallville"))
    quiz = the_gathering(smallville, "quiz.smallville")
    assert (quiz["host"], quiz["place"]) == ("Bob Miller", "Corner Cafe")
    assert set(quiz["came"]) - {"Bob Miller"}


def test_a_lodger_with_no_bed_of_his_own_is_warned_of_and_breaks_no_norm(smallville):
    smallville("new mytown")
    Path("mytown/residents/bob.toml").write_text(
        FILES["mytown/residents/bob.toml"].replace(":Ben's room", "")
    )
    assert "someone else's private room" in smallville("check mytown")[1]
    smallville("run --town mytown --scenario none --model none --hours 1 --save bob.smallville")
    assert json.loads(smallville("report bob.smallville --json")[0])["violations"] == []


def test_the_museum(smallville):
    smallville(as_printed("new museum --from smallville"))
    dropped = [
        drag("hall", 101, 62, "Town Museum", open="10am-4pm", capacity=6, forbids="eating"),
        *(drag("model ship", 103, 55), drag("globe", 105, 55), drag("harp", 107, 55)),
        *(drag("bookshelf", 108, 57), drag("bench", 103, 59)),
        drag("hall roof", 101, 62),
        drag("bed", 98, 15),
    ]
    map_file = Path("museum/smallville.tmx")
    map_file.write_text(
        map_file.read_text("utf-8").replace("</objectgroup>", "".join(dropped) + "</objectgroup>", 1), "utf-8"
    )
    save_files("museum")
    out, warnings = smallville(as_printed("check museum"))
    assert "26 residents" in out and not warnings
    for seed in range(4):
        smallville(
            f"run --town museum --scenario ship-tour --model none --hours 12 "
            f"--seed {seed} --save {seed}.smallville"
        )
        tour = the_gathering(smallville, f"{seed}.smallville")
        assert (tour["host"], tour["place"]) == ("Nora Quist", "Town Museum")
        assert set(tour["came"]) - {"Nora Quist"}, tour


def test_an_edit_is_mentioned_on_loading_and_applied_on_request(smallville):
    def about_after(options):
        warnings = smallville(f"run --load a.smallville --model none --hours 0.1 {options}")[1]
        with SaveReader("a.smallville") as reader:
            return reader.resume().sim.content.cast["Bob Miller"].about, warnings

    smallville("new mytown")
    save_files("mytown")
    smallville("run --town mytown --model none --hours 0.1 --save a.smallville")
    assert "edit" not in about_after("")[1]
    bob = Path("mytown/residents/bob.toml")
    bob.write_text(bob.read_text().replace("fisherman", "pilot"))
    about, warnings = about_after("")
    assert "fisherman" in about and "--apply-edits" in warnings
    assert "pilot" in about_after("--apply-edits")[0]
    assert "edit" not in about_after("")[1]
    bob.write_text("name = ")
    about, warnings = about_after("")
    assert "pilot" in about and "residents/bob.toml, line 1" in warnings
