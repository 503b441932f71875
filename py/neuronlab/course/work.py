"""What a student has answered in one exercise. Only answers are kept; the neuron judges them afresh."""

import time
from dataclasses import asdict, dataclass, field, replace
from functools import lru_cache
from typing import Any

from neuronlab.course import clash, codes, complaints
from neuronlab.course.complaints import require
from neuronlab.course.links import read_setup
from neuronlab.course.model import LINE, MOST_HINTS, Exercise, Setup, check_range, check_text
from neuronlab.course.tasks import is_close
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
    # The latest answer to a design task: a design, or the claim that there is none.
    design: Setup | None = None
    impossible: bool = False
    tries: int = 0
    hints: int = 0
    # The design that solved it, once the student has gone on to find another.
    first_design: Setup | None = None
    # In seconds since 1970: "first" answer, "words", "design", and the latest prediction for change "1", "2"….
    times: dict[str, int] = field(default_factory=dict, hash=False)
    # After a wrong sum: whether a second try is still to come, and what it was.
    retry: bool = False
    second: float | None = None
    # The cases picked to back the claim that there is no design. The first release asked for none.
    clash: tuple[bool, ...] = ()

    def __post_init__(self) -> None:
        for total in (self.opening, self.second):
            check_range(total or 0, complaints.SUM, SUM_LIMIT)
        check_text(self.words, complaints.EXPLANATION, LINE)
        require(0 <= self.reached <= len(self.first) == len(self.final), complaints.PREDICTION_COUNT)
        require(0 <= self.tries <= MOST_TRIES and 0 <= self.hints <= MOST_HINTS + 1, complaints.BAD_COUNT)
        require(not (self.design and self.impossible), complaints.TWO_ANSWERS)

    @property
    def is_started(self) -> bool:
        return self.opening is not None or any((self.words, self.first, self.tries, self.hints))

    @property
    def is_explained(self) -> bool:
        return self.opening is not None and not self.retry

    def time_of(self, part: str) -> int:
        """Work that does not say is older than any that does."""
        return self.times.get(part, 0)


def now() -> int:
    return int(time.time())


def _dated(work: Work, part: str, **answers: Any) -> Work:
    return replace(work, times=work.times | {part: now()}, **answers)


def is_the_sum(exercise: Exercise, total: float) -> bool:
    return is_close(total, exercise.start.sum, digits=1)


def explain(exercise: Exercise, work: Work, total: float) -> Work:
    if work.retry:
        return replace(work, second=total, retry=False)
    return _dated(work, "first", opening=total, retry=not is_the_sum(exercise, total))


def put_in_words(work: Work, words: str) -> Work:
    return _dated(work, "words", words=words)


def predict(work: Work, fires: bool) -> Work:
    """Commits to the next prediction. A later attempt never replaces the first."""
    at = work.reached
    first = work.first if at < len(work.first) else (*work.first, fires)
    return _dated(
        work, str(at + 1), first=first, final=(*work.final[:at], fires, *work.final[at + 1 :]), reached=at + 1
    )


def marks(exercise: Exercise, predictions: tuple[bool, ...]) -> list[bool]:
    return [said == setup.fires for said, setup in zip(predictions, exercise.setups[1:], strict=False)]


@lru_cache(maxsize=64)
def is_right(exercise: Exercise, design: Setup) -> bool:
    """Judges a design on every input case."""
    return not logic.mistakes(design.neuron, exercise.rule)


def is_answer_right(exercise: Exercise, work: Work) -> bool:
    if work.design:
        return is_right(exercise, work.design)
    if work.clash:
        return clash.judge(exercise.rule, work.clash) == "clash"
    return work.impossible and logic.find_clash(exercise.rule) is not None


def is_done(exercise: Exercise, work: Work) -> bool:
    return len(work.first) == len(exercise.changes) if exercise.changes else is_answer_right(exercise, work)


def _tried(exercise: Exercise, work: Work, design: Setup | None, picks: clash.Picks) -> Work:
    tries = min(work.tries + 1, MOST_TRIES)
    tried = _dated(work, "design", design=design, impossible=design is None, clash=picks, tries=tries)
    return _dated(tried, "first") if is_done(exercise, tried) else tried


def answer(exercise: Exercise, work: Work, design: Setup) -> Work:
    """Hands in a design. The same answer again costs nothing, and nor do experiments after the task is solved."""
    if design.is_same_neuron(work.design):
        return work
    if not is_done(exercise, work):
        return _tried(exercise, work, design, ())
    if is_right(exercise, design):
        return _dated(work, "design", design=design, first_design=work.first_design or work.design)
    return work


def claim(exercise: Exercise, work: Work, picks: clash.Picks) -> Work:
    """Hands in the claim that it cannot be done, because these cases clash."""
    return work if picks == work.clash or is_done(exercise, work) else _tried(exercise, work, None, picks)


def merge(exercise: Exercise, here: Work, loaded: Work) -> Work:
    """Keeps the first answer and the latest, on whichever machine each was given."""
    merged = _merge_designs(exercise, here, loaded) if exercise.rule else _merge_predictions(exercise, here, loaded)
    words = max(loaded, here, key=lambda work: (bool(work.words), work.time_of("words"))).words
    times = {part: max(here.time_of(part), loaded.time_of(part)) for part in here.times | loaded.times}
    times["first"] = merged.time_of("first")
    return replace(merged, words=words, times={part: at for part, at in times.items() if at})


def _merge_predictions(exercise: Exercise, here: Work, loaded: Work) -> Work:
    earlier, later = sorted((here, loaded), key=lambda work: (work.opening is None, work.time_of("first")))
    final = []
    for at, setup in enumerate(exercise.setups[1:]):
        said = [(work.time_of(str(at + 1)), work.final[at]) for work in (here, loaded) if at < len(work.final)]
        if said:
            # Where the times cannot tell, the right answer is taken to have come after the wrong one.
            final.append(max(said, key=lambda one: (one[0], one[1] == setup.fires))[1])
    first = earlier.first + later.first[len(earlier.first) :]
    tried_again = later.second if earlier.retry else earlier.second
    opening: dict[str, Any] = {"second": tried_again, "retry": earlier.retry and not later.is_explained}
    return replace(earlier, first=first, final=tuple(final), reached=max(here.reached, loaded.reached), **opening)


def _merge_designs(exercise: Exercise, here: Work, loaded: Work) -> Work:
    hints = max(here.hints, loaded.hints)
    solved = [work for work in (here, loaded) if is_done(exercise, work)]
    latest = max(reversed(solved or (here, loaded)), key=lambda work: (work.time_of("design"), work.tries))
    if not solved:
        return replace(latest, hints=hints, tries=max(here.tries, loaded.tries))
    earliest = min(solved, key=lambda work: work.time_of("first"))
    first = earliest.first_design or earliest.design
    differs = first and not first.is_same_neuron(latest.design)
    return replace(earliest, hints=hints, design=latest.design, first_design=first if differs else None)


def write(work: Work) -> dict[str, Any]:
    written = asdict(work) | {name: codes.write_bits(getattr(work, name)) for name in ("first", "final", "clash")}
    # A sum of 0 is an answer; any other 0 is a default.
    return codes.without_blanks(
        {name: value for name, value in written.items() if value or name in ("opening", "second")}
    )


def read(exercise: Exercise, written: dict[str, Any]) -> Work:
    def design(name: str) -> Setup | None:
        return read_setup(codes.field(written, name, dict)) if name in written else None

    work = Work(
        opening=codes.field(written, "opening", float) if "opening" in written else None,
        retry=codes.field(written, "retry", bool, False),
        second=codes.field(written, "second", float) if "second" in written else None,
        words=codes.field(written, "words", str, ""),
        first=codes.read_bits(written, "first"),
        final=codes.read_bits(written, "final"),
        reached=codes.field(written, "reached", int, 0),
        design=design("design"),
        impossible=codes.field(written, "impossible", bool, False),
        clash=codes.read_bits(written, "clash"),
        tries=codes.field(written, "tries", int, 0),
        hints=codes.field(written, "hints", int, 0),
        first_design=design("first_design"),
        times=codes.named_items(written, "times", int),
    )
    designs_fit = all(len(one.w) == len(exercise.inputs) for one in (work.design, work.first_design) if one)
    designs_fit &= len(work.clash) in (0, len(exercise.rule) * work.impossible)
    require(designs_fit and len(work.first) <= len(exercise.changes), complaints.MISFIT, title=exercise.title)
    return work
