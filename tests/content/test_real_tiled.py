"""Against Tiled itself, where it is installed."""

import os
import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image

from game.content.loading.load import load
from game.content.map.sketch import strokes
from game.content.starter import new_town
from tests.content.hamlet import HEIGHT, RUG, WIDTH, cells, layer

MARGIN = 64  # for pictures that hang over the map's edge

pytestmark = pytest.mark.skipif(
    not (shutil.which("tiled") and shutil.which("tmxrasterizer")), reason="Tiled is not installed"
)


@pytest.fixture
def tiled(tmp_path):
    def run(*command):
        own = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"), str(tmp_path))
        settings = os.environ | own | {"QT_QPA_PLATFORM": "offscreen"}
        subprocess.run(command, env=settings, check=True, capture_output=True, timeout=60)

    return run


def painted_as_qt_does(content):
    """Qt rounds a see-through pixel, such as a shadow's, before it blends it. Pillow rounds after."""
    across, down = content.art.tile_size
    canvas = np.zeros(
        (content.town.height * down + 2 * MARGIN, content.town.width * across + 2 * MARGIN, 4), int
    )
    for picture, (x, y) in strokes(content.art):
        source = np.array(picture, int)
        source[..., :3] = scaled(source[..., :3], source[..., 3:])
        window = canvas[MARGIN + y :, MARGIN + x :][: picture.height, : picture.width]
        window[:] = source + scaled(window, 255 - source[..., 3:])
    return canvas[MARGIN:-MARGIN, MARGIN:-MARGIN]


def scaled(levels, by):
    product = levels * by
    return (product + (product >> 8) + 128) >> 8


@pytest.fixture
def difference(tiled, tmp_path):
    """The most by which any channel of any pixel differs from what Tiled draws."""

    def measure(folder):
        (file,) = folder.glob("*.tmx")
        hidden = [f"--hide-layer={name}" for name in ("collision", "places", "objects", "marks")]
        tiled("tmxrasterizer", "--no-smoothing", *hidden, file, tmp_path / "theirs.png")
        ours = painted_as_qt_does(load(folder))
        theirs = np.array(Image.open(tmp_path / "theirs.png").convert("RGBA"), int)
        return np.abs(ours - theirs[: ours.shape[0], : ours.shape[1]]).max()

    return measure


@pytest.fixture
def smallville(tmp_path):
    for path, data in new_town("Smallville", "smallville").items():
        (tmp_path / "copy" / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "copy" / path).write_bytes(data)
    return tmp_path / "copy"


def test_smallville_looks_as_it_does_in_tiled(smallville, difference):
    assert difference(smallville) == 0


def test_smallville_saved_by_tiled_as_json_is_the_same_town(smallville, tiled):
    plain = load(smallville)
    tiled(
        "tiled",
        "--export-map",
        "json",
        "--embed-tilesets",
        smallville / "smallville.tmx",
        smallville / "town.tmj",
    )
    (smallville / "smallville.tmx").unlink()
    assert load(smallville) == plain


def test_flips_tall_tiles_tile_objects_and_image_layers_look_as_they_do_in_tiled(hamlet, difference):
    tall = Image.open(hamlet.folder / "tiles.png").crop((4, 0, 20, 32))
    tall.paste((255, 0, 255, 255), (0, 0, 6, 6))
    tall.save(hamlet.folder / "tall.png")
    single = '<tile id="0"><image source="tall.png" width="16" height="32"/></tile>'
    hamlet.write(
        "tall.tsx",
        f'<tileset name="tall" tilewidth="16" tileheight="32"><tileoffset x="2" y="1"/>{single}</tileset>',
    )
    keyed = '<image source="tall.png" trans="ff00ff" width="16" height="32"/>'
    grid = 'tilewidth="6" tileheight="6" margin="1" spacing="2"'
    sheet = f'<tileset firstgid="20" name="keyed" {grid}>{keyed}</tileset>'
    hamlet.edit(
        "town.tmx", '"tiles.tsx"/>', f'"tiles.tsx"/><tileset firstgid="10" source="tall.tsx"/>{sheet}'
    )
    gids = [0] * (WIDTH * HEIGHT)
    for flips in range(8):
        for row, tile in ((1, RUG), (4, 10), (6, 20 + flips)):
            gids[row * WIDTH + 2 * flips] = tile | flips << 29
    hamlet.add_layer(layer("flipped", gids))
    hamlet.add_layer(
        '<objectgroup name="props">'
        f'<object id="30" gid="{RUG | 1 << 31}" x="40" y="70" width="32" height="48"/>'
        f'<object id="31" gid="{RUG}" x="100" y="40" width="16" height="16" rotation="90"/></objectgroup>'
        f'<imagelayer name="sign" offsetx="200" offsety="9">{keyed}</imagelayer>'
    )
    assert difference(hamlet.folder) == 0


def test_tint_and_opacity_look_as_they_do_in_tiled_but_for_rounding(hamlet, difference):
    tinted = layer("shade", cells({"=": RUG}), 'opacity="0.8" tintcolor="#80c0ff"')
    hamlet.add_layer(f'<group name="dusk" opacity="0.5">{tinted}</group>')
    assert difference(hamlet.folder) <= 2
