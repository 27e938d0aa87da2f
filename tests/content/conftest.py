import pytest

from tests.content.hamlet import Hamlet


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SMALLVILLE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def hamlet(tmp_path):
    return Hamlet(tmp_path / "hamlet")


@pytest.fixture
def plain(hamlet):
    """The hamlet as it loads before the test edits it."""
    return hamlet.load()
