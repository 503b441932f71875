"""The formatter, apart from any page."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from neuronlab.ui import numbers
from neuronlab.ui.arithmetic import applied, compared, dot, equation, exp, ln, root, term
from tests.demos.sums import sums_in, text_of

ANY = st.floats(-1e4, 1e4) | st.floats(-1e-3, 1e-3) | st.integers(-9999, 9999).map(lambda n: n / 1000)
seeded = settings(derandomize=True, max_examples=150, deadline=None, database=None)


def seen(markup):
    return text_of(markup).strip().replace("\N{NO-BREAK SPACE}", " ")


@pytest.mark.parametrize(
    ("printed", "text"),
    [
        (numbers.number(1.5e12), "1.5 × 10¹²"),
        (numbers.number(0.000012345, 0, figures=3), "0.0000123"),
        (numbers.number(12345.6, 0, figures=3), "12346"),
        (numbers.in_full(-1.23456789), "−1.23456789"),
        (numbers.figure(0.0125), "0.0125"),
        (numbers.figure(-0.000712345), "−0.00071"),
        (numbers.figure(1e-320), "1 × 10⁻³²⁰"),
        (numbers.figure(0.1 + 0.7 - 0.8), "0"),
        ("x" + numbers.signed(-0.001), "x − 0.001"),
        (" < ".join(numbers.apart(4.49996, 4.5)), "4.49996 < 4.5"),
        (equation(term(0.1) * 0.00712345 * 2, 0.00142469, 3), "0.1 × 0.0071 × 2 = 0.0014"),
        (equation(-ln(0.015), 4.199705), "−ln 0.015 = 4.2"),
        (equation(term(0.5) * 0.25, 0.125), "0.5 × 0.25 = 0.125"),
        (equation(term(1 / 3) * 300, 100), "0.33333 × 300 = 100"),
        (equation((term(1) - -2) ** 2 / 2e-7, 4.5e7), "(1 − (−2))² ÷ (2 × 10⁻⁷) = 45000000"),
        (equation(term([1, 2]) - term(0.1) * [3, -4], [0.7, 2.4]), "(1, 2) − 0.1 × (3, −4) = (0.7, 2.4)"),
        (equation(term(1) / 0, math.inf), "1 ÷ 0 = –"),
    ],
)
def test_how_it_reads(printed, text):
    assert seen(printed) == text


def test_scripts_get_ascii_and_readers_a_minus_sign():
    markup = numbers.readout("z", -1.5e-7, figures=2)
    assert seen(markup) == "−1.5 × 10⁻⁷"
    assert 'data-readout="z">-1.5e-7<' in markup


@seeded
@given(ANY, ANY, ANY, st.integers(1, 4))
def test_any_line_passes_a_hand_check(a, b, c, digits):
    lines = [
        equation(term(a) * b + c, a * b + c, digits),
        equation(term([a, b]) - term(c) * [b, a], np.array([a - c * b, b - c * a]), digits),
        equation(root(term(a) ** 2 + term(b) ** 2), math.hypot(a, b), digits),
        equation(term(a) / (abs(b) + 1e-6), a / (abs(b) + 1e-6), digits),
        equation(-ln(abs(a) + 1e-12), -math.log(abs(a) + 1e-12), digits),
        equation(applied("tanh", np.tanh, a), math.tanh(a), digits),
        equation(exp(a / 1e3) * b, math.exp(a / 1e3) * b, digits),
    ]
    for line in lines:
        assert [holds for _, holds in sums_in(text_of(line))] == [True], seen(line)


@seeded
@given(ANY, ANY, st.sampled_from([0, 1e-12, -1e-12, 9e-10, -9e-10, 2e-9, -2e-9, 1e-6, -1e-6, 0.004]))
def test_comparisons_and_ties_stay_true(a, b, gap):
    line, versus = compared(dot([a, b], [1, 1]), a + b, a + b + gap, reaches=gap <= 1e-9)
    assert [
        holds for _, holds in sums_in(text_of(f"{line.working} = {line.answer} {versus}".replace("< ", "&lt; ")))
    ] == [True, True]
