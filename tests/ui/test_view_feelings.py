"""Faces, gestures, alarms and parties."""

import pygame
import pytest

from game.content.map.art import Likeness
from game.ui.view.wardrobe import Expression, Wardrobe
from game.world.clock import HOUR
from tests.ui.stage import GLASS, NOON, Show, open_display, painted, png


@pytest.fixture
def show():
    show = Show()
    show.put("Ada", (8, 9))
    show.put("Bo", (9, 9))
    return show


def faces(show):
    return show.view.feelings.expression("Ada"), show.view.feelings.expression("Bo")


@pytest.mark.parametrize(
    ("likeness", "count"), [(Likeness(), len(Expression)), (Likeness(portrait=png(GLASS)), 1)]
)
def test_each_expression_differs_unless_the_portrait_is_their_own(likeness, count):
    open_display()
    wardrobe = Wardrobe(painted(likenesses={"Ada": likeness}))
    portraits = (wardrobe.portrait("Ada", 48, each) for each in Expression)
    assert len({pygame.image.tobytes(each, "RGBA") for each in portraits}) == count


@pytest.mark.parametrize(
    ("verb", "speaker", "listener"),
    [
        ("insult", "angry", "hurt"),
        ("bristle", "angry", "calm"),
        ("praise", "cheerful", "cheerful"),
        ("requite", "smitten", "smitten"),
        ("reject", "ashamed", "hurt"),
        ("apologise", "ashamed", "calm"),
        ("chat", "calm", "calm"),
    ],
)
def test_a_line_shows_on_both_faces_and_in_the_town(show, verb, speaker, listener):
    show.happen("say", "Ada", to=("Bo",), text="Well.", verb=verb, listener="Bo", talk=1)
    show.run(0.1)
    assert faces(show) == (speaker, listener)
    moved = [bool(show.view.crowd.figures[name].gesture) for name in ("Ada", "Bo")]
    assert moved == [speaker != "calm", listener != "calm"]


def test_a_face_goes_back_to_the_mood_and_an_unknown_mood_is_sour(show):
    show.happen("mood", "Ada", text="upset")
    show.happen("say", "Ada", to=("Bo",), text="Well done.", verb="praise", listener="Bo")
    show.run()
    show.scene.tick += HOUR
    assert faces(show) == ("hurt", "calm")


def test_whoever_ends_a_talk_in_anger_storms_off(show):
    show.happen("say", "Ada", to=("Bo",), text="Go.", verb="retort", listener="Bo", talk=1)
    show.run(8, step=0.5)
    show.happen("part", to=("Ada", "Bo"), talk=1)
    show.run()
    assert [(name, each.emote) for name, each in show.view.feelings.gestures.items()] == [("Ada", "anger")]


def test_an_alarm_cuts_off_a_talk_but_not_the_cry(show):
    for who, listener in (("Bo", "Ada"), ("Ada", "Bo")):
        show.happen("say", who, text="Lovely weather.", listener=listener, talk=1)
    show.run()
    show.happen("say", "Ada", text="Fire!", verb="shout", listener="Bo", talk=2)
    show.happen("alarm", "Ada", object="Cafe:stove", text="on fire")
    show.run()
    assert [each.line.text for each in show.view.bubbles.shown] == ["Fire!"]
    assert not show.view.bubbles.unread(1) and faces(show)[0] == "startled"


def test_a_bubble_keeps_off_the_flames():
    show = Show()
    show.put("Ada", (2, 3))
    show.happen("object", object="Cafe:stove", text="on fire", nature="fire")
    show.happen("say", "Ada", text="The stove is on fire! Somebody fetch some water, and be quick!")
    show.run()
    assert not show.view.bubbles.shown[0].area.colliderect(show.view.spectacles[0])


@pytest.mark.parametrize(("to", "guests"), [((), {"Ada"}), (("Bo",), set())])
def test_a_gathering_is_a_party_while_it_is_on_and_a_meeting_is_not(to, guests):
    show, seen = Show(), []
    show.put("Ada", (3, 3))
    show.put("Cy", (4, 3))
    show.happen(
        "intend", "Ada", "Cafe", to=to, verb="attend", host="Bo", start=NOON + HOUR, end=NOON + 2 * HOUR
    )
    for _ in range(3):
        show.run()
        seen.append((show.view.parties.guests, bool(show.view.parties.rooms)))
        show.scene.tick += HOUR
    assert seen == [(set(), False), (guests, bool(guests)), (set(), False)]
