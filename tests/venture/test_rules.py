import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.base.errors import BadInput
from game.content.loading.load import load
from game.venture.episodes import Episodes
from game.venture.policies import Playbook, Rule, at_random, baselines, idle, repeat
from game.venture.policies import Test as Condition
from game.venture.rollouts import rollout
from game.venture.search import search
from tests.venture.stall import play, stall


@pytest.fixture(scope="module")
def cafe():
    return load("smallville", "cafe").scenario.venture


def obstacles(runs):
    found = {choice.name: runs.obstacle(choice) for choice in runs.venture.choices}
    assert [not each for each in found.values()] == list(runs.legal()[0])
    return {name: why for name, why in found.items() if why}


def test_one_cannot_spend_what_is_not_there_or_skip_a_condition_or_a_cooldown():
    assert obstacles(play(stall())) == {"shout 12": "not enough coins", "expand": "needs fame >= 1"}
    assert obstacles(play(stall(), "nap", "wait"))["nap"] == "not until day 4"
    assert "nap" not in obstacles(play(stall(), "nap", "wait", "wait"))


def test_a_delayed_effect_lands_on_its_morning_even_after_a_save():
    runs = play(stall(), "shout 8")
    assert runs.standing().values == {"coins": 3, "fame": 0}
    runs = Episodes(runs.venture, 1, runs.rng, runs.standing())
    runs.close()
    runs.dawn()
    assert (runs.day, runs.standing().values["fame"], runs.told) == (3, 3, ["The crier earned his 8."])


def test_an_effect_happens_as_often_as_its_chance():
    fame = play(stall(), "shout 3", "wait", "expand", count=8000).values["fame"]
    assert set(fame) == {1, 2} and fame.mean() == pytest.approx(1.25, abs=0.02)


def test_rewards_are_discounted_and_include_costs():
    assert play(stall(), "wait", "shout 3", "wait").score[0] == 1 + 0.5 * -2 + 0.25 * 1


def test_ruin_stops_a_venture_and_a_win_does_not():
    ruined = rollout(stall(daily=["coins -= 4"]), idle, 2)
    assert list(ruined.values["coins"][1:][ruined.chosen >= 0]) == [6, 6, 2, 2, 0, 0]
    assert (ruined.ruin_rate, ruined.win_rate, ruined.overdrawn["coins"][0]) == (1, 0, pytest.approx(2))
    won = rollout(stall(goal="coins == 12"), idle, 2)
    assert (list(won.won_on), (won.chosen[:, 1] >= 0).sum()) == ([2, 2], 10)


def test_a_repeated_action_waits_while_it_is_not_legal():
    assert rollout(stall(), repeat(4), 1).shares() == pytest.approx(
        {"wait": 0.6, "nap": 0.4, "shout": 0, "expand": 0}
    )


def test_a_playbook_takes_the_first_rule_that_holds_and_is_legal():
    book = Playbook(stall(), (Rule(3), Rule(1, (Condition("day", False, 2), Condition("coins", True, 11.5)))))
    chosen = rollout(stall(), book, 3).chosen[:3, 2]
    assert [stall().choices[pick].name for pick in chosen] == ["wait", "shout 3", "shout 3"]
    assert book.lines()[1] == "if day >= 2 and coins < 11.5: shout 3"


def test_too_many_episodes_are_refused():
    with pytest.raises(BadInput, match="1 to 200,000 episodes"):
        rollout(stall(), idle, 10**9)


@settings(derandomize=True, deadline=None, max_examples=10)
@given(seed=st.integers(0, 10**6))
def test_random_play_keeps_the_rules_and_repeats_with_its_seed(cafe, seed):
    runs = rollout(cafe, at_random, 40, seed)
    for each in cafe.variables:
        values = runs.values[each.name]
        assert each.min <= values.min() <= values.max() <= each.max
        assert not each.whole or (values % 1 == 0).all()
    assert np.take_along_axis(runs.legal, np.maximum(runs.chosen, 0)[..., None], 2).all()
    assert (runs.returns == rollout(cafe, at_random, 40, seed).returns).all()


def test_the_search_can_aim_at_the_goal_where_the_reward_leads_away_from_it():
    venture = stall(goal="fame >= 3")
    wins = [rollout(venture, search(venture, 0, aim, 3), 50, 9).win_rate for aim in ("reward", "goal")]
    assert wins == [0, 1]


def test_in_the_cafe_the_best_policy_beats_random_play_and_every_repeated_action(cafe):
    best = rollout(cafe, search(cafe, seed=0, generations=15), 500, seed=1000)
    for name, policy in baselines(cafe).items():
        other = rollout(cafe, policy, 500, seed=1000)
        assert best.mean - other.mean > 5 * (best.error + other.error), name
        assert best.win_rate > other.win_rate, name
