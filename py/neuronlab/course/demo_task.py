"""A task on one of the demos, as an item of a teacher's set. It is data alone, so a link never runs code."""

import math
import re
from dataclasses import dataclass

from neuronlab.course import complaints, identity
from neuronlab.course.answers import Answers, Try
from neuronlab.course.complaints import require
from neuronlab.course.model import LINE, PARAGRAPH, TITLE, check_text
from neuronlab.course.tasks import is_close
from neuronlab.ui.fields import typed_number

# One of the lesson's own tasks, and the three kinds that a teacher can write.
LESSON, PREDICT, REACH, CHOOSE = KINDS = "lesson", "predict", "reach", "choose"
CODE_PAGE = "code"
FEWEST_OPTIONS, MOST_OPTIONS = 2, 6
LONGEST_SETTINGS = 8000
# The most decimals that an answer is printed with.
DIGITS = 12


@dataclass(frozen=True, kw_only=True)
class DemoTask:
    """Settings are written as in a link. The manual's page on the exercise format says which kind uses which field."""

    page: str
    kind: str
    title: str
    # The lesson's name for its own task.
    name: str = ""
    # The teacher's words, shown first and last.
    question: str = ""
    lesson: str = ""
    # What changes and what is read, in the demo's own names for them.
    brief: str = ""
    start: str = ""
    # The change to predict, or one way into the range.
    change: str = ""
    readout: str = ""
    # What the demo read after the change, for quizzes and results, which have no demo to ask.
    answer: float = 0
    within: float = 0
    # Whether a prediction's plots are on show before it is answered.
    plots: bool = False
    low: float = 0
    high: float = 0
    # The controls that must stay as they start, with spaces between.
    fixed: str = ""
    options: tuple[str, ...] = ()
    # The number of the right option, from 1.
    key: int = 0
    # Unique within its set, and kept through every edit. Left empty, it is derived.
    identity: str = ""

    def __post_init__(self) -> None:
        self._check_words()
        self._check_task()
        vars(self).update(identity=self.identity or self.derived_identity)
        identity.check(self.identity)

    def _check_words(self) -> None:
        check_text(self.title, complaints.TITLE, TITLE, needed=True)
        check_text(self.question, complaints.QUESTION, PARAGRAPH, needed=self.kind == CHOOSE)
        check_text(self.brief, complaints.QUESTION, PARAGRAPH)
        check_text(self.lesson, complaints.EXPLANATION, PARAGRAPH)
        for settings in (self.start, self.change, self.fixed):
            check_text(settings, complaints.SETTINGS, LONGEST_SETTINGS)
        for option in self.options:
            check_text(option, complaints.OPTION, LINE, needed=True)

    def _check_task(self) -> None:
        require(self.kind in KINDS, complaints.UNKNOWN_KIND, kinds=", ".join(KINDS))
        require(self.kind == LESSON or self.page != CODE_PAGE, complaints.UNKNOWN_KIND, kinds=LESSON)
        require(re.fullmatch(r"[a-z]{1,40}", self.page), complaints.BAD_NAME, name="page")
        for name in {LESSON: ["name"], CHOOSE: []}.get(self.kind, ["readout"]):
            require(re.fullmatch(r"[\w-]{1,80}", getattr(self, name), re.ASCII), complaints.BAD_NAME, name=name)
        numbers = (self.answer, self.within, self.low, self.high)
        require(all(abs(number) < 1e300 and math.isfinite(number) for number in numbers), complaints.NOT_FINITE)
        require(self.change or self.kind in (LESSON, CHOOSE), complaints.NO_CHANGE)
        require(self.within > 0 or self.kind != PREDICT, complaints.NO_TOLERANCE)
        require(self.low <= self.high, complaints.BACKWARD_RANGE)
        if self.kind == CHOOSE:
            count, limits = len(self.options), {"fewest": FEWEST_OPTIONS, "most": MOST_OPTIONS}
            require(FEWEST_OPTIONS <= count <= MOST_OPTIONS, complaints.OPTION_COUNT, **limits)
            require(len({option.strip() for option in self.options}) == count, complaints.SAME_OPTIONS)
            require(1 <= self.key <= count, complaints.NO_KEY)

    @property
    def version(self) -> str:
        """Changes with what is asked. A mended key or tolerance keeps it, so that the answers are marked again."""
        asked = {
            LESSON: (self.name,),
            PREDICT: (self.start, self.change, self.readout),
            REACH: (self.start, self.readout, float(self.low), float(self.high), self.fixed),
            # An answer is an option's number, which means nothing once the options have changed.
            CHOOSE: (self.start, *self.options),
        }
        return identity.checksum(self.page, self.kind, *asked[self.kind])

    @property
    def derived_identity(self) -> str:
        return identity.checksum(self.title, self.version)

    @property
    def entry(self) -> str:
        """What its answers are kept under, in storage and in records. Compare entries.py."""
        return f"{self.identity}-0-{self.version}"

    @property
    def code_task(self) -> str:
        """Its name in the coursework, if it asks for code. A student has one program, which every set shares."""
        return f"{self.page}/{self.name}" if self.page == CODE_PAGE else ""

    @property
    def named_options(self) -> dict[str, str]:
        return {str(number): option for number, option in enumerate(self.options, 1)}

    def judged(self, given: Answers) -> Answers:
        """With the verdicts that need no demo given afresh."""
        if self.kind in (LESSON, REACH):
            return given
        tries = (Try(one.answer, bool(self.verdict(one.answer)), one.time) for one in given.tries)
        return given._replace(tries=tuple(tries))

    def verdict(self, given: str) -> bool | None:
        """None where only the demo can tell."""
        if self.kind == PREDICT:
            value = typed_number(given)
            return value is not None and is_close(value, self.answer, DIGITS, self.within)
        return given == str(self.key) if self.kind == CHOOSE else None
