from pathlib import Path

from hypothesis import settings

settings.register_profile("quick", derandomize=True, max_examples=50, deadline=None, database=None)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--site", type=Path, help="test this built site, instead of building one")
    parser.addoption("--all-browsers", action="store_true", help="also run the headline demos in Firefox and WebKit")
    parser.addoption("--long", action="store_true", help="run the random-input and memory tests at full length")
