from collections import Counter
from pathlib import Path

import pytest

from tests.store.games import played

RUN = "run --scenario small-party --model none"
ON = "run --model none --load"

FIRE = """
[[event]]
at = 2023-02-13T06:10:00
object = "Hobbs Cafe:kitchen:stove"
state = "polished"

[[event]]
at = 2023-02-13T07:00:00
object = "Hobbs Cafe:kitchen:stove"
state = "on fire"
"""


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    return played(tmp_path_factory.mktemp("old") / "old", 1).read_bytes()


def test_json_is_one_object_that_agrees_with_the_save(smallville):
    ran = smallville(f"{RUN} --hours 2.5 --save a --seed 4 --norms OFF --json --trace")
    assert ran.status == 0
    assert "no model" in ran.err and "== Monday 2023-02-13 ==" in ran.err
    summary = ran.json
    assert (summary["time"], summary["seed"], summary["norms"]) == ("2023-02-13T08:30:00", 4, False)
    assert Counter(summary["sources"]) == Counter(row["source"] for row in smallville("export a calls").rows)
    assert summary["sources"]["model"] == summary["prompt_tokens"] == 0 < summary["seconds"]


def test_going_on_in_place_or_in_another_file_equals_one_run(smallville):
    smallville(f"{RUN} --hours 3 --save whole")
    smallville(f"{RUN} --hours 1 --save half")
    before = Path("half").read_bytes()
    assert smallville(f"{ON} half --save other --hours 2").status == 0
    assert Path("half").read_bytes() == before
    assert smallville(f"{ON} half --until 2023-02-13T09:00").status == 0
    assert len({smallville(f"export {name} events").out for name in ("whole", "half", "other")}) == 1


def test_what_if_the_stove_had_caught_fire(smallville):
    Path("fire.toml").write_text(FIRE)
    smallville(f"{RUN} --hours 2 --save parent")
    before = Path("parent").read_bytes()
    assert smallville("fork parent child --at 2023-02-13T07:00").status == 0
    ran = smallville(f"{ON} child --scenario fire.toml --hours 1 --trace")

    assert "07:00  The stove was on fire (Hobbs Cafe:kitchen)" in ran.out
    assert "Left out 1 of the events" in ran.err
    assert "polished" not in smallville("export child events").out
    assert Path("parent").read_bytes() == before


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        (f"{RUN} --save a", "--hours N or --until"),
        (f"{RUN} --save a --hours 1 --until 2023-02-14T17:00", "either"),
        (f"{RUN} --hours 1", "--save FILE"),
        (f"{RUN} --save a --hours nan", "out of range"),
        (f"{RUN} --save a --hours -1", "out of range"),
        (f"{RUN} --save a --until teatime", "like 2023-02-14T17:00"),
        (f"{RUN} --save a --until 2023-02-14T17:00Z", "time zone"),
        (f"{RUN} --save a --until 2023-02-12T17:00", "already 2023-02-13T06:00"),
        (f"{RUN} --save a --until 9999-01-01", "within 10,000 hours"),
        (f"{RUN} --save old --hours 1", "--force"),
        ("run --model none --town Atlantis --save old --force --hours 1", "Atlantis"),
        ("run --model big --answers old --save a --hours 1", "--answers"),
        (f"{ON} missing --hours 1", "missing does not exist"),
        (f"{ON} old --hours 1 --seed 9", "--seed 0"),
        (f"{ON} old --hours 1 --norms off", "--norms on"),
        (f"{ON} old --hours 1 --town smallville", "its own town"),
        (f"{ON} old --hours 1 --scenario nothing.toml --save a", "nothing.toml"),
        ("fork old a --at 2023-02-14T17:00", "runs from"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(smallville, old, line, complaint):
    Path("old").write_bytes(old)
    ran = smallville(line)
    assert (ran.status, ran.out) == (2, "") and complaint in ran.err
    assert [(path.name, path.read_bytes()) for path in Path().iterdir()] == [("old", old)]


def test_a_place_that_cannot_be_written_is_a_storage_failure(smallville):
    Path("file").touch()
    ran = smallville(f"{RUN} --hours 1 --save file/save")
    assert ran.status == 4 and "could not be written" in ran.err
