"""Teaching a network of a few thousand random weights. It needs the `teach` extra, which CI installs."""

import json
import os
from itertools import islice

import numpy as np
import pytest

if os.environ.get("CI") != "true":
    pytest.importorskip("torch")

import torch
from safetensors.torch import save_file

from game.llm import models
from game.llm.adapter import Adapter
from teaching import training
from teaching.batches import Batch
from teaching.network import PARTS, Network

WIDTH, LAYERS = 64, 3
RIGHT, WRONG = range(3, 6), range(6, 9)
BATCH = Batch([1, 2, 3, 4, 5, 6, 7, 8, 9], [-1, 0, 1, 2, 3, 4, 2, 6, 7], [RIGHT], [(RIGHT, WRONG)])


@pytest.fixture
def fresh(tmp_path, monkeypatch):
    monkeypatch.setenv("SMALLVILLE_HOME", str(tmp_path))
    base = models.importable("smollm2-135m")
    base.folder.mkdir()
    sizes = {"hidden_size": WIDTH, "num_attention_heads": 2, "num_hidden_layers": LAYERS}
    (base.folder / "config.json").write_text(json.dumps(sizes | {"rms_norm_eps": 1e-6, "rope_theta": 1e4}))
    torch.manual_seed(0)
    weights = {
        "model.embed_tokens.weight": torch.randn(16, WIDTH) / 8,
        "model.norm.weight": torch.ones(WIDTH),
    }
    for layer in (f"model.layers.{number}" for number in range(LAYERS)):
        weights |= {f"{layer}.{at}_layernorm.weight": torch.ones(WIDTH) for at in ("input", "post_attention")}
        names = (f"{layer}.{part}.{key}_proj.weight" for part, keys in PARTS.items() for key in keys)
        weights |= {name: torch.randn(WIDTH, WIDTH) / 8 for name in names}
    save_file(weights, base.folder / base.shards[0])

    def network():
        torch.manual_seed(0)
        return Network(base)

    return network


def test_what_is_learnt_survives_the_adapter_s_file(fresh, tmp_path):
    network = fresh()
    losses = [loss for _, loss in training.train(network, [BATCH] * 20, 1e-2, tmp_path / "checkpoint")]
    network.adapter().write(tmp_path / "adapter")
    other = fresh()
    other.take(Adapter.read(tmp_path / "adapter"))
    assert training.loss(other, BATCH).item() < losses[0] / 4


def test_a_broken_off_run_ends_as_an_unbroken_one_does(fresh, tmp_path):
    steps, whole, resumed = [BATCH] * 12, fresh(), fresh()
    list(training.train(whole, steps, 1e-2, tmp_path / "whole"))
    list(islice(training.train(fresh(), steps, 1e-2, tmp_path / "broken"), 7))
    assert len(list(training.train(resumed, steps, 1e-2, tmp_path / "broken"))) == 12 - training.SAVE_EVERY
    for name, factors in whole.adapter().factors.items():
        assert np.allclose(factors, resumed.adapter().factors[name], atol=1e-6)


def test_a_wrong_reply_is_hidden_from_the_right_one(fresh):
    alone = Batch(BATCH.tokens[:6], BATCH.parents[:6], [RIGHT])
    branched = Batch([1, 2, 3, 7, 8, 9, 4, 5, 6], BATCH.parents, [WRONG])
    assert training.loss(fresh(), alone).item() == pytest.approx(
        training.loss(fresh(), branched).item(), 1e-3
    )
