import io
import json
import re
import zipfile
from dataclasses import asdict, replace
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree, html

from neuronlab.course import links
from neuronlab.course.builtin import BUILT_IN
from neuronlab.course.cartridge import Page, whole_course, write
from neuronlab.course.cartridge.questions import questions
from neuronlab.course.model import Change, Exercise, ExerciseSet, Input, Setup
from neuronlab.course.words import FIRING, IMPOSSIBLE
from neuronlab.maths import bundled
from neuronlab.publish import prose
from tests.classroom import PREDICT

SITE = "https://example.org/lab/"
LESSON = (
    '<p><a href="#x1=1&amp;w1=4">Try</a> <a class="next" href="tuning.html">on</a> <a href="https://example.com/">out</a>'
    '<img alt="A cell" src="cell.png"> <math><mi>θ</mi></math></p><pre>href="left.html"</pre>'
)
PAGES = [
    Page("perceptron", "Perceptron", "One neuron", LESSON, 600),
    Page("exercises", "Exercises", "One neuron", "<p>Practise.</p>", 700),
    Page("tuning", "Cosine tuning", "Geometry", "<p>Turn.</p>", 650),
]
MARKUP = "</p><script>\"x\" & 'y' ]]>é"
OWN = ExerciseSet(
    MARKUP,
    (
        Exercise(
            MARKUP,
            MARKUP,
            (Input(MARKUP), Input("b", MARKUP, MARKUP)),
            (MARKUP, "yes"),
            Setup((1, 1), (0.1, 0.7), 0.8),
            changes=(Change("w1", -0.9),),
            lesson=MARKUP,
        ),
        Exercise(
            "And",
            "",
            (Input(MARKUP), Input("b")),
            ("no", MARKUP),
            Setup((0, 0), (0, 0), 1),
            rule=(False, False, False, True),
        ),
    ),
)


def unpacked(cartridge):
    with zipfile.ZipFile(io.BytesIO(cartridge)) as archive:
        assert len(set(archive.namelist())) == len(archive.namelist())
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.fixture(scope="module")
def files():
    return unpacked(write(SITE, PAGES, [BUILT_IN, OWN]))


def find(data, tag):
    return list(etree.fromstring(data).iter(f"{{*}}{tag}"))


def test_canvas_recognises_its_own_kind_of_cartridge(files):
    manifest = files["imsmanifest.xml"]
    assert find(manifest, "schema")[0].text == "IMS Common Cartridge"
    assert "course_settings/canvas_export.txt" in [resource.get("href") for resource in find(manifest, "resource")]
    # With this file an import would overwrite the teacher's course settings.
    assert "course_settings/course_settings.xml" not in files


def test_the_manifest_lists_every_file_and_every_reference_resolves(files):
    manifest = files["imsmanifest.xml"]
    assert sorted(file.get("href") for file in find(manifest, "file")) == sorted(set(files) - {"imsmanifest.xml"})
    names = etree.fromstring(manifest).xpath("//@identifier")
    assert len(set(names)) == len(names)
    assert all(re.fullmatch(r"[a-z]\w*", name) for name in names)
    resources = {resource.get("identifier") for resource in find(manifest, "resource")}
    assert set(etree.fromstring(manifest).xpath("//@identifierref")) <= resources


def test_modules_hold_sections_pages_and_quizzes_in_order(files):
    course, own = (
        [(item.findtext("{*}content_type"), item.findtext("{*}title")) for item in module.iter("{*}item")]
        for module in find(files["course_settings/module_meta.xml"], "module")
    )
    assert course == [
        ("ContextModuleSubHeader", "One neuron"),
        ("WikiPage", "Perceptron"),
        ("WikiPage", "Exercises"),
        *(("Quizzes::Quiz", f"Quiz: {exercise.title}") for exercise in BUILT_IN.exercises),
        ("ContextModuleSubHeader", "Geometry"),
        ("WikiPage", "Cosine tuning"),
    ]
    assert own == [("WikiPage", MARKUP), ("Quizzes::Quiz", f"Quiz: {MARKUP}"), ("Quizzes::Quiz", "Quiz: And")]


def test_each_module_item_leads_to_what_canvas_imports_under_that_name(files):
    imported = set()
    for name, data in files.items():
        if name.startswith("wiki_content/"):
            imported.update(html.fromstring(data).xpath("//meta[@name='identifier']/@content"))
        if name.startswith("non_cc_assessments/"):
            quiz = find(data, "assessment")[0].get("ident")
            assert float(find(files[f"{quiz}/assessment_meta.xml"], "points_possible")[0].text) == len(
                find(data, "item")
            )
            imported.add(quiz)
    assert {link.text for link in find(files["course_settings/module_meta.xml"], "identifierref")} == imported


def test_a_page_embeds_its_demo_and_links_to_the_site(files):
    page = html.fromstring(files["wiki_content/neuronlab-perceptron.html"])
    assert page.xpath("//iframe/@src | //iframe/@height") == [SITE + "perceptron.html#embed=1", "600"]
    assert page.xpath("//a[@target='_blank']/@href")[1:] == [
        SITE + "perceptron.html#x1=1&w1=4",
        SITE + "tuning.html",
        "https://example.com/",
    ]
    assert page.xpath("//img/@src") == [SITE + "cell.png"]
    assert (page.findtext(".//mi"), page.findtext(".//pre")) == ("θ", 'href="left.html"')


def test_a_teachers_page_embeds_their_own_set(files):
    (page,) = [html.fromstring(data) for name, data in files.items() if name.endswith("-page.html")]
    assert page.findtext(".//title") == MARKUP
    assert links.decode(links.code_in(page.xpath("//iframe/@src")[0])) == OWN


def test_markup_in_a_teachers_text_stays_text(files):
    texts = [
        element.text
        for name, data in files.items()
        if "_set_" in name
        for element in find(data, "mattext") + find(data, "description")
    ]
    shown = html.fromstring("".join(texts))
    assert MARKUP in shown.text_content()
    tags = {"div", "p", "table", "caption", "thead", "tbody", "tr", "th", "td"}
    assert {element.tag for element in shown.iter()} == tags


def test_a_second_import_updates_the_first(files):
    assert unpacked(write(SITE, PAGES, [BUILT_IN, OWN])) == files
    moved = unpacked(write("https://example.net", PAGES[::-1], [BUILT_IN]))
    names = [set(etree.fromstring(each["imsmanifest.xml"]).xpath("//@identifier")) for each in (moved, files)]
    assert names[0] < names[1]


def test_a_repeated_exercise_has_a_quiz_of_its_own():
    twice = unpacked(write(SITE, PAGES, [replace(OWN, items=OWN.exercises * 2)]))
    assert sum(name.endswith(".qti") for name in twice) == 4


def test_an_address_on_this_computer_is_refused():
    with pytest.raises(ValueError, match="public one"):
        write("http://localhost:8000/", PAGES, [BUILT_IN])


def test_the_whole_course_comes_from_what_the_build_recorded(monkeypatch):
    monkeypatch.setitem(bundled.supplied, "course.json", json.dumps([asdict(page) for page in PAGES]).encode())
    assert whole_course(SITE + "teach.html", OWN) == write(SITE, PAGES, [BUILT_IN, OWN])


def test_the_portable_quiz_has_the_same_choices_and_no_numeric_question(files):
    for name in [name for name in files if name.endswith("assessment_qti.xml")]:
        for_canvas = files[f"non_cc_assessments/{name.split('/')[0]}.xml.qti"]
        assert not find(files[name], "response_str")
        assert list(map(etree.tostring, find(files[name], "response_lid"))) == list(
            map(etree.tostring, find(for_canvas, "response_lid"))
        )


def test_a_portable_question_tells_its_story_and_names_no_wrong_choice_before_the_point(files):
    for exercise in BUILT_IN.exercises:
        for item in find(files[f"neuronlab_quiz_{exercise.identity}/assessment_qti.xml"], "item"):
            asked = html.fromstring(item.findtext("{*}presentation/{*}material/{*}mattext")).text_content()
            assert asked.startswith(exercise.story.replace("\n", "") + FIRING)
            first_named = next(item.iter("{*}varequal")).getparent().getparent()
            assert (first_named.get("continue"), first_named.findtext("{*}setvar")) == ("No", "100")


def test_a_quiz_of_numbers_alone_is_marked_by_hand_on_other_platforms():
    packed = unpacked(write(SITE, PAGES, [ExerciseSet("Numbers", (PREDICT,))]))
    [portable] = [data for name, data in packed.items() if name.endswith("assessment_qti.xml")]
    assert "cc.essay.v0p1" in [entry.text for entry in find(portable, "fieldentry")]
    assert (find(portable, "setvar"), "The answer is 6." in find(portable, "mattext")[-1].text) == ([], True)
    test_the_manifest_lists_every_file_and_every_reference_resolves(packed)
    test_each_module_item_leads_to_what_canvas_imports_under_that_name(packed)


def lesson_pages(markdown):
    """As Canvas finds it, and as the manifest leads other platforms to it."""
    packed = unpacked(write(SITE, [replace(PAGES[0], lesson=prose.render(markdown))], []))
    (path,) = etree.fromstring(packed["imsmanifest.xml"]).xpath("//*[@identifier='neuronlab_perceptron']/@href")
    return packed["wiki_content/neuronlab-perceptron.html"].decode(), packed[path].decode()


@pytest.mark.parametrize(
    ("latex", "plain"),
    [
        (r"w_1 x_1 < 2^{n}", "w<sub>1</sub>x<sub>1</sub> &lt; 2<sup>n</sup>"),
        (r"\frac{1}{1 + e^{-z}}", "(1/(1 + e<sup>−z</sup>))"),
        (r"\frac{1}{2}(\hat{y} - y)", "(1/2)(y\u0302 − y)"),
    ],
)
def test_other_platforms_get_formulas_in_plain_html(latex, plain):
    for_canvas, portable = lesson_pages(f"So ${latex}$ holds.")
    assert "<math" in for_canvas
    assert f"<p>So {plain} holds.</p>" in re.sub(r"</?(i|span)\b[^>]*>", "", portable)


def test_no_page_leans_on_what_an_importer_strips():
    for_canvas, portable = lesson_pages("$a \\quad b\\,c$\n\n?? Why?\nBecause.\n")
    assert re.findall("<mspace|<mtext>(.*?)<", for_canvas) == ["\u2003", "\u2006"]
    assert ("Why?" in portable, "Because" in portable, "Because" in for_canvas) == (True, False, True)
    assert html.fromstring(portable).xpath("//a/@href") == [SITE + "perceptron.html#embed=1"]


def read_back(files, exercise, folder):
    """The right answer to each question, as an independent reader of Canvas's QTI finds it."""
    pytest.importorskip("qti2txt", reason="qti2txt needs Python 3.13")
    from qti2txt.parsers import XMLCanvasParser
    from qti2txt.processors import NamespaceStripper

    (data,) = [data for name, data in files.items() if name.endswith(f"{exercise.identity}.xml.qti")]
    quiz = etree.fromstring(data)
    # The reader looks for a number in the first condition only, where Canvas's own files show general feedback.
    for other in list(quiz.iter("{*}other")):
        condition = other.getparent().getparent()
        condition.getparent().remove(condition)
    (folder / "quiz.xml").write_bytes(etree.tostring(quiz))
    NamespaceStripper().remove_namespace_from_file(folder / "quiz.xml", folder / "plain.xml")
    answers = []
    for question in XMLCanvasParser(folder / "plain.xml").extract_question_details():
        if question["question_type"] == "numerical_question":
            answers += [answer["exact"] for answer in question["correct_answers"] if answer["margin"] == 0]
        else:
            answers += [one["text"] for one in question["choices"] if one["ident"] in question["correct_choices"]]
    return answers


@pytest.mark.parametrize(
    ("exercise", "sums", "outputs"),
    [
        (BUILT_IN.exercises[0], [4, 2, 4, 2, 2], "10101"),
        (BUILT_IN.exercises[1], [4, 10, 8, 6, 0], "01110"),
        (BUILT_IN.exercises[2], [4, 4, 2, 0, 0], "01001"),
        (BUILT_IN.exercises[3], [4, 2, 5, 1, 3, 3], "101001"),
        (BUILT_IN.exercises[4], [2, 3, 2, 2, 1, 1], "010101"),
        (OWN.exercises[0], [0.8, -0.2], "10"),
    ],
)
def test_an_independent_reader_finds_the_sums_and_outputs_worked_by_hand(files, tmp_path, exercise, sums, outputs):
    answers = read_back(files, exercise, tmp_path)
    assert answers[::2] == sums
    assert "".join(str(int(answer.startswith("It fires"))) for answer in answers[1::2]) == outputs


def rule_in(text):
    *w, threshold = (float(n.replace("−", "-")) for n in re.findall(r"−?\d+(?:\.\d)?", text))
    return tuple(sum(a * b for a, b in zip(w, x, strict=True)) >= threshold for x in product((0, 1), repeat=len(w)))


def test_an_independent_reader_finds_the_right_designs(files, tmp_path):
    run, pizza, staircase = (read_back(files, exercise, tmp_path)[0] for exercise in BUILT_IN.exercises[5:])
    assert rule_in(run) == (0, 0, 0, 0, 0, 1, 1, 1)
    assert rule_in(pizza) == (0, 1, 0, 1, 1, 1, 0, 1)
    assert staircase == IMPOSSIBLE


@given(st.integers(2, 5).flatmap(lambda count: st.tuples(*[st.booleans()] * 2**count)))
def test_any_rule_gives_questions_with_exactly_one_right_choice(rule):
    count = len(rule).bit_length() - 1
    inputs = tuple(Input(name, "on", "off") for name in "abcde"[:count])
    design, flaw = questions(Exercise("T", "", inputs, ("no", "yes"), Setup((0,) * count, (0,) * count, 1), rule=rule))

    assert len({choice.text for choice in design.answer}) == 5
    assert sum(choice.right for choice in design.answer) == 1
    assert all(choice.right == (rule_in(choice.text) == rule) for choice in design.answer[:-1])

    flawed = rule_in(flaw.body.partition("A neuron has")[2])
    assert len(flaw.answer) > 1
    assert sum(choice.right for choice in flaw.answer) == 1
    for choice in flaw.answer:
        row = int("".join(str(int(word == "on")) for word in re.findall(r"\b(on|off)\b", choice.text)), 2)
        assert choice.right == (flawed[row] != rule[row])
