"""Leads a student through a lesson's tasks: which one is on, what it lets them use, and whether they have it right.

In a task's link the other settings count from where the task starts. The answers are in storage, never in the link.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, quote

from neuronlab.course import answers, card
from neuronlab.course.answers import Answers, Try
from neuronlab.course.tasks import EVERYTHING, REASON, Explain, Mistake, Predict, Reach, Task, Tasks
from neuronlab.ui import parts
from neuronlab.ui.fields import Refused, typed_number
from neuronlab.ui.guide import Guide
from neuronlab.ui.html import Html, join
from neuronlab.ui.state import PUNCTUATION, DemoState, shorten

if TYPE_CHECKING:
    from neuronlab.course.homework import Homework

# In a link, the first task that is not done.
NEXT = "next"
TRIES = 2
LAST_VARIANT = 999
# In the memo: the student's own settings, the task to return to, and an answer that is not yet handed in.
FREE, LEFT, DRAFT = "free", "task", "answer"
# In the memo too: the picture that free exploring began on.
GIVEN = "given"
# And each prediction whose change has been made, so that playing on does not ask for it again.
MADE = "made"
# And the task and the mistake that are being shown to fail.
FAILING = "failing"

NO_SUCH_TASK = "This lesson has no task called “{name}”: it has {names}."
TASK_NOTE = "The link opens this task at its start, without your answers. The embed shows this task alone."
NO_SUCH_VARIANT = "The link’s variant was left out: it must be a whole number from 0 to {last}."
LOCKED = "{control} stays as it is in this task. Press “Explore freely” to change anything."
SOLVED_IN_LINK = "Those settings solve this task already, so it opens at its start."
CHOOSE_FIRST = "Choose an answer first."
NOT_A_NUMBER = "Type your answer as one number first, such as 7 or −1.5."
TRIED_ALREADY = "You have tried that answer already. Give another."


def _settings(link: str) -> dict[str, str]:
    return dict(parse_qsl(link, keep_blank_values=True))


def _link(settings: dict[str, str]) -> str:
    return "&".join(f"{name}={quote(text, safe=',:;/')}" for name, text in settings.items())


def _task_link(name: str, variant: int = 0) -> str:
    return f"task={name}&variant={variant}" if variant else f"task={name}"


def finish_job(state: DemoState) -> None:
    while state.running:
        state.work()


class TaskGuide(Guide):
    def __init__(self, page: str, tasks: Tasks, state: DemoState) -> None:
        super().__init__(state)
        self.page, self.tasks = page, tasks
        self.task: Task | None = None
        self.variant = 0
        # The teacher's set that the task belongs to, if any. set_guide.py opens it.
        self.homework: Homework | None = None
        # Whether it is only the task's first picture, for a quiz that asks the question itself.
        self.is_still = False
        # Whether the goal holds in a drag that has not ended.
        self.is_there = False
        # Whether the settings came with a link, and have yet to be seen to miss the goal.
        self._is_handed = False
        self._outcomes: dict[tuple[str, str | None], tuple[float | str, dict[str, str]]] = {}

    def actions(self) -> dict[str, Callable[..., None]]:
        anywhere = ("open_task", "continue_lesson", "return_to_task", "explore", "show_failing")
        within = ("draft", "check_task", "show_me", "practise")
        if self.task:
            return {name: getattr(self, name) for name in (*anywhere, *within, "reset")}
        # A task's button can still be pressed in the moment between leaving the task and the next picture.
        return {name: getattr(self, name) for name in anywhere} | dict.fromkeys(within, lambda *_: None)

    # Where the student is.

    def fill(self, text: str) -> str:
        return text.format_map(self.task.variant(self.variant)) if self.task else text

    def answers_to(self, task: Task, variant: int = 0) -> Answers:
        return answers.answers_to(self.state.browser, self.page, task.name, variant)

    @property
    def answers(self) -> Answers:
        if self.is_still:
            return Answers()
        if self.homework:
            return self.homework.answers
        return self.answers_to(self.task, self.variant) if self.task else Answers()

    def _keep(self, given: Answers) -> None:
        is_news = given != self.answers and not self.is_still
        if self.homework and is_news:
            self.homework.keep(given)
        elif self.task and is_news:
            answers.keep(self.state.browser, self.page, self.task.name, self.variant, given)
        self._show_parts()

    @property
    def first_unfinished(self) -> Task | None:
        return next((task for task in self.tasks if not self.answers_to(task).is_done), None)

    @property
    def embedded_task(self) -> str | None:
        """The task that an embed was given: None on a whole page, and empty if it was given none."""
        link = self.state.browser.embedded_link
        return None if link is None else _settings(link).get("task", "")

    @property
    def is_committed(self) -> bool:
        return not isinstance(self.task, Predict) or self.answers.is_over

    @property
    def failing(self) -> Mistake | None:
        """The mistake that "See it fail" has put on show."""
        name, _, mistake = self.state.memo.get(FAILING, "").partition(" ")
        task = None if self.task or not name else self.tasks.find(name)
        return task.mistakes.get(mistake) if isinstance(task, Explain) else None

    def _show_parts(self) -> None:
        state, task = self.state, self.task
        state.usable = state.on_show = None
        if (mistake := self.failing) and mistake.shows != EVERYTHING:
            state.usable, state.on_show = set(), set(mistake.shows.split())
        if task:
            state.usable = set(task.uses.split() if self.is_committed else ())
        if task and task.shows != EVERYTHING:
            state.on_show = {*task.uses.split(), *task.shows.split(), *task.reveals.split() * self.answers.is_over}

    # Links.

    def shared_link(self) -> str | None:
        if self.task is None:
            return None
        link = self.homework.link if self.homework else _task_link(self.task.name, self.variant)
        return f"{link}&still=1" if self.is_still else link

    def share_note(self) -> str:
        return TASK_NOTE

    def link(self) -> str:
        if self.task is None:
            return self.state.link()
        start, fields = _settings(self.fill(self.task.start)), self.state.fields()
        now = {name: fields[name].spell(getattr(self.state, name)) for name in start} | _settings(self.state.link())
        moved = {name: text for name, text in now.items() if start.get(name) != text}
        return f"{self.shared_link()}&{_link(moved)}".removesuffix("&")

    def load(self, link: str) -> list[str]:
        given, problems = _settings(link), []
        self.is_still = "task" in given and given.pop("still", "") == "1"
        name = given.pop("task", "").rstrip(PUNCTUATION)
        number = given.pop("variant", "0").rstrip(PUNCTUATION) if name else "0"
        task = (self.first_unfinished or self.tasks.find("1")) if name == NEXT else self.tasks.find(name)
        if name and not task:
            problems.append(NO_SUCH_TASK.format(name=shorten(name), names=", ".join(one.name for one in self.tasks)))
        if not (number.isdecimal() and len(number) <= len(str(LAST_VARIANT))):
            problems.append(NO_SUCH_VARIANT.format(last=LAST_VARIANT))
        self.task, self.variant, self.is_there = task, 0 if problems else int(number), False
        if task:
            problems += self._start(task, given)
            if name == NEXT and not given:
                self._show_solution()
            return problems
        if link != self.state.memo.get(GIVEN):
            self.state.memo.pop(FAILING, None)
        self._show_parts()
        return problems + self.state.load(_link(given) if name else link)

    def _start(self, task: Task, given: dict[str, str]) -> list[str]:
        self._judge_claims()
        if isinstance(task, Reach) and "view" not in task.uses.split():
            given.pop("view", None)  # Its goal means nothing in another view.
        problems = self.state.load(_link(_settings(self.fill(task.start)) | (given if self.is_committed else {})))
        self._is_handed = bool(given)
        self._refuse_solution()
        return problems

    def _refuse_solution(self) -> None:
        """A goal is for the student to reach. A link's run may take some time to show that it gets there by itself."""
        if self._is_handed and self._holds_goal:
            self.load(self.shared_link() or "")
            self.state.browser.tell(SOLVED_IN_LINK)
        self._is_handed = self._is_handed and self.state.running

    @property
    def _holds_goal(self) -> bool:
        return isinstance(self.task, Reach) and not self.answers.is_over and bool(self.task.goal(self.state))

    def _leave(self) -> None:
        memo, here = self.state.memo, self.link()
        memo.pop(FAILING, None)
        if self.task:
            memo[LEFT] = memo[self.shared_link() or ""] = here
        elif here and here != memo.get(GIVEN):
            memo[FREE] = here

    def open_task(self, name: str, variant: int = 0) -> None:
        """As the student left it."""
        self._leave()
        link = _task_link(name, variant)
        self.load(self.state.memo.get(link, link))
        if link not in self.state.memo:
            self._show_solution()
        self.state.browser.focus("#task-title")

    def _show_solution(self) -> None:
        """On a later visit to a goal that is done, so that the picture agrees with the card."""
        if isinstance(self.task, Reach) and self.answers.is_over:
            if self.answers.verdict == "right" and (reached := self.answers.attempt[-1].answer):
                self.state.load(reached)
            else:
                self.state.choose(self.fill(self.task.one_way))

    def continue_lesson(self) -> None:
        """On coming back by the menu. Work in hand stays on show."""
        is_idle = self.answers.is_over if self.task else not (self.link() or self.state.uploads)
        if is_idle and (task := self.first_unfinished):
            self._leave()
            self.load(self.state.memo.get(f"task={task.name}", f"task={task.name}"))

    def return_to_task(self) -> None:
        left = self.state.memo.get(LEFT, f"task={NEXT}")
        self._leave()
        self.load(left)
        self.state.browser.focus("#task-title")

    def explore(self, changes: str | None = None) -> None:
        """With `changes`, from the present picture. Without, from the student's own, if they have made one."""
        if self.task:
            here = self.state.link()
            self._leave()
            self.load(here if changes else self.state.memo.get(FREE, here))
            self.state.memo[GIVEN] = self.link()
            self.state.browser.focus("#to-tasks")
        elif self.state.memo.pop(FAILING, None):
            self.state.browser.focus("#to-tasks")
        self.state.choose(changes or "")

    def show_failing(self, link: str) -> None:
        task, attempt = self.task, self.answers.attempt
        self._leave()
        self.load(link)
        self.state.memo[GIVEN] = self.link()
        if task and attempt:
            self.state.memo[FAILING] = f"{task.name} {attempt[-1].answer}"
        self.state.browser.focus("#to-tasks")

    def practise(self) -> None:
        if task := self.task:
            numbers = [(self.variant + ahead) % LAST_VARIANT + 1 for ahead in range(LAST_VARIANT)]
            self.open_task(task.name, next((n for n in numbers if not self.answers_to(task, n).tries), numbers[0]))

    def reset(self) -> None:
        """Another attempt. The first answer stays on record."""
        self.state.memo.pop(self._draft_key, None)
        self.state.memo.pop(self._made_key, None)
        self._keep(self.answers.restarted())
        self.load(self.shared_link() or "")

    # Judging.

    def admit(self, name: str) -> None:
        if not self.state.may_use(name):
            raise Refused(LOCKED.format(control=self.state.fields()[name].label))
        self._is_handed = False

    def outcome(self, task: Predict) -> tuple[float | str, dict[str, str]]:
        """The answer, and the changed settings as they then are. A twin of the demo finds them, out of sight."""
        key = task.name, self.shared_link()
        if key not in self._outcomes:
            twin, change = type(self.state)(), self.fill(task.change)
            twin.load(self.fill(task.start))
            finish_job(twin)
            twin.choose(change)
            finish_job(twin)
            made = {name: twin.fields()[name].spell(getattr(twin, name)) for name in _settings(change)}
            self._outcomes[key] = task.answer(twin), made
        return self._outcomes[key]

    def is_made(self, task: Predict) -> bool:
        fields = self.state.fields()
        return self._made_key in self.state.memo or all(
            fields[name].spell(getattr(self.state, name)) == text for name, text in self.outcome(task)[1].items()
        )

    @property
    def _draft_key(self) -> str:
        """Each task has its own, since Back or a link can lead straight to another."""
        return f"{DRAFT} {self.shared_link()}"

    @property
    def _made_key(self) -> str:
        return f"{MADE} {self.shared_link()}"

    def draft(self, text: str) -> None:
        self.state.memo[self._draft_key] = text

    @property
    def _reached(self) -> str:
        """The answer to a goal. No link holds an upload, so with one there is nothing to judge again."""
        return answers.NOT_KEPT if self.state.uploads else self.state.link()

    def check_task(self) -> None:
        task, given = self.task, self.state.memo.get(self._draft_key, "").strip()
        if self.answers.is_over or task is None:
            return
        if isinstance(task, Reach):
            given, is_right = self._reached, bool(task.goal(self.state))
            if not is_right and given in [one.answer for one in self.answers.attempt[-1:]]:
                return
        else:
            is_right = self._is_right(task, given)
            if given in [one.answer for one in self.answers.attempt]:
                raise Refused(TRIED_ALREADY)
        tried = self.answers.tried(given, is_right)
        is_over = is_right or (tried.fresh >= TRIES and not isinstance(task, Reach))
        self._keep(tried.ended() if is_over else tried)
        if is_over:
            self.state.browser.focus("#task-onward")

    def _is_right(self, task: Task, given: str) -> bool:
        if isinstance(task, Predict) and not task.options:
            if (value := typed_number(given.removesuffix(task.unit.strip()))) is None:
                raise Refused(NOT_A_NUMBER)
            return task.accepts(value, self.outcome(task)[0])
        if not isinstance(task, Predict | Explain) or given not in task.options:
            raise Refused(CHOOSE_FIRST)
        return given == (self.outcome(task)[0] if isinstance(task, Predict) else REASON)

    def _judge_claims(self) -> None:
        """A loaded record's verdicts on this task give way to the demo's own."""
        given = self.answers
        self._keep(replace(given, tries=tuple(self.judged(one) if one.is_claimed else one for one in given.tries)))

    def judged(self, claimed: Try) -> Try:
        if isinstance(self.task, Reach):
            twin = type(self.state)()
            if claimed.answer == answers.NOT_KEPT or twin.load(claimed.answer):
                return claimed
            try:
                finish_job(twin)
                return Try(claimed.answer, bool(self.task.goal(twin)), claimed.time)
            except Exception:  # A goal is written for its task's settings, and an edited record can hold any.
                return claimed
        try:
            return Try(claimed.answer, bool(self.task and self._is_right(self.task, claimed.answer)), claimed.time)
        except Refused:
            return Try(claimed.answer, False, claimed.time)

    def erased(self) -> None:
        memo = self.state.memo
        self.state.memo = {key: text for key, text in memo.items() if key.partition(" ")[0] not in (DRAFT, MADE)}

    def judge(self, is_passing: bool = False) -> None:
        self._show_parts()
        self._refuse_solution()
        self.is_there = self._holds_goal
        if self.is_there and not is_passing:
            self._keep(self.answers.tried(self._reached, True).ended())
        if isinstance(self.task, Predict) and self.answers.is_over and not is_passing and self.is_made(self.task):
            self.state.memo[self._made_key] = ""

    def show_me(self) -> None:
        """Makes a prediction's change, or shows a way to a goal that the student has missed twice."""
        task = self.task
        if isinstance(task, Reach) and self.answers.fresh >= TRIES:
            self._keep(self.answers.ended())
        if isinstance(task, Predict | Reach) and self.answers.is_over:
            self.load(self.shared_link() or "")
            self.state.choose(self.fill(task.change if isinstance(task, Predict) else task.one_way))

    def frame(self, demo: Html) -> Html:
        state = self.state
        if self.task is None:
            shown = demo if state.on_show is None else parts.only(demo, state.on_show, ())
            return join(card.way_in(self, has_left=LEFT in state.memo), shown)
        demo, ending = parts.take_out(demo, "ending")
        if isinstance(self.task, Predict) and self.task.hides_working and not self.is_committed:
            demo = parts.without_working(demo)
        return join(
            not self.is_still and card.task_card(self, ending, state.memo.get(self._draft_key, "")),
            parts.only(demo, parts.named_in(demo) if state.on_show is None else state.on_show, state.usable or ()),
        )
