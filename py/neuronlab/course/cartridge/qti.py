"""Questions as QTI 1.2, twice: in Canvas's dialect, and in the portable profile, which has no numeric questions."""

from html import escape
from xml.etree.ElementTree import Element

from neuronlab.course.cartridge.elements import CANVAS, document, fields, node
from neuronlab.course.cartridge.questions import Choice, Question, paragraphs
from neuronlab.ui.numbers import plain

QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
RESPONSE = "response1"


def metadata(**entries: str) -> Element:
    pairs = [node("qtimetadatafield", *fields(fieldlabel=label, fieldentry=entry)) for label, entry in entries.items()]
    return node("qtimetadata", *pairs)


def material(html: str, wrapped: bool = True) -> Element:
    return node("material", node("mattext", f"<div>{html}</div>" if wrapped else html, texttype="text/html"))


def compared(how: str, value: str) -> Element:
    return node(how, value, respident=RESPONSE)


def show_feedback(name: str, condition: Element) -> Element:
    shown = node("displayfeedback", feedbacktype="Response", linkrefid=name)
    return node("respcondition", node("conditionvar", condition), shown, **{"continue": "Yes"})


def give_the_point(condition: Element) -> Element:
    score = node("setvar", "100", action="Set", varname="SCORE")
    return node("respcondition", node("conditionvar", condition), score, **{"continue": "No"})


def box(**kind: str) -> Element:
    """To type an answer in."""
    shown = node("render_fib", node("response_label", ident="answer1"), **kind)
    return node("response_str", shown, ident=RESPONSE, rcardinality="Single")


def is_near(answer: float, within: float) -> Element:
    # Canvas reads an exact answer only in this shape: the value, or a range around it.
    exact, low, high = (plain(value, 9, 9) for value in (answer, answer - within, answer + within))
    return node("or", compared("varequal", exact), node("and", compared("vargte", low), compared("varlte", high)))


def choice_response(choices: dict[str, Choice]) -> tuple[Element, Element]:
    """The choices to pick from, and the condition for a right answer."""
    # Open edX would show a choice's tags as text.
    texts = {name: material(escape(one.text, quote=False), wrapped=False) for name, one in choices.items()}
    labels = [node("response_label", text, ident=name) for name, text in texts.items()]
    (right,) = [name for name, one in choices.items() if one.right]
    response = node("response_lid", node("render_choice", *labels), ident=RESPONSE, rcardinality="Single")
    return response, compared("varequal", right)


def item(identifier: str, question: Question, portable: bool) -> Element:
    choices: dict[str, Choice] = {}
    if isinstance(question.answer, tuple):
        choices = {str(number): choice for number, choice in enumerate(question.answer, 1)}
        kind, (response, right) = "multiple_choice", choice_response(choices)
    elif question.answer is None or portable:
        kind, response, right = "essay", box(), None
    else:
        kind, response, right = "numerical", box(fibtype="Decimal"), is_near(question.answer, question.within)
    about = {"question_type": f"{kind}_question", "points_possible": "1"}
    if portable:
        about = {"cc_profile": f"cc.{kind}.v0p1"} | ({"qmd_computerscored": "No"} if right is None else {})
    remarks = {name: choice.feedback for name, choice in choices.items() if choice.feedback}
    feedback = {"general_fb": question.feedback} | {f"{name}_fb": text for name, text in remarks.items()}
    on_choices = [show_feedback(f"{name}_fb", compared("varequal", name)) for name in remarks]
    point = [] if right is None else [give_the_point(right)]
    return node(
        "item",
        node("itemmetadata", metadata(**about)),
        node("presentation", material(question.body), response),
        node(
            "resprocessing",
            node("outcomes", node("decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")),
            show_feedback("general_fb", node("other")),
            # Open edX takes every choice that is named before the point for right. Canvas's own files have it last.
            *(point + on_choices if portable else on_choices + point),
        ),
        *(
            node("itemfeedback", node("flow_mat", material(paragraphs(text))), ident=name)
            for name, text in feedback.items()
        ),
        ident=identifier,
        title=question.title,
    )


def assessment(identifier: str, title: str, questions: list[Question], *, portable: bool) -> str:
    # A portable number is marked by hand, so a quiz that can do without its numbers does.
    has_choices = any(isinstance(question.answer, tuple) for question in questions)
    items = [
        item(f"{identifier}_{question.name.replace('-', '_') or number}", question, portable)
        for number, question in enumerate(questions, 1)
        if isinstance(question.answer, tuple) or not (portable and has_choices)
    ]
    profile = {"cc_profile": "cc.exam.v0p1", "qmd_assessmenttype": "Examination", "qmd_scoretype": "Percentage"}
    about = metadata(**(profile if portable else {}), cc_maxattempts="1")
    quiz = node("assessment", about, node("section", *items, ident="root_section"), ident=identifier, title=title)
    return document(node("questestinterop", quiz, xmlns=QTI))


def canvas_settings(identifier: str, title: str, description: str, points: int) -> str:
    """A graded quiz with one attempt, since its feedback shows the answers. It arrives unpublished."""
    settings = fields(
        title=title,
        description=description,
        quiz_type="assignment",
        points_possible=points,
        allowed_attempts=1,
        scoring_policy="keep_highest",
        shuffle_answers="false",
        show_correct_answers="true",
        available="false",
    )
    grading = fields(
        title=title,
        quiz_identifierref=identifier,
        points_possible=points,
        grading_type="points",
        submission_types="online_quiz",
    )
    assignment = node("assignment", *grading, identifier=f"{identifier}_grade")
    return document(node("quiz", *settings, assignment, identifier=identifier, xmlns=CANVAS))
