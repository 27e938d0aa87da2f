"""A mod is data from a stranger."""

import base64
import os
import zipfile
import zlib
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from game.base.errors import BadInput
from game.content.loading.load import load
from game.content.reading import limits
from game.store.pack import pack, unpack
from game.store.records.frames import Damaged
from tests.content.hamlet import Hamlet, box


def test_xml_entities_are_refused(hamlet):
    hamlet.edit("town.tmx", "<map ", '<!DOCTYPE map [<!ENTITY a "aaaa">]><map ')
    assert "entities" in hamlet.problem()
    hamlet.write("town.tmx", hamlet.read("town.tmx").encode("utf-16"))
    assert "entities" in hamlet.problem()


def test_a_layer_is_unpacked_no_further_than_its_size(hamlet):
    bomb = base64.b64encode(zlib.compress(bytes(5_000_000))).decode()
    hamlet.add_layer(
        '<layer name="b" width="16" height="8">'
        f'<data encoding="base64" compression="zlib">{bomb}</data></layer>'
    )
    assert "do not fill" in hamlet.problem()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('orthogonal" width="16"', 'orthogonal" width="999999999"', "from 1 to 1,024"),
        ('name="ground" width="16"', 'name="ground" width="-5"', "from 1 to 1,024"),
        ('tilewidth="16"', 'tilewidth="0"', "pixels a side"),
        ('x="128"', 'x="nan"', "not a number"),
        ("</map>", "<group>" * 50 + "</group>" * 50 + "</map>", "nested past"),
        ("</map>", "<layer/>" * 200 + "</map>", "128 layers"),
        (
            "</map>",
            '<objectgroup><object gid="1" width="90000" height="90000"/></objectgroup></map>',
            "pixels",
        ),
    ],
)
def test_absurd_sizes_are_refused(hamlet, old, new, message):
    hamlet.edit("town.tmx", old, new)
    assert message in hamlet.problem()


def test_huge_files_and_images_are_refused(hamlet):
    Image.new("1", (limits.IMAGE_SIDE + 1, 1)).save(hamlet.folder / "tiles.png")
    hamlet.write("residents/big.toml", "#" * (limits.TEXT_FILE + 1))
    image, text = hamlet.problems()
    assert "16,384 pixels a side" in image
    assert "2 MB" in text


@pytest.mark.parametrize("text", ["a = " + "[" * 5000, "a" + ".a" * 5000 + " = 1"])
def test_deep_nesting_is_refused(hamlet, text):
    hamlet.write("residents/deep.toml", text)
    assert "nested too deeply" in hamlet.problem()


def test_a_flood_of_problems_is_cut_short(hamlet):
    hamlet.add_object("".join(box(100 + number, "place", "", 0, 0) for number in range(500)))
    assert len(hamlet.problems()) == limits.PROBLEMS + 1


def test_nothing_outside_the_town_is_read(hamlet, tmp_path):
    private = tmp_path / "private.png"
    Image.new("RGB", (4, 4)).save(private)
    for reference in ("../../private.png", private.as_posix()):
        hamlet.write(
            "residents/bo.toml", f'name = "Bo"\nabout = "x"\nhome = "Cottage"\nsprite = "{reference}"'
        )
        assert "outside the town's folder" in hamlet.problem()


@pytest.mark.skipif(os.name == "nt", reason="links need special rights there")
def test_nor_through_a_link(hamlet, tmp_path):
    (hamlet.folder / "tiles.png").rename(tmp_path / "private.png")
    (hamlet.folder / "tiles.png").symlink_to(tmp_path / "private.png")
    assert "link to outside" in hamlet.problem()


def test_only_an_images_pixels_reach_a_save(hamlet):
    hamlet.write("me.png", (hamlet.folder / "tiles.png").read_bytes() + b"stowaway")
    hamlet.edit("residents/ada.toml", "[knows]", 'sprite = "me.png"\n[knows]')
    assert b"stowaway" not in hamlet.load().art.likenesses["Ada O'Neil"].sprite
    hamlet.write("me.png", "not a picture")
    assert "not an image" in hamlet.problem()


def test_a_zip_is_never_unpacked(hamlet, plain, tmp_path):
    with zipfile.ZipFile(tmp_path / "town.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for path in hamlet.folder.rglob("*"):
            archive.write(path, path.relative_to(tmp_path))
        archive.writestr("../escaped.txt", "x")
        archive.writestr("__MACOSX/hamlet/._town.tmx", "x")
    before = set(tmp_path.parent.glob("*")) | set(tmp_path.rglob("*"))
    content = load(tmp_path / "town.zip")
    assert (content.town, content.cast, content.art) == (plain.town, plain.cast, plain.art)
    assert set(tmp_path.parent.glob("*")) | set(tmp_path.rglob("*")) == before


def test_terminal_escapes_do_not_survive(hamlet):
    hamlet.edit("residents/ada.toml", "who hums", "\\u001b[2J\\u202ewho hums")
    assert hamlet.load().cast["Ada O'Neil"].about == "A baker [2J who hums."


def test_a_packed_town_comes_back_whole_and_a_damaged_one_is_refused(plain):
    assert unpack(pack(plain)) == plain
    with pytest.raises(Damaged):
        unpack(pack(plain)[:-40])


FILES = ("town.tmx", "tiles.tsx", "tiles.png", "town.toml", "residents/ada.toml", "scenarios/fair.toml")
ODDITIES = (
    b"",
    b"-1",
    b"0",
    b"1e99",
    b'"',
    b"\n",
    b"[",
    b"{}",
    b"[[1]]",
    b"\0",
    b"\xff",
    b":",
    b"true",
    b"<a/>",
)


@settings(max_examples=60, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    st.sampled_from(FILES),
    st.floats(0, 1),
    st.integers(0, 12),
    st.sampled_from(ODDITIES) | st.binary(max_size=6),
)
def test_any_damage_loads_or_is_refused_in_words(tmp_path, name, where, cut, put):
    hamlet = Hamlet(tmp_path / "fuzzed")
    data = (hamlet.folder / name).read_bytes()
    at = int(where * len(data))
    hamlet.write(name, data[:at] + put + data[at + cut :])
    with suppress(BadInput):
        content = hamlet.load()
        assert all(persona.home in content.town.places for persona in content.cast.values())
