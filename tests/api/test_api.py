import json
import runpy
import shutil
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
    assert "is at Johnson Park" in printed  # the others may have meetings
    assert "Isabella thinks: I see a lot of" in printed


def test_residents_follow_the_example_s_planner():
    with small(seed=1, planner=runpy.run_path(str(EXAMPLE))["evening_walk"]) as town:
        town.run(until=datetime(2023, 2, 13, 21))
        walks = [each for each in town.events() if each["kind"] == "act" and each["text"] == "taking a walk"]
    as_planned = (each for each in walks if (each["place"], each["time"][11:13]) == ("Johnson Park", "20"))
    assert len({each["who"] for each in as_planned}) >= 2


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


def newest_first(who, query, memories):
    return memories[::-1]


def stroll(who, day, memories):
    return [Activity(NOON, NOON + timedelta(hours=1), "take a walk", "Johnson Park")]


@pytest.fixture
def scripted(tmp_path):
    with small(save=tmp_path / "town", retrieval=newest_first, planner=stroll) as town:
        town.run(1)
    return tmp_path / "town"


def test_a_town_with_stand_ins_can_be_read_without_them_and_does_not_go_on(tmp_path):
    save = tmp_path / "town"
    with small(save=save, reflection=lambda who, seen: [Insight("So it goes.", seen[:2])]) as town:
        town.run(16)
    before = save.read_bytes()
    with Smallville(load=save, model="none") as town:
        assert town.time == NOON + timedelta(hours=10)
        assert "So it goes." in [memory["text"] for memory in town.memories("Isabella")]
        with pytest.raises(BadInput, match=r"own reflection.*built_in_faculties=True"):
            town.run(1)
    assert save.read_bytes() == before


def test_a_town_goes_on_with_its_stand_ins_or_on_purpose_without(scripted):
    def go_on(**options):
        with Smallville(load=scripted, model="none", **options) as town:
            town.run(0.1)

    with pytest.raises(BadInput, match="own planner,"):
        go_on(retrieval=newest_first)
    go_on(retrieval=newest_first, planner=stroll)
    go_on(retrieval=newest_first, built_in_faculties=True)
    with pytest.raises(BadInput, match="own retrieval,"):
        go_on()
    go_on(built_in_faculties=True)
    go_on()


@pytest.mark.parametrize("command", ["run --hours 0.1 --load {}", "ask {} Klaus Why?"])
def test_a_command_drops_stand_ins_only_on_purpose(scripted, command, capsys):
    arguments = [word.format(scripted) for word in [*command.split(), "--model", "none"]]
    assert execute(arguments) == 2
    assert "--built-in-faculties" in capsys.readouterr().err
    assert execute([*arguments, "--built-in-faculties"]) == 0


def test_a_killed_script_loses_nothing_that_was_saved(tmp_path):
    own = {"retrieval": newest_first, "planner": stroll}
    with small(save=tmp_path / "town", **own) as town:
        town.run(1)
        events, time = town.events(), town.time
        killed = shutil.copy(tmp_path / "town", tmp_path / "killed")
    with Smallville(load=killed, model="none", **own) as town:
        assert town.time == time and town.events()[: len(events)] == events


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


@pytest.mark.parametrize("switch", ["norms", "force", "built_in_faculties"])
def test_a_switch_is_true_or_false(switch):
    with pytest.raises(BadInput, match=f"{switch}.*True or False"):
        small(**{switch: "off"})


def test_a_stand_in_that_fails_saves_no_half_tick(tmp_path):
    with small(save=tmp_path / "town", reflection=lambda *_: [Insight("Aha.", [{"id": -1}])]) as town:
        for _ in range(2):
            with pytest.raises(BadInput, match="only memories"):
                town.run(18)
        failed = town.time
    with Smallville(load=tmp_path / "town", model="none") as town:
        assert town.time < failed
