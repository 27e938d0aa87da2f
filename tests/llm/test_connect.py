import json
import os
import subprocess
import sys
import time
from types import SimpleNamespace

import psutil
import pytest

from game.base.errors import ModelError
from game.base.settings import Settings
from game.cli.app import execute
from game.llm import faults, install, keeper, library, models, speed
from game.llm.connect import ModelChoice, connect, installed_models
from game.llm.host import Host
from game.llm.server import OwnServer
from tests.llm.faulty_server import BAD_REPLIES, OUTAGES, FaultyServer


def chosen(choice):
    with connect(choice) as connection:
        return connection.backend.name


def test_none_needs_no_server():
    with connect(ModelChoice("None")) as connection:
        assert (connection.backend, connection.depth(None)) == (None, "light")


def test_the_option_beats_the_settings_which_beat_the_best_of_ours(server, monkeypatch):
    monkeypatch.setenv("OLLAMA_HOST", f"0.0.0.0:{server.port}")
    server.models = ["other:latest", "smollm2-135m:latest", "smollm2-1.7b:latest"]
    assert chosen(ModelChoice()) == "smollm2-1.7b"
    Settings(model="other").save()
    assert chosen(ModelChoice()) == "other"
    assert chosen(ModelChoice("HuggingFaceTB/SmolLM2-135M-Instruct")) == "smollm2-135m"
    assert installed_models(ModelChoice()) == ["other", "smollm2-1.7b", "smollm2-135m"]


def test_a_model_that_is_asked_for_is_never_swapped_for_another(host, server):
    server.models = [models.DEFAULT.name]
    with pytest.raises(ModelError, match=f"no model called llama.*{models.DEFAULT.name}"):
        connect(ModelChoice("llama", host))


def test_a_named_host_is_never_swapped_for_our_own(closed_port):
    with pytest.raises(ModelError, match=f"No model server answers at .*:{closed_port}"):
        connect(ModelChoice(host=f"127.0.0.1:{closed_port}"))


@pytest.mark.parametrize("folder", ["manifests/registry.ollama.ai", "manifests-v2/ollama.com"])
def test_our_own_server_stands_in_for_one_that_cannot_see_our_models(server, home, monkeypatch, folder):
    manifest = home / "models" / folder / "library/tiny/latest"
    manifest.parent.mkdir(parents=True)
    manifest.touch()
    monkeypatch.setenv("OLLAMA_HOST", server.url)
    monkeypatch.setattr(install, "find_ollama", lambda: "ollama")
    with FaultyServer() as ours:
        ours.models, own = (
            ["tiny:latest"],
            SimpleNamespace(host=Host.parse(ours.url), stop=lambda: None, slots=1),
        )
        monkeypatch.setattr("game.llm.server.OwnServer", lambda _: own)
        for model, expected in (("tiny", own), (server.model, None)):
            with connect(ModelChoice(model)) as connection:
                assert connection.server is expected
        with pytest.raises(ModelError, match="no model called tiny"):
            connect(ModelChoice("tiny", server.url))


def test_localhost_is_not_looked_up_on_windows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert Host.parse("http://LocalHost:8080/v1") == Host.parse("http://127.0.0.1:8080/v1")


def test_with_no_ollama_the_cure_is_set_up(no_ollama):
    with pytest.raises(ModelError, match=r"not installed.*smallville setup"):
        connect(ModelChoice())
    assert installed_models(ModelChoice()) == []


def test_odd_variables_do_not_break_a_fresh_process(server, closed_port):
    odd = {"OLLAMA_HOST": "[bad:port", "ALL_PROXY": f"socks4://127.0.0.1:{closed_port}"}
    command = [sys.executable, "-m", "game", "doctor", "--json", "--host", server.url, "--model", "faulty"]
    assert json.loads(subprocess.check_output(command, env=os.environ | odd))["ok"]


def test_a_proxy_that_cannot_be_used_is_named(server, monkeypatch, closed_port):
    monkeypatch.setenv("ALL_PROXY", f"gopher://127.0.0.1:{closed_port}")
    remote = Host(server.url, local=False)
    with pytest.raises(ModelError, match="ALL_PROXY"), library.ollama_client(remote, faults.LISTING_SECONDS):
        pass


@pytest.mark.parametrize(
    ("rates", "able", "depth"),
    [((900, 60), True, "full"), ((900, 60), False, "light"), ((55, 16), True, "light")],
)
def test_depth_follows_speed_and_the_exam_which_are_taken_once(server, monkeypatch, rates, able, depth):
    choice, speeds, marks = ModelChoice(server.model, server.url), [speed.Speed(*rates)], [able]
    monkeypatch.setattr(speed, "measure", lambda _: speeds.pop())
    for _ in range(2):
        with connect(choice) as connection:
            assert connection.depth(lambda _: marks.pop()) == depth


def test_a_program_that_will_not_serve_is_quoted(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "serve").write_text("raise SystemExit('no CPU backend')")
    with pytest.raises(ModelError, match=r"did not start \(no CPU backend\)"):
        OwnServer(sys.executable)


def test_a_server_and_its_children_end_when_the_game_is_killed(until):
    sleep = "import time; time.sleep(60)"
    serve = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {sleep!r}])"
    kept = [sys.executable, "-P", keeper.__file__, sys.executable, "-c", serve]
    play = f"import subprocess; keeper = subprocess.Popen({kept!r}, stdin=subprocess.PIPE); {sleep}"
    game = psutil.Popen([sys.executable, "-c", play])
    until(lambda: len(game.children(recursive=True)) >= 3)
    family = game.children(recursive=True)
    game.kill()
    game.wait()
    until(lambda: not any(map(alive, family)))


def test_a_child_that_the_system_would_leave_behind_ends_when_its_server_crashes(until):
    """In a session of its own, it is as far out of reach as any child is on Windows."""
    sleep = "import time; time.sleep(60)"
    serve = (
        f"import subprocess, sys; subprocess.run([sys.executable, '-c', {sleep!r}], start_new_session=True)"
    )
    with psutil.Popen(
        [sys.executable, "-P", keeper.__file__, sys.executable, "-c", serve], stdin=subprocess.PIPE
    ) as kept:
        until(lambda: len(kept.children(recursive=True)) == 2)
        (server,) = kept.children()
        (child,) = server.children()
        time.sleep(keeper.ROLL_CALL + 0.5)
        server.kill()
        until(lambda: not alive(child))


def alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def examine(host, capsys):
    status = execute(["doctor", "--json", "--host", host, "--model", "faulty"])
    return status, json.loads(capsys.readouterr().out)


def test_doctor_measures_a_healthy_server(host, capsys):
    status, report = examine(host, capsys)
    assert (status, report["ok"], report["model"]) == (0, True, "faulty")
    assert report["speed"]["prompt_rate"] > 0 < report["speed"]["reply_rate"]


def test_doctor_says_what_a_model_is_bad_at_and_speed_alone_gives_no_depth(host, capsys):
    _, report = examine(host, capsys)
    bad = [each["check"] for each in report["findings"] if each["text"].startswith("Bad at")]
    assert {"understanding", "character", "wording"} <= set(bad) and report["depth"] == "light"


def test_doctor_tells_the_faults_apart(server, capsys, monkeypatch):
    monkeypatch.setenv("SMALLVILLE_TIMEOUT", "0.5")
    told = {}
    for server.fault in OUTAGES + BAD_REPLIES:
        status, report = examine(server.url, capsys)
        problem = next(each for each in report["findings"] if each["verdict"] == "problem")
        assert (status, report["ok"], bool(problem["cure"])) == (3, False, True)
        told.setdefault(problem["text"], []).append(server.fault)
    alike = [group for group in told.values() if len(group) > 1]
    assert alike == [["hang", "stall"], ["cut", "endless", "endless silence"], ["empty", "only thinking"]]


def test_doctor_warns_of_missing_odds(server, capsys):
    server.fault = "no logprobs"
    assert execute(["doctor", "--host", server.url, "--model", "faulty"]) == 0
    assert "no log probabilities" in capsys.readouterr().out
