"""Tiled's files, XML or JSON, as XML elements, and the values in those."""

import json
import math
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.content.map.tiled.from_json import from_json
from game.content.reading import limits
from game.content.reading.encoding import decode
from game.content.reading.folder import Folder
from game.content.reading.names import fold_key
from game.content.reading.problems import Findings, quoted

_FARTHEST = 2**32  # a tile id with its flip bits is the largest number that Tiled writes


def read_markup(folder: Folder, path: Path, tag: str, findings: Findings) -> Element:
    """The root element, which is a `tag`: a map, a tileset or a template."""
    name = quoted(path.name)
    text = decode(folder.read(path, limits.MAP_FILE), findings.at(folder.label(path))).strip()
    if sum(map(text.count, "<{[")) > limits.MARKUP:
        raise ValueError(f"{name} is over the limit of {limits.MARKUP:,} elements. Save its layers as CSV.")
    if "<!ENTITY" in text or "<!ATTLIST" in text:
        raise ValueError(f"{name} declares XML entities, which are not allowed. Save it again from Tiled.")
    try:
        root = from_json(json.loads(text), tag) if text.startswith("{") else ElementTree.fromstring(text)
    except (ElementTree.ParseError, ValueError) as error:
        raise ValueError(f"{name} is damaged ({error}). Save it again from Tiled.") from None
    except (TypeError, AttributeError, KeyError, RecursionError):
        raise ValueError(
            f"{name} is not laid out as Tiled saves a {tag}. Save it again from Tiled."
        ) from None
    if root.tag != tag:
        raise ValueError(f"{name} is not a Tiled {tag}.")
    return root


def number(element: Element, attribute: str, default: float = 0) -> float:
    typed = element.get(attribute)
    return default if typed is None else to_number(typed, attribute)


def integer(element: Element, attribute: str, default: int = 0) -> int:
    return int(number(element, attribute, default))


def to_number(typed: str, what: str) -> float:
    try:
        value = float(typed)
    except ValueError:
        value = math.nan
    if not abs(value) < _FARTHEST:
        raise ValueError(f"{what} is {quoted(typed)}, which is not a number that Tiled would write.")
    return value


def colour(typed: str) -> tuple[int, int, int, int]:
    """RGBA, from Tiled's #RRGGBB or #AARRGGBB."""
    try:
        alpha, red, green, blue = bytes.fromhex(typed.strip().lstrip("#").rjust(8, "f"))
    except ValueError:
        raise ValueError(f"{quoted(typed)} is not a colour like #ff00ff.") from None
    return red, green, blue, alpha


def class_of(element: Element) -> str:
    """Tiled 1.9 wrote `class` where earlier and later versions write `type`."""
    return fold_key(element.get("type") or element.get("class") or "")


def properties(element: Element) -> dict[str, str]:
    """As text. A list becomes lines, and the members of a class become properties of their own."""
    found: dict[str, str] = {}
    for holder in element.iterfind("properties/property"):
        members = holder.findall("properties/property") if holder.get("type") == "class" else []
        for entry in members or [holder]:
            items = [item.get("value", item.text or "") for item in entry.iterfind("item")]
            found[entry.get("name", "")] = "\n".join(items) or entry.get("value", entry.text or "")
    return found


def inherit(base: dict[str, str], own: dict[str, str]) -> dict[str, str]:
    overridden = set(map(fold_key, own))
    return {key: value for key, value in base.items() if fold_key(key) not in overridden} | own


def make(tag: str, *children: Element, **attributes: object) -> Element:
    element = Element(tag, {key: str(value) for key, value in attributes.items()})
    element.extend(children)
    return element


def make_properties(values: dict[str, str]) -> Element:
    return make("properties", *(make("property", name=name, value=value) for name, value in values.items()))
