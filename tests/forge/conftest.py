import pytest

from game.forge.adviser import Adviser
from game.forge.critic import Critic
from game.forge.loop import Forge
from tests.forge.oracle import Oracle


@pytest.fixture(scope="session")
def critic(tmp_path_factory):
    """One for all tests, so that each story is rehearsed once. An empty home has no embedding model."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SMALLVILLE_HOME", str(tmp_path_factory.mktemp("home")))
        return Critic("heron-mere")


@pytest.fixture
def forge(critic):
    def forge(sentence, script, rounds=6, **budget):
        oracle, notes = Oracle(script), []
        work = Forge(sentence, critic, Adviser(oracle, notes.append, **budget), rounds)
        work.oracle, work.notes = oracle, notes
        return work

    return forge
