"""What depends on Ollama's version, and on the machine that it runs on."""

import json
import sys
from pathlib import Path

import pytest

from game.base.errors import ModelError
from game.cli.app import execute
from game.llm import sizing
from game.llm.backend import errand
from game.llm.connect import ModelChoice, connect
from game.llm.question import Prompt
from game.llm.server import OwnServer, models_folder
from game.llm.sizing import Memory, size_for
from tests.llm.faulty_server import loaded

OLD, NEW, GB = (0, 24, 0), (0, 40, 1), 10**9


@pytest.mark.parametrize(
    ("memory", "old", "new"),
    [
        (Memory(2 * GB), 1, 1),
        (Memory(5 * GB), 4, 1),
        (Memory(16 * GB), 12, 1),
        (Memory(16 * GB, card=GB // 2), 12, 1),
        (Memory(16 * GB, card=4 * GB), 1, 1),
        (Memory(16 * GB, card=5 * GB), 4, 4),
        (Memory(4 * GB, card=24 * GB), 12, 4),
        (Memory(4 * GB, card=4 * GB, shared=True), 1, 1),
    ],
)
def test_slots_fit_beside_the_model_and_idle_prompts_always_have_room(memory, old, new):
    assert (size_for(OLD, memory).slots, size_for(NEW, memory).slots) == (old, new)
    assert 512 << 20 <= size_for(NEW, memory).idle_bytes <= 4 << 30


def program(path, source):
    path.write_text(f"#!{sys.executable}\nimport os, sys\n{source}")
    path.chmod(0o755)
    return path


@pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins are scripts")
@pytest.mark.parametrize(("version", "slots"), [("0.24.0", "8"), ("0.40.1-rc2", "4"), ("0.0.0", "4")])
def test_our_own_server_is_sized_for_its_version_and_the_card(tmp_path, monkeypatch, version, slots):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sizing, "_amd_cards", list)
    program(tmp_path / "nvidia-smi", "print('[N/A]\\n5800')")
    told = "'slots', os.environ['OLLAMA_NUM_PARALLEL'], 'idle', os.environ['LLAMA_ARG_CACHE_IDLE_SLOTS']"
    source = f"print('Warning: client version is {version}') if '--version' in sys.argv else print({told})"
    with pytest.raises(ModelError, match=f"slots {slots} idle 0"):
        OwnServer(program(tmp_path / "stand-in", source))


def test_a_player_s_models_are_found_in_the_newer_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    manifest = tmp_path / ".ollama/models/manifests-v2/ollama.com/library/tiny/latest"
    manifest.parent.mkdir(parents=True)
    manifest.touch()
    assert models_folder() == tmp_path / ".ollama/models"


def test_an_untaught_model_of_ours_is_out_of_reach_of_the_server_s_template(server):
    server.models = ["smollm3-3b"]
    prompt = Prompt("Chat.", ("Lunch?",), opening="No,", coaching="Be brief.")
    with connect(ModelChoice("smollm3-3b", server.url)) as connection:
        connection.backend.ask(errand("line", prompt))
    (request,) = server.requests
    assert request["raw"] and "Be brief." in request["prompt"]
    assert request["prompt"].endswith("<|im_start|>assistant\n<think>\n\n</think>\nNo,")


def findings(server, capsys):
    execute(["doctor", "--json", "--host", server.url, "--model", "faulty"])
    return {each["check"]: each for each in json.loads(capsys.readouterr().out)["findings"]}


@pytest.mark.parametrize(
    ("version", "slots", "cure"),
    [("0.24.0", "", "Update Ollama"), ("0.24.0", "12", ""), ("0.40.1", "", ""), ("0.40.1", "12", "Unset it")],
)
def test_doctor_s_advice_suits_the_version(server, capsys, monkeypatch, version, slots, cure):
    monkeypatch.setenv("OLLAMA_NUM_PARALLEL", slots)
    server.pages["/api/version"] = {"version": version}
    cache = findings(server, capsys)["cache"]
    assert cache["verdict"] == ("warning" if cure else "ok")
    assert cache["cure"].startswith(cure) and "quit" not in cache["cure"].lower()


@pytest.mark.parametrize(("on_card", "verdict"), [(0, None), (70, "warning"), (100, "ok")])
def test_doctor_says_when_the_model_does_not_fit_the_card(server, capsys, on_card, verdict):
    server.pages = loaded(on_card)
    assert findings(server, capsys).get("card", {}).get("verdict") == verdict
