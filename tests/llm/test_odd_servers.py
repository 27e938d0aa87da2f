"""Servers that cannot do all that Ollama does, or want to be asked in their own way."""

import threading
import time
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cli.app import execute
from game.llm.backend import Refusal, errand
from game.llm.connect import ModelChoice, connect
from game.llm.pieces import after
from game.llm.question import Prompt, Reply
from game.llm.queue import QuestionQueue
from game.mind.importance import remember
from game.store.reading import SaveReader
from tests.llm.faulty_server import loaded, parrot
from tests.village import Village

LINE = errand("line", Prompt("Be brief.", ("Lunch?",), '"Of course, I', 12, stop=('"', "\n")))
LLAMA = {"/v1/models": {"data": [{"id": "faulty", "owned_by": "llamacpp"}]}, "/props": {"total_slots": 6}}
SORT = errand(
    "sort",
    Prompt("Sort.", ("Label each.",), '"a" -> Invite\n"b" -> Insult\n"c" ->', labels=("Invite", "Insult")),
)


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ('"of course I will." she said', '"Of course, I will.'),
        ("Oh, it has been busy.", "Oh, it has been busy."),
    ],
)
def test_a_server_that_answers_afresh_is_asked_in_words_and_nothing_is_glued_on(
    backend, server, answer, said
):
    server.fault, server.answer = "afresh", lambda _: answer
    pieces = []
    reply = backend.ask(LINE, pieces.append)
    assert (reply.whole(LINE.prompt), reply.cut) == (said, False)
    assert "".join(pieces) == ("" if reply.afresh else reply.text)
    assert server.requests[0]["messages"][-1]["role"] == "user"


def test_a_list_of_examples_becomes_turns_and_its_label_is_read_from_words(host, server, monkeypatch):
    monkeypatch.setenv("SMALLVILLE_WITHOUT", "Openings, odds")
    server.answer = lambda _: "Insult"
    with connect(ModelChoice(server.model, host)) as connection:
        assert connection.backend.ask(SORT).odds == {"Invite": 0, "Insult": 1}
    (request,) = server.requests
    turns = [each["content"] for each in request["messages"][1:]]
    assert (
        turns == ['Label each.\n"a" ->', "Invite", '"b" ->', "Insult", '"c" ->'] and "logprobs" not in request
    )


def test_a_misspelt_switch_is_refused(backend, monkeypatch):
    monkeypatch.setenv("SMALLVILLE_WITHOUT", "prefill")
    with pytest.raises(Refusal, match="openings, odds"):
        backend.ask(LINE)


@given(st.text("abc 1:,", min_size=1).filter(lambda text: text[-1].isalnum()), st.text("abc ."))
def test_what_follows_a_repeated_opening_is_kept_whole(opening, rest):
    assert after(opening, opening.upper() + rest) == rest


@pytest.mark.parametrize("fault", ["afresh", "empty thought"])
def test_a_town_runs_on_such_a_server_and_says_nothing_garbled(host, server, tmp_path, fault):
    server.fault, town, save = fault, tmp_path / "town", tmp_path / "save"
    server.answer = lambda request: cue(request) or parrot(request)
    assert execute(["new", str(town)]) == 0
    options = ["--town", str(town), "--host", host, "--model", server.model, "--depth", "light"]
    assert execute(["run", *options, "--hours", "8", "--save", str(save)]) == 0
    with SaveReader(save) as reader:
        lines = [each for each in reader.events() if each.kind == "say"]
    assert any(line.call for line in lines)
    assert not any("busy day" in line.text or "think>" in line.text for line in lines)


def cue(request):
    return request["messages"][-1]["content"].partition("word for word: ")[2].partition("\n")[0]


def test_a_busy_server_is_left_alone_for_as_long_as_it_asks(backend, server):
    server.next_faults, server.retry_after, times = ["429", "429"], "0.4", []
    server.before_reply = lambda _: times.append(time.monotonic())
    queue = QuestionQueue(backend, patience=0.2)
    queue.submit(LINE)
    assert queue.wait(LINE.id).text
    queue.close()
    assert len(times) == 3 and min(times[1] - times[0], times[2] - times[1]) >= 0.4


def test_a_server_that_wants_other_fields_gets_them(server):
    server.unknown_fields = ("max_tokens", "temperature", "stop", "repetition_penalty")
    server.answer = lambda _: ' will." And more'
    with connect(ModelChoice(host=server.url + "/v1")) as connection:
        assert connection.backend.ask(LINE).text == " will."
    assert server.requests[-1]["max_completion_tokens"] == LINE.prompt.max_tokens


def test_a_filtered_reply_is_not_spoken(server):
    server.fault = "filtered"
    with connect(ModelChoice(host=server.url + "/v1")) as connection:
        reply = connection.backend.ask(LINE)
    assert not reply.text and "filter" in reply.fault


@pytest.mark.parametrize(
    ("route", "pages", "slots"),
    [
        ("", loaded(on_card=100), 6),
        ("/v1", LLAMA, 6),
        ("/v1", {"/v1/models": {"data": [{"id": "faulty", "owned_by": "vllm"}]}}, 32),
        ("", loaded(on_card=0), 1),
        ("", loaded(on_card=70), 1),
        ("", loaded(on_card=100, family="qwen35"), 1),
        ("", loaded(on_card=100, model="another"), 1),
    ],
)
def test_a_server_gets_as_many_questions_as_it_can_take(server, monkeypatch, route, pages, slots):
    monkeypatch.setenv("OLLAMA_NUM_PARALLEL", "6")
    server.pages, together = pages, threading.Barrier(slots)
    with connect(ModelChoice(server.model, server.url + route)) as connection:
        queue = QuestionQueue(connection.backend)
        queue.submit(LINE)
        queue.wait(LINE.id)
        server.before_reply = lambda _: together.wait(10)
        for id in range(slots):
            queue.submit(replace(LINE, id=id))
        assert all(queue.wait(id).text for id in range(slots))
        queue.close()
        assert connection.backend.parallel == slots and not together.broken


def test_a_current_ollama_is_not_primed(server):
    server.pages["/api/version"] = {"version": "0.33.1"}
    with connect(ModelChoice(server.model, server.url)) as connection:
        connection.backend.prime([LINE.prompt])
    assert not server.requests


def test_odds_of_all_or_nothing_leave_importance_graded():
    village = Village()
    mind = next(iter(village.sim.minds.values()))
    ratings = set()
    for guess in (2, 5, 9):
        remember(mind, "heard", f"News of weight {guess}.", guess, f"News of weight {guess}.")
        question = list(village.sim.pending.values())[-1]
        ratings.add(
            question.query.read(mind, question, Reply("Major", {"Routine": 0, "Minor": 0, "Major": 1}))
        )
    assert len(ratings) == 3 and min(ratings) > 7


def test_llama_server_goes_on_from_the_text_of_its_own_template(server):
    server.pages, server.answer = LLAMA, lambda _: ' will."'
    with connect(ModelChoice(server.model, server.url + "/v1")) as connection:
        assert connection.backend.ask(LINE).text == " will."
    assert server.requests[-1]["prompt"].endswith(']\n"Of course, I')
