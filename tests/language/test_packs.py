"""A town's own words, over the shipped ones."""

import json
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.base.errors import BadInput
from game.content.loading.load import load
from game.content.loading.watch import revised
from game.content.starter import new_town
from game.lab.checking.review import review
from game.language.overrides import clashes, faults, overlaid
from game.language.pack import Language, language, shipped, shipped_codes
from game.llm.embedding import HashedWords
from game.rulebook import RULEBOOK
from game.sim.records import Revise
from game.sim.simulation import Simulation
from game.store.pack import pack, unpack
from game.store.records.frames import Damaged


@pytest.fixture
def town(tmp_path):
    for path, data in new_town("Test").items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(data)
    return tmp_path


def write(town, text, name="mine.toml"):
    (town / "language").mkdir(exist_ok=True)
    (town / "language" / name).write_text(text, "utf-8")


def speak(town, code):
    (town / "town.toml").write_text(f'language = "{code}"\n')


def problems(town):
    return [str(problem) for problem in review(town, "none").findings.problems]


def test_a_prompt_key_that_has_gone_gets_a_warning_and_the_town_still_loads(town):
    write(town, '[reply.stances]\nask = "Be {brief}."\n[words]\nnoises = "arr"\n[acts]\nscoff = "Arr."\n')
    warnings = [str(each) for each in review(town, "none").findings.warnings if "no longer" in str(each)]
    assert len(warnings) == 2 and all("mine.toml" in each for each in warnings)
    assert unpack(pack(load(town, "none"))).language["acts.scoff"] == "Arr."


def test_outdated_sentences_and_fields_give_way_to_the_games_own_in_a_town_and_in_a_save(town):
    old = {"window": {"A sentence that has gone": "Arr"}, "crime": {"taken": {"loss": "Gone by {end}."}}}
    write(town, '[window]\n"A sentence that has gone" = "Arr"\n[crime.taken]\nloss = "Gone by {end}."\n')
    assert sum("mine.toml" in str(each) for each in review(town, "none").findings.warnings) == 2
    for mine in (load(town, "none").language, Language("en", old)):
        assert mine["crime.taken.loss"] == language()["crime.taken.loss"]


@pytest.mark.parametrize("code", shipped_codes())
def test_a_shipped_pack_keeps_the_rules_for_a_mod(code):
    english = shipped("en")
    found = [*faults(shipped(code), english), *clashes(overlaid(english, shipped(code)))]
    assert [fault for fault in found if code != "en" or "rule of the game" not in fault.message] == []


def test_own_words_lie_over_the_pack_and_that_over_english(town):
    speak(town, "zh-CN")
    write(town, '[rate]\nsystem = "Rate it."\n')
    mine = load(town).language
    assert (mine.code, mine["rate.system"], mine["words.secretly"]) == ("zh", "Rate it.", "秘密")
    assert mine["rate.labels"] == language()["rate.labels"]
    assert language("zh")["rate.system"] != "Rate it."


def test_an_edited_prompt_is_asked_and_travels_in_a_save(town):
    write(town, '[rate]\nsystem = "Rate it."\n')
    sim = Simulation.start(unpack(pack(load(town))), RULEBOOK, HashedWords())
    assert {each.prompt.system for each in sim.pending.values() if each.kind == "rate"} == {"Rate it."}


def test_words_can_be_edited_during_play_but_not_the_language(town):
    sim = Simulation.start(load(town), RULEBOOK, HashedWords())
    write(town, '[people]\nstranger = "an outsider"\n')
    sim.apply(Revise(revised(sim.content)))
    assert sim.minds["Ada Finch"].name_of("Zed") == "an outsider"
    speak(town, "zh")
    with pytest.raises(BadInput, match="needs a new game"):
        revised(sim.content)


@pytest.mark.parametrize(
    ("text", "cure"),
    [
        ('[memories]\nmett = "Hi"', 'Did you mean "met"?'),
        ('[memories]\nmet = "I met {nam}."', "Choose from: {name}, {place}."),
        ('[memories]\nmet = "{name.__class__}"', "Only a plain name"),
        ('[memories]\nmet = "{name[0]}"', "Only a plain name"),
        ('[memories]\nmet = "{name:>999999999}"', "Only a plain name"),
        ('[memories]\nmet = "{name!r} {}"', "Only a plain name"),
        ('[memories]\nmet = "I met {name"', "not closed"),
        ('[memories]\nmet = "\\u001b[2J"', "control character"),
        ("[memories]\nmet = 3", "text in quotes"),
        ('[rate]\nsystem = " "', "empty"),
        ('[rate]\nexamples = ["one"]', "a pair"),
        ("[acts]\nremark = []", "at least one"),
        ('[places]\nbearings = ["up"]', "8 entries"),
        ('[rate]\nlabels = "Big"', "a table"),
        ('[rate]\nlabels = { minor = "major" }', 'starts like the label "Major"'),
        ("[natures.fire]\nis = { work = 0 }", "rule of the game"),
        ("[calendar]\nparts = { dawn = 99 }", "from 0 to 23"),
    ],
)
def test_a_faulty_entry_is_refused_with_its_line_and_the_cure(town, text, cure):
    write(town, text)
    (problem,) = problems(town)
    assert problem.startswith("language/mine.toml, line 2: ") and cure in problem


def test_a_key_in_two_files_is_refused(town):
    for name in ("a.toml", "b.toml"):
        write(town, '[people]\nstranger = "someone"\n', name)
    assert problems(town) == [
        "language/b.toml, line 2: people.stranger is also in language/a.toml. Keep one of them."
    ]


def test_another_language_needs_a_pack_of_its_own(town):
    speak(town, "de")
    assert "There is no language pack" in problems(town)[0]
    write(town, '[people]\nstranger = "ein Fremder"\n')
    assert load(town).language["people.stranger"] == "ein Fremder"


def test_a_save_cannot_smuggle_in_a_template(town):
    stored = json.loads(zlib.decompress(pack(load(town))))
    stored["content"]["language"]["own"] = {"memories": {"met": "{name.__class__}"}}
    with pytest.raises(Damaged):
        unpack(zlib.compress(json.dumps(stored).encode()))


def test_check_warns_of_text_in_another_language(town):
    assert not review(town).findings.warnings
    file = town / "residents" / "cleo-marsh.toml"
    file.write_text(
        'name = "Cleo Marsh"\nabout = "画家，每天都画同一个池塘。"\nhome = "Cleo\'s apartment"', "utf-8"
    )
    (warning,) = review(town).findings.warnings
    assert warning.where == "line 2" and 'put `language = "zh"` in town.toml' in warning.message


@given(st.text("{}name.[]0!r:>x ", max_size=14))
def test_a_template_that_is_let_through_can_be_filled_in(template):
    try:
        mine = Language(own={"memories": {"met": template}})
    except ValueError as error:
        assert str(error).startswith("memories.met: ")
    else:
        assert len(mine.text("memories.met", name="A", place="B")) <= len(template)
