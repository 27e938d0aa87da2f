"""A tiny town as files, for tests to edit as a modder would."""

import json
from pathlib import Path
from xml.etree import ElementTree
from xml.sax.saxutils import quoteattr

import pytest
from PIL import Image

from game.content.loading.load import load
from game.content.reading.problems import Faulty
from game.lab.checking.review import review

PLAN = (
    "................",
    ".######..######.",
    ".#..#.#..#....#.",
    ".#....#..#....#.",
    ".#..#.#..#....#.",
    ".##.###..##.###.",
    "================",
    "................",
)
WIDTH, HEIGHT = len(PLAN[0]), len(PLAN)
GRASS, WALL, ROAD, RUG = 1, 2, 3, 4

TILESET = """\
<tileset name="tiles" tilewidth="16" tileheight="16" tilecount="4" columns="2">
 <image source="tiles.png" width="32" height="32"/>
 <tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2"><properties><property name="road" type="bool" value="true"/></properties></tile>
</tileset>
"""

ADA = """\
name = "Ada O'Neil"
age = 34
traits = ["kind", "brisk"]
about = "A baker who hums."
home = "Cottage"
work = "Bakery"
wakes = "07:00"
sleeps = "23:00"
memories = ["My oven's door squeaks."]

[knows]
"Zoë Brandt" = "my lodger"
"""
ZOE = 'name = "Zoë Brandt"\nabout = "A poet."\nhome = "Cottage"\n'

FAIR = """\
name = "The fair"
start = 2023-02-13T06:00:00

[places."Bakery"]
capacity = 2

[[memory]]
who = "Ada O'Neil"
text = "There is a fair on Tuesday."

[[event]]
at = 2023-02-13T08:30:00
object = "Bakery:oven"
state = "on fire"
"""


def box(number, kind, name, x, y, width=1, height=1, **properties):
    listed = "".join(
        f'<property name="{key}" value={quoteattr(value)}/>' for key, value in properties.items()
    )
    return (
        f'<object id="{number}" name={quoteattr(name)} type="{kind}" x="{x * 16}" y="{y * 16}"'
        f' width="{width * 16}" height="{height * 16}"><properties>{listed}</properties></object>'
    )


OBJECTS = [
    box(1, "place", "Cottage", 1, 1, 6, 5, private="true"),
    box(2, "place", "bathroom", 5, 2, 1, 3, capacity="1"),
    box(3, "place", "Bakery", 9, 1, 6, 5, open="08:00-20:00", forbids="sleeping"),
    box(4, "object", "bed", 2, 2, uses="sleep"),
    box(5, "object", "stove", 3, 2, uses="cook, make breakfast"),
    box(6, "object", "toilet", 5, 2, uses="use the toilet"),
    box(7, "object", "shower", 5, 4, uses="wash"),
    box(8, "object", "oven", 10, 2, 2, 1, uses="bake", state="warm"),
    box(9, "spawn", "", 8, 6),
]


def cells(signs):
    return [signs.get(sign, 0) for row in PLAN for sign in row]


def layer(name, gids, attributes=""):
    data = f'<data encoding="csv">{",".join(map(str, gids))}</data>'
    return f'<layer name="{name}" width="{WIDTH}" height="{HEIGHT}" {attributes}>{data}</layer>'


class Hamlet:
    def __init__(self, folder: Path):
        self.folder = folder
        self.write("tiles.tsx", TILESET)
        sheet = Image.new("RGBA", (32, 32))
        sheet.putdata([(x * 8, y * 8, (x * y) % 256, 255) for y in range(32) for x in range(32)])
        sheet.save(folder / "tiles.png")
        self.write(
            "town.tmx",
            f'<map orientation="orthogonal" width="{WIDTH}" height="{HEIGHT}"'
            ' tilewidth="16" tileheight="16">\n'
            '<tileset firstgid="1" source="tiles.tsx"/>\n'
            f"{layer('ground', cells({'.': GRASS, '#': GRASS, '=': ROAD}))}\n"
            f"{layer('walls', cells({'#': WALL}))}\n"
            '<objectgroup name="marks">\n' + "\n".join(OBJECTS) + "\n</objectgroup>\n</map>\n",
        )
        self.write("residents/ada.toml", ADA)
        self.write("residents/zoe.toml", ZOE)
        self.write("scenarios/fair.toml", FAIR)
        self.write("town.toml", 'name = "Hamlet"\nscenario = "fair"\n')

    def write(self, name, contents):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = json.dumps(contents) if isinstance(contents, dict) else contents
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path

    def read(self, name):
        return (self.folder / name).read_text("utf-8")

    def edit(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new))

    def add_object(self, markup):
        self.edit("town.tmx", "</objectgroup>", markup + "</objectgroup>")

    def add_layer(self, markup):
        self.edit("town.tmx", "</map>", markup + "</map>")

    def replace_object(self, number, markup):
        self.edit("town.tmx", OBJECTS[number - 1], markup)

    def rework_map(self, change):
        root = ElementTree.fromstring(self.read("town.tmx"))
        change(root)
        self.write("town.tmx", ElementTree.tostring(root))

    def load(self, scenario=None):
        return load(self.folder, scenario)

    def problems(self):
        with pytest.raises(Faulty) as refusal:
            self.load()
        return [str(problem) for problem in refusal.value.problems]

    def problem(self):
        (only,) = self.problems()
        return only

    def warnings(self):
        return "\n".join(map(str, review(self.folder).findings.warnings))
