"""A map's layers taken out of their groups, each with what it inherits from those."""

from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from game.base.text import MAX_STATE, one_line
from game.content.map.tiled.markup import colour, integer, number
from game.content.reading import limits
from game.content.reading.names import fold

_TAGS = ("layer", "objectgroup", "imagelayer", "group")
_ROLES = ("collision", "canopy", "roof")


@dataclass(frozen=True)
class Placed:
    element: Element
    role: str = "below"  # or its own name or a group's, if that is one of _ROLES
    offset: tuple[float, float] = (0, 0)
    visible: bool = True
    tint: tuple[float, ...] = (1, 1, 1, 1)  # what red, green, blue and alpha are multiplied by

    @property
    def name(self) -> str:
        return fold(one_line(self.element.get("name", "")[:MAX_STATE]))


def flatten(group: Placed, depth: int = 0) -> Iterator[Placed]:
    """Bottom first."""
    if depth > limits.NESTING:
        raise ValueError(f"Groups of layers are nested past the limit of {limits.NESTING}.")
    for element in (child for child in group.element if child.tag in _TAGS):
        name = fold(element.get("name", ""))
        *rgb, alpha = (part / 255 for part in colour(element.get("tintcolor", "")))
        opacity = min(1, max(0, number(element, "opacity", 1)))
        layer = Placed(
            element,
            role=next((role for role in _ROLES if name in (role, role + "s")), group.role),
            offset=(
                group.offset[0] + number(element, "offsetx"),
                group.offset[1] + number(element, "offsety"),
            ),
            visible=group.visible and integer(element, "visible", 1) != 0,
            tint=tuple(a * b for a, b in zip(group.tint, (*rgb, alpha * opacity), strict=True)),
        )
        yield from flatten(layer, depth + 1) if element.tag == "group" else [layer]
