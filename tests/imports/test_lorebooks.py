import json
from pathlib import Path

import pytest

from game.content.loading.load import load

FAIR = "The goose fair is held every October."
BOOKS = {
    "world info": {
        "entries": {"0": {"key": ["fair"], "content": FAIR}, "1": {"content": "No.", "disable": True}}
    },
    "character book": {"name": "Lore", "entries": [{"content": FAIR}, {"content": "No.", "enabled": False}]},
    "version 3": {"spec": "lorebook_v3", "data": {"entries": [{"content": f"@@depth 4\n{FAIR}"}]}},
    "text": {"entries": [{"text": FAIR, "keys": ["fair"]}]},
    "entry": {"kind": "memory", "entries": [{"entry": FAIR, "keywords": ["fair"]}]},
    "list": {"data": [{"key": "fair, geese", "content": FAIR}]},
}


@pytest.fixture
def bring_in(smallville):
    smallville("new town")

    def run(book, *options):
        Path("lore.json").write_text(json.dumps(book))
        return smallville("import-card lore.json --town town --model none", *options)

    return run


def knowers():
    town = load(Path("town"))
    return {name: town.known_to(name) for name in town.cast}


@pytest.mark.parametrize("form", BOOKS)
def test_a_lorebook_by_itself_is_knowledge_for_the_town(bring_in, form):
    assert "1 fact, known to" in bring_in(BOOKS[form]).out
    assert all(facts == [FAIR] for facts in knowers().values())


@pytest.mark.parametrize("key", ["home", "work"])
def test_it_may_be_a_household_s_or_a_workplace_s(bring_in, key):
    cast = load(Path("town")).cast.values()
    one = next(each for each in cast if each.work)
    assert "Did you mean" in bring_in(BOOKS["text"], f"--{key}", getattr(one, key) + "x").err
    bring_in(BOOKS["text"], f"--{key}", getattr(one, key))
    assert knowers()[one.name] == [FAIR] and [] in knowers().values()


def test_what_is_true_only_of_its_character_or_its_player_is_left_out(bring_in):
    told = f'{{{{user}}}}: Any news?\n{{{{char}}}}: *nods* "I guard the wood. {FAIR}"'
    entries = [{"content": each} for each in (told, "{{char}} is a witch. She is old.", "You are lost.")]
    assert "left out" in bring_in({"entries": entries}).out
    assert all(facts == [FAIR] for facts in knowers().values())


def test_a_lorebook_with_nothing_to_know_is_refused(bring_in):
    ending = bring_in({"entries": [{"contents": FAIR}]})
    assert ending.status == 2 and "lore.json" in ending.err and not Path("town/knowledge").exists()
