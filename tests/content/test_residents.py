from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from game.content.loading.load import with_resident
from game.content.reading.encoding import decode
from game.content.reading.problems import Findings
from game.mind.persona import Habit
from game.world.clock import HOUR
from tests.content.hamlet import ADA

FILE = "residents/ada.toml"


def add(hamlet, line):
    hamlet.edit(FILE, "[knows]", line + "\n[knows]")


def ada(hamlet):
    return hamlet.load().cast["Ada O'Neil"]


def test_the_plain_file(hamlet):
    persona = ada(hamlet)
    assert (persona.age, persona.traits, persona.work) == (34, ("kind", "brisk"), "Bakery")
    assert (persona.wakes, persona.sleeps) == (7 * HOUR, 23 * HOUR)
    assert persona.knows == {"Zoë Brandt": "my lodger"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_as_editors_save_it(hamlet, plain, encoding, line_end):
    hamlet.write(FILE, ADA.replace("\n", line_end).encode(encoding))
    assert hamlet.load() == plain


@pytest.mark.parametrize(
    ("about", "encoding"),
    [
        ("一位喜欢读书的老师。", "gbk"),
        ("Müller backt süße Brötchen.", "cp1252"),
        ("It was déjà vu, voilà tout.", "utf-8"),
    ],
)
def test_a_code_page_is_read_with_a_warning(hamlet, about, encoding):
    hamlet.write("residents/bo.toml", f'name = "Bo"\nabout = "{about}"\nhome = "Cottage"'.encode(encoding))
    assert hamlet.load().cast["Bo"].about == about
    assert ("save it as UTF-8" in hamlet.warnings()) == (encoding != "utf-8")


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.text(st.characters(categories=["L", "N", "P", "S", "Zs"]), max_size=30))
def test_utf_8_is_never_taken_for_anything_else(words):
    text = ADA.replace("hums", words)
    assert decode(text.encode(), Findings().at("")) == text


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('name = "Ada O\'Neil"', 'Name = " Ada  O’Neil "'),
        ('name = "Ada O\'Neil"', "name = “Ada O’Neil”"),
        ('name = "Ada O\'Neil"', "name = Ada O'Neil  # the baker"),
        ("age = 34", 'age = "34"'),
        ("age = 34", '" AGE "\u00a0= 34.0'),
        ('["kind", "brisk"]', '"kind, brisk"'),
        ('["kind", "brisk"]', "[“kind”, “brisk”]"),
        ('"A baker who hums."', '"""\nA baker\nwho hums.\n"""'),
        ('"Cottage"', '" cottage "'),
        ('"07:00"', "7:00"),
        ('"07:00"', "7am"),
        ('"07:00"', "07:00:00"),
        ('"23:00"', '"11 PM"'),
        ('["My oven\'s door squeaks."]', '"My oven’s door squeaks."'),
        ("[knows]", "[ Knows ]"),
        ('"Zoë Brandt"', "zoe\u0308 brandt"),
    ],
)
def test_as_people_type_it(hamlet, plain, old, new):
    hamlet.edit(FILE, old, new)
    assert hamlet.load() == plain


@pytest.mark.parametrize("typed", ["1:00", "01:00", "1am", "25:00"])
def test_bed_after_midnight(hamlet, typed):
    hamlet.edit(FILE, "23:00", typed)
    assert ada(hamlet).sleeps == 25 * HOUR


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("traits", "trates", 'line 3: "trates" is not a key here. Did you mean "traits"?'),
        ('"Cottage"', '"Cotage"', 'line 5: home: There is no place "Cotage". Did you mean "Cottage"?'),
        ('"Bakery"', '"bathroom"', 'Did you mean "Cottage:bathroom"?'),
        ("34", '"old"', "line 2: age:"),
        ("23:00", "11:00", '"11pm"'),
        ('about = "A baker who hums."', "", "`about` is missing"),
        ('"A baker who hums."', '"A baker', "line 4: This is not TOML"),
        ("age = 34", "age = 34\nAge = 35", 'line 3: "Age" repeats "age"'),
        ("Zoë Brandt", "Zoe Brant", 'line 12: There is no resident "Zoe Brant". Did you mean "Zoë Brandt"?'),
        ('"my lodger"', '"my lodger"\nvoice = "dry"', "Move the line above [knows]"),
        ("hums", "hums" * 300, "limit of 1,000 characters"),
        ("[knows]", '[look]\nhair = "curlly"\n[knows]', 'Did you mean "curly"?'),
    ],
)
def test_a_fault_is_named_with_its_line(hamlet, old, new, message):
    hamlet.edit(FILE, old, new)
    assert hamlet.problem().startswith(FILE)
    assert message in hamlet.problem()


def test_names_in_any_script_and_none_twice(hamlet):
    hamlet.write("residents/山田.toml", 'name = "山田 花子"\nabout = "شاعرة"\nhome = "Cottage"')
    assert hamlet.load().cast["山田 花子"].about == "شاعرة"
    hamlet.write("residents/copy.toml", ADA)
    assert "is also the name in ada.toml" in hamlet.problem()


@pytest.mark.parametrize(
    ("line", "habit"),
    [
        ("07:30-08:00 knead dough at Bakery", Habit(7 * HOUR + HOUR // 2, "knead dough", 8 * HOUR, "Bakery")),
        ("9pm: look at the stars", Habit(21 * HOUR, "look at the stars")),
        ("At 9 – 10pm look at maps at home", Habit(21 * HOUR, "look at maps", 22 * HOUR, "Cottage")),
        ("8:00 amble at the bathroom.", Habit(8 * HOUR, "amble", None, "Cottage:bathroom")),
    ],
)
def test_a_routine(hamlet, line, habit):
    add(hamlet, f'routine = ["{line}"]\nshift = "9am-5pm"')
    assert ada(hamlet).routine == (habit,)
    assert ada(hamlet).shift == (9 * HOUR, 17 * HOUR)


def test_a_misspelt_place_in_a_routine_is_not_taken_for_words(hamlet):
    add(hamlet, 'routine = "08:00 knead at Bakerry"')
    assert 'Did you mean "Bakery"?' in hamlet.problem()


def test_a_routine_with_no_time_is_kept_as_a_memory(hamlet):
    add(hamlet, 'routine = "I run every morning."')
    assert ada(hamlet).memories[-1] == "I run every morning."
    assert "has no time" in hamlet.warnings()


@pytest.mark.parametrize("path", ["../art/nose.png", "art/NOSE.png", "art\\nose.png", "..\\art\\nose.png"])
def test_a_portrait_and_a_look(hamlet, path):
    (hamlet.folder / "art").mkdir()
    Image.new("RGB", (5, 7), "red").save(hamlet.folder / "art/nose.png")
    add(hamlet, f'portrait = "{path}"\n[look]\nHair = "Curly"\n"hair color" = "Gray"')
    likeness = hamlet.load().art.likenesses["Ada O'Neil"]
    assert Image.open(BytesIO(likeness.portrait)).size == (5, 7)
    assert likeness.look == {"hair": "curly", "hair_colour": "grey"}


def test_a_residents_file_from_elsewhere_moves_in(hamlet, tmp_path):
    (tmp_path / "draft.toml").write_text(ADA.replace("hums", "sings"), "utf-8")
    content, name = with_resident(tmp_path / "draft.toml", hamlet.folder)
    assert (content.cast[name].about, len(content.cast)) == ("A baker who sings.", 2)
    assert with_resident(hamlet.folder / "residents/zoe.toml")[1] == "Zoë Brandt"
