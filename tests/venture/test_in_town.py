from dataclasses import replace

import pytest

from game.base.errors import BadInput
from game.cli.trace import Trace
from game.lab.measures.accounts import accounts
from game.lab.measures.audit import audit
from game.lab.measures.goals import progress
from game.lab.reports.report import as_data, measure
from game.lab.reports.sections import as_text
from game.language.pack import language
from game.mind.persona import Habit
from game.sim.records import Page, Revise
from game.store.reading import SaveReader
from game.venture import wording
from game.world.clock import DAY, HOUR
from game.world.commands import Decide, Manage, Say, SetRules, SetState, Skip
from game.world.town import Rules
from tests.store.games import Scripted, load, new, perform, story
from tests.towns import peopled, resident
from tests.venture.stall import stall
from tests.village import ANN, BO, CY, TOWN, Village, at

CAFE = "Corner Cafe"


def village(*answers, **changes):
    replies = iter(answers)
    script = {"decide": lambda _: next(replies, "Wait"), "judge": "Urgent"}
    return Village(venture=stall(**changes), script=script)


def books(town):
    return accounts(town.sim.content.scenario.venture, town.events)


def goal(town):
    return progress(town.sim.content, town.events, [], town.sim.tick)[0]


def test_the_owner_is_offered_only_what_is_legal_and_remembers_how_it_went():
    town = village("Shout", "Large")
    town.until(at("10:30", 14))
    first, second, next_day = (
        call.prompt.split("[user]")[-1] for call in town.calls if call.kind == "decide"
    )
    assert "Shout:" in first and "Expand" not in first
    assert "paying 8 coins" in second and "12" not in second
    assert (books(town).entries[0].choice, books(town).entries[0].by) == ("shout 8", "Ann Lee")
    assert "I remember: I chose to spend 8 on a crier for The stall, and coins fell" in next_day


def test_an_owner_with_no_usable_answer_still_makes_a_legal_choice():
    town = village("Expand", "Expand", "Expand", *["Nonsense"] * 3)
    town.until(at("11:00"))
    assert [call.source for call in town.calls if call.kind == "decide"][:3] == ["model", "model", "fallback"]
    assert [each.choice for each in town.happened("decide")] in (
        ["wait"],
        ["nap"],
        ["shout 3"],
        ["shout 8"],
    )


def test_inputs_are_counted_from_what_happens():
    regular = resident("Di Fox", "Ivy House", routine=(Habit(12 * HOUR, "have tea", 13 * HOUR, CAFE),))
    town = Village(ANN, BO, regular, venture=stall(), script={"decide": "Wait", "judge": "Urgent"})
    town.until(at("10:00"))
    for command in (
        SetState(f"{CAFE}:counter", "on fire"),
        Say("Bo Diaz", "Plums!"),
        Say("Bo Diaz", "Plum?"),
    ):
        town.do(command)
    town.until(at("09:00", 14))
    town.do(Say("Bo Diaz", "More plums!"))
    town.until(at("00:00", 15))
    came = {e.who for e in town.happened("enter") if e.place == CAFE and e.tick < at("00:00", 14)} - {
        "Ann Lee"
    }
    heard = {name for line in town.happened("say") if "plum" in line.text.lower() for name in line.to}
    first, second = books(town).entries
    assert came and (first.inputs["callers"], first.inputs["fires"], second.inputs["fires"]) == (
        len(came),
        1,
        0,
    )
    assert first.inputs["talk"] + second.inputs["talk"] == len(heard - {"Ann Lee", "visitor"}) > 0
    assert (first.values["coins"], first.told) == (4 + len(came), ["The fire cost me dear."])


def test_news_spreads_by_word_of_mouth_and_is_one_aim_however_often_it_is_made():
    town = village("Shout", "Small", "Shout", "Small")
    town.until(at("00:00", 15))
    assert [aim.text for aim in town.mind("Ann").aims] == ["The stall has plum jam."]
    assert any("plum jam" in each.text for each in town.remembered("Bo", "heard"))
    assert sum(entry.inputs["talk"] for entry in books(town).entries) >= 1


def test_new_hours_bind_the_town_until_they_lapse():
    town = village("Nap")
    town.until(at("12:00"))
    assert town.sim.world.refusal("Bo Diaz", CAFE) == "closed"
    town.until(at("12:00", 14))
    assert town.sim.world.rules[CAFE] == TOWN.places[CAFE].rules and audit(town.events) == []


@pytest.mark.parametrize(
    ("shift", "hours", "ends"),
    [((8, 20), "08:00-22:00", "22:00"), ((8, 20), "08:00-15:00", "15:00"), ((9, 17), "08:00-22:00", "17:00")],
)
def test_whoever_locks_up_works_the_new_hours_until_they_lapse(shift, hours, ends):
    def work_ends():
        return max(each.end for each in town.mind("Ann").timetable.blocks if each.kind == "work")

    venture = stall(actions={"change": {"text": "change the hours", "open": hours, "lasts": 1}})
    ann = replace(ANN, shift=(shift[0] * HOUR, shift[1] * HOUR))
    town = Village(ann, venture=venture, script={"decide": "Change"})
    town.until(at("10:30"))
    assert work_ends() == at(ends)
    town.until(at("00:30", 14))
    assert work_ends() == at(f"{shift[1]}:00", 14)


@pytest.mark.parametrize("terms", [{"goal": "fame >= 6 and debt <= 0"}, {"ruin": "debt > 90"}])
def test_the_owner_does_not_want_more_of_what_is_to_be_kept_low(terms):
    variables = {"coins": {"start": 10, "max": 99}, "fame": {"start": 0, "max": 9}}
    venture = stall(variables=variables | {"debt": {"start": 50, "max": 99}}, **terms)
    told = wording.state(venture, {"coins": 1, "fame": 0, "debt": 5})
    assert "need more coins first" in told and "To keep low: debt." in told


def test_the_owner_remembers_the_day_in_the_towns_language():
    town = village()
    town.sim.commons.language = language("zh")
    town.until(at("00:10", 14))
    (day,) = (each.text for each in town.remembered("Ann") if "The stall" in each.text)
    assert "一切照常" in day and "没有变化" in day


def test_hours_that_the_player_has_changed_since_do_not_lapse():
    town = village("Nap")
    town.until(at("12:00"))
    town.do(SetRules(CAFE, Rules(capacity=2)))
    town.until(at("01:00", 14))
    assert town.sim.world.rules[CAFE] == Rules(capacity=2)


def test_the_player_can_step_in_while_the_owner_is_thinking():
    town = village("Nap")
    town.until(at("10:01"))
    town.do(Decide("shout 3"))
    town.until(at("12:00"))
    assert [(each.who, each.choice) for each in town.happened("decide")] == [("visitor", "shout 3")]
    assert [call.outcome for call in town.calls if call.kind == "decide"] == ["stale"]


def test_once_the_player_has_taken_over_the_owner_is_not_asked_until_it_is_handed_back():
    town = village("Nap")
    town.do(Manage(True))
    town.until(at("15:00", 14))
    assert not town.happened("decide") and books(town).entries[0].by == ""
    town.do(Manage(False))
    town.wait(minutes=10)
    assert books(town).today.choice == "nap"


@pytest.mark.parametrize(
    ("commands", "why"),
    [
        ([Decide("shout 12")], "not enough coins"),
        ([Decide("dance")], "no action"),
        ([Decide("nap"), Decide("wait")], "decided already"),
        ([Skip(3, ("nap", "dance"))], "no action"),
        ([Skip(0)], "at least one"),
        ([Skip(10**9), Decide("wait")], "closed"),
    ],
)
def test_a_refused_command_changes_nothing(commands, why):
    town = village()
    for command in commands[:-1]:
        town.do(command)
    before = town.sim.snapshot()
    with pytest.raises(BadInput, match=why):
        town.do(commands[-1])
    assert town.sim.snapshot() == before


def test_a_skip_runs_on_estimates_while_the_town_stands_still():
    town = village()
    town.do(Decide("shout 3"))
    town.do(Skip(4, ("expand", "nap")))
    assert [each.choice for each in books(town).entries] == ["shout 3", "nap", "expand", "wait"]
    assert all(each.estimated and each.inputs["callers"] == 2 for each in books(town).entries)
    assert (town.sim.tick, books(town).standing.day) == (at("09:00"), 5)
    assert town.sim.world.rules[CAFE] == replace(TOWN.places[CAFE].rules, capacity=None)
    assert "I ran The stall for 4 more days" in town.remembered("Ann")[-1].text


@pytest.mark.parametrize(
    ("changes", "won", "note"),
    [
        ({"goal": "coins >= 12"}, True, "Reached on day 2."),
        ({}, False, "Time has run out."),
        ({"daily": "coins -= 4"}, False, "It failed on day 3."),
    ],
)
def test_the_goal_is_won_or_lost(changes, won, note):
    town = village(**changes)
    assert not (goal(town).won or goal(town).lost)
    town.do(Skip(14))
    assert (goal(town).won, goal(town).lost, goal(town).note) == (won, not won, note)


def test_an_edited_venture_keeps_its_books():
    town = village()
    town.do(Skip(2, ("shout 3",)))
    variables = {
        "coins": {"start": 1, "max": 5},
        "fame": {"start": 0, "max": 9},
        "jam": {"start": 2, "max": 9},
    }
    content = town.sim.content
    town.do(Revise(replace(content, scenario=replace(content.scenario, venture=stall(variables=variables)))))
    assert (books(town).standing.day, books(town).standing.values) == (3, {"coins": 5, "fame": 1, "jam": 2})


def test_a_resumed_game_equals_an_unbroken_one_and_is_reported(tmp_path):
    start, daily = at("09:00"), ["coins += callers + normal(0, 1)"]
    content = peopled(TOWN, ANN, BO, CY, start=start, venture=stall(daily=daily))
    script = [(start + 3 * HOUR, Skip(3, ("shout 3", "nap"))), (start + DAY, Decide("shout 3"))]
    end, whole, broken = start + DAY + HOUR, tmp_path / "whole.smallville", tmp_path / "broken.smallville"
    with new(whole, Scripted(), content) as play:
        perform(play, script, end)
    new(broken, Scripted(), content).close()
    for after, cut in ((-1, at("10:02")), (at("10:02"), at("15:00")), (at("15:00"), end)):
        with load(broken, Scripted()) as play:
            perform(play, script, cut, after)
    assert story(whole) == story(broken)

    with SaveReader(whole) as reader:
        history, lines = reader.history(), []
        report = measure(reader.info, content, history)
    assert [day["estimated"] for day in as_data(report)["venture"]["days"]] == [True, True, True, False]
    assert "Ann Lee's venture. Day 5 of 10." in as_text(report, 1)
    Trace(lines.append).read(Page(end, events=history.events))
    assert "09:00  The visitor decided to spend 3 on a crier" in lines
    closings = [line for line in lines if "Ann Lee closed the books" in line]
    assert "day 1: coins " in closings[0] and "(estimated, callers 2, fires 0" in closings[0]
    assert closings[3].startswith("00:00") and "estimated" not in closings[3], closings[3]
