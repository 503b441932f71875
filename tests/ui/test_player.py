import pytest

from neuronlab.training.run import Run
from neuronlab.ui import player
from neuronlab.ui.fields import Count, Number
from neuronlab.ui.player import FLAT_OUT, Player


class Counting(Player):
    """Its one weight grows by `rate` on each step."""

    rate = Number(1, 1, 9, label="Rate")
    at = Count(0, 0, 50_000, label="Steps")
    pace = FLAT_OUT

    def __init__(self):
        self.made = {}
        super().__init__()

    @property
    def runs(self):
        rate = self.rate

        def step(w, part):
            w += rate * (part.places.stop - part.places.start)

        return [self.made.setdefault(rate, Run(step, 0, per_pass=1000))]


class Watched(Counting):
    shows_every_pass = True


class Sweep(Player):
    drive = Number(30, 0, 100, 0.5, label="Drive")
    played = "drive"
    starts_over = True


@pytest.fixture(autouse=True)
def no_clock(monkeypatch):
    """Each picture gets one piece of work, and has one step due, or all of them at full pace."""
    monkeypatch.setattr("neuronlab.ui.state.DemoState.slice_seconds", -1)
    monkeypatch.setattr(player, "paced", lambda pace: iter(lambda: 1 if pace() < FLAT_OUT else 10**9, None))


def pictures(state, most=1000):
    shown = []
    while state.running and len(shown) < most:
        state.work()
        shown.append(state.shown)
    return shown


def test_it_plays_to_the_end_and_then_from_the_start():
    state = Counting()
    state.run()
    assert pictures(state)[-1] == state.at == 50_000
    state.run()
    assert (state.at, state.running) == (0, True)


def test_another_setting_plays_on_and_a_position_stops_it_there():
    state = Counting()
    state.at_once = player.BURST
    state.run()
    pictures(state, 1)
    state.set_field("rate", "2")
    assert (state.running, state.runs[0].at(state.shown).weights) == (True, 2 * player.BURST)
    state.set_field("at", "7")
    assert (state.running, state.shown) == (False, 7)


@pytest.mark.parametrize(("kind", "paused_at"), [(Counting, 0), (Watched, 2700)])
def test_a_far_position_is_reached_in_slices_and_a_pause_stays_at_the_picture(kind, paused_at):
    state = kind()
    state.set_field("at", "40000")
    pictures(state, 2)
    state.stop()
    assert state.at == state.shown == paused_at
    state.set_field("at", "40000")
    assert pictures(state)[-1] == 40_000


def test_a_near_position_ends_the_work_towards_a_far_one():
    state = Counting()
    state.set_field("at", "40000")
    state.step(-39_999)
    assert (state.running, state.catching_up, state.shown) == (False, False, 1)


def test_the_end_of_every_pass_can_be_shown():
    state = Watched()
    state.run()
    assert set(pictures(state)) >= set(range(1000, 50_001, 1000))


def test_a_sweep_goes_on_after_a_pause_and_starts_over_after_a_setting_by_hand():
    state = Sweep()
    state.run()
    assert pictures(state, 3) == [0.5, 1, 1.5]
    state.stop()
    state.run()
    assert pictures(state, 1) == [2]
    state.set_field("drive", "20")
    assert (state.running, state.link()) == (False, "drive=20")
    state.run()
    assert state.drive == 0


def test_flat_out_each_figure_is_written_for_every_third_picture_and_after_a_setting():
    state = Counting()
    state.at_once = 50_000
    state.run()

    def figures():
        return [state.in_turn(name, lambda: state.shown // player.BURST) for name in "abc"]

    assert [pictures(state, 1) and figures() for _ in range(4)] == [[1, 1, 1], [1, 1, 2], [3, 1, 2], [3, 4, 2]]
    state.set_field("rate", "2")
    assert figures() == [4, 4, 4]


def test_a_new_interpreter_catches_up_and_plays_on():
    state = Counting()
    state.load("at=20000")
    assert (state.running, state.is_playing) == (True, False)
    state.play_on()
    assert state.is_playing
    pictures(state)
    assert (state.at, state.runs[0].at(state.shown).weights, state.is_playing) == (50_000, 50_000, False)
