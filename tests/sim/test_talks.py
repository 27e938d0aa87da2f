from dataclasses import replace

import pytest

from game.mind.persona import Habit
from game.world.clock import HOUR
from tests.towns import resident
from tests.village import ANN, BO, CY, Village, at

AT_THE_CAFE = (Habit(10 * HOUR, "drink coffee", 12 * HOUR, "Corner Cafe"),)


def talks(village):
    found = {}
    for line in village.happened("say"):
        found.setdefault(line.details["talk"], []).append(line)
    return list(found.values())


def moves(talk):
    return [line.details["move"] for line in talk]


def saying(move, text):
    return {"line": lambda question: text if question.about["move"]["name"] == move else None}


def test_strangers_give_their_names_and_say_what_they_do():
    di = replace(resident("Di Roy", "Rose Cottage"), routine=AT_THE_CAFE)
    village = Village(replace(ANN, knows={}), di)
    village.until(at("21:00"))
    first = talks(village)[0]
    assert moves(first) == ["ask who", "introduce", "introduce", "react"]
    assert all(line.who in line.text for line in first[:2])


def test_someone_asks_later_how_a_project_is_going_and_only_once():
    village = Village(BO, CY)
    village.until(at("22:00", 16))
    asked = [talk for talk in talks(village) if "ask after" in moves(talk)]
    assert len(asked) == 1 and asked[0][0].tick > at("17:00")
    update = asked[0][moves(asked[0]).index("ask after") + 1]
    assert update.who == "Bo Diaz"
    assert village.memories[update.details["memories"][0]].text == "I am building a kite from old maps."


@pytest.mark.parametrize(
    ("ann", "said"), [("my sister", "Cy snores."), ("my friend", "My brother Cy snores.")]
)
def test_only_outsiders_are_told_whose_brother_someone_is(ann, said):
    knows = {"Cy Diaz": "my brother", "Ann Lee": ann}
    village = Village(
        ANN, replace(BO, knows=knows, memories=("My brother Cy snores.",), routine=AT_THE_CAFE), CY
    )
    village.until(at("22:00", 17))
    told = [line.text for line in village.happened("say", "Bo") if "snores" in line.text]
    assert told == [said]


def test_news_is_passed_on_with_its_tellers_pronoun():
    village = Village(replace(BO, pronoun="she", memories=("I lost my hat, and I miss it.",)), CY)
    village.until(at("22:00", 14))
    assert "Bo lost her hat, and she misses it." in [memory.gist for memory in village.remembered("Cy")]


@pytest.mark.parametrize(
    ("written", "said"),
    [
        (" How nice for you. I once had one too. Was it hard?", "How nice for you."),
        (" A kite? Where is it?", "A kite? I see."),
        (" That reminds me of Timbuktu.", None),
        (" My uncle does that.", None),
    ],
)
def test_a_remark_brings_in_no_past_and_no_name_of_its_own(written, said):
    village = Village(BO, CY, script=saying("react", f" glad. Reply:{written}"))
    village.until(at("22:00"))
    remark = next(line for line in village.happened("say") if line.details["move"] == "react")
    assert remark.text == (said or "Oh, I see.")
