"""The window's side of getting a model. What is on the far side is stood in for."""

from threading import Event

import pytest

from game.base.errors import ModelError
from game.llm import setup
from game.llm.connect import Connection, ModelChoice
from game.llm.question import Reply
from game.ui.panels.consent import Consent
from game.ui.shell import model_link


class Machine:
    """One with no model until it has been set up."""

    name, parallel, installed = "tiny-model", 1, ()

    def __init__(self):
        self.ready, self.down, self.downloaded = False, False, Event()
        self.backend = self

    def connect(self, choice):
        if not self.ready:
            raise ModelError("Nothing answers.", "Start it.")
        return self

    def set_up(self, choice, consent, progress):
        if not consent("It needs:\n- a model (1 GB)"):
            raise setup.Declined("Nothing was set up.", "Do it later.")
        progress("Downloading the model", 0.5)
        self.ready = self.downloaded.wait(10)

    def ask(self, question, on_text=None):
        if self.down:
            raise ModelError("The server has stopped.", "Start it again.")
        return Reply(" Fine.")

    def depth(self, passes):
        return "full"

    def prime(self, prompts):
        pass

    close = Connection().close


@pytest.fixture
def machine(monkeypatch):
    monkeypatch.setattr(setup, "has_offer", lambda choice: False)
    machine = Machine()
    monkeypatch.setattr(model_link, "connect", machine.connect)
    monkeypatch.setattr(model_link, "RETRY", 0.01)
    monkeypatch.setattr(setup, "set_up", machine.set_up)
    monkeypatch.setattr(setup, "needs", lambda choice: ["a model"])
    return machine


def test_the_town_runs_during_set_up_and_then_takes_the_model(visitor, machine):
    visitor.press("space")
    visitor.window.link.start(ModelChoice())
    visitor.until(lambda: isinstance(visitor.panel, Consent))
    assert "a model (1 GB)" in visitor.reads()
    visitor.choose("Set it up")
    began = visitor.scene.tick
    visitor.until(lambda: "Downloading the model" in visitor.reads() and visitor.scene.tick > began + 3)
    assert "No model" in visitor.reads()
    machine.downloaded.set()
    visitor.until(lambda: visitor.screen.runner.queue.backend is machine)
    assert visitor.screen.runner.sim.depth == "full" and "tiny-model" in visitor.reads()


def test_a_no_is_taken_for_an_answer_and_not_asked_again(visitor, machine):
    link = visitor.window.link
    link.start(ModelChoice())
    visitor.until(lambda: visitor.panel)
    visitor.press("return")
    link.start()
    visitor.until(lambda: link.stage == "idle")
    assert visitor.panel is None and not machine.ready and "No model" in visitor.reads()


def test_a_no_is_not_followed_by_the_fault_that_led_to_the_question(visitor, machine, monkeypatch):
    link, looked = visitor.window.link, Event()
    link.start(ModelChoice())
    visitor.until(lambda: visitor.panel)
    monkeypatch.setattr(model_link, "connect", lambda choice: looked.wait(10) and machine.connect(choice))
    visitor.press("return")
    looked.set()
    assert visitor.panel is None


def test_a_server_that_is_not_there_is_tried_until_it_is(visitor, machine, monkeypatch):
    monkeypatch.setattr(setup, "needs", lambda choice: [])
    visitor.window.link.start(ModelChoice())
    visitor.until(lambda: "Nothing answers. Start it." in visitor.reads())
    machine.ready = True
    visitor.until(lambda: visitor.screen.runner.queue.backend is machine)


def test_a_player_with_an_older_model_is_offered_the_new_one_and_may_keep_theirs(
    visitor, machine, monkeypatch
):
    monkeypatch.setattr(setup, "has_offer", lambda choice: True)
    machine.ready = True
    visitor.window.link.start(ModelChoice())
    visitor.until(lambda: "Set it up" in visitor.reads())
    visitor.choose("Not now")
    visitor.until(lambda: visitor.screen.runner.queue.backend is machine)


def test_an_outage_shows_its_cause_and_cure_and_the_queue(guest, machine):
    machine.ready = machine.down = True
    guest.window.link.start(ModelChoice())
    guest.until(lambda: guest.screen.runner.queue.backend)
    guest.enter("Are you there?")
    guest.until(lambda: "The server has stopped. Start it again." in guest.reads(), frames=3000)
    guest.press("escape", "f3")
    assert "By fallback" in guest.reads()


def test_a_failed_set_up_says_why_once(visitor, machine, monkeypatch):
    def offline(*_):
        raise ModelError("There is no network.", "Connect to one.")

    monkeypatch.setattr(setup, "set_up", offline)
    visitor.window.link.start(ModelChoice())
    visitor.until(lambda: "There is no network. Connect to one." in visitor.reads())
    visitor.press("return")
    assert visitor.panel is None and "No model" in visitor.reads()
