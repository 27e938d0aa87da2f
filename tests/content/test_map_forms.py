"""Whichever way Tiled saves a map, it is the same town."""

import base64
import gzip
import struct
import zlib
from xml.etree.ElementTree import Element, SubElement

import pytest
import zstandard
from PIL import Image

from game.content.map.sketch import painted
from tests.content.hamlet import GRASS, HEIGHT, PLAN, ROAD, RUG, TILESET, WALL, WIDTH, box, cells, layer

COMPRESSORS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}


def gids(data):
    return [int(gid) for gid in data.text.split(",")]


def test_the_plain_map(plain):
    town = plain.town
    assert town.ground == PLAN
    assert list(town.places) == ["Bakery", "Cottage", "Cottage:bathroom"]
    assert town.places["Cottage"].rules.private
    assert town.places["Bakery"].rules.open.text == "08:00-20:00"
    assert town.things["Bakery:oven"].tiles == ((10, 2), (11, 2))
    assert town.things["Cottage:stove"].uses == ("cook", "make breakfast")
    assert "Cottage:bathroom:toilet" in town.things
    assert town.spawn == (8, 6)
    assert [layer.name for layer in plain.art.layers] == ["ground", "walls"]


@pytest.mark.parametrize("compression", COMPRESSORS)
def test_base64_layers(hamlet, plain, compression):
    def encode(root):
        for data in root.iter("data"):
            raw = struct.pack(f"<{WIDTH * HEIGHT}I", *gids(data))
            data.text = base64.b64encode(COMPRESSORS[compression](raw)).decode()
            data.attrib = {"encoding": "base64", "compression": compression}

    hamlet.rework_map(encode)
    assert hamlet.load() == plain


def test_xml_layers(hamlet, plain):
    def spell_out(root):
        for data in root.iter("data"):
            data.extend([Element("tile", {"gid": str(gid)} if gid else {}) for gid in gids(data)])
            data.text, data.attrib = "\n", {}

    hamlet.rework_map(spell_out)
    assert hamlet.load() == plain


@pytest.mark.parametrize("shift", [0, -16, 48])
def test_infinite_maps_wherever_they_are_painted(hamlet, plain, shift):
    def chunk(root):
        root.set("infinite", "1")
        for data in root.iter("data"):
            piece = SubElement(data, "chunk", x=str(shift), y=str(shift), width="16", height="16")
            piece.text, data.text = data.text + ",0" * 128, ""
        for item in root.iter("object"):
            item.attrib |= {axis: str(int(item.get(axis)) + shift * 16) for axis in "xy"}

    hamlet.rework_map(chunk)
    assert hamlet.load() == plain


def test_json_maps_tilesets_and_templates(hamlet, plain):
    def properties(**values):
        return [{"name": name, "value": value} for name, value in values.items()]

    def place(name, x, **rules):
        return {
            "name": name,
            "class": "place",
            "x": x,
            "y": 16,
            "width": 96,
            "height": 80,
            "properties": properties(**rules),
        }

    (hamlet.folder / "town.tmx").unlink()
    tiles = [{"id": 1, "properties": properties(solid=True)}, {"id": 2, "properties": properties(road=True)}]
    hamlet.write(
        "t.tsj", {"type": "tileset", "image": "tiles.png", "tilewidth": 16, "tileheight": 16, "tiles": tiles}
    )
    hamlet.write(
        "bed.tj", {"type": "template", "object": {"name": "bed", "type": "object", "width": 16, "height": 16}}
    )
    size = {"width": WIDTH, "height": HEIGHT}
    objects = [
        place("Cottage", 16, private=True),
        place("Bakery", 144, open="08:00-20:00", forbids=[{"type": "string", "value": "sleeping"}]),
        {"template": "bed.tj", "x": 32, "y": 32},
    ]
    layers = [
        {"type": "tilelayer", "name": "ground", "data": cells({".": GRASS, "#": GRASS, "=": ROAD}), **size},
        {
            "type": "group",
            "layers": [{"type": "tilelayer", "name": "walls", "data": cells({"#": WALL}), **size}],
        },
        {"type": "objectgroup", "objects": objects},
    ]
    tilesets = [{"firstgid": 1, "source": "t.tsj"}]
    hamlet.write(
        "town.tmj", {"tilewidth": 16, "tileheight": 16, "tilesets": tilesets, "layers": layers, **size}
    )
    content = hamlet.load("none")
    assert (content.art, content.town.ground) == (plain.art, plain.town.ground)
    assert content.town.places["Bakery"].rules.forbids == ("sleeping",)
    assert content.town.places["Cottage"] == plain.town.places["Cottage"]
    assert content.town.things["Cottage:bed"] == plain.town.things["Cottage:bed"]


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("town.tmx", ' type="', ' class="'),
        ("town.tmx", 'type="place"', 'type=" Place "'),
        ("town.tmx", 'name="Bakery"', 'name=" Bakery "'),
        ("town.tmx", 'name="open" value="08:00-20:00"', 'name="Open " value="8am-8pm"'),
        ("town.tmx", 'name="private" value="true"', 'name="private" value="Yes"'),
        ("town.tmx", 'name="capacity" value="1"', 'name="capacity" type="float" value="1.0"'),
        ("town.tmx", 'value="sleeping"', 'value="Sleep"'),
        ("town.tmx", 'value="cook, make breakfast"/>', ">cook\nmake breakfast</property>"),
        (
            "town.tmx",
            'value="cook, make breakfast"/>',
            'type="list"><item value="cook"/><item value="make breakfast"/></property>',
        ),
        (
            "town.tmx",
            '<property name="capacity" value="1"/>',
            '<property name="rules" type="class">'
            '<properties><property name="capacity" value="1"/></properties></property>',
        ),
        (
            "town.tmx",
            '<tileset firstgid="1" source="tiles.tsx"/>',
            TILESET.replace("<tileset", '<tileset firstgid="1"'),
        ),
        ("town.tmx", "tiles.tsx", ".\\Residents\\..\\TILES.TSX"),
        ("town.tmx", "<map ", '<!DOCTYPE map SYSTEM "map.dtd"><map '),
        ("town.tmx", '<objectgroup name="marks"', '<objectgroup name="marks" visible="0" offsetx="0.25"'),
        ("town.tmx", 'x="144" y="16" width="96" height="80"', 'x="146.5" y="13" width="92" height="85"'),
        (
            "town.tmx",
            'x="144" y="16" width="96" height="80"',
            'x="240" y="16" width="80" height="96" rotation="90"',
        ),
        (
            "town.tmx",
            'x="144" y="16" width="96" height="80">',
            'x="240" y="96"><polygon points="0,0 -96,0 -96,-80 0,-80"/>',
        ),
        ("town.tmx", 'x="128" y="96" width="16" height="16">', 'x="131.2" y="100"><point/>'),
        ("tiles.tsx", ' width="32" height="32"', ""),
        (
            "tiles.tsx",
            '<tile id="2">',
            '<tile id="2"><objectgroup><object id="1" width="9" height="9"/></objectgroup>',
        ),
    ],
)
def test_other_spellings_of_the_same_map(hamlet, plain, file, old, new):
    hamlet.edit(file, old, new)
    assert hamlet.load() == plain


@pytest.mark.parametrize("name", ["name", "type", "width", "closed", "image", "version", "points"])
def test_a_property_of_the_modders_own_is_mentioned_and_changes_nothing(hamlet, plain, name):
    hamlet.edit(
        "town.tmx", '<property name="open"', f'<property name="{name}" value="x"/><property name="open"'
    )
    assert hamlet.load() == plain
    assert f'does not use the property "{name}"' in hamlet.warnings()


def test_any_tile_size(hamlet, plain):
    def stretch(root):
        root.attrib |= {"tilewidth": "48", "tileheight": "32"}
        for item in root.iter("object"):
            scales = {"x": 3, "width": 3, "y": 2, "height": 2}
            item.attrib |= {key: str(int(item.get(key)) * scale) for key, scale in scales.items()}

    hamlet.rework_map(stretch)
    assert hamlet.load().town == plain.town


def test_an_ellipse_leaves_out_its_corners(hamlet):
    hamlet.add_object(
        box(20, "place", "Green", 0, 6, 16, 2).replace("<properties>", "<ellipse/><properties>")
    )
    assert hamlet.load().town.places["Green"].tiles == tuple((x, y) for y in (6, 7) for x in range(1, 15))


def test_a_capsule_is_round_only_at_its_ends(hamlet):
    hamlet.add_object(box(20, "place", "yard", 9, 1, 6, 5).replace("<properties>", "<capsule/><properties>"))
    tiles = set(hamlet.load("none").town.places["Bakery:yard"].tiles)
    assert len(tiles) == 26 and tiles.isdisjoint({(9, 1), (14, 1), (9, 5), (14, 5)})


def test_a_template_gives_what_its_instance_does_not(hamlet, plain):
    template = box(0, "object", "stove", 0, 0, 2, 1, uses="bake", State="cold")
    hamlet.write("kit/stove.tx", f"<template>{template}</template>")
    own = '<properties><property name="state" value="warm"/></properties>'
    hamlet.replace_object(
        8, f'<object id="8" name="oven" template="kit\\stove.tx" x="160" y="32">{own}</object>'
    )
    assert hamlet.load() == plain


@pytest.mark.parametrize(("alignment", "y"), [("unspecified", 48), ("topleft", 32)])
def test_a_tile_object_takes_its_class_and_properties_from_its_tile(hamlet, plain, alignment, y):
    uses = '<properties><property name="uses" value="sleep"/></properties>'
    hamlet.edit("tiles.tsx", "</tileset>", f'<tile id="3" class="object">{uses}</tile></tileset>')
    hamlet.edit("tiles.tsx", "<tileset ", f'<tileset objectalignment="{alignment}" ')
    # A template numbers its tileset in its own way.
    tileset = '<tileset firstgid="11" source="tiles.tsx"/>'
    hamlet.write("bed.tx", f'<template>{tileset}<object name="bed" gid="{10 + RUG}"/></template>')
    hamlet.replace_object(4, f'<object id="4" template="bed.tx" x="32" y="{y}"/>')
    content = hamlet.load()
    assert content.town == plain.town
    rug = Image.open(hamlet.folder / "tiles.png").crop((16, 16, 32, 32))
    assert painted(content.town, content.art).crop((32, 32, 48, 48)).tobytes() == rug.tobytes()


def test_a_collision_layer_blocks_and_is_not_drawn(hamlet, plain):
    hamlet.add_layer(layer("Collision", [999] + [0] * (WIDTH * HEIGHT - 1)))
    content = hamlet.load()
    assert not content.town.walkable((0, 0))
    assert content.art == plain.art


def test_groups_hide_and_lift_their_layers(hamlet):
    rugs = cells({"=": RUG})
    hamlet.add_layer(
        f'<group visible="0">{layer("sketch", rugs)}</group>'
        f'<group name="Roofs" visible="0">{layer("tin", rugs)}</group>'
    )
    levels = [(layer.name, layer.level) for layer in hamlet.load().art.layers]
    assert levels == [("ground", "below"), ("walls", "below"), ("tin", "roof")]


def test_animations_and_glow_reach_the_art(hamlet):
    frames = '<frame tileid="2" duration="200"/><frame tileid="3" duration="300"/>'
    hamlet.edit(
        "tiles.tsx", '<tile id="2"><properties>', f'<tile id="2"><animation>{frames}</animation><properties>'
    )
    hamlet.edit(
        "tiles.tsx", '<property name="road"', '<property name="glow" value="true"/><property name="road"'
    )
    hamlet.add_object(box(20, "lamp", "", 7, 5))
    art = hamlet.load().art
    road = art.pictures[art.layers[0].cells[6][0]]
    (first, short), (second, long) = road.frames
    assert (road.glow, short, long, art.lamps) == (True, 200, 300, ((7, 5),))
    assert road.png == art.pictures[first].png != art.pictures[second].png


def test_a_tile_may_be_a_rectangle_of_an_atlas(hamlet, plain):
    tile = '<tile id="0" x="0" y="0" width="16" height="16"><image source="tiles.png"/></tile>'
    hamlet.write("atlas.tsx", f'<tileset name="atlas">{tile}</tileset>')
    hamlet.edit("town.tmx", "<layer ", '<tileset firstgid="50" source="atlas.tsx"/><layer ')
    hamlet.add_layer(layer("more", [50] + [0] * (WIDTH * HEIGHT - 1)))
    content = hamlet.load()
    assert painted(content.town, content.art) == painted(plain.town, plain.art)


@pytest.mark.parametrize("orientation", ["isometric", "hexagonal", "staggered"])
def test_what_the_game_does_not_draw_is_refused_by_name(hamlet, orientation):
    hamlet.edit("town.tmx", "orthogonal", orientation)
    assert orientation in hamlet.problem()
