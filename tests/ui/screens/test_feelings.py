"""Moods, reasons, resolves and meetings, as a player comes across them."""

import pytest

from game.content.content import DEFAULT_START
from game.dialogue.verb import Verb
from game.mind.goals import Goal
from game.mind.memory.record import Memory
from game.rulebook import RULEBOOK
from game.sim.records import Page
from game.ui.news.deeds import deed
from game.ui.panels.why import Why
from game.ui.scene import Scene
from game.world.clock import HOUR, MINUTE
from game.world.events import VISITOR, Intended, Outcome
from tests.events import make
from tests.ui.screens.test_acts import NORA, OTTO, act, notices


def add(player, kind, who="", place="", to=(), text="", **details):
    scene = player.scene
    event = make(scene.events[-1].id + 1, scene.tick, kind, who, place, "", to, text, **details)
    scene.read(Page(scene.tick, events=[event]))
    return event.id


def remember(player, kind, text, **fields):
    scene = player.scene
    memory = Memory(max(scene.memories) + 1, NORA, scene.tick, kind, text, 6, **fields)
    scene.read(Page(scene.tick, memories=[memory]))
    return memory.id


def look_into(player, name, page=0):
    player.press("f")
    player.enter(name)
    player.press("i", *["right"] * page)


def whisper(player, name, thought):
    player.press("f")
    player.enter(name)
    player.press("v")
    player.enter(thought)
    player.screen.runner.run_until(player.scene.tick + 3 * MINUTE)
    player.wait()


def chain(player):
    return [(row.depth, row.text) for row in player.panel._pages[player.panel.tab]]


@pytest.fixture
def quarrel(visitor):
    """Nora has had it out with Otto, over an insight that rests on a sight and on a tale."""
    insult = add(visitor, "say", OTTO, "Cafe", (VISITOR,), "You are a fool.", listener=VISITOR, verb="insult")
    sight = remember(visitor, "observation", "Otto insulted Robin at Cafe.", source=insult)
    tale = add(visitor, "say", VISITOR, "Cafe", (NORA,), "Otto kicks cats.", listener=NORA, verb="tell")
    heard = remember(visitor, "heard", "Robin told me: Otto kicks cats.", source=tale, doubted=True)
    insight = remember(visitor, "reflection", "Otto has turned cruel.", evidence=(sight, heard))
    resolve = add(
        visitor, "intend", NORA, "", (OTTO,), "have it out with Otto", verb="confront", memory=insight
    )
    add(visitor, "act", NORA, "Green", text="looking for Otto", use="looking", intention=resolve)
    add(visitor, "say", NORA, "Green", (OTTO,), "That was wrong.", listener=OTTO, intention=resolve)
    add(
        visitor,
        "outcome",
        NORA,
        text="have it out with Otto",
        verb="confront",
        result="done",
        intention=resolve,
    )
    return visitor


def test_an_insult_shows_as_a_mood_and_as_a_reason_that_leads_to_the_line(guest):
    act(guest, "insult")
    guest.press("return", "escape")
    look_into(guest, NORA, page=4)
    assert "Feels hurt" in (page := guest.reads()) and "Robin insulted me." in page
    guest.press("tab")
    rows = guest.panel._pages["People"]
    guest.press(*["down"] * [row.text for row in rows].index("Robin insulted me."), "return")
    line = guest.events("say", VISITOR)[-1]
    assert isinstance(guest.panel, Why) and chain(guest)[1] == (1, f"“{line.text}”")

    history = guest.screen.visit.play.history()
    replay = Scene.at(guest.scene.content, history, guest.scene.tick)
    assert replay.people[NORA].mood.text == "hurt"
    replay.seek(DEFAULT_START)
    assert replay.people[NORA].mood is None


@pytest.mark.parametrize("keys", [(), ("down",)], ids=["the line", "the search"])
def test_why_leads_from_a_deed_back_to_the_sight(quarrel, keys):
    look_into(quarrel, NORA, page=1)
    quarrel.press("tab", *keys, "return")
    assert chain(quarrel) == [
        (0, f"{NORA} resolved to have it out with Otto"),
        (1, "Otto has turned cruel."),
        (2, "Otto insulted Robin at Cafe."),
        (3, "“You are a fool.”"),
        (2, "Robin told me: Otto kicks cats."),
        (3, "“Otto kicks cats.”"),
    ]
    assert "doubted" in quarrel.reads()
    quarrel.press("tab", "down", "down", "down", "return")
    assert quarrel.panel.title == "Why, Otto?"


def test_a_reason_goes_once_its_tale_is_found_untrue(visitor):
    tale = remember(visitor, "heard", "Robin told me: Otto kicks cats.", doubted=True)
    add(
        visitor,
        "bond",
        NORA,
        to=(OTTO,),
        text="my brother",
        reason="Otto is bad.",
        cause="hearsay",
        memory=tale,
    )
    add(visitor, "bond", NORA, to=(OTTO,), text="my brother", reason="I had misunderstood")
    look_into(visitor, NORA, page=4)
    assert "I had misunderstood." in (page := visitor.reads()) and "Otto is bad." not in page


@pytest.mark.parametrize(
    ("thought", "told"),
    [
        ("I am quitting my job.", "resolved to stay away from work at Cafe."),
        ("I must tell Robin that I love him.", "resolved to declare their love to Robin."),
        ("The sky is wide.", "keeps the thought in mind, and may talk about it."),
    ],
)
def test_a_whisper_is_answered_in_one_line(visitor, thought, told):
    whisper(visitor, NORA, thought)
    assert [each.text for each in visitor.screen.visit.notices.showing if NORA in each.text] == [
        f"{NORA} {told}"
    ]
    look_into(visitor, NORA)
    visitor.press("tab", "down", "down", "return")
    assert "The inner voice" in visitor.reads()


def test_a_meeting_that_the_visitor_asks_for_is_told_with_its_place_and_time(guest):
    guest.enter("Meet me at the Green at 9pm today?")
    assert f"{NORA} arranged to meet you at Green, today at 21:00." in notices(guest)


def test_a_date_of_a_residents_choosing_is_told_and_kept_apart_from_other_peoples(visitor):
    start = visitor.scene.tick + 13 * HOUR
    for who, other in ((OTTO, NORA), (NORA, VISITOR)):
        add(
            visitor,
            "intend",
            who,
            "Green",
            (other,),
            "a meeting",
            verb="attend",
            start=start,
            end=start + HOUR,
            host=who,
        )
    visitor.wait()
    assert f"{NORA} arranged to meet you at Green, today at 19:00." in notices(
        visitor
    ) and OTTO not in notices(visitor)
    visitor.press("j")
    assert f"A meeting with {NORA}" in (page := visitor.reads()) and "agreed" in page and OTTO not in page


def test_a_refusal_is_listed_with_its_reason_and_leads_to_the_asking(guest):
    act(guest, "follow")
    guest.press("return", "escape")
    look_into(guest, NORA, page=1)
    assert f"{NORA} refused to go along with Robin" in guest.reads()
    rows = guest.panel._pages["Why?"]
    guest.press("tab", *["down"] * ["refused" in row.text for row in rows].index(True), "return")
    assert [text for _, text in chain(guest)] == [
        "I can't leave my work",
        f"“{guest.events('say', VISITOR)[-1].text}”",
    ]


def test_a_warning_is_no_news_in_the_journal(visitor):
    add(visitor, "say", NORA, "Cafe", (VISITOR,), "Mind yourself.", listener=VISITOR, verb="warn", story=1)
    visitor.wait()
    visitor.press("j")
    assert visitor.panel.tab == "Talk"


def test_every_intention_and_every_end_of_one_has_words(visitor):
    for verb in RULEBOOK.classes(Goal) | RULEBOOK.instances(Verb):
        goal = {"who": NORA, "text": "see to my {hat}", "verb": verb, "tick": visitor.scene.tick}
        ends = (Outcome(**goal, result=result) for result in ("dropped", "refused"))
        for event in (Intended(**goal), *ends):
            assert "{hat}" in (words := deed(visitor.scene, event)) and "None" not in words
        assert deed(visitor.scene, Outcome(**goal, result="done")).startswith(NORA)
