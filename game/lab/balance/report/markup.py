"""HTML and SVG as a tree, so that every name is escaped when it is written out."""

from collections.abc import Iterable, Sequence
from xml.etree.ElementTree import Element

Child = Element | str | None


def tag(name: str, /, *children: Child, **attributes: str | float) -> Element:
    """`class_` stands for `class`, and `aria_label` for `aria-label`. None is left out."""
    element = Element(name)
    for key, value in attributes.items():
        text = value if isinstance(value, str) else f"{round(value, 1):g}"
        element.set(key.rstrip("_").replace("_", "-"), text)
    for child in children:
        if isinstance(child, Element):
            element.append(child)
        elif child and len(element):
            element[-1].tail = (element[-1].tail or "") + child
        elif child:
            element.text = (element.text or "") + child
    return element


def table(headings: Sequence[Child], rows: Iterable[Sequence[Child]], style: str = "") -> Element:
    """The first cell of each row is its heading. Any other is a string, or a ready-made `td`."""

    def cell(content: Child) -> Element:
        return content if isinstance(content, Element) else tag("td", content)

    head = tag("tr", *(tag("th", heading, scope="col") for heading in headings))
    body = (tag("tr", tag("th", first, scope="row"), *map(cell, rest)) for first, *rest in rows)
    return tag(
        "div", tag("table", tag("thead", head), tag("tbody", *body), class_=style), class_="wide"
    )
