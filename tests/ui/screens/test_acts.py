"""The visitor's lines as acts: how they were taken, corrections, the verbs' buttons and errands."""

from dataclasses import replace
from threading import Semaphore

import pytest

from game.dialogue.understanding import verbs_open_to
from game.language.pack import language
from game.llm.question import Reply
from game.ui.news.taken import taken
from game.ui.panels.dialogue import ACTIONS, CORRECT, Dialogue
from game.ui.shell.display import SIZE, SMALLEST
from game.world.clock import HOUR, MINUTE
from game.world.events import VISITOR
from game.world.town import distance

NORA, OTTO = "Nora Vale", "Otto Vale"


class SlowModel:
    """Takes each line for a question, and holds each reply halfway until it is let go."""

    name, parallel = "slow", 2

    def __init__(self):
        self.go_on = Semaphore(0)
        self.replies = ["The coffee here is dark, and good every day.", "My brother sleeps late."]

    def ask(self, question, on_text=None):
        if question.kind == "reply":
            text = self.replies.pop(0)
            on_text(text)
            self.go_on.acquire(timeout=20)
            return Reply(text)
        return Reply(next(iter(question.prompt.labels), "Fine."))

    def prime(self, prompts):
        pass


@pytest.fixture
def model(guest):
    model = SlowModel()
    guest.screen.runner.queue.attach(model)
    yield model
    model.go_on.release(2)


@pytest.fixture
def friend(visitor):
    """Talking to someone who has no counter to mind."""
    for _ in range(24):
        if visitor.scene.people[OTTO].place in ("Green", "Cafe"):
            break
        visitor.screen.runner.run_until(visitor.scene.tick + HOUR // 2)
    visitor.talk_to(OTTO)
    return visitor


def act(player, verb, among=ACTIONS):
    player.choose(among)
    player.choose(verb)


def last_act(player):
    return player.events("say", VISITOR)[-1]


def notices(player):
    return " ".join(each.text for each in player.screen.visit.notices.showing)


def times_written(player, text):
    return player.reads().count(text) / 2  # the widgets run once for the nudge, and once to be drawn


def shown(player):
    """After the greeting."""
    return [row.text for row in player.panel.transcript.rows()[1:]]


def test_a_line_shows_how_it_was_taken(guest):
    guest.enter("Meet me at the Green at 9pm today?")
    assert guest.panel.transcript.rows()[1].note.endswith("Green  ·  today at 21:00")
    assert "You invited them" in guest.reads()
    line = guest.events("say", VISITOR)[-1]
    assert taken(guest.scene, replace(line, verb="")) == ""


def test_a_corrected_line_is_shown_once_and_leaves_no_trace(guest):
    line = "Meet me at the Green at 9pm today?"
    assert CORRECT not in guest.reads()
    guest.enter(line)
    act(guest, "praise", CORRECT)
    page = guest.reads()
    assert times_written(guest, line) == 1 and "compliment" in page and "You invited" not in page
    assert shown(guest)[-1] == language()["replies.praise"] and "won't be coming" not in notices(guest)
    guest.press("escape", "j")
    assert guest.panel.tab == "Talk" and times_written(guest, line) == 1
    guest.press("escape", "r")
    guest.tab_to("search")
    guest.type("9pm")
    assert times_written(guest, "known to") == 1
    guest.press("escape", "i", "right", "right", "tab")
    guest.type("Meet me 9pm")
    assert times_written(guest, "importance") == 1


def test_escape_leaves_the_verbs_before_it_leaves_the_talk(guest):
    guest.enter("Hi there!")
    guest.choose(CORRECT)
    assert guest.panel.focus == last_act(guest).verb
    guest.press("escape")
    assert isinstance(guest.panel, Dialogue) and guest.panel.focus == "line"


def test_every_verb_can_be_played_by_keys_with_no_model(guest):
    for verb, words in verbs_open_to(guest.screen.runner.sim.commons).items():
        if verb == "order":  # nothing is on sale here
            continue
        act(guest, verb)
        for _ in range(words.get("words", "").count("{")):
            guest.press("return")
        assert isinstance(guest.panel, Dialogue)
        if words.get("words", " ").endswith(" "):
            guest.type("a pie")
        guest.press("return")
        assert last_act(guest).verb == verb and guest.panel.pinned == ""
        assert "named" not in guest.panel.transcript.rows()[-2].note


def test_an_invitation_is_made_from_lists(guest):
    act(guest, "invite")
    guest.enter("green")
    guest.enter("tomorrow 6pm")
    guest.press("return")
    assert last_act(guest).venue.startswith("Green") and "tomorrow at 18:00" in guest.reads()


def test_unfinished_words_wait_to_be_finished_under_their_verb(guest):
    act(guest, "relay")
    guest.enter("otto")
    guest.press("return")
    assert not guest.events("say", VISITOR) and "pinned" in guest.window.ui.widgets
    guest.enter("I found his dog.")
    assert guest.events("say", VISITOR)[-1].text == "Please tell Otto Vale that I found his dog."
    assert (last_act(guest).verb, last_act(guest).person) == ("relay", OTTO)


def test_typed_words_are_kept_and_a_pin_can_be_taken_off(guest):
    guest.type("Hm")
    act(guest, "insult")
    assert (guest.panel.field.text, guest.panel.pinned) == ("Hm", "insult")
    guest.press("backspace", "backspace", "backspace")
    assert guest.panel.pinned == ""


def test_a_second_line_waits_under_the_reply_that_is_streaming(guest, model):
    first, second = model.replies
    guest.enter("How is the coffee?")
    assert shown(guest)[0] == "How is the coffee?"
    guest.until(lambda: "The coffee here" in guest.reads())
    guest.enter("And your brother?")
    asked, reply, waiting = shown(guest)
    assert reply.startswith("The coffee here") and waiting == "And your brother?"
    assert CORRECT not in guest.reads()
    model.go_on.release(2)
    guest.until(lambda: shown(guest) == [asked, first, waiting, second])


def test_why_gives_a_reply_before_its_sheet(guest, model):
    model.go_on.release()
    guest.enter("How is the coffee?")
    guest.until(lambda: guest.events("say", NORA)[-1:] and "why?" in guest.reads())
    guest.choose("history")
    guest.press("right")
    page = guest.reads()
    assert page.index("How is the coffee?") < page.index("Their sheet") and "[" not in page


def test_why_owns_up_to_plain_words(guest):
    guest.enter("Hi there!")
    guest.choose("history")
    guest.press("right")
    assert "Plain, set words" in (page := guest.reads()) and "No model wrote" in page


def test_a_follower_sets_off_when_the_box_closes(friend):
    act(friend, "follow")
    friend.press("return")
    assert "Set off" in friend.reads() and "following" not in notices(friend)
    friend.press("escape")
    assert f"{OTTO} is following you." in notices(friend)
    friend.press("f")  # his sister may be the nearer
    friend.enter(OTTO)
    friend.press("i")
    assert f"{OTTO} agreed to go along with Robin" in friend.reads()
    friend.press("escape")
    friend.screen.walker.go((17, 5))
    friend.until(lambda: friend.scene.tile(VISITOR) == (17, 5), seconds=0.1)
    friend.screen.runner.run_until(friend.scene.tick + 8 * MINUTE)
    assert distance(friend.scene.tile(OTTO), (17, 5)) <= 2
    friend.screen.runner.run_until(friend.scene.tick + 2 * HOUR)
    friend.wait()
    assert "came along for long enough" in notices(friend) and friend.scene.people[OTTO].errand is None


@pytest.mark.parametrize("keys", [(), ("s", "x")], ids=["at once", "after walking off"])
def test_the_visitor_walks_behind_a_guide(friend, keys):
    place = "Green" if friend.scene.people[OTTO].place == "Cafe" else "Cafe"
    act(friend, "lead")
    friend.enter(place)
    friend.press("return", "escape", "space")
    assert f"leading you to {place}" in notices(friend)
    friend.press(*keys)
    friend.until(lambda: f"{OTTO} reached {place}" in notices(friend), seconds=0.1)
    friend.wait(15, 0.1)
    assert distance(friend.scene.tile(OTTO), friend.scene.tile(VISITOR)) <= 2


def test_an_opinion_shows_its_reasons_but_not_one_that_was_taken_back(guest):
    act(guest, "insult")
    guest.press("return")
    act(guest, "praise", CORRECT)
    guest.press("escape", "i", *["right"] * 4)
    assert "Robin paid me a compliment." in (page := guest.reads()) and "insulted" not in page


def test_a_sheet_is_read_on_the_way_to_a_talk_and_after_a_moment_beside_someone(visitor, monkeypatch):
    expected = []
    visitor.screen.runner.run_until(visitor.scene.tick + 3 * HOUR)
    monkeypatch.setattr(visitor.screen.runner, "expect", lambda name, typing="": expected.append(name))
    visitor.press("f")
    visitor.enter(NORA)
    visitor.press("i")
    assert not expected
    visitor.choose("Talk")
    assert visitor.panel is None and set(expected) == {NORA}
    visitor.until(lambda: visitor.panel, seconds=0.1)
    visitor.press("escape")
    visitor.screen.walker.go(visitor.scene.tile(NORA))
    expected.clear()
    visitor.until(lambda: visitor.scene.tile(VISITOR) == visitor.scene.tile(NORA), seconds=0.1)
    assert not expected
    visitor.wait(10, 0.5)
    assert expected == [NORA]


@pytest.mark.parametrize(("size", "scale"), [(SIZE, 1.0), (SMALLEST, 1.25)])
def test_the_box_fits(guest, size, scale):
    guest.window.display.window.size, guest.window.preferences.scale = size, scale
    guest.enter("Hi there!")
    for _ in ("the field", "the verbs"):
        ui = guest.window.ui
        rects = list(ui.widgets.values())
        assert all(ui.area.contains(rect) and len(rect.collidelistall(rects)) == 1 for rect in rects)
        assert ui.widgets["history"].h >= 130
        guest.press("tab", "return")
