"""A town's images. Only decoded pixels are kept, so no other file can ride into a save as one."""

import struct
import warnings
import zlib
from io import BytesIO
from pathlib import Path

from PIL import Image

from game.content.reading import limits
from game.content.reading.folder import Folder
from game.content.reading.problems import quoted

_FORMATS = ("PNG", "BMP", "GIF", "JPEG", "WEBP")


class Images:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._opened: dict[Path, Image.Image] = {}
        self._allowance = limits.PIXELS

    def open(self, path: Path, side: int = limits.IMAGE_SIDE) -> Image.Image:
        if path not in self._opened:
            self._opened[path] = self._decode(path, side)
        return self._opened[path]

    def _decode(self, path: Path, side: int) -> Image.Image:
        data = self._folder.read(path, limits.MAP_FILE)
        too_large = f"{quoted(path.name)} is over the limit of {side:,} pixels a side."
        try:
            with warnings.catch_warnings(action="ignore"):
                image = Image.open(BytesIO(data), formats=_FORMATS)
            if max(image.size) <= side:
                self._allowance -= image.width * image.height
                if self._allowance >= 0:
                    return Image.frombytes("RGBA", image.size, image.convert("RGBA").tobytes())
                too_large = f"The town's images are over the limit of {limits.PIXELS:,} pixels in all."
        except Image.DecompressionBombError:
            pass
        except (OSError, SyntaxError, ValueError, EOFError):
            raise ValueError(
                f"{quoted(path.name)} is not an image that can be read. Save it as PNG."
            ) from None
        raise ValueError(too_large)


def png(image: Image.Image) -> bytes:
    """Of an RGBA image. A town has thousands of tiny ones, and Pillow's writer is slow to set up for each."""
    pixels, stride = image.tobytes(), 4 * image.width
    unfiltered = b"".join(b"\0" + pixels[at : at + stride] for at in range(0, len(pixels), stride))
    header = struct.pack(">II5B", *image.size, 8, 6, 0, 0, 0)  # eight bits each of red, green, blue and alpha
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(unfiltered, 1), b"IEND")
    framed = (
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
