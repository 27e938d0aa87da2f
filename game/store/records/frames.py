"""Zstandard frames, whose checksums show any damage."""

from collections.abc import Iterable

import zstandard

MAX_FRAME = 512 * 2**20  # bytes once unpacked; a few game hours of 25 residents come to about a thousandth


class Damaged(Exception):
    """A part of a save is not as it was written."""


def compress(data: bytes, level: int = 1) -> bytes:
    return zstandard.ZstdCompressor(level=level, write_checksum=True).compress(data)


def expand(frame: bytes) -> bytes:
    try:
        if not 0 <= zstandard.frame_content_size(frame) <= MAX_FRAME:
            raise Damaged("a record claims an absurd size")
        return zstandard.decompress(frame)
    except (zstandard.ZstdError, TypeError) as error:
        raise Damaged("a record fails its checksum") from error


def merge(frames: Iterable[bytes], level: int) -> bytes:
    """One frame for a stream's many, so that all that they repeat is stored once."""
    return compress(b"[" + b",".join(expand(frame)[1:-1] for frame in frames) + b"]", level)
