"""HTML and SVG as trees of elements, so that no text is ever read as markup."""

from xml.etree.ElementTree import Element


def tag(name: str, /, *content: Element | str, **attributes: str | float) -> Element:
    """`class_` is `class`, and `text_anchor` is `text-anchor`."""
    element = Element(name)
    for key, value in attributes.items():
        element.set(key.strip("_").replace("_", "-"), value if isinstance(value, str) else f"{value:.1f}")
    for part in content:
        if isinstance(part, Element):
            element.append(part)
        elif len(element):
            element[-1].tail = (element[-1].tail or "") + part
        else:
            element.text = (element.text or "") + part
    return element
