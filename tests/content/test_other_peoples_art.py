"""Maps and pictures that were made for other games."""

from io import BytesIO

import pytest
from PIL import Image, ImageDraw

from game.content.loading.load import load
from tests.content.hamlet import HEIGHT, WIDTH, ZOE, box


def walk(frame=(32, 32)):
    """Each of the twelve figures has a colour of its own: red by its column, and green by its row."""
    across, down = frame
    sheet = Image.new("RGBA", (3 * across, 4 * down))
    for row in range(4):
        for column in range(3):
            area = column * across + 6, row * down + 2, (column + 1) * across - 7, (row + 1) * down - 1
            ImageDraw.Draw(sheet).rectangle(area, (100 * column, 60 * row, 0, 255))
    return sheet


def sprite_of(hamlet, image):
    image.save(hamlet.folder / "zoe.png")
    hamlet.write("residents/zoe.toml", ZOE + 'sprite = "zoe.png"')
    return Image.open(BytesIO(hamlet.load().art.likenesses["Zoë Brandt"].sprite))


@pytest.mark.parametrize("frame", [(32, 32), (48, 48), (24, 32)])
def test_a_walk_of_three_by_four_becomes_a_sheet(hamlet, frame):
    sheet = sprite_of(hamlet, walk(frame))
    across, down = sheet.width // 5, sheet.height // 4
    assert across * 3 == down * 2
    feet = [
        [sheet.getpixel((x * across + across // 2, (y + 1) * down - 1))[:2] for x in range(5)]
        for y in range(4)
    ]
    assert feet == [[(100 * column, 60 * row) for column in (1, 0, 2, 1, 1)] for row in range(4)]


def test_one_figure_of_the_same_size_stays_one_picture(hamlet):
    figure = Image.new("RGBA", (96, 128))
    ImageDraw.Draw(figure).ellipse((0, 0, 95, 127), "red")
    assert sprite_of(hamlet, figure).tobytes() == figure.tobytes()


def test_a_very_tall_tileset_loads(hamlet, plain):
    tall = Image.new("RGBA", (32, 10_032))
    tall.paste(Image.open(hamlet.folder / "tiles.png"))
    tall.save(hamlet.folder / "tiles.png")
    assert hamlet.load() == plain


@pytest.mark.parametrize(
    ("typed", "drawn"), [("#145ac8", (20, 90, 200)), ("#ff145ac8", (20, 90, 200)), ("#00000000", None)]
)
def test_the_background_colour_is_kept(hamlet, plain, typed, drawn):
    assert plain.art.background is None
    hamlet.edit("town.tmx", "<map ", f'<map backgroundcolor="{typed}" ')
    assert hamlet.load().art.background == drawn


@pytest.mark.parametrize("spawn", [True, False])
def test_a_fenced_town_is_not_the_larger_land_outside(hamlet, spawn):
    fence = box(30, "", "", WIDTH, 0, 1, HEIGHT, solid="true")
    hamlet.add_object(fence)
    if not spawn:
        hamlet.replace_object(9, "")
    hamlet.rework_map(lambda root: root.set("width", str(5 * WIDTH)))
    town = load(hamlet.folder).town
    assert town.walkable((3 * WIDTH, 0)) and town.middle[0] < WIDTH
    assert hamlet.warnings() == ""
