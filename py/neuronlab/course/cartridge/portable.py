"""A lesson in plain HTML, since Moodle's importer drops the tags of MathML and of folds, but not their text."""

import re
from html import escape
from xml.etree.ElementTree import Element, fromstring

FORMULA = re.compile(r"<math\b.*?</math>", re.DOTALL)
QUESTION = re.compile(r'<details class="question"><summary>(.*?)</summary>.*?</details>', re.DOTALL)
SPACED = set("=≠≈<>≤≥←→+−×·")
# What stands over a letter, as the character that combines with it.
ACCENTS = {"^": "\u0302", "¯": "\u0304", "―": "\u0304", "‾": "\u0304", "~": "\u0303", "→": "\u20d7"}


def plain_html(lesson: str) -> str:
    """A question loses its answer, which would otherwise be in plain view."""
    return QUESTION.sub(r"<p>\1</p>", FORMULA.sub(_formula, lesson))


def _formula(found: re.Match[str]) -> str:
    # A minus with nothing to its left is a sign, and stands close to its number.
    return re.sub(r"(^|\(|= |<su[bp]>)− ", r"\1−", re.sub(r"(?<=[( ]) ", "", _in_line(fromstring(found[0]))).strip())


def _in_line(element: Element) -> str:
    tag, text = element.tag.rpartition("}")[2], escape(element.text or "", quote=False)
    parts = [_in_line(child) for child in element]
    match tag, parts:
        case "mo", _ if element.text in SPACED:
            return f" {text} "
        case "mo", _ if text == ",":
            return ", "
        case "mi", _:
            return f"<i>{text}</i>" if len(text) == 1 else f"{text}\u2009"
        case "msub" | "munder", [base, below]:
            return f"{base}<sub>{below.strip()}</sub>"
        case "mover", [base, above] if above.strip() in ACCENTS:
            return re.sub(r"(</i>|</b>)?$", ACCENTS[above.strip()] + r"\1", base, count=1)
        case "msup" | "mover", [base, above]:
            return f"{base}<sup>{above.strip()}</sup>"
        case "msubsup" | "munderover", [base, below, above]:
            return f"{base}<sub>{below.strip()}</sub><sup>{above.strip()}</sup>"
        case "mfrac", [above, below]:
            return f"({_bracketed(above)}/{_bracketed(below)})"
        case "msqrt", _:
            return f"√({''.join(parts)})"
    return text + "".join(parts)


def _bracketed(part: str) -> str:
    symbols = re.sub(r"<su[bp]>.*?</su[bp]>|<[^>]*>", "", part)
    return part if re.fullmatch(r"∂?(.[\u0300-\u036f]?|[\d.]+)", symbols) else f"({part})"
