"""Finds the demos, and puts them in the order of the course."""

import importlib
import json
import pkgutil
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from types import ModuleType

from neuronlab import demos
from neuronlab.course import outline
from neuronlab.course.cartridge import task_questions
from neuronlab.maths import bundled
from neuronlab.publish import prose
from neuronlab.publish.fetch import SITE, BuildError
from neuronlab.ui.view import Page

TEACHERS = "Teachers"
# Every build has these two. They run as demos do, but teach nothing, and have no place among the menu's sections.
FRONT, RECORD = AROUND = "index", "record"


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
    def has_tasks(self) -> bool:
        return hasattr(self.module, "TASKS") or self.slug == outline.EXERCISES

    @property
    def link(self) -> str:
        """For the menu: to the first task that is not done."""
        return f"{self.slug}.html#task=next" if self.has_tasks else f"{self.slug}.html"

    @property
    def is_lesson(self) -> bool:
        return self.page.section != TEACHERS and self.slug not in AROUND


def slugs() -> list[str]:
    return [found.name for found in pkgutil.iter_modules(demos.__path__) if found.name not in AROUND]


def load(slug: str) -> Demo:
    if slug not in (*slugs(), *AROUND):
        raise BuildError(f"There is no demo called {slug}: choose from {', '.join(slugs())}.")
    module = importlib.import_module(f"{demos.__name__}.{slug}")
    demo = Demo(slug, module, module.PAGE)
    if slug != FRONT and not demo.lesson.is_file():
        raise BuildError(f"The demo {slug} has no lesson: write {demo.lesson}.")
    return demo


def find(only: Collection[str] = ()) -> list[Demo]:
    return sorted(map(load, set(only or slugs()) - set(AROUND)), key=lambda demo: demo.page.order)


def supply_outline(chosen: Sequence[Demo] = ()) -> None:
    """Makes the file that course/outline.py reads."""
    lessons = []
    for demo in chosen or find():
        tasks = tuple(
            outline.Heading(task.name, task.title, type(task).__name__, getattr(task, "is_optional", False))
            for task in getattr(demo.module, "TASKS", ())
        )
        if demo.is_lesson:
            page = demo.page
            lessons.append(asdict(outline.Lesson(demo.slug, page.title, page.question, page.minutes, demo.link, tasks)))
    bundled.supplied[outline.FILE] = json.dumps(lessons).encode()


def supply_lessons(chosen: Sequence[Demo] = ()) -> dict[str, str]:
    """Makes course.json, which the teachers' page reads, with no build. Returns each demo's lesson as HTML."""
    chosen = [*(chosen or find()), load(RECORD)]
    lessons = {demo.slug: prose.render(demo.lesson.read_text("utf-8")) for demo in chosen}
    entries = [
        {
            "slug": demo.slug,
            "title": demo.page.title,
            "section": demo.page.section,
            "lesson": lessons[demo.slug],
            "height": demo.page.height,
            "fragment": "task=next" * demo.has_tasks,
            "questions": task_questions.written_down(demo.module),
        }
        for demo in chosen
        if demo.is_lesson or demo.slug == RECORD
    ]
    bundled.supplied["course.json"] = json.dumps(entries).encode()
    return lessons
