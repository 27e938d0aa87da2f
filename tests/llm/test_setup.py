import io
import json
import shutil
import sys
from types import SimpleNamespace

import gguf
import numpy as np
import pytest

from game.base.errors import ModelError, StorageError
from game.base.settings import Settings
from game.cli.app import execute
from game.llm import embedding, faithfulness, hub, install, models
from game.llm.adapter import Adapter
from game.llm.connect import ModelChoice, connect
from game.llm.setup import Declined, has_offer, needs, set_up

WIDTH = 32
ROWS = np.arange(WIDTH, dtype=np.float32).repeat(WIDTH).reshape(WIDTH, WIDTH)  # each row holds its number


def tiny_repository():
    tensors = {"model.norm.weight": ROWS[1], "model.layers.0.self_attn.q_proj.weight": ROWS}
    index, data = {}, b""
    for name, tensor in tensors.items():
        raw = (tensor.view(np.uint32) >> 16).astype("<u2").tobytes()
        index[name] = {"dtype": "BF16", "shape": tensor.shape, "data_offsets": [len(data), len(data + raw)]}
        data += raw
    header = json.dumps(index).encode()
    counts = ("num_hidden_layers", "bos_token_id", "eos_token_id", "rms_norm_eps", "rope_theta")
    widths = ("hidden_size", "intermediate_size", "max_position_embeddings")
    heads = ("num_attention_heads", "num_key_value_heads", "vocab_size")
    documents = {
        "config.json": dict.fromkeys(counts, 1)
        | dict.fromkeys(widths, WIDTH)
        | dict.fromkeys(heads, 4)
        | {"model_type": "llama"},
        "tokenizer_config.json": {"chat_template": "{{ messages }}"},
        "tokenizer.json": {
            "model": {"vocab": {"ab": 3, "a": 1, "b": 2, "<end>": 0}, "merges": [["a", "b"]]},
            "added_tokens": [
                {"content": "<end>", "id": 0, "special": True},
                {"content": "<think>", "id": 4, "special": False},
            ],
        },
    }
    files = {name: json.dumps(document).encode() for name, document in documents.items()}
    weights, (first, second) = len(header).to_bytes(8, "little") + header + data, models.DEFAULT.shards
    return files | {"model.safetensors": weights, first: (2).to_bytes(8, "little") + b"{}", second: weights}


@pytest.fixture(autouse=True)
def files(monkeypatch):
    """What Hugging Face holds; emptied, it cannot be reached."""
    held = tiny_repository()

    def fetch(repository, names, folder, progress):
        if not held:
            raise ModelError("There is no network.", "Connect.")
        for name in names:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(held.get(name, b""))

    monkeypatch.setattr(hub, "fetch", fetch)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**11))
    return held


@pytest.fixture(autouse=True)
def runtime(monkeypatch):
    monkeypatch.setattr(embedding, "has_runtime", lambda: True)


@pytest.fixture
def running(server, monkeypatch):
    monkeypatch.setenv("OLLAMA_HOST", server.url)
    return server


def agree(model=None):
    steps = []
    set_up(ModelChoice(model), lambda _: True, lambda *step: steps.append(step))
    return steps


def test_without_onnxruntime_the_checker_is_not_asked_for(running, monkeypatch):
    monkeypatch.setattr(embedding, "has_runtime", lambda: False)
    agree()
    assert needs(ModelChoice()) == [] and not faithfulness.folder().exists()


def sent(server, folder):
    (folder / "sent.gguf").write_bytes(server.blobs[server.created[-1]["files"]["model.gguf"]])
    return gguf.GGUFReader(folder / "sent.gguf")


def query_rows(model):
    query = next(tensor for tensor in model.tensors if tensor.name == "blk.0.attn_q.weight")
    return gguf.dequantize(query.data, query.tensor_type)[:8, 0].round().tolist()


def test_a_model_of_the_library_is_pulled_with_progress_and_remembered(running):
    running.library = {"llama"}
    assert [fraction for _, fraction in agree("llama") if fraction is not None] == [0, 0.5, 1]
    assert Settings.load().model == "llama"
    assert needs(ModelChoice()) == []


def test_the_taught_model_is_the_default_and_nothing_is_left_over(running, home):
    theirs = home / "downloads" / "tax-return.pdf"  # SMALLVILLE_HOME may name a folder that has other uses
    theirs.parent.mkdir(parents=True)
    theirs.touch()
    assert len(needs(ModelChoice())) == 2
    agree()
    with connect(ModelChoice()) as connection:
        assert connection.backend.name == "smallville-3b"
    assert theirs.exists() and not list(home.glob("importing-*"))
    set_up(ModelChoice(), pytest.fail, pytest.fail)  # nothing is left to ask or to do


def test_a_player_with_an_older_set_up_is_offered_the_taught_model_once(running):
    Settings(model="faulty").save()
    assert has_offer(ModelChoice()) and not has_offer(ModelChoice("faulty"))
    with pytest.raises(Declined, match="go on with faulty"):
        set_up(ModelChoice(), lambda request: "smallville-3b" not in request, pytest.fail)
    assert not has_offer(ModelChoice()) and Settings.load().model == "faulty"
    Settings(model="faulty").save()
    agree()
    assert Settings.load().model == "smallville-3b"


def test_a_taught_model_of_another_edition_is_made_again(running):
    running.models.append("smallville-3b")
    agree()
    assert [each["model"] for each in running.created] == ["smallville-3b"]


def test_a_player_s_own_adapter_is_merged_into_its_base(running, tmp_path):
    ones = np.ones((1, WIDTH), np.float32)
    factors = {"model.layers.0.self_attn.q_proj.weight": (ones, 10 * ones)}
    Adapter("smollm2-135m", factors).write(adapter := tmp_path / "My Pirates.safetensors")
    assert execute(["setup", "--yes", "--adapter", str(adapter)]) == 0
    assert Settings.load().model == "smallville-135m-my-pirates"
    assert query_rows(sent(running, tmp_path)) == [10, 14, 11, 15, 12, 16, 13, 17]


@pytest.mark.parametrize("data", [None, b"", b"not an adapter at all"])
def test_a_file_that_is_no_adapter_is_refused_by_name(running, tmp_path, capsys, data):
    if data is not None:
        (tmp_path / "mine.safetensors").write_bytes(data)
    assert execute(["setup", "--yes", "--adapter", str(tmp_path / "mine.safetensors")]) == 2
    assert "mine.safetensors cannot be read" in capsys.readouterr().err and not running.created


def test_the_shipped_adapter_is_small_and_is_for_the_default_s_base():
    adapter = Adapter.read(models.ADAPTER)
    assert adapter.factors and models.importable(adapter.base).repository == models.DEFAULT.repository
    assert models.ADAPTER.stat().st_size <= 25_000_000


def test_an_import_names_its_tokenizer_and_pairs_its_rows(running, tmp_path):
    agree("smollm2:135m")
    assert running.created[0]["model"] == "smollm2-135m"
    model = sent(running, tmp_path)
    assert model.fields["tokenizer.ggml.pre"].contents() == "smollm"
    assert model.fields["tokenizer.ggml.tokens"].contents() == ["<end>", "a", "b", "ab", "<think>"]
    kinds = model.fields["tokenizer.ggml.token_type"].contents()
    assert [kind == gguf.TokenType.CONTROL for kind in kinds] == [True, False, False, False, False]
    assert query_rows(model) == [0, 4, 1, 5, 2, 6, 3, 7]


def test_a_damaged_download_is_thrown_away(running, files, home):
    files["model.safetensors"] = files["model.safetensors"][:-10]
    with pytest.raises(ModelError, match="damaged"):
        agree("smollm2-135m")
    assert not list(home.glob("importing-*"))


def test_too_little_disk_is_found_before_the_download(running, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**9))
    with pytest.raises(StorageError, match=r"needs 7\.2 GB"):
        agree("smollm2-1.7b")


def test_a_named_model_that_cannot_be_had_is_not_replaced(running):
    with pytest.raises(ModelError, match="llama could not be pulled"):
        agree("llama")
    assert (running.created, Settings.load().model) == ([], None)


@pytest.mark.parametrize("fault", ["error", "cut", "drop"])
def test_a_pull_that_breaks_off_is_to_be_tried_again(running, fault):
    running.pull_fault = fault
    with pytest.raises(ModelError, match=r"broke off at 95%.*try again: `smallville setup --model llama`"):
        agree("llama")
    assert (running.created, Settings.load().model) == ([], None)


@pytest.mark.parametrize("model", ["llama", "smollm2-135m"])
@pytest.mark.parametrize("ours", ["", "ours"])
def test_the_key_to_ollama_s_own_service_is_sent_nowhere(running, monkeypatch, model, ours):
    monkeypatch.setenv("OLLAMA_API_KEY", "theirs")
    monkeypatch.setenv("SMALLVILLE_API_KEY", ours)
    running.library = {"llama"}
    agree(model)
    assert set(running.keys) == ({"Bearer ours"} if ours else set())


def test_a_server_that_turns_out_to_be_openai_style_keeps_its_own_model(server):
    server.bases = {"openai": "/llm"}
    assert execute(["setup", "--yes", "--host", server.url + "/llm"]) == 0
    assert Settings.load().model == "faulty"


def test_with_no_network_set_up_says_so(running, files):
    files.clear()
    with pytest.raises(ModelError, match="no network"):
        agree()


def test_the_model_is_usable_even_if_the_checker_cannot_be_had(running, files):
    files.clear()
    assert "in the words in which it was told" in agree("faulty")[-1][0]
    assert Settings.load().model == "faulty"


def test_declining_changes_nothing(running, home):
    with pytest.raises(Declined):
        set_up(ModelChoice(), lambda _: False, pytest.fail)
    assert not home.exists()


def test_with_no_package_manager_it_says_where_ollama_is(no_ollama, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert install.DOWNLOAD_PAGE in needs(ModelChoice())[0]
    with pytest.raises(ModelError, match=install.DOWNLOAD_PAGE):
        set_up(ModelChoice(), pytest.fail, pytest.fail)


def test_a_failed_install_quotes_the_package_manager(no_ollama, monkeypatch):
    failing = install.Installer("with a test", (sys.executable, "-c", "raise SystemExit('no such channel')"))
    monkeypatch.setattr(install, "find_installer", lambda: failing)
    assert "with a test" in needs(ModelChoice())[0]
    with pytest.raises(ModelError, match="no such channel"):
        agree()


@pytest.mark.parametrize(("typed", "status"), [(" Yes\n", 0), ("n\n", 3), ("\n", 3), ("", 3)])
def test_the_command_asks_first(running, monkeypatch, capsys, typed, status):
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
    assert execute(["setup"]) == status
    assert models.DEFAULT.size in capsys.readouterr().err
    assert bool(running.created) == (status == 0)


def test_set_up_takes_back_an_earlier_none(running):
    assert (execute(["setup", "--model", "none"]), Settings.load().model) == (0, "none")
    assert (execute(["setup", "--yes"]), Settings.load().model) == (0, models.DEFAULT.name)


def test_another_server_is_remembered_but_not_its_key(server, monkeypatch, home):
    monkeypatch.setenv("SMALLVILLE_API_KEY", "secret-key")
    assert execute(["setup", "--yes", "--host", server.url + "/v1"]) == 0
    assert (Settings.load().model, Settings.load().host) == ("faulty", server.url + "/v1")
    assert not [path for path in home.rglob("*") if path.is_file() and b"secret-key" in path.read_bytes()]


def test_a_key_that_the_server_quotes_is_not_shown(running, monkeypatch):
    monkeypatch.setenv("SMALLVILLE_API_KEY", "manifest")  # a word of this server's complaint
    with pytest.raises(ModelError, match=r"pull model \[key\]: no such host"):
        agree("llama")
