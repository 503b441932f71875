"""What can be wrong with an exercise, a link or a record. Each complaint is a whole sentence with named gaps."""

from collections.abc import Iterator
from contextlib import contextmanager

from neuronlab.ui.fields import Refused


class ExerciseError(ValueError):
    """Says, to a student or a teacher, what is wrong."""


def require(holds: object, complaint: str, **gaps: object) -> None:
    if not holds:
        raise ExerciseError(complaint.format(**gaps))


@contextmanager
def refusing(sentence: str = "{complaint}") -> Iterator[None]:
    """Shows the complaint to the user."""
    try:
        yield
    except ExerciseError as error:
        raise Refused(sentence.format(complaint=error)) from None


EMPTY = "{what} is empty."
TOO_LONG = "{what} is longer than {limit:,} characters."
UNPRINTABLE = "{what} holds a character that cannot be shown."
OUT_OF_RANGE = "{what} must lie between −{limit:,} and {limit:,}."
# What those four can be about.
SET_TITLE, TITLE, STORY, LESSON, HINT = "The set's title", "The title", "The story", "The lesson", "A hint"
INPUT_NAME, PHRASE, OUTPUT_WORD = "An input's name", "An input's phrase", "An output word"
WEIGHT, THRESHOLD, SUM = "A weight", "The threshold", "A sum"
NAME, PAPER, EXPLANATION = "The name", "The minute paper", "An explanation"
QUESTION, OPTION, SETTINGS = "The question", "An option", "The list of settings"
SENTENCE, PROMPT = "A change's sentence", "The minute paper's prompt"

UNKNOWN_KIND = "A task's kind must be one of {kinds}."
BAD_NAME = "“{name}” must be a name, as it is spelt in a link."
NOT_FINITE = "A number is too large."
NO_CHANGE = "There is no change yet: make it with the demo's own controls."
NO_TOLERANCE = "The tolerance must be a number above 0."
BACKWARD_RANGE = "The range's lower end is above its upper end."
OPTION_COUNT = "There must be {fewest} to {most} options."
SAME_OPTIONS = "Two options are the same."
NO_KEY = "Say which option is right."

IN_EXERCISE = "Exercise {number}: {complaint}"
EXERCISE_COUNT = "A set holds 1 to {most} exercises and tasks."
INPUT_COUNT = "There must be {fewest} to {most} inputs."
UNEVEN = "Each input needs one value and one weight."
NOT_A_BIT = "An input must be 0 or 1."
OUTPUT_COUNT = "There must be two output words, for 0 and for 1."
NO_TASK = "There must be either changes to predict or a rule to build."
CHANGE_COUNT = "There can be at most {most} changes."
UNKNOWN_CHANGE = "A change must name one of {names}."
BETWEEN_STEPS = "Weights and thresholds go in steps of {step}."
ROW_COUNT = "A rule for {inputs} inputs needs {rows} rows."
HINT_COUNT = "There can be at most {most} hints."
BAD_IDENTITY = "An identity must be 8 to 40 characters from 0–9, a–f and _, with no _ among the first 8."
BAD_VERSION = "A version must be 8 characters from 0–9 and a–f."

TOO_LARGE = "It holds more than {limit} KB, which is the limit."
CUT_SHORT = "It is cut short: its end is missing. Copy the whole of it again."
DAMAGED = "It is damaged: some of its characters were changed or lost."
NO_FORMAT = "It does not begin with a version number, so its start is missing."
OTHER_FORMAT = "It is in format {found}, and this copy of Neuron Lab reads formats up to {known}."
TOO_DEEP = "Its content is nested too deeply."
NOT_JSON = "Its content is not valid JSON."
NOT_AN_OBJECT = "Its content must be an object."
MISSING = "“{name}” is missing."
WRONG_KIND = "“{name}” must be {kind}."
WRONG_ITEM = "Each item of “{name}” must be {kind}."
NOT_BITS = "“{name}” must be made of 0 and 1."
KINDS = {
    str: "text",
    float: "a number",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}

RECORD_TOO_LONG = "It is far longer than any record: the limit is 2 MB of text."
NOT_A_RECORD = "It has no line {begin}, so it is not a record, or its last lines are missing."
OTHER_SET = "It belongs to another set, “{title}”. Open that set's link and load it there."
PREDICTION_COUNT = "The predictions do not add up."
BAD_COUNT = "A count is out of range."
TWO_ANSWERS = "A design task has two answers."
MISFIT = "The answers do not fit “{title}”."
