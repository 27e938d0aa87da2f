"""Bytes as editors and spreadsheets save them, turned into text."""

import codecs
import re

from game.content.problems import Spot

_MARKS = (  # UTF-32's begin like UTF-16's, so they go first
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Western text has an accent here and there. Runs of them are another script's, in who knows what code page.
_OTHER_SCRIPT = re.compile(rb"[\xc0-\xff][\x80-\xff]{3}|[\x81\x8d\x8f\x90\x9d]|[\x82\x83].[\x82\x83]")
_UTF8_LETTER = re.compile(rb"[\xc2-\xc5][\x80-\xbf]|\xe2\x80[\x90-\xa6]")


def decode(data: bytes, spot: Spot) -> str:
    """With plain line ends, and without the marks that some programs put at either end."""
    try:
        text = data.decode(_unicode_form(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        if b"\0" in data or _OTHER_SCRIPT.search(data) or _UTF8_LETTER.search(data):
            raise ValueError(
                f"Line {line} is in an encoding that cannot be told. Save it as UTF-8."
            ) from None
        text = data.decode("cp1252")
        spot.warn(
            f"Line {line} is not UTF-8, so it was read as Windows-1252. If letters look wrong, save as UTF-8."
        )
    return re.sub("\r+\n?", "\n", text).lstrip("\ufeff").rstrip("\x1a\0")


def _unicode_form(data: bytes) -> str:
    for mark, form in _MARKS:
        if data.startswith(mark):
            return form
    even, odd = data[0:200:2].count(0), data[1:200:2].count(0)
    if max(even, odd) > len(data[:200]) // 5:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"
