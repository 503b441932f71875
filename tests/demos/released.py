"""What a link shows, boiled down to numbers that do not depend on wording or layout."""

import json
from pathlib import Path

import lxml.html
import numpy as np

from tests.demos.driver import Driver

SAMPLES = Path(__file__).parents[1] / "samples" / "format-1"


def recorded(slug):
    """Seeded links to this page, and what release 2a8959e showed for each."""
    return [json.loads(line) for line in (SAMPLES / "links" / f"{slug}.jsonl").read_text("utf-8").splitlines()]


def _marks(columns):
    """How many numbers a plot's layer draws, and their mean size."""
    numbers = [column for column in columns.values() if getattr(column, "dtype", None) == np.float32]
    values = np.concatenate([[], *numbers])
    values = np.abs(values[np.isfinite(values)])
    return [len(values), float(f"{values.mean():.5g}")] if len(values) else None


def shown_by(slug, link):
    demo = Driver(slug, link).work()
    page = lxml.html.fromstring(f"<div>{demo.markup}</div>")
    return {
        "link": link,
        "settings": {name: field.spell(getattr(demo.state, name)) for name, field in demo.state.fields().items()},
        "readouts": {found.get("data-readout"): found.text for found in page.xpath("//*[@data-readout]")},
        "plots": {
            name: [marks for layer in demo.layers(name) if (marks := _marks(layer))]
            for name in page.xpath("//@data-plot")
        },
    }
