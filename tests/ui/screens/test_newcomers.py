"""Residents who are made in the window, or dropped on it as cards."""

import pygame
import pytest

from game.base import folders
from game.content.loading.load import load
from game.content.loading.watch import revised
from game.store.reading import SaveReader
from game.world.clock import HOUR
from tests.imports.test_cards import CARDS


@pytest.fixture
def form(visitor):
    visitor.press("escape")
    visitor.choose("Make a resident")
    return visitor


def fill(player, *texts):
    for text in texts:
        player.type(text)
        player.press("tab")


def test_a_resident_is_tried_out_and_moves_in(form):
    fill(form, "Pia Holm", "A clockmaker.", "exact, shy", "I own a green parrot. I fear geese.")
    form.choose("Another look")
    look = form.panel.look
    form.click("line")
    form.enter("Do you own a parrot?")
    form.until(lambda: "green parrot" in form.panel.said)
    assert "Pia Holm" not in form.scene.people
    form.choose("Move in")
    form.screen.runner.run_until(form.scene.tick + HOUR)
    pia = form.scene.content.cast["Pia Holm"]
    assert (pia.traits, pia.memories) == (("exact", "shy"), ("I own a green parrot.", "I fear geese."))
    assert (
        form.scene.tile("Pia Holm")
        and look["hair"] in (folders.home() / "residents/pia-holm.toml").read_text()
    )


@pytest.mark.parametrize(
    ("about", "typed", "memories"),
    [
        ("You are a clockmaker.", "You fear geese.", ("I fear geese.",)),
        ("Pia is a clockmaker.", "Pia has an aunt. She is deaf.", ("Pia has an aunt. She is deaf.",)),
    ],
)
def test_the_form_may_be_filled_in_in_any_person(form, about, typed, memories):
    fill(form, "Pia Holm", about, "shy", typed)
    form.choose("Move in")
    form.screen.runner.run_until(form.scene.tick + 1)
    form.wait(1)
    pia = form.scene.content.cast["Pia Holm"]
    assert (pia.about, pia.memories) == ("A clockmaker.", memories)


@pytest.mark.parametrize(("name", "message"), [("", "Give them a name"), ("Nora Vale", "already lives")])
def test_a_form_that_will_not_do_stays_open_and_says_why(form, name, message):
    fill(form, name, "A clockmaker.")
    form.choose("Move in")
    assert message in form.panel.said and not list(folders.home().glob("residents/*"))


def test_a_dropped_card_moves_in_and_stays_through_edits_and_saves(arrive, tmp_path):
    visitor, card = arrive(load("qingshi"), tile=None), tmp_path / "mira.png"
    card.write_bytes(CARDS["two.png"])
    visitor.post(pygame.DROPFILE, file=str(card))
    visitor.wait(3)
    content = visitor.scene.content
    assert visitor.scene.tile("Mira Stone") and content.art.likenesses["Mira Stone"].portrait
    assert revised(content) is None
    visitor.screen.visit.play.save_copy(tmp_path / "copy.smallville")
    with SaveReader(tmp_path / "copy.smallville") as save:
        assert save.content().newcomers == ("Mira Stone",)


@pytest.mark.parametrize("text", ["Milk, eggs.", '{"entries": []}'])
def test_a_dropped_file_that_is_no_card_is_refused_by_name(visitor, tmp_path, text):
    (tmp_path / "notes.txt").write_text(text)
    visitor.post(pygame.DROPFILE, file=str(tmp_path / "notes.txt"))
    visitor.wait(2)
    assert "notes.txt" in visitor.panel.text


@pytest.mark.parametrize(("memories", "knows"), [("I hate Nora Vale.", ""), ("", "I hate Nora Vale")])
def test_a_resident_is_made_with_a_pronoun_a_dislike_a_want_and_a_secret(form, memories, knows):
    fill(form, "Pia Holm", "A clockmaker.", "", memories, knows, "I want a boat.", "I cannot swim.")
    form.choose("pronoun")
    form.choose("Move in")
    form.wait()
    pia = form.scene.content.cast["Pia Holm"]
    assert (pia.pronoun, pia.wants, pia.secrets) == ("she", ("I want a boat.",), ("I cannot swim.",))
    assert form.scene.person("Pia Holm").bonds["Nora Vale"].warmth < -0.3


def test_a_relationship_with_nobody_in_town_is_queried(form):
    fill(form, "Pia Holm", "A clockmaker.", "", "", "I hate Zed.")
    form.choose("Move in")
    assert "“I hate Zed” names nobody who lives here" in form.reads()
