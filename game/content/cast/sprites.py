"""The three-by-four walks that RPG Maker made common, laid out as the game's own sheets."""

import numpy as np
from PIL import Image

_ROWS = 4  # facing down, left, right and up, in both
_FRAMES = 3  # a step, standing, the other step
_POSES = (1, 0, 2, 1, 1)  # the frames that serve for standing, two steps, sitting and asleep


def as_sheet(image: Image.Image) -> Image.Image:
    """An image that is no such walk comes back as it is."""
    if image.width % _FRAMES or image.height % _ROWS or image.width * 6 == image.height * 5:
        return image
    across, down = image.width // _FRAMES, image.height // _ROWS
    drawn = (np.array(image.getchannel("A")) > 0).reshape(_ROWS, down, _FRAMES, across)
    # One large figure would run on from frame to frame.
    joined = drawn[:, :, :-1, -1] & drawn[:, :, 1:, 0]
    if not drawn.any(axis=(1, 3)).all() or joined.mean() > 0.1:
        return image
    rows, columns = np.flatnonzero(drawn.any(axis=(0, 2, 3))), np.flatnonzero(drawn.any(axis=(0, 1, 2)))
    left, top, right, bottom = int(columns[0]), int(rows[0]), int(columns[-1]) + 1, int(rows[-1]) + 1
    unit = max(-(-(right - left) // 2), -(-(bottom - top) // 3))  # the game's frames are two by three
    sheet = Image.new("RGBA", (2 * unit * len(_POSES), 3 * unit * _ROWS))
    for row in range(_ROWS):
        for column, frame in enumerate(_POSES):
            x, y = frame * across, row * down
            figure = image.crop((x + left, y + top, x + right, y + bottom))
            middle, foot = (2 * column + 1) * unit, 3 * unit * (row + 1)
            sheet.paste(figure, (middle - figure.width // 2, foot - figure.height))
    return sheet
