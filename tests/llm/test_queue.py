import threading
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.base.errors import ModelError
from game.llm import queue as queue_module
from game.llm.backend import Refusal
from game.llm.backlog import GROUPING, MOST_PASSES, Backlog
from game.llm.connect import ModelChoice, connect
from game.llm.question import Priority, Prompt, Question, Reply
from game.llm.queue import QuestionQueue

DOWN = ModelError("It is down.", "Start it.")


def question(id, kind="line", due=0, priority=Priority.BACKGROUND):
    return Question(id, kind, "Ada", Prompt(kind, (str(id),), max_tokens=9), due, priority)


class Talker:
    """Says "one two", stopping after the first word for as long as its gate is shut."""

    name, parallel = "talker", 1

    def __init__(self):
        self.asked = []
        self.error = lambda question: None
        self.gate = threading.Event()
        self.gate.set()

    def ask(self, question, on_text=None):
        self.asked.append(question.id or f"{question.kind} {question.prompt.system}".strip())
        if error := self.error(question):
            raise error
        on_text = on_text or (lambda _: None)
        on_text("one")
        self.gate.wait()
        on_text(" two")
        return Reply("one two", prompt_tokens=50, reply_tokens=11, seconds=1.5, prompt_seconds=0.5)

    def prime(self, prompts):
        self.asked.append("prime")


@pytest.fixture
def talker():
    return Talker()


@pytest.fixture
def queue(talker, monkeypatch):
    monkeypatch.setattr(queue_module, "FIRST_PAUSE", 0.005)
    monkeypatch.setattr(queue_module, "LONGEST_PAUSE", 0.02)
    opened = QuestionQueue(talker, patience=60)
    yield opened
    opened.close()
    talker.gate.set()


@pytest.fixture
def in_mid_reply(queue, talker, until):
    talker.gate.clear()
    queue.submit(question(1))
    until(lambda: queue.partial(1) == "one")


def order(questions, awaited=()):
    backlog, ids = Backlog(), []
    for each in questions:
        backlog.add(each)
    while call := backlog.pick(awaited, held=False):
        ids.append(call.question.id)
        backlog.remove(call.question.id)
    return ids


def test_the_visitor_comes_first_then_emergencies_then_whatever_is_due():
    late, soon = question(1, due=500), question(2, due=5)
    fire, visitor = (
        question(3, due=900, priority=Priority.EMERGENCY),
        question(4, "reply", 999, Priority.VISITOR),
    )
    assert order([late, soon, fire, visitor]) == [4, 3, 2, 1]


def test_a_kind_is_kept_up_only_among_those_due_soon():
    rated = [question(1, "rate", 0), question(3, "rate", 5), question(4, "rate", GROUPING + 9)]
    assert order([*rated, question(2, "line", 1)]) == [1, 3, 2, 4]


SHAPES = st.lists(
    st.tuples(st.sampled_from("abc"), st.integers(0, 99), st.sampled_from(Priority)), min_size=1
)


@settings(deadline=None, derandomize=True)
@given(SHAPES, st.data())
def test_all_are_asked_once_and_the_awaited_one_soon(shapes, data):
    awaited = data.draw(st.integers(0, len(shapes) - 1))
    ids = order([question(id, *shape) for id, shape in enumerate(shapes)], [awaited])
    assert sorted(ids) == list(range(len(shapes)))
    assert ids.index(awaited) <= MOST_PASSES


def test_a_reply_streams_and_is_handed_out_once(queue, talker, in_mid_reply, until):
    queue.submit(question(2, "rate"))
    status = queue.status()
    assert queue.take(1) is None
    assert (status.waiting, status.asking) == ({"rate": 1}, (question(1),))
    talker.gate.set()
    assert until(lambda: queue.take(1)).text == "one two"
    assert queue.take(1) is None
    assert (queue.status().prompt_rate, queue.status().reply_rate) == (100, 10)


def test_a_cancelled_question_is_dropped_even_in_mid_reply(queue, talker, in_mid_reply):
    for id in (2, 3):
        queue.submit(question(id))
    queue.cancel(1)
    queue.cancel(2)
    talker.gate.set()
    queue.wait(3)
    assert (talker.asked, queue.take(1)) == ([1, 3], None)


def test_holding_abandons_background_work_until_it_is_let_go(queue, talker, in_mid_reply, until):
    queue.hold(True)
    talker.gate.set()
    until(lambda: queue.status().waiting)
    queue.submit(question(2, priority=Priority.VISITOR))
    until(lambda: queue.take(2))
    assert (talker.asked, queue.partial(1)) == ([1, 2], "")
    queue.hold(False)
    assert until(lambda: queue.take(1)).text == "one two"


def test_waiting_overrides_a_hold(queue):
    queue.hold(True)
    queue.submit(question(1))
    assert queue.wait(1).text == "one two"


def test_an_emergency_interrupts_background_work(queue, talker, in_mid_reply, until):
    queue.submit(question(2, priority=Priority.EMERGENCY))
    talker.gate.set()
    until(lambda: queue.take(1))
    assert talker.asked == [1, 2, 1]


def test_priming_and_the_newest_draft_go_before_the_next_question(queue, talker, in_mid_reply):
    queue.submit(question(2))
    queue.warm(Prompt("Hello Ann", ("",)))
    queue.warm(Prompt("Hello Bob", ("",)))
    queue.prime([Prompt("family", ("",))])
    talker.gate.set()
    queue.wait(2)
    assert talker.asked == [1, "prime", "warm Hello Bob", 2]


def test_a_question_ends_the_reading_ahead_of_its_family(queue, talker, in_mid_reply):
    queue.warm(Prompt("Hello Ann", ("",)))
    asked = question(2, priority=Priority.VISITOR)
    queue.submit(replace(asked, prompt=replace(asked.prompt, system="Hello Ann, and more")))
    talker.gate.set()
    queue.wait(2)
    queue.wait(1)
    assert "warm Hello Ann" not in talker.asked


def test_a_new_backend_is_primed_and_takes_over_what_was_in_flight(queue, in_mid_reply):
    queue.prime([Prompt("family", ("",))])
    queue.attach(successor := Talker())
    assert queue.wait(1).text == "one two"
    assert successor.asked == ["prime", 1]


def test_an_outage_clears_by_itself_with_nothing_left_to_ask(queue, talker, until):
    talker.error = lambda _: DOWN
    queue.prime([Prompt("family", ("",))])
    queue.submit(question(1))
    assert until(lambda: queue.outage) is DOWN
    queue.cancel(1)
    talker.error = lambda _: None
    until(lambda: talker.asked.count("prime") == 2)
    assert queue.outage is None


def test_waiting_gives_up_on_a_long_outage_and_the_question_survives(talker, until):
    talker.error = lambda _: DOWN
    queue = QuestionQueue(talker, patience=0.05)
    queue.submit(question(1))
    with pytest.raises(ModelError, match="It is down"):
        queue.wait(1)
    talker.error = lambda _: None
    assert until(lambda: queue.take(1)).text == "one two"
    queue.close()


def test_a_refusal_is_not_waited_out(queue, talker):
    talker.error = lambda _: Refusal("No such model.", "Get it.")
    queue.submit(question(1))
    with pytest.raises(Refusal):
        queue.wait(1)
    assert len(talker.asked) < 100  # a minute of patience would be thousands


def test_a_question_that_breaks_a_healthy_server_fails_alone(queue, talker):
    talker.error = lambda asked: DOWN if asked.id == 1 else None
    queue.submit(question(1))
    queue.submit(question(2))
    reply = queue.wait(1)
    assert (reply.text, reply.fault) == ("", "It is down.")
    assert (queue.wait(2).text, queue.outage) == ("one two", None)


def test_a_bug_in_a_backend_reaches_the_caller(queue, talker):
    talker.error = lambda _: ZeroDivisionError()
    queue.submit(question(1))
    with pytest.raises(ZeroDivisionError):
        queue.wait(1)


def test_with_no_model_waiting_fails_at_once():
    queue = QuestionQueue(None)
    queue.submit(question(1))
    with pytest.raises(ModelError, match="no model"):
        queue.wait(1)


def test_a_server_that_dies_in_mid_reply_and_comes_back_loses_nothing(queue, host, server, until):
    server.next_faults = ["stall"]
    with connect(ModelChoice(server.model, host)) as connection:
        queue.attach(connection.backend)
        queue.submit(question(1))
        until(lambda: queue.partial(1))
        server.stop()
        assert "No model server answers" in until(lambda: queue.outage).cause
        server.start()
        assert queue.wait(1).text == "It is a fine day."


def test_a_long_draft_is_read_in_parts_that_each_begin_the_next():
    prompt = Prompt("s" * 250, ("a" * 90, "b" * 90, "c"), "o" * 150)
    parts = [
        str(each).removesuffix("\n[assistant] ").removesuffix("\n[user] ") for each in prompt.beginnings(100)
    ]
    assert len(parts) == 5 and parts[-1] == str(prompt)
    assert all(longer.startswith(part) for part, longer in pairwise(parts))
