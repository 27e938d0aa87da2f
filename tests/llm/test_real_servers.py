"""Against real servers, with a home folder in which the smallest model was set up, plain and taught.

SMALLVILLE_TEST_HOME names that folder, and SMALLVILLE_TEST_LLAMA a `llama-server` program. Without them
these tests are skipped, except in CI. `.ci/run` shows how the folder is made.
"""

import json
import os
import subprocess
import time
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import httpx
import psutil
import pytest

from game.lab.chat import Chat
from game.llm import keeper
from game.llm.backend import CONTEXT, errand
from game.llm.checkup import Checkup
from game.llm.connect import ModelChoice, connect
from game.llm.embedding import HashedWords
from game.llm.faithfulness import keeps_meaning
from game.llm.question import Prompt
from game.llm.queue import QuestionQueue
from game.llm.sizing import FAMILIES
from game.questions import exam
from tests.teaching import parrot
from tests.towns import peopled
from tests.village import BO, TOWN

MODEL, TAUGHT = "smollm2-135m", "smallville-135m-parrot"
GIVEN = {name: os.environ.get(name) for name in ("SMALLVILLE_TEST_HOME", "SMALLVILLE_TEST_LLAMA")}

COUNT = errand("count", Prompt("", ("Count to a hundred.",), opening="1, 2, 3, 4,", max_tokens=6))
SUM = errand("sum", Prompt("Add.", ("1 + 1", "2", "1 + 2", "3", "2 + 2"), labels=("2", "3", "4", "5")))
TOO_LONG = errand("long", Prompt("", ("word " * (CONTEXT + 50),)))


def given(name):
    if not GIVEN[name]:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{name} is not set")
    return Path(GIVEN[name])


@pytest.fixture
def real_home(home, monkeypatch):
    folder = given("SMALLVILLE_TEST_HOME")
    monkeypatch.setenv("SMALLVILLE_HOME", str(folder))
    monkeypatch.setenv("OLLAMA_NUM_PARALLEL", str(FAMILIES))
    return folder


@pytest.fixture
def ollama(real_home):
    with connect(ModelChoice(MODEL)) as connection:
        yield connection


@pytest.fixture
def llama(real_home, closed_port, monkeypatch, until):
    manifest = json.loads(next(real_home.glob(f"models/manifests/*/library/{MODEL}/latest")).read_bytes())
    weights = real_home / "models" / "blobs" / manifest["layers"][0]["digest"].replace(":", "-")
    options = f"--host 127.0.0.1 --port {closed_port} --parallel 4 --ctx-size {4 * CONTEXT} --api-key secret"
    command = [given("SMALLVILLE_TEST_LLAMA"), "--model", weights, *options.split()]
    url = f"http://127.0.0.1:{closed_port}"

    def healthy():
        with suppress(httpx.HTTPError):
            return httpx.get(f"{url}/health", trust_env=False, verify=False).is_success

    monkeypatch.setenv("SMALLVILLE_API_KEY", "secret")
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            until(healthy, 60)
            yield f"{url}/v1"
        finally:
            process.terminate()


def keeps_the_contract(backend):
    pieces = []
    counted = backend.ask(COUNT, pieces.append)
    assert counted.text == "".join(pieces) == " 5, 6,"
    assert (counted.cut, counted.reply_tokens) == (True, 6)
    stopped = backend.ask(errand("count", replace(COUNT.prompt, stop=(",",))))
    assert (stopped.text, stopped.cut) == (" 5", False)
    odds = backend.ask(SUM).odds
    assert sum(odds.values()) == pytest.approx(1)
    assert sum(share > 0 for share in odds.values()) > 1


def ollama_processes(command=None):
    found = []
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):  # as it starts, Ollama probes with children that soon end
            if "ollama" in child.name() and (command is None or command in child.cmdline()):
                found.append(child)
    return found


def test_ollama_keeps_the_contract_by_both_routes(ollama):
    keeps_the_contract(ollama.backend)
    assert "longer than" in ollama.backend.ask(TOO_LONG).fault
    with connect(ModelChoice(MODEL, f"{ollama.host}/v1")) as other:
        keeps_the_contract(other.backend)


def test_llama_server_keeps_the_contract_in_parallel(llama):
    with connect(ModelChoice(host=llama)) as connection:
        keeps_the_contract(connection.backend)
        assert "longer than" in connection.backend.ask(TOO_LONG).fault
        queue = QuestionQueue(connection.backend)
        for id in range(8):
            queue.submit(replace(COUNT, id=id))
        assert {queue.wait(id).text for id in range(8)} == {" 5, 6,"}
        queue.close()


def test_the_imported_tokenizer_reads_as_it_was_trained_to(ollama):
    def length(text):
        return ollama.backend.ask(errand("count", Prompt("", (text,)))).prompt_tokens

    # Mislabelled, it parts the apostrophe from its "s", and the model then drops the letter.
    assert length("Ada's") - length("Ada") == 1


def test_an_ollama_killed_in_mid_reply_is_restarted_and_stopped_at_the_end(ollama, until):
    queue = QuestionQueue(ollama.backend, patience=60)
    (server,) = ollama_processes("serve")
    time.sleep(keeper.SETTLED)
    queue.submit(errand("count", replace(COUNT.prompt, max_tokens=60)))
    until(lambda: queue.partial(0), 60)
    server.kill()
    assert queue.wait(0).text.startswith(" 5, 6, 7,")
    survivors = ollama_processes()
    queue.close()
    ollama.close()
    assert survivors
    assert server not in survivors
    assert not psutil.wait_procs(survivors, timeout=10)[1]


@pytest.mark.parametrize("path", ["", "/chat/completions"])
def test_llama_server_is_understood_at_its_other_addresses(llama, path):
    with connect(ModelChoice(host=llama.removesuffix("/v1") + path)) as connection:
        keeps_the_contract(connection.backend)


@pytest.mark.parametrize("route", ["", "/v1"])
def test_a_merged_adapter_speaks_in_a_chat(ollama, route):
    def reply(model):
        with (
            connect(ModelChoice(model, ollama.host.url + route)) as connection,
            closing(QuestionQueue(connection.backend)) as queue,
        ):
            talk = Chat(peopled(TOWN, BO), BO.name, queue, HashedWords())
            talk.greeting()
            return talk.say("What is your name?")

    assert reply(TAUGHT) == parrot.ANSWER != reply(MODEL)


def test_doctor_finds_no_problem_after_set_up(real_home):
    checkup = Checkup(ModelChoice(), exam.marks)
    assert [finding for finding in checkup.run() if finding.verdict == "problem"] == []
    assert checkup.model == MODEL
    assert checkup.speed.prompt_rate > 0 < checkup.speed.reply_rate


@pytest.mark.parametrize(
    ("source", "kept", "changed"),
    [
        (
            "The well water is not poisoned.",
            "The water in the well isn't poisoned.",
            "The well water is poisoned.",
        ),
        ("Bao owes Ines ten coins.", "Ines is owed ten coins by Bao.", "Ines owes Bao ten coins."),
        ("Everyone is invited except Bo.", "All but Bo are invited.", "Everyone is invited."),
        (
            "Isabella thinks Hailey put her in her novel.",
            "Don't tell, but Isabella thinks Hailey put her in her novel!",
            "Isabella thinks Hailey put you in her novel.",
        ),
    ],
)
def test_the_encoder_that_set_up_fetched_tells_a_changed_meaning(real_home, source, kept, changed):
    assert (keeps_meaning(source, kept), keeps_meaning(source, changed)) == (True, False)
    assert keeps_meaning("井水没有毒。", "井水有毒。") is None
