"""The HTML of each page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from neuronlab.course.outline import SHORT_CUTS
from neuronlab.publish import manual, prose
from neuronlab.publish.convert import Converted
from neuronlab.publish.course import TEACHERS, Demo
from neuronlab.publish.fetch import SITE
from neuronlab.ui.app import App

OFFLINE_ZIP = "neuronlab-offline.zip"
# An empty page. With no network, the service worker gives it for any other, and it then shows that one.
STAND_IN = "stand-in"
TEMPLATES = Environment(
    loader=FileSystemLoader(SITE / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
# Bokeh reads a document in order, and a model must come before the references to it.
TEMPLATES.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
MANUAL_IN_MENU = {
    TEACHERS: [("guide", "Teacher’s guide")],
    "Reference": [("glossary", "Glossary"), ("reading", "Further reading"), ("credits", "Credits")],
}


@dataclass(frozen=True)
class Sheet:
    """One page's own part: everything inside <main>."""

    slug: str
    title: str
    tagline: str
    main: str

    @property
    def window_title(self) -> str:
        return self.title if self.slug == "index" else f"{self.title} · Neuron Lab"


def _render(template: str, **values: Any) -> str:
    return TEMPLATES.get_template(template).render(**values)


def _first_task(demo: Demo) -> str:
    """The picture that a new student sees, which also needs no Python."""
    app = App(demo.module)
    app.respond([{"kind": "link", "link": "task=1"}])
    return app.markup


def _stage(demo: Demo, converted: Converted) -> dict[str, Any]:
    return {
        "slug": demo.slug,
        "markup": converted.markup,
        "plots": converted.plots,
        "first_task": _first_task(demo) if demo.has_tasks else "",
        "is_personal": demo.module.State.is_personal,
    }


def demo_sheet(demo: Demo, converted: Converted, lesson: str, lessons: Sequence[Demo]) -> Sheet:
    place = lessons.index(demo) if demo.is_lesson else None
    before = lessons[place - 1] if place else None
    after = lessons[place + 1] if place is not None and place + 1 < len(lessons) else None
    short_cut = next((one for one in lessons if one.slug == SHORT_CUTS.get(demo.slug)), None)
    around = {"lesson": lesson, "is_lesson": demo.is_lesson, "before": before, "after": after, "short_cut": short_cut}
    main = _render("demo.html", page=demo.page, **around, **_stage(demo, converted))
    return Sheet(demo.slug, demo.page.title, demo.page.tagline, main)


def manual_sheets(demos: Sequence[Demo]) -> list[Sheet]:
    return [
        Sheet(slug, title, "", _render("doc.html", title=title, text=prose.render(text)))
        for slug, title, text in manual.read(demos)
    ]


def stand_in_sheet() -> Sheet:
    return Sheet(STAND_IN, "Offline copy", "", _render("doc.html", title="", text=""))


def index_sheet(front: Demo, converted: Converted, pictures: Mapping[str, Mapping[str, str]]) -> Sheet:
    main = _render("index.html", pictures=pictures, offline_zip=OFFLINE_ZIP, **_stage(front, converted))
    return Sheet(front.slug, front.page.title, front.page.tagline, main)


def menu(demos: Sequence[Demo]) -> dict[str, list[tuple[str, str, str]]]:
    sections: dict[str, list[tuple[str, str, str]]] = {}
    for demo in demos:
        sections.setdefault(demo.page.section, []).append((demo.slug, demo.link, demo.page.menu or demo.page.title))
    for section, entries in MANUAL_IN_MENU.items():
        sections.setdefault(section, []).extend((slug, f"{slug}.html", label) for slug, label in entries)
    return sections


def whole_page(sheet: Sheet, **shell: Any) -> str:
    return _render("shell.html", sheet=sheet, **shell)
