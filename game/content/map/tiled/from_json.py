"""Tiled's JSON formats, rewritten as its XML ones so that there is one reader."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement

Json = dict[str, Any]

_LAYER_TAGS = {
    "tilelayer": "layer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}


def from_json(data: Json, tag: str) -> Element:
    if data.get("type", tag) != tag:
        return Element(str(data["type"]))
    if tag == "tileset":
        return _tileset(data)
    root = _element(tag, data)
    if tag == "template":
        root.extend([_tileset(data["tileset"])] if "tileset" in data else [])
        root.append(_object(data["object"]))
    else:
        root.extend([_tileset(tileset) for tileset in data.get("tilesets", [])])
        root.extend([_layer(layer) for layer in data["layers"]])
    return root


def _element(tag: str, data: Json) -> Element:
    """Plain values become attributes."""
    element = Element(tag)
    for key, value in data.items():
        if isinstance(value, str | int | float):
            element.set(key, str(int(value) if isinstance(value, bool) else value))
    if data.get("properties"):
        element.append(_properties(data["properties"]))
    if data.get("image"):
        SubElement(element, "image", source=str(data["image"]), trans=str(data.get("transparentcolor", "")))
    return element


def _properties(data: list[Json] | Json) -> Element:
    # A class's members are a plain mapping, as all properties were before Tiled 1.2.
    pairs = data.items() if isinstance(data, dict) else [(entry["name"], entry["value"]) for entry in data]
    holder = Element("properties")
    for name, value in pairs:
        entry = SubElement(holder, "property", name=str(name))
        if isinstance(value, dict):
            entry.set("type", "class")
            entry.append(_properties(value))
        elif isinstance(value, list):
            for item in value:
                SubElement(entry, "item", value=str(item["value"] if isinstance(item, dict) else item))
        else:
            entry.set("value", str(value))
    return holder


def _tileset(data: Json) -> Element:
    tileset = _element("tileset", data)
    if "tileoffset" in data:
        tileset.append(_element("tileoffset", data["tileoffset"]))
    for entry in data.get("tiles", []):
        tile = _element("tile", entry)
        SubElement(tile, "animation").extend(
            [_element("frame", frame) for frame in entry.get("animation", [])]
        )
        tileset.append(tile)
    return tileset


def _layer(data: Json) -> Element:
    layer = _element(_LAYER_TAGS[data["type"]], data)
    layer.extend([_layer(inner) for inner in data.get("layers", [])])
    layer.extend([_object(entry) for entry in data.get("objects", [])])
    if layer.tag == "layer":
        encoding, compression = str(data.get("encoding", "csv")), str(data.get("compression", ""))
        cells = SubElement(layer, "data", encoding=encoding, compression=compression)
        cells.text = _cells(data.get("data", ""))
        for entry in data.get("chunks", []):
            cells.append(chunk := _element("chunk", entry))
            chunk.text = _cells(entry["data"])
    return layer


def _cells(data: str | list[int]) -> str:
    return data if isinstance(data, str) else ",".join(str(gid).removesuffix(".0") for gid in data)


def _object(data: Json) -> Element:
    element = _element("object", data)
    element.extend([Element(shape) for shape in ("ellipse", "capsule", "point", "text") if data.get(shape)])
    for shape in ("polygon", "polyline"):
        if shape in data:
            SubElement(element, shape, points=" ".join(f"{point['x']},{point['y']}" for point in data[shape]))
    return element
