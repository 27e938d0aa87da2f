import shutil

import pytest

from game.store.reading import SaveReader
from game.store.schema import MIGRATIONS
from game.world.clock import HOUR
from tests.store.games import load
from tests.store.sample import WORDS, sample


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_a_save_of_every_format_opens_and_goes_on(tmp_path, version):
    save = shutil.copy(sample(version), tmp_path / "save")
    with SaveReader(save) as reader:
        before = reader.history()
    assert WORDS in [event.text for event in before.events]
    assert any(WORDS in memory.text for memory in before.memories)
    assert "model" in {call.source for call in before.calls}

    with load(save) as play:
        play.runner.run_until(before.tick + 2 * HOUR)
        events = play.history().events
    assert len(events) > len(before.events) and events[: len(before.events)] == before.events
    assert [event.id for event in events] == list(range(1, len(events) + 1))
