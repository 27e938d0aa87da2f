"""The parsers of what a server sends, and of the address that it is at."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.base.errors import ModelError
from game.llm.host import Host
from game.llm.labels import odds_from_text, odds_from_tokens
from game.llm.pieces import spoken

fuzz = settings(deadline=None, derandomize=True)


@pytest.mark.parametrize(
    ("labels", "token", "odds"),
    [
        (("Yes", "No"), " yes,", (1, 0)),
        (("Yes", "No"), "ĠN", (0, 1)),
        (("Yes", "No"), "Not", ()),
        (("Yes", "No"), " ", ()),
        (("1", "10"), "1", (1, 0)),
        (("Tuesday", "Thursday"), "T", (0.5, 0.5)),
    ],
)
def test_a_token_means_the_labels_that_it_begins(labels, token, odds):
    assert tuple(odds_from_tokens(labels, [(token, -0.1)]).values()) == odds


def test_a_stray_trace_of_a_label_is_not_an_answer():
    assert odds_from_tokens(("Yes", "No"), [("Well", -0.01), ("No", -9)]) == {}


@pytest.mark.parametrize(
    ("text", "label"), [("**No**, never", "No"), ("no idea.", "No idea"), (" Ye", "Yes"), ("Nobody", None)]
)
def test_without_odds_the_text_decides(text, label):
    odds = odds_from_text(("Yes", "No", "No idea"), text)
    assert max(odds, key=odds.get, default=None) == label


@fuzz
@given(st.lists(st.tuples(st.text("YesNo ,", max_size=4), st.floats())), st.text())
def test_odds_are_empty_or_sum_to_one(candidates, text):
    for odds in (odds_from_tokens(("Yes", "No"), candidates), odds_from_text(("Yes", "No"), text)):
        assert not odds or (list(odds) == ["Yes", "No"] and sum(odds.values()) == pytest.approx(1))


@pytest.mark.parametrize(
    "text", ["<think>Hm.</think>\n\nHello", "Hm.\n</think>\nHello", "Hello<THINKING>and", "Hel\ud800lo"]
)
def test_thoughts_are_not_spoken(text):
    assert spoken(text) == "Hello"


def test_an_opening_said_back_is_dropped_but_a_repeated_digit_is_not():
    assert (spoken("No, thanks", "No,"), spoken("1:00 lunch", "1")) == (" thanks", "1:00 lunch")


@pytest.mark.parametrize(
    ("text", "url", "local"),
    [
        ("", "http://127.0.0.1:11434", True),
        ("0.0.0.0", "http://127.0.0.1:11434", True),
        (' ":8080" ', "http://127.0.0.1:8080", True),
        ("::", "http://[::1]:11434", True),
        ("[::1]:99/", "http://[::1]:99", True),
        ("HTTP://LocalHost:1234/v1/", "http://localhost:1234/v1", True),
        ("box", "http://box:11434", False),
        ("https://box.example/llm", "https://box.example:443/llm", False),
    ],
)
def test_addresses_read_as_ollama_reads_them(text, url, local):
    assert Host.parse(text) == Host(url, local, openai_style=url.endswith("/v1"))


@pytest.mark.parametrize("text", ["box:port", "box:99999", "[::1", "ftp://box", "two words", "a..b"])
def test_a_bad_address_names_where_it_came_from(text):
    with pytest.raises(ModelError, match="OLLAMA_HOST is not an address"):
        Host.parse(text, "OLLAMA_HOST")


def test_a_password_in_an_address_is_refused_and_not_repeated():
    with pytest.raises(ModelError) as caught:
        Host.parse("https://me:hunter2@box/v1")
    assert "hunter2" not in str(caught.value)


@fuzz
@given(st.text() | st.text("htp:/[].019av% "))
def test_any_address_is_refused_or_reads_back_as_itself(text):
    try:
        host = Host.parse(text)
    except ModelError:
        return
    assert Host.parse(host.url) == host
