"""A tile layer's cells, out of any of Tiled's encodings."""

import base64
import zlib
from dataclasses import dataclass
from xml.etree.ElementTree import Element

import numpy as np
import zstandard
from numpy.typing import NDArray

from game.content.map.tiled.markup import integer
from game.content.reading import limits
from game.content.reading.problems import quoted

Grid = NDArray[np.uint32]  # rows of tile ids, with their flip bits

TILE_ID = 0x0FFFFFFF
FLIPS = 0xE0000000  # the bit between these two only turns hexagons


@dataclass(frozen=True)
class Box:
    """A rectangle of cells."""

    x: int
    y: int
    width: int
    height: int


@dataclass(frozen=True)
class Chunk:
    x: int
    y: int
    grid: Grid


def pieces(layer: Element) -> list[Element]:
    """The elements that have a width and a height in cells: an infinite map's chunks, else the layer."""
    painted = layer.find("data/tile") is not None or layer.findtext("data", "").strip()
    return layer.findall("data/chunk") or ([layer] if painted else [])


def read_chunks(layer: Element) -> list[Chunk]:
    """Each is cut down to its painted part, and empty ones are left out."""
    data = next(layer.iterfind("data"), Element("data"))
    chunks = []
    for piece in pieces(layer):
        holder = data if piece is layer else piece
        width, height = integer(piece, "width"), integer(piece, "height")
        cells = _decode(holder, data.get("encoding", ""), data.get("compression", ""), width * height)
        if len(cells) != width * height:
            raise ValueError(
                f"Its tiles do not fill {width} x {height} cells. Save the map again from Tiled."
            )
        grid = cells.reshape(height, width) & np.uint32(TILE_ID | FLIPS)
        grid[grid & TILE_ID == 0] = 0
        rows, columns = np.flatnonzero(grid.any(axis=1)), np.flatnonzero(grid.any(axis=0))
        if len(rows):
            x, y = integer(piece, "x") + int(columns[0]), integer(piece, "y") + int(rows[0])
            chunks.append(Chunk(x, y, grid[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]))
    return chunks


def extent(chunks: list[Chunk], declared: Box) -> Box:
    """An infinite map keeps its declared size until it is painted beyond it; then it is what is painted."""
    if not chunks:
        return declared
    left, top = min(chunk.x for chunk in chunks), min(chunk.y for chunk in chunks)
    right = max(chunk.x + chunk.grid.shape[1] for chunk in chunks)
    bottom = max(chunk.y + chunk.grid.shape[0] for chunk in chunks)
    fits = left >= 0 and top >= 0 and right <= declared.width and bottom <= declared.height
    return (
        declared
        if fits and max(declared.width, declared.height) <= limits.MAP_SIDE
        else Box(left, top, right - left, bottom - top)
    )


def assemble(chunks: list[Chunk], box: Box) -> Grid:
    grid = np.zeros((box.height, box.width), np.uint32)
    for chunk in chunks:
        x, y = chunk.x - box.x, chunk.y - box.y
        if min(x, y) >= 0:
            window = grid[y : y + chunk.grid.shape[0], x : x + chunk.grid.shape[1]]
            window[:] = chunk.grid[: window.shape[0], : window.shape[1]]
    return grid


def _decode(holder: Element, encoding: str, compression: str, count: int) -> Grid:
    if encoding not in ("", "csv", "base64") or compression not in ("", "zlib", "gzip", "zstd"):
        raise ValueError(
            f"The layer format {quoted(f'{encoding} {compression}')} is unknown. Choose CSV in Tiled."
        )
    text = holder.text or ""
    try:
        if encoding == "base64":
            return np.frombuffer(_inflate(base64.b64decode(text), compression, 4 * count + 4), "<u4")
        if encoding == "csv":
            return np.array(list(map(int, text.replace(",", " ").split(maxsplit=count))), np.uint32)
        return np.array([int(tile.get("gid", 0)) for tile in holder.iterfind("tile")], np.uint32)
    except (ValueError, OverflowError, zlib.error, zstandard.ZstdError):
        raise ValueError("Its tiles are damaged. Save the map again from Tiled.") from None


def _inflate(data: bytes, compression: str, most: int) -> bytes:
    if compression == "zstd":
        return zstandard.ZstdDecompressor().stream_reader(data).read(most)
    either_header = zlib.MAX_WBITS | 32
    return zlib.decompressobj(either_header).decompress(data, most) if compression else data
