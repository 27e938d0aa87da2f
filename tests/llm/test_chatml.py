"""What is sent to the game's own model, and to any other."""

from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.llm import chatml, models
from game.llm.backend import errand
from game.llm.connect import ModelChoice, connect
from game.llm.question import Prompt

SPEECH = Prompt("Chat.\nManner: dry.", ("Kit: Hello.",), max_tokens=9, coaching="Be brief.")
CONTROLS = ["<|im_end|>", "<|im_start|>", "<think>", "</s>", "[INST]", "<start_of_turn>", "<｜User｜>"]


def sent(server, host, model, prompt):
    server.models = [model]
    with closing(connect(ModelChoice(model, host))) as connection:
        assert connection.backend.ask(errand("test", prompt)).text
    return server.requests[-1]


def test_the_taught_model_gets_raw_text_without_instructions(server, host):
    request = sent(server, host, "smallville-3b", SPEECH)
    assert request["prompt"] == (
        "<|im_start|>system\nChat.\nManner: dry.<|im_end|>\n"
        "<|im_start|>user\nKit: Hello.<|im_end|>\n<|im_start|>assistant\n"
    )
    assert request.get("raw") or host.endswith("/v1")


def test_a_question_that_it_was_not_taught_starts_as_its_base_model_expects(server, host):
    request = sent(server, host, "smallville-3b", Prompt("Plan.", ("Monday",), opening="7:00", max_tokens=9))
    assert request["prompt"].endswith("<|im_start|>assistant\n<think>\n\n</think>\n7:00")


def test_any_other_model_gets_the_same_prompt_with_instructions(server, host):
    request = sent(server, host, "llama", SPEECH)
    assert "prompt" not in request
    assert [each["content"] for each in request["messages"]] == [
        "Chat.\nBe brief.\n\nManner: dry.",
        "Kit: Hello.",
    ]


@pytest.mark.parametrize(
    ("name", "base"),
    [
        ("smallville-3b:latest", "smollm3-3b"),
        ("/models/Smallville-1.7b-pirates.gguf", "smollm2-1.7b"),
        ("smollm3-3b", None),
        ("smallville-3bis", None),
    ],
)
def test_a_taught_model_is_known_by_its_name(name, base):
    assert models.base_of(name) == (base and models.importable(base))


@given(
    st.lists(st.sampled_from([*CONTROLS, "<", "|", ">", "[", "system", "\ud800"]), max_size=8).map("".join)
)
def test_no_text_can_put_a_control_token_into_a_prompt(text):
    for message in chatml.messages(Prompt(text, (text,), opening=text)):
        assert not any(control in message["content"] for control in CONTROLS)


def test_ordinary_brackets_are_left_alone():
    assert chatml.as_text("I <3 you [sic], and 2 < 3.") == "I <3 you [sic], and 2 < 3."
