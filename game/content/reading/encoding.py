"""Bytes as editors and spreadsheets save them, turned into text."""

import re
from math import inf

from charset_normalizer import from_bytes

from game.content.reading.problems import Spot

_UNICODE = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32")
# Among all the code pages there are, a few accents in a short file would fit a dozen.
_CODE_PAGES = {"cp1252": "Windows-1252", "gbk": "GBK"}


def decode(data: bytes, spot: Spot) -> str:
    """With plain line ends, and without the marks that some programs put at either end."""
    fits = from_bytes(data, cp_isolation=[*_UNICODE, *_CODE_PAGES], threshold=inf, preemptive_behaviour=False)
    # They come best first, but "déjà vu" in UTF-8 scores better as Windows-1252.
    reading = max(fits, key=lambda fit: fit.encoding == "utf_8", default=None)
    if reading is None:
        raise ValueError("This is not text in an encoding that can be told. Save it as UTF-8.")
    if page := _CODE_PAGES.get(reading.encoding):
        spot.warn(f"This is not UTF-8, so it was read as {page}. If letters look wrong, save it as UTF-8.")
    return re.sub("\r+\n?", "\n", str(reading)).lstrip("\ufeff").rstrip("\x1a\0")
