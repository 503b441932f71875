"""A student's attempt at the task that is on: the draft, the tries, and being shown the answer."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from neuronlab.course.answers import NOT_KEPT
from neuronlab.course.judging import spelt
from neuronlab.course.tasks import Predict, Reach
from neuronlab.ui.fields import Refused

if TYPE_CHECKING:
    from neuronlab.course.guide import TaskGuide

TRIES = 2
# In the memo: an answer that is not yet handed in, and that a prediction's change has been made, so that playing on
# does not ask for it again.
DRAFT, MADE = "answer", "made"

TRIED_ALREADY = "You have tried that answer already. Give another."


class Answering:
    def __init__(self, guide: "TaskGuide") -> None:
        self._guide, self._state = guide, guide.state
        # Whether the goal holds in a drag that has not ended.
        self.is_there = False

    def actions(self) -> dict[str, Callable[..., None]]:
        """A task's button can still be pressed in the moment after leaving the task, and then does nothing."""
        own = {action.__name__: action for action in (self.draft, self.check_task, self.show_me)}
        return own | {"reset": self.reset} if self._guide.task else dict.fromkeys(own, lambda *_: None)

    def _key(self, kind: str) -> str:
        """Each task has its own, since Back or a link can lead straight to another."""
        return f"{kind} {self._guide.shared_link()}"

    @property
    def drafted(self) -> str:
        return self._state.memo.get(self._key(DRAFT), "")

    @property
    def is_made(self) -> bool:
        made = self._guide.judging.outcome[1]
        return self._key(MADE) in self._state.memo or spelt(self._state, made) == made

    @property
    def holds_goal(self) -> bool:
        task = self._guide.task
        return isinstance(task, Reach) and not self._guide.answers.is_over and bool(task.goal(self._state))

    @property
    def _reached(self) -> str:
        """The answer to a goal. No link holds an upload, so with one there is nothing to judge again."""
        return NOT_KEPT if self._state.uploads else self._state.link()

    def begin(self) -> None:
        """A loaded record's verdicts on this task give way to the demo's own."""
        given, judged = self._guide.answers, self._guide.judging.judged
        self._guide.keep(given._replace(tries=tuple(judged(one) if one.is_claimed else one for one in given.tries)))
        self.is_there = False

    def notice(self, is_passing: bool) -> None:
        """A goal, and a prediction's change, need no button."""
        guide = self._guide
        self.is_there = self.holds_goal
        if self.is_there and not is_passing:
            guide.keep(guide.answers.tried(self._reached, True).ended())
        if isinstance(guide.task, Predict) and guide.answers.is_over and not is_passing and self.is_made:
            self._state.memo[self._key(MADE)] = ""

    def draft(self, text: str) -> None:
        self._state.memo[self._key(DRAFT)] = text

    def check_task(self) -> None:
        guide, task, given = self._guide, self._guide.task, self.drafted.strip()
        if guide.answers.is_over:
            return
        earlier = [one.answer for one in guide.answers.attempt]
        if isinstance(task, Reach):
            given, is_right = self._reached, self.holds_goal
            if not is_right and given in earlier[-1:]:
                return
        else:
            is_right = guide.judging.is_right(given)
            if given in earlier:
                raise Refused(TRIED_ALREADY)
        tried = guide.answers.tried(given, is_right)
        is_over = is_right or (tried.fresh >= TRIES and not isinstance(task, Reach))
        guide.keep(tried.ended() if is_over else tried)
        if is_over:
            self._state.browser.focus("#task-onward")

    def show_me(self) -> None:
        """Makes a prediction's change, or shows a way to a goal that the student has missed twice."""
        guide, task = self._guide, self._guide.task
        if isinstance(task, Reach) and guide.answers.fresh >= TRIES:
            guide.keep(guide.answers.ended())
        if isinstance(task, Predict | Reach) and guide.answers.is_over:
            guide.restart()
            self._make(task.change if isinstance(task, Predict) else task.one_way)

    def _make(self, change: str) -> None:
        """As the judge does: without the settings that the student once put aside for another story or view."""
        own, self._state.memo = self._state.memo, {}
        try:
            self._state.choose(self._guide.fill(change))
        finally:
            self._state.memo = own

    def show_solution(self) -> None:
        """On a later visit to a goal that is done, so that the picture agrees with the card."""
        guide, given = self._guide, self._guide.answers
        if isinstance(guide.task, Reach) and given.is_over:
            if given.verdict == "right" and (answer := given.attempt[-1].answer) != NOT_KEPT:
                self._state.load(guide.judging.reached(answer))
            else:
                self._make(guide.task.one_way)

    def reset(self) -> None:
        """Another attempt. The first answer stays on record."""
        for kind in (DRAFT, MADE):
            self._state.memo.pop(self._key(kind), None)
        self._guide.keep(self._guide.answers.restarted())
        self._guide.restart()

    def forget(self) -> None:
        memo = self._state.memo
        self._state.memo = {key: text for key, text in memo.items() if key.partition(" ")[0] not in (DRAFT, MADE)}
