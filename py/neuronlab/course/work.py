"""What a student has answered in one exercise. Only answers are kept; the neuron judges them afresh."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from neuronlab.course.codes import field, read_bits, without_blanks, write_bits
from neuronlab.course.links import read_setup
from neuronlab.course.model import LINE, MOST_HINTS, Exercise, Setup, check_text, require
from neuronlab.maths import logic

SUM_LIMIT = 1000
MOST_TRIES = 9999


@dataclass(frozen=True)
class Work:
    # Explaining the opening output: the sum as the student worked it out, and their own words.
    opening: float | None = None
    words: str = ""
    # The first and the latest prediction for each change, and how far the present attempt has come.
    first: tuple[bool, ...] = ()
    final: tuple[bool, ...] = ()
    reached: int = 0
    # The answer to a design task: a design, or the claim that there is none.
    design: Setup | None = None
    impossible: bool = False
    tries: int = 0
    hints: int = 0

    def __post_init__(self) -> None:
        require(abs(self.opening or 0) <= SUM_LIMIT, f"A sum must lie between −{SUM_LIMIT:,} and {SUM_LIMIT:,}.")
        check_text(self.words, "An explanation", LINE)
        require(0 <= self.reached <= len(self.first) == len(self.final), "The predictions do not add up.")
        require(0 <= self.tries <= MOST_TRIES and 0 <= self.hints <= MOST_HINTS + 1, "A count is out of range.")
        require(not (self.design and self.impossible), "A design task has two answers.")


def predict(work: Work, fires: bool) -> Work:
    """Commits to the next prediction. A later attempt never replaces the first."""
    at = work.reached
    first = work.first if at < len(work.first) else (*work.first, fires)
    return replace(work, first=first, final=(*work.final[:at], fires, *work.final[at + 1 :]), reached=at + 1)


def marks(exercise: Exercise, predictions: tuple[bool, ...]) -> list[bool]:
    return [said == setup.fires for said, setup in zip(predictions, exercise.setups[1:], strict=False)]


def is_right(exercise: Exercise, design: Setup | None) -> bool:
    """Judges a design on every input case. None is the claim that it cannot be done."""
    if design is None:
        return logic.find_clash(exercise.rule) is not None
    return not logic.mistakes(design.neuron, exercise.rule)


def is_done(exercise: Exercise, work: Work) -> bool:
    if exercise.changes:
        return len(work.first) == len(exercise.changes)
    return (work.impossible or work.design is not None) and is_right(exercise, work.design)


def answer(exercise: Exercise, work: Work, design: Setup | None) -> Work:
    """Hands in a design. Experiments after the task is solved cost nothing, and cannot unsolve it."""
    if is_done(exercise, work):
        return replace(work, design=design) if is_right(exercise, design) else work
    return replace(work, design=design, impossible=design is None, tries=min(work.tries + 1, MOST_TRIES))


def merge(exercise: Exercise, here: Work, loaded: Work) -> Work:
    """Keeps whichever got further, except that what was answered first here stays first."""
    further = max(here, loaded, key=lambda work: (is_done(exercise, work), len(work.first), work.tries))
    return replace(
        further,
        opening=loaded.opening if here.opening is None else here.opening,
        words=here.words or loaded.words,
        first=here.first + further.first[len(here.first) :],
        hints=max(here.hints, loaded.hints),
    )


def write(work: Work) -> dict[str, Any]:
    written = asdict(work) | {"first": write_bits(work.first), "final": write_bits(work.final)}
    # A sum of 0 is an answer; any other 0 is a default.
    return without_blanks({name: value for name, value in written.items() if value or name == "opening"})


def read(exercise: Exercise, written: dict[str, Any]) -> Work:
    work = Work(
        opening=field(written, "opening", float) if "opening" in written else None,
        words=field(written, "words", str, ""),
        first=read_bits(written, "first"),
        final=read_bits(written, "final"),
        reached=field(written, "reached", int, 0),
        design=read_setup(field(written, "design", dict)) if "design" in written else None,
        impossible=field(written, "impossible", bool, False),
        tries=field(written, "tries", int, 0),
        hints=field(written, "hints", int, 0),
    )
    fits = len(work.first) <= len(exercise.changes) and (not work.design or len(work.design.w) == len(exercise.inputs))
    require(fits, f"The answers do not fit “{exercise.title}”.")
    return work
