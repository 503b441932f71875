import zlib
from collections import defaultdict
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, max_examples=50, deadline=None, database=None)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--site", type=Path, help="test this built site, instead of building one")
    parser.addoption("--all-browsers", action="store_true", help="also run the headline demos in Firefox and WebKit")
    parser.addoption("--long", action="store_true", help="run every case, and random input at full length")


def pytest_configure(config):
    config.addinivalue_line("markers", "sample(count): without --long, run only this many of the test's cases")


def pytest_collection_modifyitems(config, items):
    """Each visit starts a Python, and all of them would take too long for every commit."""
    cases = defaultdict(list)
    for item in items:
        if item.get_closest_marker("sample") and not config.getoption("--long"):
            cases[item.function].append(item)
    for group in cases.values():
        # By a hash, so that one test gets the frame and another the folder, and always the same one.
        group.sort(key=lambda item: zlib.crc32(item.name.encode()))
        for item in group[group[0].get_closest_marker("sample").args[0] :]:
            item.add_marker(pytest.mark.skip(reason="needs --long"))
