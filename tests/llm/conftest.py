import os
import socket
import time
from contextlib import closing

import pytest

from game.llm import install
from game.llm.connect import ModelChoice, connect
from tests.llm.faulty_server import FaultyServer


@pytest.fixture
def closed_port():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        return reserved.getsockname()[1]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, closed_port):
    """No test sees the player's settings, keys, proxies or running server."""
    for name in list(os.environ):
        if name.upper().startswith(("OLLAMA_", "SMALLVILLE_")) or name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("SMALLVILLE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("OLLAMA_HOST", f"127.0.0.1:{closed_port}")
    return tmp_path / "home"


@pytest.fixture
def no_ollama(monkeypatch):
    monkeypatch.setattr(install, "find_ollama", lambda: None)


@pytest.fixture
def server():
    with FaultyServer() as running:
        yield running


@pytest.fixture(params=["", "/v1"], ids=["ollama", "openai"])
def host(request, server):
    return server.url + request.param


@pytest.fixture
def backend(host, server):
    with closing(connect(ModelChoice(server.model, host))) as connection:
        yield connection.backend


@pytest.fixture
def until():
    def wait(condition, seconds=20):
        deadline = time.monotonic() + seconds
        while not (result := condition()):
            assert time.monotonic() < deadline, "it never came about"
            time.sleep(0.002)
        return result

    return wait
