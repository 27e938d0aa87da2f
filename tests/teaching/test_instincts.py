"""Teaching the shipped encoder a head of its own. It needs the `teach` extra, which CI installs."""

import os
from random import Random

import pytest

from game.language.natures import offered
from game.questions.prompts import open_verbs

if os.environ.get("CI") != "true":
    pytest.importorskip("torch")

from game.base.errors import BadInput
from game.language.pack import language
from game.llm.embedding import SHIPPED, MiniLM
from game.llm.encoder import Weights
from game.llm.heads import Heads, Reader
from game.questions.instincts import likeliest
from teaching.instincts import lessons, training, variations
from teaching.instincts.pupil import Pupil

ANIMALS = "dog cat horse cow goat sheep pig hen duck fox"
FRUITS = "apple pear plum cherry peach lemon grape melon fig orange"


def write(folder, *rows):
    (folder / "mine.tsv").write_text("\n".join("\t".join(row) for row in rows) + "\n", "utf-8")
    return lessons.in_folder(folder)


def test_what_pytorch_has_learnt_holds_in_the_game(tmp_path):
    rows = [("animal", each) for each in ANIMALS.split()] + [("fruit", each) for each in FRUITS.split()]
    written, weights = write(tmp_path, ("sort", "text"), *rows), Weights(SHIPPED)
    pupil = Pupil(weights, lessons.labels_of(written))
    list(training.train(pupil, Reader(weights), [written] * 12, 0.5))
    pupil.write(tmp_path / "taught.safetensors")
    heads = Heads(weights, tmp_path / "taught.safetensors")
    assert [likeliest(heads.odds("sort", each)) for each in ("donkey", "apricot")] == ["animal", "fruit"]


def test_a_bad_lesson_is_named(tmp_path):
    with pytest.raises(BadInput, match=r"mine\.tsv, line 2"):
        write(tmp_path, ("verb", "text"), ("ask",))
    with pytest.raises(BadInput, match='"aks"'):
        lessons.labels_of(write(tmp_path, ("tongue", "text"), ("aks", "Who?")))


def test_a_faithful_rewording_is_spoilt_in_each_way(tmp_path):
    source = "Bao has paid Ines on Friday."
    written = write(
        tmp_path, ("faithful", "text", "other"), ("kept", source, source), ("changed", "", "It rains.")
    )
    spoilt = {
        each.text
        for each in variations.reworded(written, Random(0))
        if each.labels["faithful"] == ["changed"]
    }
    assert {"Ines has paid Bao on Friday.", "Bao has not paid Ines on Friday."} <= spoilt
    assert any(each.startswith("Bao has paid Ines on") and "Friday" not in each for each in spoilt)


def test_the_shipped_instincts_know_every_label_of_the_shipped_pack():
    pack = language()
    heads = {
        "verb": open_verbs(pack, ("mystery", "election")),
        "nature": offered(pack),
        "activity": pack["activities"],
        "aim": pack["aims"],
        "importance": pack["rate.labels"],
        **{
            head: pack[head]["labels"]
            for head in ("assent", "slant", "private", "guest", "invitation", "change")
        },
    }
    for head, labels in heads.items():
        assert labels.keys() <= MiniLM().odds(head, "Good morning.").keys()
