"""What every demo must do. A new one is tested here without being named."""

import random
import re
from html import unescape

import lxml.html
import pytest
from hypothesis import given
from hypothesis import strategies as st

from neuronlab.publish import course, fetch, prose
from neuronlab.ui.state import DemoState
from tests.demos.driver import Driver
from tests.demos.monkey import random_messages

pytestmark = [pytest.mark.parametrize("slug", course.slugs()), pytest.mark.filterwarnings("error::RuntimeWarning")]
HOSTILE = "\"'><img src=x onerror=alert(1)></textarea><script>"


def check_markup(markup):
    page = lxml.html.fromstring(f"<div>{markup}</div>")
    assert not page.xpath("//script | //*[@onerror]")
    ids = page.xpath("//@id")
    assert len(ids) == len(set(ids))
    shown = " ".join([*page.itertext(), *page.xpath("//@aria-label | //@d | //@style")])
    assert not re.findall(r"\b(?:nan|inf|NaN|Infinity|np\.\w+)\b", shown)


def values(state):
    return {name: field.spell(getattr(state, name)) for name, field in state.fields().items()}


def test_it_opens_with_an_empty_link_and_one_status(slug):
    demo = Driver(slug)
    assert (demo.state.link(), demo.problems) == ("", [])
    assert demo.markup.count('role="status"') == 1


def test_no_field_hides_a_reserved_name(slug):
    assert not set(course.load(slug).module.State.fields()) & {
        "page",
        "embed",
        "hide",
        "variant",
        "present",
        "slide",
        "slides",
        *dir(DemoState),
    }


def test_random_input_breaks_nothing_and_always_has_a_link(slug, request):
    chance, demo = random.Random(slug), Driver(slug)
    twin = Driver(slug)
    for count in range(1000 if request.config.getoption("--long") else 150):
        demo.send(*random_messages(demo.markup, chance), *[{"kind": "work"}] * (count % 3 == 0))
        check_markup(demo.markup)
        if count % 10 == 0:
            twin.state.browser.stored = dict(demo.state.browser.stored)
            assert twin.state.load(demo.state.link()) == []
            assert values(twin.state) == values(demo.state)


def test_reset_restores_the_defaults(slug):
    chance, demo = random.Random(1), Driver(slug)
    for _ in range(20):
        demo.send(*random_messages(demo.markup, chance))
    left = {pair.partition("=")[0] for pair in demo.call("reset").state.link().split("&") if pair}
    assert left <= set(demo.state.kept_on_reset)


def test_any_link_gives_a_page_or_names_the_fault(slug):
    demo = Driver(slug)
    fields = demo.state.fields()
    texts = st.sampled_from([HOSTILE, "", "0", "1", "-1", "1e999", "NAN", "%", "%ff", "0,0", "1,1,1;"]) | st.text(
        max_size=8
    )
    extremes = [
        f"{name}={value}"
        for name, field in fields.items()
        for value in (*getattr(field, "options", ()), *(getattr(field, end, "") for end in ("low", "high")))
    ]

    @given(
        st.lists(
            st.sampled_from(extremes) | st.builds("{}={}".format, st.sampled_from(list(fields)), texts), max_size=8
        )
    )
    def check(pairs):
        check_markup(demo.send({"kind": "link", "link": "&".join(pairs), "browser": {}}).markup)
        check_markup(demo.work(2).markup)

    check()


def test_the_lessons_links_work(slug):
    lesson = prose.render(course.load(slug).lesson.read_text("utf-8"))
    for page, fragment in re.findall(r'href="(?:([\w-]+)\.html)?(?:#([^"]*))?"', lesson):
        if (page or slug) in course.slugs():
            assert Driver(page or slug, unescape(fragment)).problems == []
        else:
            assert page in course.AROUND or (fetch.SITE / "docs" / f"{page}.md").is_file()


def test_the_lesson_has_its_parts(slug):
    demo = course.load(slug)
    if not demo.is_lesson:
        pytest.skip("not a lesson")
    lesson = lxml.html.fromstring(prose.render(demo.lesson.read_text("utf-8")))
    assert len(lesson.xpath("//a[starts-with(@href, '#')]")) >= 2
    assert lesson.xpath("//pre")
    words = " ".join(lesson.xpath("//text()[not(ancestor::pre or ancestor::math)]"))
    assert 400 <= len(re.findall(r"\w[\w’'.-]*", words)) <= 800


def test_undo_redo_and_a_restart_each_bring_back_the_very_work(slug, request):
    def work(demo):
        return demo.app.guide.link(), dict(demo.state.memo), dict(demo.state.browser.stored)

    chance, demo = random.Random(slug), Driver(slug)
    for count in range(300 if request.config.getoption("--long") else 30):
        before = work(demo)
        messages = [message | {"gesture": count} for message in random_messages(demo.markup, chance)]
        if messages[0]["name"] in ("undo", "redo"):
            continue
        demo.send(*messages)
        after = work(demo)
        if demo.problems and len(messages) == 1:
            assert after == before, messages
        elif after != before and after[2] == before[2]:  # Undo never takes back an answer.
            assert [work(demo.call("undo")), work(demo.call("redo"))] == [before, after], messages
        if count % 10 == 9:
            assert (work(demo.restart()), demo.problems) == (after, []), messages
