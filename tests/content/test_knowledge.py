"""What a town, a household or a workplace knows."""

from dataclasses import replace

import pytest

from game.content.knowledge import Knowledge
from game.content.loading.watch import revised
from game.content.reading import limits
from game.sim.records import Revise
from game.store.pack import pack, unpack
from tests.towns import live, peopled, resident
from tests.village import ANN, BO, COFFEE, CY, TOWN, Village

FAIR, KEY, TILL = "The goose fair is held every October.", "The key is under the mat.", "The till sticks."
SHARED = (
    Knowledge((FAIR,)),
    Knowledge((KEY, FAIR), home="Ivy House"),
    Knowledge((TILL,), work="Corner Cafe"),
)


@pytest.fixture
def village():
    village = Village()
    village.do(Revise(replace(village.sim.content, knowledge=SHARED)))
    return village


def known(village, name):
    return [each.text for each in village.mind(name).stream.memories if each.text in (FAIR, KEY, TILL)]


def test_those_who_share_it_remember_it_once_and_so_does_a_newcomer(village):
    content = village.sim.content
    village.do(Revise(replace(content, cast={**content.cast, "Di": resident("Di", "Ivy House")})))
    assert [known(village, name) for name in ("Ann", "Bo", "Di")] == [[FAIR, TILL], [FAIR, KEY], [FAIR, KEY]]


def test_it_answers_a_question(village):
    assert FAIR in village.tell("Bo", "When is the goose fair held?", verb="ask").text


def test_it_is_never_told_as_news():
    content = replace(peopled(TOWN, ANN, replace(BO, routine=COFFEE), CY), knowledge=SHARED)
    history = live(content, 24)
    said = [event.text for event in history.events if event.kind == "say"]
    assert said and not any(word in line for line in said for word in ("goose", "the mat", "till sticks"))
    assert {each.who for each in history.memories if each.text == KEY} == {BO.name, CY.name}


def test_a_file_of_it_is_an_edit_and_travels_in_a_save(hamlet, plain):
    hamlet.write("knowledge/cottage.toml", f'Home = "cottage"\nfacts = """\n{KEY}\n{FAIR}\n"""')
    assert unpack(pack(revised(plain))).known_to("Zoë Brandt") == [KEY, FAIR]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('facts = ["A."]\nhome = "Cotage"', 'line 2: home: There is no place "Cotage". Did you mean'),
        ('facts = ["A."]\nhoem = "Cottage"', 'line 2: "hoem" is not a key here'),
        ('home = "Cottage"', "`facts` is missing"),
        ("facts = [true]", "line 1: facts: This should be text"),
        ('facts = ["A.", "B.", "C."]', "more than 4 memories"),
    ],
)
def test_a_mistake_is_named_with_its_line(hamlet, monkeypatch, text, complaint):
    monkeypatch.setattr(limits, "SEEDS", 4)
    hamlet.write("knowledge/lore.toml", text)
    assert hamlet.problem().startswith("knowledge/lore.toml") and complaint in hamlet.problem()


def test_check_warns_of_what_nobody_knows_and_of_a_lorebook_that_was_only_copied_in(hamlet):
    hamlet.write("knowledge/staff.toml", 'work = "Cottage"\nfacts = ["A."]')
    hamlet.write("knowledge/lore.json", {"entries": []})
    assert 'line 1: Nobody works at "Cottage"' in hamlet.warnings() and "import-card" in hamlet.warnings()
