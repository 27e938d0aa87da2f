import time
from threading import Event
from types import SimpleNamespace

import pytest

from game.llm.question import Reply
from game.llm.queue import QuestionQueue
from game.sim.runner import Runner
from game.store.reading import worded
from game.world.clock import HOUR, MINUTE
from game.world.commands import Approach, Arrive, Farewell, Say, Whisper
from game.world.events import VISITOR
from tests.village import BO, CY, Village


class Stuck:
    name, parallel = "stuck", 1

    def __init__(self):
        self.freed = Event()

    def ask(self, question, on_text=None):
        self.freed.wait(60)
        return Reply("")

    def prime(self, prompts):
        pass


def play(runner, frames):
    start = runner.sim.tick
    for _ in range(frames):
        runner.advance(1 / 6)
    return runner.sim.tick - start


def test_the_live_clock_runs_at_a_minute_a_second_and_crawls_for_the_player():
    runner = Runner(Village().sim, QuestionQueue(None))
    assert 5 * MINUTE < play(runner, 60) <= 10 * MINUTE
    runner.attentive = True
    assert play(runner, 60) < MINUTE
    runner.paused, runner.attentive = True, False
    assert play(runner, 60) == 0


def test_a_slow_model_slows_the_clock_rather_than_deciding_without_it():
    backend = Stuck()
    runner = Runner(Village().sim, QuestionQueue(backend))
    while runner.queue.is_starting:
        time.sleep(0)
    calls = []
    runner.readers.append(lambda page: calls.extend(page.calls))
    assert 3 * HOUR < play(runner, 4000) < 9 * HOUR and runner.pace < 0.1
    assert {each.kind for each in calls if each.source == "fallback"} <= {"line", "plan", "steps"}
    backend.freed.set()
    runner.queue.close()
    assert play(runner, 60) > MINUTE and runner.pace == 1


def test_the_clock_does_not_wait_for_a_model_that_is_still_loading():
    backend = Stuck()
    backend.prime = lambda prompts: backend.freed.wait(60)
    runner = Runner(Village().sim, QuestionQueue(backend))
    end = runner.sim.tick + 3 * HOUR
    play_until(runner, lambda: runner.sim.tick >= end)
    assert runner.sources["fallback"] > 0
    backend.freed.set()
    runner.queue.close()


def test_the_dialogue_box_does_not_hold_what_the_reply_waits_for():
    runner = Runner(Village().sim, QuestionQueue(None))
    runner.paused = True
    runner.send(Whisper("Bo Diaz", "You are hosting a picnic at the park at 3pm."))
    runner.send(Say("Bo Diaz", "Good morning."))
    play(runner, 3)
    assert runner.reply() is None and not any(
        each.kind == "invitation" for each in runner.sim.pending.values()
    )


class Agreeable(Stuck):
    def __init__(self):
        self.kinds = set()

    def ask(self, question, on_text=None):
        self.kinds.add(question.kind)
        return Reply(question.prompt.labels[0] if question.prompt.labels else "Yes.")


def test_plain_talk_leaves_the_choice_to_the_model_and_the_words_to_the_pack():
    backend, events = Agreeable(), []
    runner = Runner(Village().sim, QuestionQueue(backend))
    runner.plain_talk = True
    runner.readers.append(lambda page: events.extend(page.events))
    runner.send(Say("Bo Diaz", "Come with me.", verb="follow"))
    runner.run_until(runner.sim.tick + 2 * MINUTE)
    runner.queue.close()
    assert "weigh" in backend.kinds and "reply" not in backend.kinds
    assert [each.text for each in events if each.kind == "say"][-1] == "All right, lead on."


class Busy(Agreeable):
    """It answers all but lines at once, and lines only once it is freed."""

    parallel = 30

    def __init__(self):
        super().__init__()
        self.freed = Event()

    def ask(self, question, on_text=None):
        if question.kind not in ("line", "reword"):
            return super().ask(question)
        self.freed.wait(60)
        return Reply(f"Oh! {question.query.plain}".removeprefix(question.prompt.opening[1:]))


def brothers(backend, watched=()):
    runner, events = Runner(Village(BO, CY).sim, QuestionQueue(backend)), []
    runner.readers.append(lambda page: events.extend(page.events))
    runner.speed, runner.watched = 30, watched
    return runner, events


def play_until(runner, done):
    for _ in range(50_000):
        if done():
            return
        runner.advance(1 / 6)
        time.sleep(0)  # the queue's threads get a turn
    raise AssertionError("it never happened")


def of_kind(events, kind):
    return [each for each in events if each.kind == kind]


def test_the_clock_does_not_wait_for_a_talk_that_nobody_hears_and_it_is_worded_later():
    backend = Busy()
    runner, events = brothers(backend)
    play_until(runner, lambda: of_kind(events, "part"))
    first = of_kind(events, "say")[0]
    assert first.call is None
    runner.paused = True
    backend.freed.set()
    play_until(runner, lambda: any(each.line == first.id for each in of_kind(events, "reword")))
    runner.queue.close()
    line = of_kind(worded(events), "say")[0]
    assert line.text == f"Oh! {first.text}" and line.call


@pytest.mark.parametrize("witness", ["camera", "visitor"])
def test_a_talk_that_the_player_can_see_or_hear_waits_for_its_words(witness):
    backend = Busy()
    runner, events = brothers(backend, ["Bo Diaz"] * (witness == "camera"))
    world, runner.speed = runner.sim.world, 1
    play_until(runner, lambda: of_kind(events, "talk"))
    if witness == "visitor":
        runner.send(Arrive())
        world.admit("Bo Diaz", VISITOR, "Ivy House", world.now + 1000)
        world.put(world.bodies[VISITOR], world.bodies["Bo Diaz"].tile)
    began = runner.sim.tick
    play_until(runner, lambda: runner.sim.tick > began + 6 * MINUTE)
    assert not of_kind(events, "say") and runner.pace == 1
    backend.freed.set()
    play_until(runner, lambda: of_kind(events, "say"))
    runner.queue.close()
    assert of_kind(events, "say")[0].call


@pytest.mark.parametrize("speed", [1, 10])
def test_a_line_whose_words_are_too_late_is_said_plainly_and_the_clock_goes_on(speed):
    backend = Busy()
    runner, events = brothers(backend, ["Bo Diaz"])
    runner.speed = speed
    play_until(runner, lambda: of_kind(events, "say"))
    waited = of_kind(events, "say")[0].tick - of_kind(events, "talk")[0].tick
    backend.freed.set()
    runner.queue.close()
    assert of_kind(events, "say")[0].call is None and (waited > 10 * MINUTE) == (speed == 1)


class Reader(QuestionQueue):
    """Notes what it is asked to read ahead, and asks nothing."""

    def __init__(self, is_local):
        super().__init__(SimpleNamespace(parallel=0, is_local=is_local))
        self.read = []

    def warm(self, prompt, in_steps=False):
        self.read.append(str(prompt).removesuffix("\n[assistant] "))


@pytest.mark.parametrize("is_local", [True, False])
def test_the_next_prompt_is_read_ahead_but_a_draft_stays_on_this_machine(is_local):
    village, line = Village(BO), "Where did you get the old maps?"
    for command in (Arrive(), Approach(BO.name), Say(BO.name, "Hello.", verb="chat")):
        village.do(command)
    village.wait(minutes=1)
    queue = Reader(is_local)
    Runner(village.sim, queue).expect(BO.name, line[:-2])
    village.tell("Bo", line, "ask")
    sent = [call.prompt for call in village.calls if call.kind == "reply"][-1]
    assert sent.startswith(queue.read[-1]) and "Ivy House" in queue.read[-1].rpartition("[user]")[2]
    assert any("Where did you get" in prompt for prompt in queue.read) == is_local


def test_a_talk_that_is_over_is_cut_back_to_the_core_that_the_next_begins_with():
    village, queue = Village(BO), Reader(is_local=True)
    runner = Runner(village.sim, queue)
    for command in (Arrive(), Approach(BO.name), Farewell()):
        queue.read.clear()
        runner.send(command)
        runner.advance(0)
    runner.advance(0)
    (kept,) = queue.read
    runner.expect(BO.name)
    upcoming = queue.read[-1]
    assert kept.partition("[user]")[0] == upcoming.partition("[user]")[0]
    assert not upcoming.startswith(kept)  # or the server would take it for a part of the talk
