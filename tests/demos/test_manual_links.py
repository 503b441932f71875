import re

import pytest

from neuronlab.publish.fetch import SITE
from tests.demos.driver import Driver

MANUAL = "".join(page.read_text("utf-8") for page in (SITE / "docs").glob("*.md"))
LINKS = sorted(set(re.findall(r"\]\((\w+)\.html#([^)]+)\)", MANUAL)))


@pytest.mark.parametrize(("slug", "link"), LINKS)
def test_a_link_in_the_manual_sets_its_demo_up(slug, link):
    assert Driver(slug, link).problems == []
