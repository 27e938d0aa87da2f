import os
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.base.errors import ModelError
from game.llm.embedding import (
    FILES,
    MULTILINGUAL,
    SHIPPED,
    HashedWords,
    MiniLM,
    Multilingual,
    best_embedder,
    folder_of,
)
from tests.village import needs_runtime

embed = HashedWords().embed


@settings(deadline=None, derandomize=True)
@given(st.text(st.characters()))
def test_any_text_gives_a_unit_vector_that_survives_storage(text):
    vector = embed(text)
    assert (vector.shape, vector.dtype) == ((384,), np.float32)
    assert np.linalg.norm(vector) == pytest.approx(1, abs=1e-3)
    assert np.array_equal(vector, vector.astype(np.float16))


@pytest.mark.parametrize(
    ("one", "other"),
    [("She is BAKING the cakes", "bake a cake"), ("Ada's ＣＡＦＥ", "ada, cafe"), ("shopping", "shops")],
)
def test_forms_of_a_word_read_alike(one, other):
    assert embed(one) @ embed(other) > 0.99


def test_shared_words_bring_texts_together():
    assert embed("the harvest fair") @ embed("I heard about a fair") > 0.3
    assert embed("图书馆") @ embed("我在图书馆") > 0.5
    assert abs(embed("the harvest fair") @ embed("the tap is leaking")) < 0.2


def test_another_process_gets_the_same_vector():
    code = "from game.llm.embedding import *; print(HashedWords().embed('a quiet pond').tobytes().hex())"
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    printed = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    assert printed.strip() == embed("a quiet pond").tobytes().hex()


@needs_runtime
def test_the_shipped_encoder_matches_by_meaning_with_no_set_up():
    hungry, lunch, vote = map(best_embedder().embed, ("I am hungry", "Time for lunch", "Who won the vote?"))
    assert hungry @ lunch > hungry @ vote + 0.2


@needs_runtime
@settings(deadline=None, derandomize=True, max_examples=30)
@given(st.text(st.characters()), st.sampled_from(["", "you"]))
@example("word " * 5000, "")
@example("\ud800😀", "")
def test_the_shipped_encoder_takes_any_text(text, other):
    vector, odds = MiniLM().embed(text), MiniLM().odds("slant", text, other)
    assert np.linalg.norm(vector) == pytest.approx(1, abs=1e-3)
    assert np.array_equal(vector, vector.astype(np.float16))
    assert not odds or sum(odds.values()) == pytest.approx(1, abs=1e-3)


def test_the_encoder_and_all_that_it_was_taught_fit_in_30_mb():
    assert sum(file.stat().st_size for file in SHIPPED.iterdir()) < 30_000_000


def test_without_onnxruntime_words_serve(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    assert best_embedder().name == HashedWords.name


def test_an_onnxruntime_that_will_not_load_is_explained(monkeypatch):
    monkeypatch.setitem(sys.modules, "game.llm.encoder", None)
    with pytest.raises(ModelError, match="Redistributable"):
        Multilingual().embed("Hello")


@needs_runtime
def test_a_damaged_encoder_is_named():
    folder_of(MULTILINGUAL).mkdir(parents=True)
    for name in FILES:
        (folder_of(MULTILINGUAL) / name).write_text("half a file")
    with pytest.raises(ModelError, match="damaged"):
        best_embedder("zh").embed("Hello")
