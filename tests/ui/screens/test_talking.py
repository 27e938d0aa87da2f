from threading import Event

import pytest

from game.content.goals import Gather
from game.llm.question import Reply
from game.ui.panels.dialogue import Dialogue, talk
from game.ui.panels.ending import Ending
from game.world.clock import HOUR, MINUTE
from game.world.events import VISITOR
from tests.ui.screens.hamlet import hamlet

GHOST = "I saw a ghost dancing on the green last night."


def say(guest, text):
    answers = len(guest.events("say", "Nora Vale"))
    guest.enter(text)
    guest.until(lambda: len(guest.events("say", "Nora Vale")) > answers, seconds=0.1)
    guest.wait()
    return guest.events("say", "Nora Vale")[-1]


def test_a_line_is_answered_and_remembered_while_the_game_is_paused(guest):
    assert isinstance(guest.panel, Dialogue)
    answer = say(guest, GHOST)
    assert answer.text[:20] in guest.reads()
    assert any("ghost" in each.text for each in guest.scene.people["Nora Vale"].memories.values())
    guest.press("escape")
    assert guest.scene.people[VISITOR].talk is None


def test_typing_works_no_other_key(guest):
    where = guest.scene.tile(VISITOR)
    for letter in "jog":
        guest.press(letter)
        guest.type(letter)
    assert isinstance(guest.panel, Dialogue) and guest.scene.tile(VISITOR) == where
    assert guest.panel.field.text == "jog"


def test_an_empty_line_is_not_sent_and_markup_stays_text(guest):
    guest.enter(" \u200b ")
    assert not guest.events("say", VISITOR)
    say(guest, "<b>hi</b> <img src=x>")
    assert "<b>hi</b> <img src=x>" in guest.reads()


def test_a_suggestion_fills_the_field_to_be_sent_or_edited(guest):
    guest.click("Any news?")
    guest.press("return")
    assert [line.text for line in guest.events("say", VISITOR)] == ["Any news?"]


def test_an_invitation_goes_into_the_journal_and_is_recalled_in_time(guest):
    say(guest, "Meet me at the Green at 9pm today?")
    guest.wait(10, 0.1)
    guest.press("escape", "j")
    assert "Green, today at 21:00" in guest.reads()
    guest.press("escape")
    guest.screen.runner.run_until(guest.scene.tick + 11 * HOUR + HOUR // 2)
    guest.wait()
    assert any("At 21:00, Green" in notice.text for notice in guest.screen.visit.notices.showing)


def test_the_rumour_map_traces_the_players_own_words(guest):
    say(guest, GHOST)
    guest.press("escape", "r")
    guest.tab_to("search")
    guest.enter("ghost dancing")
    guest.wait(3, 0.1)
    assert "You told Nora Vale" in guest.reads()


def test_the_inner_voice_becomes_a_memory(visitor):
    visitor.press("v")
    name = visitor.panel.name
    visitor.enter("I will learn the trumpet.")
    assert visitor.panel is None
    visitor.press("space")
    visitor.until(
        lambda: any("trumpet" in each.text for each in visitor.scene.people[name].memories.values())
    )


def test_a_goal_that_runs_out_of_time_ends_the_story_once(arrive):
    deadline = hamlet().scenario.start + HOUR
    visitor = arrive(hamlet(goals=(Gather(text="Fill the green.", people=2, deadline=deadline),)))
    assert "Fill the green." in visitor.reads()
    visitor.screen.runner.run_until(deadline + 6)
    visitor.wait(4, 1.0)
    assert isinstance(visitor.panel, Ending) and "Time has run out." in visitor.reads()
    visitor.press("return")
    visitor.wait(4, 1.0)
    assert visitor.panel is None


def test_a_yes_to_an_invitation_is_kept_as_a_promise(arrive):
    picnic = "I am hosting a picnic at the Green tomorrow at 5pm, and I want to invite everyone."
    guest = arrive(hamlet(picnic))
    guest.screen.runner.run_until(guest.scene.tick + 3 * HOUR)
    guest.talk_to("Nora Vale")
    assert "Yes, I'll be there." not in guest.reads()
    guest.press("escape")
    for _ in range(6 * HOUR // MINUTE):
        if any(line.verb == "invite" for line in guest.screen.visit.diary.lines):
            break
        guest.screen.runner.run_until(guest.scene.tick + MINUTE)
        guest.screen.visit.diary.catch_up()
    guest.talk_to("Nora Vale")
    guest.click("Yes, I'll be there.")
    guest.press("return", "escape", "j")
    assert "you promised" in guest.reads()


@pytest.mark.parametrize("turns_to", ["", "Otto Vale"])
def test_a_reply_that_is_coming_as_the_player_leaves_ends_up_in_the_journal(guest, turns_to):
    guest.screen.runner.queue.attach(backend := Slow())
    guest.enter("What is your favourite colour?")
    assert guest.screen.runner.reply()
    guest.press("escape", "space")
    if turns_to:
        talk(guest.screen.visit, turns_to)
        guest.press("escape")
    backend.ready.set()
    guest.until(lambda: any(each.who == "Nora Vale" for each in guest.scene.heard if each.call), seconds=0.1)
    guest.until(lambda: not guest.scene.person(VISITOR).talk, seconds=0.2)
    guest.press("j")
    guest.panel.tab = "Talk"
    assert Slow.WORDS in guest.reads()


class Slow:
    """A model that answers once it is told to."""

    WORDS = "Green, like the hills."
    name, parallel = "slow", 1

    def __init__(self):
        self.ready = Event()

    def ask(self, question, on_text=None):
        self.ready.wait(10)
        return Reply(self.WORDS)

    def prime(self, prompts):
        pass
