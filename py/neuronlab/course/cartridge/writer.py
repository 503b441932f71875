"""Packs pages and quizzes into modules, laid out as Canvas lays out its own exports.

Canvas matches a second import to the first by identifier, so none depends on the address, on a position, or on a title
that a teacher can edit.
"""

import io
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from xml.etree.ElementTree import Element

from neuronlab.course import identity, links, outline, words
from neuronlab.course.builtin import BUILT_IN
from neuronlab.course.cartridge import qti, task_questions
from neuronlab.course.cartridge.elements import CANVAS, document, fields, node
from neuronlab.course.cartridge.pages import Page, course, page_file
from neuronlab.course.cartridge.questions import Question, paragraphs, questions
from neuronlab.course.model import Exercise, ExerciseSet
from neuronlab.ui.embed import site_address
from neuronlab.ui.share import TALLEST_TASK

FILENAME = "neuronlab.imscc"
TITLE = "Neuron Lab"

MANIFEST = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"
LOM = "http://ltsc.ieee.org/xsd/imsccv1p1/LOM/manifest"
ASSESSMENT = "imsqti_xmlv1p2/imscc_xmlv1p1/assessment"
ASSOCIATED = "associatedcontent/imscc_xmlv1p1/learning-application-resource"
# Without this file Canvas takes the cartridge for another platform's, and imports the pages as files.
CANVAS_FLAG = "course_settings/canvas_export.txt"
MODULES = "course_settings/module_meta.xml"


@dataclass(frozen=True)
class Item:
    """A line of a module: a heading, which has no files, a page or a quiz."""

    identifier: str
    title: str
    canvas_type: str = "ContextModuleSubHeader"
    files: dict[str, str] = field(default_factory=dict)
    resources: tuple[Element, ...] = ()


@dataclass(frozen=True)
class Module:
    identifier: str
    title: str
    items: list[Item]


def whole_course(address: str, own: ExerciseSet | None = None) -> bytes:
    """Every lesson and built-in exercise, and a teacher's own set."""
    return write(address, course(), [BUILT_IN, own] if own else [BUILT_IN])


def write(address: str, pages: Sequence[Page], exercises: Sequence[ExerciseSet]) -> bytes:
    """The cartridge for the site at `address`. A set other than the built-in one becomes a module of its own."""
    site = site_address(address)
    modules = [course_module(site, pages, with_quizzes=BUILT_IN in exercises)]
    modules += [own_module(site, pages, own) for own in exercises if own != BUILT_IN]
    settings = {CANVAS_FLAG: f"{TITLE}, for {site}\n", MODULES: canvas_modules(modules)}
    files = {"imsmanifest.xml": manifest(modules), **settings}
    files |= {name: text for module in modules for item in module.items for name, text in item.files.items()}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, text in files.items():
            # A ZipInfo has a fixed date, so the same course always gives the same bytes.
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def course_module(site: str, pages: Sequence[Page], with_quizzes: bool) -> Module:
    items = []
    for section, lessons in groupby(pages, lambda page: page.section):
        items.append(Item(f"neuronlab_section_{identity.checksum(section)}", section))
        for page in lessons:
            items.append(page_item(f"neuronlab_{page.slug}", page, f"{site}{page.slug}.html"))
            if page.slug == outline.EXERCISES and with_quizzes:
                items += quiz_items(site, pages, "neuronlab", BUILT_IN)
            elif with_quizzes:
                items += lesson_quizzes(site, page)
    return Module("neuronlab", TITLE, items)


def own_module(site: str, pages: Sequence[Page], own: ExerciseSet) -> Module:
    identifier = f"neuronlab_set_{identity.stem(own.identity)}"
    (built_in,) = [page for page in pages if page.slug == outline.EXERCISES]
    link = f"{site}{outline.EXERCISES}.html#set={links.encode(own)}"
    height = TALLEST_TASK if own.tasks else built_in.height
    page = page_item(
        f"{identifier}_page", replace(built_in, title=own.title, height=height, lesson="", fragment=""), link
    )
    return Module(identifier, own.title, [page, *quiz_items(site, pages, identifier, own)])


def resource(identifier: str, kind: str, *paths: str, **attributes: str) -> Element:
    return node(
        "resource", *(node("file", href=path) for path in paths), identifier=identifier, type=kind, **attributes
    )


def page_item(identifier: str, page: Page, link: str) -> Item:
    """Canvas reads whatever is in wiki_content, and other platforms read the file that the manifest points to."""
    name = identifier.replace("_", "-")
    for_canvas, portable = f"wiki_content/{name}.html", f"{name}/index.html"
    files = {path: page_file(identifier, page, link, portable=path == portable) for path in (for_canvas, portable)}
    listed = resource(identifier, "webcontent", portable, href=portable)
    extra = resource(f"{identifier}_canvas", ASSOCIATED, for_canvas, href=for_canvas)
    return Item(identifier, page.title, "WikiPage", files, (listed, extra))


def lesson_quizzes(site: str, page: Page) -> list[Item]:
    """What must be marked by hand has a quiz of its own, so that the other grades itself."""
    quizzes: dict[str, list[Question]] = {"quiz": [], "by_hand": []}
    for question in task_questions.of_lesson(site, page):
        quizzes["by_hand" if question.answer is None else "quiz"].append(question)
    return [quiz_item(f"neuronlab_{kind}_{page.slug}", page.title, asked) for kind, asked in quizzes.items() if asked]


def quiz_items(site: str, pages: Sequence[Page], module: str, exercises: ExerciseSet) -> list[Item]:
    """One for every item of the set."""
    items = []
    for one in exercises.items:
        if isinstance(one, Exercise):
            asked, description = questions(one), paragraphs(f"{one.story}\n{words.FIRING}")
        else:
            asked, description = [task_questions.of_task(site, pages, exercises, one)], ""
        items.append(quiz_item(f"{module}_quiz_{one.identity}", one.title, asked, description))
    return items


def quiz_item(identifier: str, about: str, asked: list[Question], description: str = "") -> Item:
    title = (words.QUIZ_BY_HAND if asked[0].answer is None else words.QUIZ).format(title=about)
    portable, settings = f"{identifier}/assessment_qti.xml", f"{identifier}/assessment_meta.xml"
    for_canvas = f"non_cc_assessments/{identifier}.xml.qti"
    files = {
        for_canvas: qti.assessment(identifier, title, asked, portable=False),
        settings: qti.canvas_settings(identifier, title, description, len(asked)),
    }
    extras = resource(f"{identifier}_canvas", ASSOCIATED, settings, for_canvas, href=settings)
    # Only Canvas has a place for the description, and other platforms may show each question alone.
    told = [replace(question, body=description + question.body) for question in asked]
    files[portable] = qti.assessment(identifier, title, told, portable=True)
    quiz = resource(identifier, ASSESSMENT, portable)
    quiz.append(node("dependency", identifierref=f"{identifier}_canvas"))
    return Item(identifier, title, "Quizzes::Quiz", files, (quiz, extras))


def manifest(modules: list[Module]) -> str:
    def line(item: Item) -> Element:
        leads_to = {"identifierref": item.identifier} if item.files else {}
        return node("item", node("title", item.title), identifier=f"{item.identifier}_item", **leads_to)

    def folder(module: Module) -> Element:
        return node("item", node("title", module.title), *map(line, module.items), identifier=module.identifier)

    outline = node("item", *map(folder, modules), identifier="modules")
    title = node("lom", node("general", node("title", node("string", TITLE))), xmlns=LOM)
    return document(
        node(
            "manifest",
            node("metadata", *fields(schema="IMS Common Cartridge", schemaversion="1.1.0"), title),
            node("organizations", node("organization", outline, identifier="outline", structure="rooted-hierarchy")),
            node(
                "resources",
                resource("neuronlab_settings", ASSOCIATED, MODULES, CANVAS_FLAG, href=CANVAS_FLAG),
                *(listed for module in modules for item in module.items for listed in item.resources),
            ),
            identifier="neuronlab_cartridge",
            xmlns=MANIFEST,
        )
    )


def canvas_modules(modules: list[Module]) -> str:
    def line(position: int, item: Item) -> Element:
        leads_to = fields(identifierref=item.identifier, indent=1) if item.files else []
        about = fields(content_type=item.canvas_type, title=item.title, position=position)
        return node("item", *about, *leads_to, identifier=f"{item.identifier}_item")

    def folder(position: int, module: Module) -> Element:
        about = fields(title=module.title, workflow_state="unpublished", position=position)
        items = node("items", *(line(*numbered) for numbered in enumerate(module.items, 1)))
        return node("module", *about, items, identifier=module.identifier)

    return document(node("modules", *(folder(*numbered) for numbered in enumerate(modules, 1)), xmlns=CANVAS))
