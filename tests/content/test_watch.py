import time

import pytest

from game.base.errors import BadInput
from game.content.loading.watch import Watcher, revised
from tests.content.hamlet import box


def news(watcher, patience=20):
    deadline = time.monotonic() + patience
    while (found := watcher.poll()) is None and time.monotonic() < deadline:
        time.sleep(0.005)
    return found


def test_an_edit_comes_once(hamlet, plain):
    watcher = Watcher(plain, interval=0)
    hamlet.add_object(box(20, "object", "till", 13, 2))
    assert "Bakery:till" in news(watcher).town.things
    assert news(watcher, patience=0.1) is None


def test_a_broken_edit_brings_its_message_and_a_mended_one_the_town(hamlet, plain):
    watcher = Watcher(plain, interval=0)
    hamlet.write("residents/bo.toml", 'name = "Bo"\nabout = "New here."\nhome = "Cotage"')
    fault = news(watcher)
    assert isinstance(fault, BadInput)
    assert 'Did you mean "Cottage"?' in str(fault)
    hamlet.edit("residents/bo.toml", "Cotage", "Cottage")
    assert "Bo" in news(watcher).cast


def test_removing_a_resident_needs_a_new_game(hamlet, plain):
    watcher = Watcher(plain, interval=0)
    (hamlet.folder / "residents/zoe.toml").unlink()
    assert "needs a new game: Zoë Brandt" in str(news(watcher))


def test_a_save_is_offered_what_has_changed_but_keeps_its_story(hamlet, plain):
    hamlet.edit("scenarios/fair.toml", "Tuesday", "Friday")
    assert revised(plain) is None
    hamlet.edit("town.tmx", "08:00-20:00", "09:00-20:00")
    offered = revised(plain)
    rules = offered.town.places["Bakery"].rules
    assert (rules.open.text, rules.capacity, offered.scenario) == ("09:00-20:00", 2, plain.scenario)


def test_a_save_whose_town_has_gone_says_so(hamlet, plain, tmp_path):
    hamlet.folder.rename(tmp_path / "moved")
    with pytest.raises(BadInput):
        revised(plain)
