"""Hosted servers: their addresses, their limits, the chats that they turn down, and what is not speech."""

import time
from itertools import cycle

import pytest

from game.base.errors import ModelError
from game.cli.app import execute
from game.llm import patience, speed
from game.llm.backend import Busy, Refusal, errand
from game.llm.connect import ModelChoice, connect
from game.llm.question import Prompt

LINE = errand("line", Prompt("Be brief.", ("Lunch?",), max_tokens=20, stop=("\n",)))
STARTED = errand("line", Prompt("Be brief.", ("Lunch?",), opening="No,", max_tokens=20))


def ask(address, question=LINE, model="faulty"):
    """The reply, and what was shown of it while it streamed."""
    shown = []
    with connect(ModelChoice(model, address)) as connection:
        return connection.backend.ask(question, shown.append), "".join(shown)


def streamed(*contents, ending="stop"):
    deltas = [{"choices": [{"delta": {"content": content}}]} for content in contents]
    return [*deltas, {"choices": [{"finish_reason": ending}]}]


@pytest.mark.parametrize(
    ("api", "base", "typed"),
    [
        ("openai", "/v1beta/openai", "/v1beta/openai/"),
        ("openai", "/api/paas/v4", "/api/paas/v4"),
        ("openai", "/inference", "/inference"),
        ("openai", "/inference", "/inference/chat/completions"),
        ("openai", "/openai/v1", "/openai/v1/chat/completions"),
        ("openai", "/v1", ""),
        ("openai", "", ""),
        ("ollama", "/llm", "/llm"),
    ],
)
def test_any_path_leads_to_the_server(server, api, base, typed):
    server.bases = {api: base}
    assert ask(server.url + typed)[0].text == "It is a fine day."


def test_a_llama_server_that_lists_its_models_as_ollama_does_is_not_taken_for_it(server):
    server.pages["/api/tags"] = {"models": [{"model": "faulty"}], "data": [{"id": "faulty"}]}
    with connect(ModelChoice("faulty", server.url)) as connection:
        assert connection.host.openai_style


@pytest.mark.parametrize("listing", [{"data": [{"id": "models/faulty"}]}, [{"id": "faulty"}], "<html>"])
def test_a_named_model_is_found_however_it_is_listed(server, listing):
    server.pages["/v1/models"] = listing
    assert ask(server.url + "/v1")[0].text


def test_an_address_with_no_api_says_what_to_try(server):
    with pytest.raises(ModelError, match=r"not a model server.*/chat/completions"):
        ask(server.url + "/elsewhere")


def test_a_bad_key_is_not_taken_for_a_bad_address(server):
    server.bases = {"openai": "/llm"}
    server.objection = lambda request: request["path"] == "/v1/models" and (400, "API key not valid.")
    with pytest.raises(Refusal, match="SMALLVILLE_API_KEY"):
        ask(server.url + "/llm")


@pytest.fixture
def waits(monkeypatch):
    """The seconds that were to be sat out."""
    asked = []
    monkeypatch.setattr(patience, "time", type("Clock", (), {"sleep": asked.append}))
    return asked


@pytest.mark.parametrize(
    "command",
    ["doctor", "run --hours 0.01 --save {tmp}/town", "run --hours 0.01 --save {tmp}/town --depth light"],
)
def test_a_busy_server_is_waited_for_from_the_first_call(host, server, waits, tmp_path, command):
    refusals = iter([(429, "slow down"), None, (429, "slow down")])
    server.objection = lambda _: next(refusals, None)
    server.retry_after = "0.2" if "--depth" in command else "6"  # the queue does its own waiting
    assert execute([*command.format(tmp=tmp_path).split(), "--host", host, "--model", "faulty"]) == 0
    assert waits[0] == float(server.retry_after)


def test_a_server_that_allows_one_call_at_a_time_is_measured_without_the_waits(server):
    refusals = cycle([(429, "slow down"), None])
    server.objection, server.retry_after = lambda request: "model" in request and next(refusals), "0.2"
    with connect(ModelChoice("faulty", server.url + "/v1")) as connection:
        began = time.monotonic()
        measured = speed.measure(connection.backend)
    assert time.monotonic() - began >= 0.8
    assert len(str(server.requests[-1]["messages"])) // 4 / measured.prompt_rate < 0.2


@pytest.mark.parametrize("retry_after", ["60", None])
def test_a_server_that_is_busy_for_ever_is_given_up(host, server, waits, retry_after):
    server.objection, server.retry_after = lambda _: (429, "no credit left"), retry_after
    with pytest.raises(Busy, match="no credit left"):
        ask(host)
    assert 30 < sum(waits) <= 150


def roles(request):
    return [message["role"] for message in request.get("messages", ())]


@pytest.mark.parametrize(
    "complaint",
    [
        (400, "System role not supported"),
        (400, "Developer instruction is not enabled for this model"),
        (500, "Conversation roles must alternate"),
    ],
)
def test_system_text_joins_the_first_turn_where_it_is_turned_down(host, server, complaint):
    server.objection = lambda request: "system" in roles(request) and complaint
    assert ask(host)[0].text
    assert server.requests[-1]["messages"] == [{"role": "user", "content": "Be brief.\n\nLunch?"}]


def test_a_started_reply_is_asked_for_in_words_where_it_is_turned_down(host, server):
    server.objection = lambda request: roles(request)[-1:] == ["assistant"] and (400, "Expected a user last")
    server.answer = lambda _: "No, thank you."
    assert ask(host, STARTED)[0].whole(STARTED.prompt) == "No, thank you."


def test_a_server_that_turns_every_chat_down_is_not_told_to_restart(host, server):
    server.objection = lambda request: roles(request) and (400, "This is an embedding model")
    with pytest.raises(ModelError, match=r"an embedding model.*choose another"):
        ask(host)


@pytest.mark.parametrize(
    "text",
    [
        "<|channel>thought\nThey want lunch.<channel|>Yes, please.",
        "<|channel|>analysis<|message|>Hm.<|end|><|start|>assistant<|channel|>final<|message|>Yes, please.",
        "[THINK]They want lunch.[/THINK]Yes, please.",
        "<thought>They want lunch.</thought>\nYes, please.",
        "<seed:think>Hm.</seed:think>Yes, please.",
        "◁think▷Hm.◁/think▷Yes, please.",
        "<|START_THINKING|>Hm.<|END_THINKING|><|START_RESPONSE|>Yes, please.<|END_RESPONSE|>",
        "<think>Hm.</think><answer>Yes, please.</answer>",
        "Yes, please.<|im_end|>user",
        "Yes, please.<end_of_turn>",
    ],
)
def test_only_the_answer_is_spoken_even_letter_by_letter(server, text):
    server.script = streamed(*text)
    reply, shown = ask(server.url + "/v1")
    assert reply.text == shown == "Yes, please."


def test_a_model_that_thinks_in_a_channel_is_let_past_its_first_line_break(host, server):
    server.thought = ["<|channel>", "thought", "\n", "Hm.", "<channel|>"]
    assert ask(host)[0].text == "It is a fine day."


@pytest.mark.parametrize("text", ["<|channel>thought", "thought\nThey want lunch.", '<tool_call>{"a": 1}'])
def test_a_thought_that_never_ends_is_no_reply(server, text):
    server.script = streamed(text)
    reply, shown = ask(server.url + "/v1")
    assert reply.text == shown == ""


def test_a_mark_that_nobody_knows_is_a_named_fault(server):
    server.script = streamed("<|ponder|>", "They want lunch.", "<|speak|>", "Yes.")
    reply, shown = ask(server.url + "/v1")
    assert reply.text == shown == "" and "<|ponder|>" in reply.fault


@pytest.mark.parametrize("text", ["I thought so.", "Thought so!", "I <3 it, as 1 < 2.", "[think] Yes."])
def test_speech_that_looks_a_little_like_a_mark_is_kept(server, text):
    server.script = streamed(*text)
    assert ask(server.url + "/v1")[0].text == text


def test_of_content_in_parts_only_the_text_is_spoken(server):
    thinking = {"type": "thinking", "thinking": [{"type": "text", "text": "They want lunch."}]}
    server.script = streamed([thinking], [thinking, {"type": "text", "text": "Yes,"}], " please.")
    reply, shown = ask(server.url + "/v1")
    assert reply.text == shown == "Yes, please."


@pytest.mark.parametrize("script", [streamed({"a": 1}), streamed(7), streamed("Upstream", ending="error")])
def test_what_is_not_a_reply_at_all_is_an_outage(server, script):
    server.script = script
    with pytest.raises(ModelError):
        ask(server.url + "/v1")
