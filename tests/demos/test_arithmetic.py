"""Printed arithmetic is true as printed, on every page."""

import random
import re

import pytest

from neuronlab.publish import course
from tests.demos.driver import Driver
from tests.demos.monkey import random_messages
from tests.demos.released import SAMPLES, recorded
from tests.demos.sums import sums_in, text_of

# A new page is checked too, but need print none.
PRINT_SUMS = {
    *("activations", "biology", "boundary", "data", "depth", "descent", "exercises"),
    *("faces", "outputs", "perceptron", "targets", "training", "tuning"),
}
# These take long to redo after each change.
FEWER_TRIES = {"faces": 30, "data": 30, "targets": 60}


def awkward_value(field, chance):
    """With many digits, or tiny, or at an end of the range."""
    low, high = field.low, min(field.high, 3000)
    anywhere = chance.uniform(low, high)
    tiny = chance.choice([-1, 1]) * round(chance.uniform(1, 9), chance.choice([0, 2, 9])) / 10 ** chance.randint(1, 12)
    if isinstance(field.default, int) and field.step >= 1 and chance.random() < 0.7:
        return chance.choice([round(anywhere), low + chance.randint(0, 40)])
    return chance.choice([anywhere, round(anywhere, 3), round(anywhere), tiny, low + abs(tiny), low, high])


def pictures(slug):
    """The page under seeded links, clicks, typed numbers and steps of its run."""
    chance, demo = random.Random(slug), Driver(slug)
    links = [sample["link"] for sample in recorded(slug)] if (SAMPLES / "links" / f"{slug}.jsonl").exists() else [""]
    numeric = {name: field for name, field in demo.state.fields().items() if hasattr(field, "low")}
    for count in range(FEWER_TRIES.get(slug, 300)):
        if count % 10 == 0:
            demo = Driver(slug, links[count // 10 % len(links)]).work(50)
        elif shown := count % 3 and sorted(set(re.findall(r' name="(\w+)"', demo.markup)) & set(numeric)):
            demo.set(**{name: awkward_value(numeric[name], chance) for name in chance.choices(shown, k=2)})
        else:
            demo.send(*random_messages(demo.markup, chance), {"kind": "work"})
        yield demo


@pytest.mark.parametrize("slug", course.slugs())
def test_every_sum_on_the_page_is_true(slug):
    found = {
        line: (holds, demo.state.link()) for demo in pictures(slug) for line, holds in sums_in(text_of(demo.markup))
    }
    assert [(line, link) for line, (holds, link) in found.items() if not holds][:5] == []
    assert found or slug not in PRINT_SUMS


@pytest.mark.parametrize(
    ("slug", "link"),
    [
        ("depth", "view=dead&eta=0.1&at=40"),
        ("training", "rule=logistic&eta=0.001&at=7"),
        ("outputs", "p=0.015"),
        ("outputs", "view=yesno&stage=train&eta=0.001&at=3"),
        ("descent", "eta=0.0125&at=2"),
    ],
)
def test_small_settings_pass_a_hand_check(slug, link):
    demo = Driver(slug, link)
    assert demo.problems == []
    assert {holds for _, holds in sums_in(text_of(demo.work().markup))} == {True}


@pytest.mark.parametrize(
    ("text", "verdicts"),
    [
        ("Δw = 0.1 × 0 × 1 × 2 = 0.001", [False]),
        ("Δw = 0.1 × 0.007 × 1 × 2 = 0.0014", [True]),
        ("0.001 × 0.2 = 0", [False]),
        ("ℓ = −ln 0.01 = 4.2", [False]),
        ("ℓ = −ln 0.015 = 4.2", [True]),
        ("4 × 1 + (−3) × 0 + 0.5 = 4.5 < 4.5", [True, False]),
        ("z = w · x + b = 10 + (−5) = 5 a = Leaky ReLU(−5) = −0.5", [True, True]),
        ("(w, b) ← (1, 2) − 0.1 × (3, −4) = (0.7, 2.4); (1, 2) × 2 = (2, 5)", [True, False]),
        ("cos⁻¹(10 ÷ (5 × 2.236)) = 26.56°, √(3² + 4²) = 5, 2 × cos 60° = 1", [True, True, True]),
        ("(0.5 × 0.2)^(7) = 1 × 10⁻⁷ and e^(1) ÷ (e^(1) + e^(0)) = 0.74", [True, False]),
        ("(40 × 45 × 0.6) × 0.02 s = 21.6 mV ≥ 15 mV, ½ × (3 − 1)² = 2", [True, True, True]),
        ("x_1 = 3, y = 2 × 3x + 1 = 6x + 1, w + 2 = 5, 1 + … + 2 ≈ 7", []),
    ],
)
def test_the_reader_tells_true_from_false(text, verdicts):
    assert [holds for _, holds in sums_in(text)] == verdicts
