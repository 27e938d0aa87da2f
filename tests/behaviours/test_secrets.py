"""A secret is told only by choice, and whoever gives one away may be found out."""

from dataclasses import replace

import pytest

from game.world.events import VISITOR
from tests.village import ANN, BO, COFFEE, CY, Village, at, only

HIDING = "Keep this secret: I am hiding from the police."


def mentions(village, words):
    lines = (line for line in village.happened("say") if line.who != VISITOR and words in line.text)
    return [(line.who, line.verb, line.to) for line in lines]


@pytest.mark.parametrize(
    ("answer", "told"), [("Unlikely", []), ("Likely", [("Bo Diaz", "betray", ("Cy Diaz",))])]
)
def test_the_visitor_s_secret_is_kept_or_betrayed_by_choice(answer, told):
    village = Village(BO, CY, script={"resolve": only("betray") if told else answer, "rate": "Major"})
    village.tell("Bo", HIDING, "confide")
    village.until(at("22:00", 14))
    assert mentions(village, "police") == told


@pytest.mark.parametrize(("tie", "confided"), [("my brother", True), ("my lodger", False)])
def test_a_secret_is_confided_only_to_someone_trusted(tie, confided):
    village = Village(replace(BO, knows={"Cy Diaz": tie}), CY, script={"resolve": only("confide")})
    village.until(at("22:00", 16))
    assert mentions(village, "cannot read") == [("Bo Diaz", "confide", ("Cy Diaz",))] * confided
    assert ("confide" in village.causes("Cy", "Bo")) == confided


def test_a_betrayal_gets_back_to_the_owner_of_the_secret():
    bo = replace(BO, knows={"Cy Diaz": "my brother"})
    cy = replace(CY, knows={"Bo Diaz": "my brother", "Ann Lee": "my friend"}, routine=COFFEE)
    ann = replace(ANN, knows={"Bo Diaz": "my friend", "Cy Diaz": "my friend"})
    script = {"resolve": only("confide", "betray", "warn", "confront"), "respond": "Likely"}
    village = Village(ann, bo, cy, script=script, seed=2)
    village.until(at("22:00", 18))
    chain = [("Bo", "confide"), ("Cy", "betray"), ("Ann", "warn"), ("Bo", "confront"), ("Cy", "apologise")]
    assert [link for link in chain if not village.said(*link)] == []
    ids = [village.said(*link)[0].id for link in chain]
    assert ids == sorted(ids) and "betrayal" in village.causes("Bo", "Cy")
    assert {verb for _, verb, _ in mentions(village, "cannot read")} == {"confide", "betray"}


@pytest.mark.parametrize("aim", ["think", "wronged", "pursue", "campaign"])
def test_a_whispered_secret_is_not_aired_whatever_it_is_taken_for(aim):
    bo = replace(BO, knows={"Ann Lee": "my grocer", "Cy Diaz": "my brother"})
    village = Village(ANN, bo, CY, script={"resolve": "Unlikely"})
    village.whisper("Bo", "Secretly, you were blackmailed by Ann.", aim)
    village.tell("Bo", "What is on your mind?", "ask")
    village.until(at("22:00", 14))
    assert [each for each in mentions(village, "blackmail") if each[1] != "confide"] == []
