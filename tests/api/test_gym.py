import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

from game import BadInput

VENTURE = "game.api.gym:Venture-v0"


@pytest.mark.filterwarnings("error")
def test_it_passes_gymnasiums_checker():
    check_env(gymnasium.make(VENTURE, scenario="cafe").unwrapped)


def test_an_episode_of_waiting_ends_lost_and_repeats_by_its_seed():
    def play(seed):
        env = gymnasium.make(VENTURE, scenario="cafe")
        env.reset(seed=seed)
        steps = [env.step(0)]
        while not steps[-1][2]:
            steps.append(env.step(0))
        assert all(step[0] in env.observation_space for step in steps)
        return sum(step[1] for step in steps), steps[-1][4]["outcome"]

    assert play(1) == play(1) != play(2)
    assert play(1)[1] == "lost"


def test_a_scenario_with_no_venture_is_refused():
    with pytest.raises(BadInput, match="has no"):
        gymnasium.make(VENTURE, scenario="mystery")
