import io
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.base.errors import ModelError
from tests.forge.oracle import PARTY, Oracle

FORGE = "forge --town heron-mere --out party.toml"


@pytest.fixture
def oracle(monkeypatch):
    oracle = Oracle(PARTY)
    monkeypatch.setattr("game.llm.connect.connect", lambda _: nullcontext(SimpleNamespace(backend=oracle)))
    return oracle


def test_it_writes_a_file_that_passes_check(smallville, oracle):
    ending = smallville(FORGE, "a birthday for Otto", "--json")
    assert (ending.status, ending.json["ok"], ending.json["venture"]) == (0, True, False)
    assert ending.json["calls"] == len(oracle.prompts)
    assert {line.split()[0] for line in ending.err.splitlines()} == {"planner", "critic"}
    assert smallville("check heron-mere --scenario party.toml").status == 0
    assert "--force" in smallville(FORGE, "a birthday for Otto").err


def test_a_person_has_their_say_between_rounds(smallville, oracle, monkeypatch):
    oracle.script |= {"mend": "Inês knows: I am baking Otto a cake."}
    monkeypatch.setattr("sys.stdin", io.StringIO("...\nInês is baking Otto a cake\ndone\n"))
    ending = smallville(FORGE, "a birthday for Otto", "--pause")
    assert ending.status == 0
    assert "The criticism says nothing" in ending.err
    assert 'who = "Inês Duarte"\ntext = "I am baking Otto a cake."' in Path("party.toml").read_text("utf-8")


def test_a_failure_leaves_the_old_file_alone(smallville, oracle):
    oracle.script.clear()
    Path("party.toml").write_text("mine")
    ending = smallville(FORGE, "a birthday for Otto", "--force", "--json")
    assert (ending.status, ending.json["ok"]) == (3, False)
    assert "Nothing was written." in ending.err
    assert Path("party.toml").read_text() == "mine"


@pytest.mark.parametrize(
    ("more", "status", "words"),
    [
        ([" ?! "], 2, "says nothing"),
        (["word " * 100], 2, "300 characters"),
        (["a picnic", "--town", "nowhere"], 2, "nowhere"),
        (["a picnic"], 3, "needs a model"),
    ],
)
def test_what_cannot_be_forged_is_refused(smallville, more, status, words):
    ending = smallville(f"{FORGE} --model none", *more)
    assert ending.status == status
    assert words in ending.err
    assert not Path("party.toml").exists()


def test_an_outage_leaves_the_best_draft_so_far(smallville, oracle, monkeypatch):
    def fail(_):
        raise ModelError("The server is out.", "Start it.")

    monkeypatch.setattr("game.forge.loop.Forge.refine", fail)
    ending = smallville(FORGE, "a birthday for Otto")
    assert ending.status == 3 and "best draft so far" in ending.err
    assert "Otto" in Path("party.toml").read_text("utf-8")
