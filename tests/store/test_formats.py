import re
import shutil

import pytest

from game.base import folders
from game.store.reading import SaveReader
from game.store.schema import MIGRATIONS
from game.world.clock import HOUR
from tests.store.games import everything_in, load
from tests.store.sample import WORDS, sample
from tests.store.shapes import stored_names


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
    ids = [event.id for event in events]
    assert ids == sorted(set(ids))


def test_what_is_stored_does_not_change_without_a_new_format():
    """A renamed field would be read as its default in silence, and an older release would drop a new one."""
    listed = sample(len(MIGRATIONS)).with_suffix(".txt").read_text("utf-8").splitlines()
    assert stored_names() == listed, "See 'Changing the format' in docs/saves.md."


@pytest.mark.parametrize("path", sorted(folders.ASSETS.glob("recordings/*.smallville")), ids=lambda p: p.name)
def test_a_shipped_recording_is_small_and_tells_nothing_of_where_it_was_made(path):
    assert path.stat().st_size <= 10**7
    origins = re.findall(r'"source":"([^"]*)","scenario_source":"([^"]*)"', everything_in(path))
    assert origins and all(re.fullmatch(r"shipped:[\w-]+ [\w-]+", " ".join(each)) for each in origins)
    with SaveReader(path) as reader:
        assert reader.content().source and reader.events()
