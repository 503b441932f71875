"""Finds the demos, and puts them in the order of the course."""

import importlib
import json
import pkgutil
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from neuronlab import demos
from neuronlab.maths import bundled
from neuronlab.publish import prose
from neuronlab.publish.fetch import SITE, BuildError
from neuronlab.ui.view import Page

TEACHERS = "Teachers"


@dataclass(frozen=True)
class Demo:
    slug: str
    module: ModuleType
    page: Page

    @property
    def lesson(self) -> Path:
        return SITE / "lessons" / f"{self.slug}.md"

    @property
    def folder(self) -> Path:
        return Path(self.module.__file__ or "").parent

    @property
    def link(self) -> str:
        """For the menu: to the first task that is not done."""
        return f"{self.slug}.html#task=next" if hasattr(self.module, "TASKS") else f"{self.slug}.html"

    @property
    def is_lesson(self) -> bool:
        return self.page.section != TEACHERS


def slugs() -> list[str]:
    return [found.name for found in pkgutil.iter_modules(demos.__path__)]


def load(slug: str) -> Demo:
    if slug not in slugs():
        raise BuildError(f"There is no demo called {slug}: choose from {', '.join(slugs())}.")
    module = importlib.import_module(f"{demos.__name__}.{slug}")
    demo = Demo(slug, module, module.PAGE)
    if not demo.lesson.is_file():
        raise BuildError(f"The demo {slug} has no lesson: write {demo.lesson}.")
    return demo


def find(only: Collection[str] = ()) -> list[Demo]:
    return sorted(map(load, only or slugs()), key=lambda demo: demo.page.order)


def supply_lessons(chosen: Sequence[Demo] = ()) -> dict[str, str]:
    """Makes course.json, which the teachers' page reads, with no build. Returns each demo's lesson as HTML."""
    chosen = chosen or find()
    lessons = {demo.slug: prose.render(demo.lesson.read_text("utf-8")) for demo in chosen}
    pages = {demo.slug: demo.page for demo in chosen if demo.is_lesson}
    entries = [
        {"slug": slug, "title": page.title, "section": page.section, "lesson": lessons[slug], "height": page.height}
        for slug, page in pages.items()
    ]
    bundled.supplied["course.json"] = json.dumps(entries).encode()
    return lessons
