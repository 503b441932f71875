"""XML built as a tree, so that text can only ever be text."""

from xml.etree.ElementTree import Element, indent, tostring

CANVAS = "http://canvas.instructure.com/xsd/cccv1p0"


def node(tag: str, /, *content: Element | str, **attributes: str) -> Element:
    element = Element(tag, attributes)
    element.text = "".join(part for part in content if isinstance(part, str))
    element.extend([part for part in content if not isinstance(part, str)])
    return element


def fields(**values: str | int) -> list[Element]:
    return [node(tag, str(value)) for tag, value in values.items()]


def document(root: Element) -> str:
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'
