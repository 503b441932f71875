"""Run, Pause, Back, Step and a slider to scrub with, for a demo that plays through a run or sweeps a setting."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, ClassVar

from neuronlab.training.run import SLICE, Run
from neuronlab.ui import controls
from neuronlab.ui.html import Child, aria, h
from neuronlab.ui.state import PICTURE, DemoState, action, paced

# A pace that no run can keep up with.
FLAT_OUT = 1e9
# Steps between looks at the clock, shared among the runs. It and its third are prime, so that pictures fall on
# different examples.
BURST = 1193
# A link gets this many steps of each run before its first picture.
OPENING = 5000
# Flat out, a view's figures are written for one picture in this many.
TURNS = 3
# What links call the button that plays.
PLAYING = ("run", "sweep")


class Player(DemoState):
    """A state with a position. Its runs follow the position, over many pictures if they have far to go."""

    # The field that holds the position.
    played: ClassVar[str] = "at"
    # Whether Run starts from 0 unless it was paused, as a sweep does.
    starts_over: ClassVar[bool] = False
    # Whether a lone run is drawn as it catches up, and at the end of every pass that it plays.
    shows_every_pass: ClassVar[bool] = False
    # How many steps each run may take in answer to an input, before the rest becomes a job.
    at_once: ClassVar[int] = 1000

    # The position to draw: `run.at(shown)` is always quick.
    shown: Any = 0
    catching_up = False
    _followed: Sequence[Run] = ()
    _played_to: float | None = None
    _playing: Iterator[object] | None = None
    _turn = 0

    def __init__(self) -> None:
        self._figures: dict[object, Any] = {}
        super().__init__()

    @property
    def runs(self) -> Sequence[Run]:
        """The runs for the present settings: the same objects until a setting changes. A sweep has none."""
        return ()

    @property
    def pace(self) -> float:
        """Steps a second."""
        return 4

    @property
    def last(self) -> Any:
        """Where playing ends."""
        high = self.fields()[self.played].high
        return min(high, max((run.end for run in self.runs), default=high))

    @property
    def position(self) -> Any:
        return getattr(self, self.played)

    @property
    def is_flat_out(self) -> bool:
        return self.running and not self.catching_up and self.pace == FLAT_OUT

    def in_turn[T](self, name: object, write: Callable[[], T]) -> T:
        """For a view's figures. Flat out nobody can read them, so they take turns, and leave the time to the run."""
        if not self.is_flat_out:
            self._figures.clear()
            return write()
        if name not in self._figures or list(self._figures).index(name) % TURNS == self._turn:
            self._figures[name] = write()
        return self._figures[name]

    def locked_with(self, controls: Iterable[str]) -> set[str]:
        named = super().locked_with(controls)
        return named | {*PLAYING, "step", "back"} if self.played in named else named

    def held_against(self, cause: str) -> set[str]:
        """Without its slider a sweep still plays, and Reset takes it back, unless its button is hidden too."""
        held = super().held_against(cause)
        plays = cause in (*PLAYING, "reset") and self.hidden_controls.isdisjoint(PLAYING)
        return held - {self.played} if plays and self.played not in self.locked else held

    def after_moving(self) -> None:
        """Called before the next picture, whenever the position or `shown` may have changed."""

    def loaded(self) -> None:
        self.follow(OPENING)

    def changed(self, name: str) -> None:
        """Setting the position stops the playing there. With another setting it plays on, unless it must catch up."""
        if name in (self.played, "view"):
            super().stop()
        self.follow()

    def go(self, position: float) -> None:
        """Stop playing, and move to this position."""
        super().stop()
        setattr(self, self.played, max(0, min(position, self.last)))
        self.follow()

    @action
    def step(self, count: int = 1) -> None:
        self.go(min(self.position, self.last) + count * self.fields()[self.played].step)

    @action
    def run(self) -> None:
        """From the end, it plays again from the start."""
        if self.position >= self.last or (self.starts_over and self.position != self._played_to):
            self.go(0)
        if self.position == 0:
            for run in self.runs:
                run.forget()
        self._begin_playing(self._play())

    @property
    def is_playing(self) -> bool:
        return self.running and self._job is self._playing

    def play_on(self) -> None:
        self._begin_playing(self._play_after(self._job or ()))

    def _play_after(self, job: Iterable[object]) -> Iterator[object]:
        """The link's own job comes first, since it may be reading the table to learn from."""
        yield from job
        self._begin_playing(self._play())

    def _begin_playing(self, job: Iterator[object]) -> None:
        self._playing = job
        self.begin(job)

    @action
    def stop(self) -> None:
        """Runs that are paused while catching up stay where the picture is."""
        if self.catching_up:
            setattr(self, self.played, self.shown)
        self.catching_up = False
        super().stop()

    def follow(self, at_once: int = 0) -> None:
        """Bring the runs to the position."""
        self._figures.clear()
        if self.catching_up:
            super().stop()
        if list(self.runs) != self._followed:
            self._followed, self.shown = list(self.runs), 0
        work, allowed = self._catch_up(), (at_once or self.at_once) * len(self.runs)
        for steps in work:
            allowed -= steps
            if allowed < 0 and not (self.shows_every_pass and self.shown == self.position):
                self.begin(work)
                break
        self.after_moving()

    def after_working(self) -> None:
        self._turn = (self._turn + 1) % TURNS
        self.after_moving()

    def _catch_up(self) -> Iterator[int]:
        self.catching_up = True
        for run in self.runs:
            for steps in run.towards(self.position):
                if self.shows_every_pass:
                    self.shown = run.reached.seen
                yield steps
        self.shown, self.catching_up = min(self.position, self.last), False

    def _play(self) -> Iterator[object]:
        yield from self._catch_up()
        field = self.fields()[self.played]
        for due in paced(lambda: self.pace):
            steps = min(due, self.burst())
            goal = min(self.position + steps * field.step, self.last)
            for run in self.runs:
                run.go_on(goal)
            # On the way, the runs may have found that they end sooner.
            last = self.last
            self.shown = self._played_to = min(goal, last)
            setattr(self, self.played, self.shown)
            if self.shown == last:
                return
            ends_pass = self.shows_every_pass and self.shown % self.runs[0].per_pass == 0
            yield PICTURE if steps == due or ends_pass else None

    def burst(self) -> int:
        """How many steps to take between looks at the clock."""
        if self.shows_every_pass and self.runs:
            per_pass = self.runs[0].per_pass
            return min(SLICE, per_pass - self.shown % per_pass)
        return BURST // max(1, len(self.runs))


def player(state: Player, *buttons: Child, caption: Child = None, high: int | None = None) -> Child:
    """For a toolbar or a row. `buttons` follow Step, `caption` says where the run is, and `high` ends the slider."""
    back = controls.button(
        "Back", "step", -1, repeats=True, data_control="back", aria_disabled=aria(state.position == 0)
    )
    step = controls.button("Step", "step", repeats=True, aria_disabled=aria(state.position >= state.last))
    scrub = controls.slider(state, state.played, caption, typed=False, high=state.last if high is None else high)
    return [h("div.transport", controls.run_button(state), back, step, buttons), h("div.scrub", scrub)]
