"""The Python that a lesson shows, run as it stands."""

import re

from neuronlab.publish import course


def listings(slug):
    return re.findall(r"```python\n(.*?)```", course.load(slug).lesson.read_text("utf-8"), re.DOTALL)


def run_listings(slug):
    """The names that they define. Each runs by itself, as a student would paste it."""
    names = {}
    for listing in listings(slug):
        exec(listing, own := {})
        names |= own
    return names
