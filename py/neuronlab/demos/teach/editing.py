"""Edits that keep an exercise valid, so that the editor's link is always one that opens."""

from dataclasses import replace

from neuronlab.course import identity, outline
from neuronlab.course.model import Change, Exercise, ExerciseSet, Input, Item, Setup
from neuronlab.demos.teach.words import OUTPUTS, UNNAMED, UNTITLED, UNTITLED_SET
from neuronlab.maths import logic


def unnamed(index: int) -> str:
    return UNNAMED.format(number=index + 1)


BLANK = Exercise(
    title=UNTITLED,
    story="",
    inputs=tuple(Input(unnamed(index)) for index in range(3)),
    outputs=OUTPUTS,
    start=Setup(x=(1, 0, 0), w=(2, 1, 1), threshold=2.5),
    changes=(Change("x2", 1),),
)
BLANK_SET = ExerciseSet(UNTITLED_SET, (BLANK,))


def as_new(item: Item) -> Item:
    """A copy that shares no student's work with the original."""
    copy = replace(item, identity=identity.fresh())
    return replace(copy, first_version="") if isinstance(copy, Exercise) else copy


def place_for_task(exercises: ExerciseSet) -> int:
    """After the last item, or in the place of a lone exercise that is still blank."""
    first, *others = exercises.items
    is_blank = isinstance(first, Exercise) and replace(first, identity="") == BLANK
    return 1 if is_blank and not others else len(exercises.items) + 1


def lessons_with_tasks() -> list[outline.Lesson]:
    """A task with no right answer is no homework."""
    found = [replace(one, tasks=tuple(task for task in one.tasks if not task.is_optional)) for one in outline.lessons()]
    return [lesson for lesson in found if lesson.tasks]


def spliced[T](items: tuple[T, ...], index: int, *new: T) -> tuple[T, ...]:
    """With one item replaced, or removed. An index from a stale picture may be past the end, and changes nothing."""
    return (*items[:index], *new, *items[index + 1 :]) if index < len(items) else items


def suggested_change(setup: Setup, name: str) -> Change:
    """One that makes a difference: an input flips, and anything else moves by 1."""
    value = setup.values[name]
    return Change(name, 1 - value if name.startswith("x") else round(value - 1 if value > 0 else value + 1, 1))


def with_other_task(exercise: Exercise, earlier: Exercise | None) -> Exercise:
    """A rule in place of changes, or the reverse. The task comes back from `earlier`, if that has one of its kind."""
    if earlier and bool(earlier.rule) != bool(exercise.rule):
        earlier = with_input_count(earlier, len(exercise.inputs))
        return replace(exercise, changes=earlier.changes, rule=earlier.rule)
    if exercise.changes:
        # AND is a neutral start, which the starting weights seldom solve already.
        return replace(
            exercise, changes=(), rule=tuple(all(x) for x in logic.cases(logic.rule_of(exercise.start.neuron)))
        )
    return replace(exercise, rule=(), changes=(suggested_change(exercise.start, "x1"),))


def with_input_count(exercise: Exercise, count: int) -> Exercise:
    """A new input makes no difference to the rule, and a dropped one is taken to be off."""
    old, start = len(exercise.inputs), exercise.start
    added = range(old, count)
    start = Setup((*start.x, *(0 for _ in added))[:count], (*start.w, *(1 for _ in added))[:count], start.threshold)
    changes = tuple(change for change in exercise.changes if change.name in start.values)
    return replace(
        exercise,
        inputs=(*exercise.inputs, *(Input(unnamed(index)) for index in added))[:count],
        start=start,
        rule=exercise.rule and tuple(exercise.rule[row * 2**old // 2**count] for row in range(2**count)),
        changes=changes if changes or exercise.rule else (suggested_change(start, "x1"),),
    )
