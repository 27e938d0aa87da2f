import json
import runpy
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

import game
from game import Activity, BadInput, Insight, Smallville
from game.cli.app import execute

EXAMPLE = Path(__file__).parents[2] / "examples" / "own_minds.py"
NOON = datetime(2023, 2, 13, 12)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SMALLVILLE_HOME", str(tmp_path / "home"))


def small(**options):
    return Smallville(scenario="small-party", model="none", **options)


def test_every_public_name_can_be_had():
    assert [getattr(game, name).__name__ for name in game.__all__] == game.__all__
    assert dir(game) == game.__all__
    assert not hasattr(game, "Simulation")


def test_the_example_swaps_all_three_faculties(capsys):
    runpy.run_path(str(EXAMPLE))["main"]("none")
    printed = capsys.readouterr().out
    assert "new roof" in printed
    assert printed.count("is at Johnson Park") >= 2
    assert "Isabella thinks: I see a lot of" in printed


def test_a_saved_town_goes_on_like_an_unbroken_one(tmp_path):
    with small(seed=2) as town:
        town.run(until=NOON)
        town.whisper("klaus", "You will learn to juggle.")
        town.run(2)
        unbroken = town.events()
    with small(seed=2, save=tmp_path / "town") as town:
        town.run(until=NOON)
        town.whisper("klaus", "You will learn to juggle.")
    with Smallville(load=tmp_path / "town", model="none") as town:
        town.run(2)
        assert town.events() == unbroken
        assert any("juggle" in memory["text"] for memory in town.memories("Klaus"))
        assert town.report()["violations"] == []


def test_an_own_retrieval_decides_what_is_recalled():
    def only_ties(who, query, memories):
        return [memory for memory in memories if memory["text"].startswith("Maria Lopez is")]

    with small(retrieval=only_ties) as town:
        recalled = town.ask("Klaus", "How is your paper going?")["memories"]
    assert [memory["people"] for memory in recalled] == [["Maria Lopez"]]


def test_a_town_with_stand_ins_opens_without_them(tmp_path):
    with small(
        save=tmp_path / "town", reflection=lambda who, seen: [Insight("So it goes.", seen[:2])]
    ) as town:
        town.run(16)
    with Smallville(load=tmp_path / "town", model="none") as town:
        assert town.time == NOON + timedelta(hours=10)
        assert "So it goes." in [memory["text"] for memory in town.memories("Isabella")]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (
            {"planner": lambda *_: [Activity(NOON, NOON + timedelta(hours=1), "read", "Jonson Park")]},
            "Johnson",
        ),
        ({"planner": lambda *_: [Activity(NOON, NOON, "read")]}, "end after it starts"),
        ({"reflection": lambda *_: [Insight("Aha.", [{"id": -1}])]}, "only memories that it was given"),
        ({"retrieval": lambda *_: [3]}, "only memories that it was given"),
        ({"depth": "deep"}, "light or full"),
    ],
)
def test_what_a_stand_in_gets_wrong_is_named(options, cause):
    with pytest.raises(BadInput, match=cause), small(**options) as town:
        town.run(18)


def test_mistakes_leave_the_town_usable():
    with small() as town:
        with pytest.raises(BadInput, match="Did you mean Klaus Mueller"):
            town.say("Klaus Muller", "Hello.")
        with pytest.raises(BadInput, match="Hobbs Cafe:kitchen:stove"):
            town.set_state("Hobbs Cafe:kitchen:stov", "on fire")
        for hours in (-1, float("nan"), 10_001):
            with pytest.raises(BadInput, match="out of range"):
                town.run(hours)
        with pytest.raises(BadInput, match="time zone"):
            town.run(until=NOON.replace(tzinfo=UTC))
        town.run(until="2023-02-13T12:00")
        assert town.time == NOON
    with pytest.raises(BadInput, match="closed"):
        town.events()


def test_a_script_gets_what_the_commands_print(tmp_path, capsys):
    def printed(command, *arguments):
        assert execute([command, save, *arguments]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    with small(save=(save := str(tmp_path / "town"))) as town:
        town.run(3)
        report, calls, answer = town.report(), town.calls(), town.ask("Klaus", "How are you?")
    assert printed("report", "--json") == [report]
    assert printed("export", "calls") == calls != []
    assert printed("ask", "Klaus", "How are you?", "--json", "--model", "none") == [answer]
