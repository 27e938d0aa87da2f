"""Both backends against a server that misbehaves."""

import threading
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.base.errors import ModelError
from game.llm.backend import CONTEXT, Refusal, errand
from game.llm.connect import ModelChoice, connect
from game.llm.question import Prompt
from game.llm.queue import QuestionQueue
from tests.llm.faulty_server import QUIRKS

LINE = errand("line", Prompt("Be brief.", ("Hello?", "Hi.", "Lunch?"), opening="No,", max_tokens=8))
CHOICE = errand("choice", Prompt("Judge.", ("A fire", "Trouble", "A bed"), labels=("Fine", "Trouble")))


def started(request):
    return "Start your reply" in str(request)


@pytest.fixture(autouse=True)
def answers(server):
    server.answer = lambda request: "Fine" if "Judge." in str(request) else " I am busy."


def test_a_line_streams_on_from_its_opening(backend, server):
    pieces = []
    reply = backend.ask(LINE, pieces.append)
    assert pieces == [" I", " am", " busy."]
    assert (reply.text, reply.cut, reply.reply_tokens) == (" I am busy.", False, 3)
    assert reply.prompt_tokens > 0
    roles = [message["role"] for message in server.requests[0]["messages"]]
    assert roles == ["system", "user", "assistant", "user", "assistant"]
    assert server.requests[0]["messages"][-1]["content"] == "No,"


def test_odds_gather_every_way_to_begin_a_label(backend, server):
    server.candidates = {" Fine": 0.3, "fine": 0.1, "Tr": 0.1, "The": 0.5}
    reply = backend.ask(CHOICE)
    assert reply.odds == pytest.approx({"Fine": 0.8, "Trouble": 0.2})
    assert not reply.cut


def test_a_label_is_found_behind_a_token_of_space(backend, server):
    server.answer = lambda request: "7" if request["messages"][-1]["content"].endswith(" ") else " "
    reply = backend.ask(errand("rate", Prompt("", ("A kiss",), opening="Rating:", labels=("1", "7"))))
    assert (reply.text, reply.odds) == (" 7", {"1": 0, "7": 1})


def test_every_call_to_ollama_has_the_same_runner_options_and_forbids_cutting(server):
    server.pages["/api/version"] = {"version": "0.24.0"}
    with connect(ModelChoice(server.model, server.url)) as connection:
        connection.backend.prime([LINE.prompt])
        connection.backend.ask(LINE)
        connection.backend.ask(CHOICE)
        connection.depth(lambda _: True)
    assert len(server.requests) == 5
    for request in server.requests:
        assert (request["think"], request["truncate"]) == (False, False)
        assert request["keep_alive"]
        assert request["options"]["num_ctx"] == CONTEXT
        assert request["options"]["repeat_penalty"] == 1
        assert request["options"]["num_predict"] > 0


def test_priming_has_all_prompts_in_flight_at_once_and_is_not_repeated(server):
    server.pages["/api/version"] = {"version": "0.24.0"}
    together = threading.Barrier(10)
    server.before_reply = lambda _: together.wait(10)
    with connect(ModelChoice(server.model, server.url)) as connection:
        for _ in range(2):
            connection.backend.prime([Prompt(f"Family {number}", ("Hi",)) for number in range(10)])
    assert len(server.requests) == 10
    assert not together.broken


@pytest.mark.parametrize(
    ("fault", "cause", "hopeless"),
    [
        ("403", "refuses access", True),
        ("404", "no model called faulty", True),
        ("500", "runner process has terminated", False),
        ("503", "too busy", False),
        ("memory", "too little memory", False),
        ("drop", "broke off", False),
        ("error in stream", "while running the model", False),
        ("web page", "does not speak like", False),
    ],
)
def test_each_outage_has_its_own_cause_and_passes(backend, server, fault, cause, hopeless):
    server.next_faults = [fault]
    with pytest.raises(ModelError, match=cause) as caught:
        backend.ask(LINE)
    assert caught.value.cure
    assert isinstance(caught.value, Refusal) == hopeless
    assert backend.ask(LINE).text == " I am busy."


@pytest.mark.parametrize("fault", ["hang", "stall"])
def test_silence_times_out(host, server, monkeypatch, fault):
    monkeypatch.setenv("SMALLVILLE_TIMEOUT", "0.3")
    server.fault = fault
    with pytest.raises(ModelError, match="in time"), connect(ModelChoice(server.model, host)) as connection:
        connection.backend.ask(LINE)


def test_a_stopped_server_is_an_outage_until_it_is_back(backend, server):
    server.stop()
    with pytest.raises(ModelError, match="No model server answers"):
        backend.ask(LINE)
    server.start()
    assert backend.ask(LINE).text == " I am busy."


@pytest.mark.parametrize("fault", ["cut", "endless", "endless silence", "only thinking", "too long"])
def test_a_reply_that_is_not_whole_says_so(backend, server, fault):
    server.fault = fault
    reply = backend.ask(LINE)
    assert reply.cut
    assert len(reply.text) < 500
    assert "Let me" not in reply.text
    assert ("longer than" in reply.fault) == (fault == "too long")


@pytest.mark.parametrize("fault", ["empty", "off format", "only thinking"])
def test_a_reply_that_is_no_label_has_no_odds(backend, server, fault):
    server.fault = fault
    assert backend.ask(CHOICE).odds == {}


@pytest.mark.parametrize("fault", QUIRKS)
def test_quirks_leave_the_reply_as_it_should_be(backend, server, fault):
    server.fault = fault
    pieces = []
    server.answer = lambda request: (
        "Fine" if "Judge." in str(request) else "No, " * started(request) + " I am busy."
    )
    assert backend.ask(LINE, pieces.append).text.strip() == "I am busy."
    assert "".join(pieces).strip() == "I am busy."
    assert backend.ask(CHOICE).odds == {"Fine": 1, "Trouble": 0}


SCRAPS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5) | st.just([])


def damaged(shape):
    """Like `shape`, with anything at all in the place of some of its parts."""
    if isinstance(shape, dict):
        whole = st.fixed_dictionaries({key: damaged(value) for key, value in shape.items()})
    else:
        whole = (
            st.lists(damaged(shape[0]), min_size=1, max_size=2) if isinstance(shape, list) else st.just(shape)
        )
    return st.integers(0, 11).flatmap(lambda draw: SCRAPS if draw == 11 else whole)


SCORES = [{"token": "Fine", "logprob": -1, "top_logprobs": [{"token": "Fine", "logprob": -1}]}]
SHAPES = (
    {"message": {"role": "assistant", "content": "Fine"}, "logprobs": SCORES, "done": True, "eval_count": 1},
    {
        "choices": [{"delta": {"content": "Fine"}, "logprobs": {"content": SCORES}, "finish_reason": "stop"}],
        "usage": {"prompt_tokens": 1},
    },
)


@settings(deadline=None, derandomize=True, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data())
def test_whatever_is_streamed_gives_a_reply_or_an_outage(backend, server, host, data):
    server.script = data.draw(st.lists(damaged(SHAPES[host.endswith("/v1")]), max_size=2))
    with suppress(ModelError):
        reply = backend.ask(CHOICE)
        assert isinstance(reply.text, str)
        assert not reply.odds or sum(reply.odds.values()) == pytest.approx(1)


def test_a_closed_connection_is_an_outage(host, server):
    with connect(ModelChoice(server.model, host)) as connection:
        pass
    with pytest.raises(ModelError, match="has been closed"):
        connection.backend.ask(LINE)


def test_text_that_cannot_be_encoded_is_sent_without_it(backend, server):
    backend.ask(errand("line", Prompt("", ("שלום \ud83d😀\x00",), max_tokens=4)))
    assert server.requests[0]["messages"][0]["content"] == "שלום 😀\x00"


def test_loopback_ignores_proxies(host, server, monkeypatch, closed_port):
    monkeypatch.setenv("HTTP_PROXY", f"http://127.0.0.1:{closed_port}")
    monkeypatch.setenv("ALL_PROXY", f"socks4://127.0.0.1:{closed_port}")
    with connect(ModelChoice(server.model, host)) as connection:
        assert connection.backend.ask(LINE).text == " I am busy."


def test_the_key_is_sent_and_never_shown(host, server, monkeypatch):
    server.key = "right-key"
    choice = ModelChoice(server.model, host)
    monkeypatch.setenv("SMALLVILLE_API_KEY", "wrong-key")
    with connect(choice) as connection, pytest.raises(Refusal, match="SMALLVILLE_API_KEY") as caught:
        connection.backend.ask(LINE)
    assert "wrong-key" not in str(caught.value)
    monkeypatch.setenv("SMALLVILLE_API_KEY", " right-key\n")
    with connect(choice) as connection:
        assert connection.backend.ask(LINE).text == " I am busy."


def test_fields_that_a_strict_server_refuses_are_left_out_from_then_on(server):
    server.unknown_fields = ("top_k", "top_logprobs", "chat_template_kwargs")
    with connect(ModelChoice(host=server.url + "/v1")) as connection:
        assert connection.backend.ask(CHOICE).odds == {"Fine": 1, "Trouble": 0}
        server.requests.clear()
        connection.backend.ask(CHOICE)
    assert len(server.requests) == 1


def test_a_server_is_asked_in_parallel(host, server, monkeypatch):
    monkeypatch.setenv("SMALLVILLE_PARALLEL", "6")
    together = threading.Barrier(6)
    server.before_reply = lambda _: together.wait(10)
    with connect(ModelChoice(server.model, host)) as connection:
        queue = QuestionQueue(connection.backend)
        for id in range(6):
            queue.submit(replace(LINE, id=id))
        assert {queue.wait(id).text for id in range(6)} == {" I am busy."}
        queue.close()
    assert not together.broken
