import os
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.base.errors import ModelError
from game.llm.embedding import MINILM_FILES, HashedWords, MiniLM, best_embedder, folder_of, has_runtime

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


def test_without_minilm_words_serve():
    assert best_embedder().name == HashedWords.name


@pytest.fixture
def half_a_minilm():
    for name in MINILM_FILES:
        (folder_of(MiniLM.name) / name).parent.mkdir(parents=True, exist_ok=True)
        (folder_of(MiniLM.name) / name).write_text("half a file")


def test_without_onnxruntime_words_serve(half_a_minilm, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    assert best_embedder().name == HashedWords.name


def test_an_onnxruntime_that_will_not_load_is_explained(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(ModelError, match="Redistributable"):
        MiniLM(folder_of(MiniLM.name)).embed("Hello")


@pytest.mark.skipif(not has_runtime(), reason="onnxruntime has no build for this Python")
def test_a_damaged_minilm_is_named(half_a_minilm):
    with pytest.raises(ModelError, match="damaged"):
        best_embedder().embed("Hello")
