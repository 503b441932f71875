"""Reads the arithmetic off a page and redoes it, as a student would. It shares no code with the site."""

import math
import operator
import re

import lxml.html
import numpy as np

FUNCTIONS = {
    "cos⁻¹": lambda x: math.degrees(math.acos(round(x, 13))),
    "cos": lambda x: math.cos(math.radians(x)),
    "√": math.sqrt,
    "ln": math.log,
    "σ": lambda z: 1 / (1 + np.exp(-z)),
    "sigmoid": lambda z: 1 / (1 + np.exp(-z)),
    "step": lambda z: float(z >= 0),
    "tanh": math.tanh,
    "leaky relu": lambda z: z if z > 0 else z / 10,
    "relu": lambda z: max(z, 0),
    "gelu": lambda z: z * math.erfc(-z / math.sqrt(2)) / 2,
    "linear": lambda z: z,
}
OPERATORS = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.truediv}
COMPARISONS = {"<": operator.lt, ">": operator.gt, "≤": operator.le, "≥": operator.ge}
CONSTANTS = {"½": 0.5, "e": math.e}
RAISED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
NUMBER = r"\d+(?:,\d{3})*(?:\.\d+)?(?:\s×\s10[⁻⁰¹²³⁴-⁹]+)?"
TOKEN = re.compile(rf"{NUMBER}(?![\d.]*[a-z_])|cos⁻¹|leaky relu|²|[\w.]*\w|\n|\S")
UNIT = re.compile(r"(?<=[\d)⁰¹²³⁴-⁹])(°|\s(mV|Hz|ms|s|from the others)(?!\w))")
INLINE = {"a", "b", "bdi", "em", "i", "mark", "span", "strong", "var"}


def text_of(markup):
    """What the eye sees, with a line for each block."""

    def read(element):
        if element.get("hidden") is not None or element.tag in ("textarea", "select"):
            return ""
        inside = (element.text or "") + "".join(read(child) + (child.tail or "") for child in element)
        pattern = {"sup": "^({})", "sub": "_{}"}.get(element.tag, "{}" if element.tag in INLINE else "\n{}\n")
        return pattern.format(inside)

    return read(lxml.html.fromstring(f"<div>{markup}</div>"))


def _number(token):
    """Its value, and half a unit of its last digit."""
    front, *power = re.split(r"\s×\s10", token.replace(",", ""))
    exponent = int(power[0].translate(RAISED)) if power else 0
    return np.float64(f"{front}e{exponent}"), float(f"5e{exponent - 1 - len(front.partition('.')[2])}")


class Reader:
    """Reads one expression off the front of the tokens. Raises ValueError at anything but numbers."""

    def __init__(self, tokens):
        self.rest = list(tokens)

    def take(self, *wanted):
        return self.rest.pop(0) if self.rest and self.rest[0] in wanted else None

    def sum(self):
        value = -self.product() if self.take("−") else self.product()
        while sign := self.take("+", "−"):
            value = OPERATORS[sign](value, self.product())
        return value

    def product(self):
        value = self.power()
        while sign := self.take("×", "÷"):
            value = OPERATORS[sign](value, self.power())
        return value

    def power(self):
        value = self.atom()
        return value**2 if self.take("²") else value ** self.atom() if self.take("^") else value

    def atom(self):
        if name := self.take(*FUNCTIONS):
            argument = self.atom()
            try:
                return np.float64(FUNCTIONS[name](argument))
            except ValueError:
                return np.nan
        if name := self.take(*CONSTANTS):
            return CONSTANTS[name]
        if self.take("("):
            values = [self.sum()]
            while self.take(","):
                values.append(self.sum())
            if self.take(")"):
                return np.array(values) if len(values) > 1 else values[0]
        elif self.rest and re.fullmatch(NUMBER, self.rest[0]):
            return _number(self.rest.pop(0))[0]
        raise ValueError


def _leading(tokens):
    """The expression with which the tokens begin: its value and its tokens."""
    reader = Reader(tokens)
    try:
        return reader.sum(), tokens[: len(tokens) - len(reader.rest)]
    except ValueError:
        return None, []


def _trailing(tokens):
    """The expression with which they end, unless it is only the tail of a formula with letters in it."""
    for start in range(len(tokens)):
        value, used = _leading(tokens[start:])
        if used == tokens[start:]:
            before = tokens[start - 1] if start else ""
            is_tail = before in (*OPERATORS, "·", "^", "/") or (
                used[0] == "−" and len(before) == 1 and (before.isalpha() or before == ")")
            )
            return (None, []) if is_tail else (value, used)
    return None, []


def _agree(left, right, answer):
    halves = [_number(token)[1] for token in answer if re.fullmatch(NUMBER, token)]
    if np.shape(left) != np.shape(right):
        return False
    # Trailing zeros are not printed, so a short answer is no licence to be far out.
    limits = np.where(right == 0, 1e-8, np.maximum(0.06 * np.abs(right), 1e-300))
    allowed = np.minimum(halves if len(halves) == np.size(right) else min(halves, default=0), limits)
    return bool(np.all(np.abs(left - right) <= allowed + 1e-14 * np.abs(right)))


def sums_in(text):
    """Each equation or comparison that has only numbers on both sides, and whether it is true."""
    for line in UNIT.sub("", text).lower().splitlines():
        tokens = TOKEN.findall(line)
        for at, sign in enumerate(tokens):
            if sign not in ("=", "≈", *COMPARISONS):
                continue
            with np.errstate(all="ignore"):
                (left, working), (right, answer) = _trailing(tokens[:at]), _leading(tokens[at + 1 :])
                # A lone number before = is the end of a label, such as a user's.
                if answer and len(working) > (sign not in COMPARISONS):
                    holds = COMPARISONS[sign](left, right) if sign in COMPARISONS else _agree(left, right, answer)
                    yield " ".join([*working, sign, *answer]), bool(holds)
