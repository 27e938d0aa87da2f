"""The slips of someone who is making their first town."""

import shutil
import zipfile

import pytest

from game.base import folders
from game.base.errors import BadInput
from game.content import charter
from game.content.loading.load import load
from game.content.starter import new_town
from game.lab.checking.review import review
from tests.content.hamlet import ZOE, box


@pytest.mark.parametrize("part", ["residents", "residents/ada.toml", "scenarios/fair.toml", "town.tmx"])
def test_any_part_of_a_town_stands_for_it(hamlet, plain, part):
    assert load(hamlet.folder / part) == plain


def test_a_misspelt_folder_is_found_beside_where_it_was_sought(hamlet):
    with pytest.raises(BadInput, match='Did you mean "hamlet"'):
        load(hamlet.folder.with_name("hamlett"))


@pytest.mark.parametrize(
    ("file", "cure"),
    [
        ("residents/eve", "must end in .toml"),
        ("scenarios/storm.toml.txt", "must end in .toml"),
        ("eve.toml", "belongs in residents/"),
        ("scenario/storm.toml", 'Did you mean "scenarios"'),
    ],
)
def test_a_file_that_is_not_read_is_pointed_out(hamlet, file, cure):
    hamlet.write("residents/art/eve.png", "")
    assert "not read" not in hamlet.warnings()
    hamlet.write(file, ZOE)
    assert cure in hamlet.warnings()


def test_a_line_added_at_the_end_is_sent_to_the_top(hamlet):
    hamlet.write("scenarios/fair.toml", hamlet.read("scenarios/fair.toml") + 'residents = ["Zoë Brandt"]')
    assert "Move the line to the top" in hamlet.problem()


def test_a_name_that_several_objects_share_gets_all_their_addresses(hamlet):
    hamlet.add_object(box(20, "object", "stove", 13, 2))
    hamlet.edit("scenarios/fair.toml", "Bakery:oven", "stove")
    assert '"Bakery:stove" or "Cottage:stove"' in hamlet.problem()


@pytest.mark.parametrize(
    ("memory", "flaw"),
    [
        ("I am hosting a fair at the harbour tomorrow at 5pm.", "names no place"),
        ("I want to invite everyone to a fair at the Bakery.", "gives no time"),
        ("I am hosting a fair at the Bakery on January 3 at 5pm.", "before the start"),
        ("I am hosting a fair at the bakery tomorrow at 5pm.", None),
        ("I am hosting a dinner at my place tonight.", None),
        ("There was a fair at the harbour yesterday at 5pm.", None),
    ],
)
def test_an_invitation_that_nobody_could_follow_is_a_warning(hamlet, memory, flaw):
    hamlet.edit("scenarios/fair.toml", "There is a fair on Tuesday.", memory)
    assert flaw in hamlet.warnings() if flaw else "invitation" not in hamlet.warnings()


def test_the_shipped_invitations_can_be_followed():
    warnings = review(folders.MAPS / "heron-mere").findings.warnings + review(None).findings.warnings
    assert [warning for warning in warnings if "invitation" in warning.message] == []


def test_a_town_of_a_newer_format_gets_one_message(hamlet, plain):
    hamlet.write("town.toml", hamlet.read("town.toml") + "format = 1")
    assert hamlet.load() == plain
    hamlet.edit("town.toml", "format = 1", f"format = {charter.FORMAT + 1}\nweather = true")
    hamlet.edit("residents/zoe.toml", "about", "pets = 2\nabout")
    assert "newer Smallville" in hamlet.problem()


def test_a_new_town_states_its_format():
    (settings,) = [data for path, data in new_town("Åby").items() if path.name == "town.toml"]
    assert settings.startswith(f"format = {charter.FORMAT}\n".encode())


def test_a_zip_from_a_mac_keeps_its_accents(hamlet, plain, tmp_path):
    hamlet.edit("town.tmx", "tiles.tsx", "pavés.tsx")
    (hamlet.folder / "tiles.tsx").rename(hamlet.folder / "pav--s.tsx")
    archive = tmp_path / "town.zip"
    shutil.make_archive(archive.with_suffix(""), "zip", hamlet.folder)
    archive.write_bytes(archive.read_bytes().replace(b"pav--s", "pavés".encode()))  # UTF-8, with no flag
    with zipfile.ZipFile(archive) as zipped:
        assert "pavés.tsx" not in zipped.namelist()
    assert load(archive).art == plain.art
