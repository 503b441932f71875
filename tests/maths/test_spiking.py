import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.integrate import solve_ivp

from neuronlab.demos.biology import model
from neuronlab.demos.biology.model import Inputs
from neuronlab.maths import spiking
from neuronlab.maths.spiking import TYPICAL, Cell

cells = st.builds(Cell, st.floats(5, 40), st.floats(5, 30), st.floats(1, 10))


@pytest.mark.parametrize(("drive", "rate"), [(16, 17.4), (20, 33.6), (30, 63.0), (100, 190.5)])
def test_steady_drives_give_the_textbook_rates(drive, rate):
    assert round(spiking.predicted_rate(drive), 1) == rate
    assert spiking.measured_rate(drive) == pytest.approx(rate, rel=0.002)


@pytest.mark.parametrize("drive", [-5, 0, 14.9, 15])
def test_silent_up_to_the_threshold(drive):
    assert spiking.measured_rate(drive) == spiking.predicted_rate(drive) == spiking.record(TYPICAL, drive).rate == 0


def test_voltage_and_first_spike_match_an_ode_solver():
    solved = solve_ivp(
        lambda t, v: (20 - v) / 20, (0, 40), [0.0], events=lambda t, v: v[0] - 15, dense_output=True, rtol=1e-9
    )
    recording = spiking.record(TYPICAL, 20)
    assert recording.voltage[:50] == pytest.approx(solved.sol(spiking.TIMES[:50])[0], abs=1e-4)
    assert recording.spikes[0] == pytest.approx(solved.t_events[0][0], abs=0.01)


@given(cells, st.floats(0.1, 500))
def test_simulation_agrees_with_the_closed_form(cell, excess):
    drive = cell.threshold + excess
    assert spiking.measured_rate(drive, cell) == pytest.approx(spiking.predicted_rate(drive, cell), rel=0.02)
    assert spiking.measured_rate(drive, cell) < spiking.ceiling(cell)


def test_the_f_i_curve_is_silent_then_rises_then_levels_off():
    drives, rates = spiking.f_i_curve()
    assert (drives[0], drives[-1]) == (0, 100)
    assert not rates[drives <= 15].any()
    slopes = np.diff(rates[1:]) / np.diff(drives[1:])
    assert (slopes > 0).all()
    assert (np.diff(slopes) < 0).all()
    assert 0.95 * 500 < spiking.f_i_curve(strongest=5000)[1][-1] < spiking.ceiling() == 500


def test_one_input_spike_moves_the_voltage_by_its_strength_and_leaks_away():
    lone = Inputs(count=1, rate=4, strength=0.5, seed=1)
    (tick,) = np.flatnonzero(lone.raster())
    voltage = model.listen(TYPICAL, [lone]).voltage
    assert voltage[[tick - 1, tick, tick + 40]] == pytest.approx([0, 0.5, 0.5 / math.e])


@pytest.mark.parametrize(("strength", "needed"), [(0.1, 150), (0.3, 50), (0.5, 30), (0.7, 22), (1, 15)])
def test_a_volley_fires_the_cell_once_it_reaches_the_threshold(strength, needed):
    assert model.spikes_needed(strength) == needed
    assert model.volley(needed, strength, at=10).spikes == pytest.approx([10], abs=0.5)
    assert len(model.volley(needed - 1, strength, at=10).spikes) == 0
    assert model.spikes_needed(-strength) is None


def test_a_cell_that_cannot_fire_hovers_at_the_mean_drive():
    cell, inputs = Cell(threshold=1000), Inputs(count=200, rate=50, strength=0.2)
    assert model.mean_drive(cell, [inputs]) == pytest.approx(40)
    assert model.listen(cell, [inputs]).voltage[200:].mean() == pytest.approx(40, rel=0.05)


def test_a_higher_rate_only_adds_input_spikes():
    slow, fast = Inputs(40, 20, 1).raster(), Inputs(40, 60, 1).raster()
    assert fast[slow].all()
    assert fast.sum() == pytest.approx(40 * 60 * 0.5, rel=0.1)


@given(cells, st.floats(0, 100), st.floats(0, 100), st.integers(0, 99))
def test_spikes_respect_the_refractory_period_and_inhibition_never_adds_any(cell, exciting, inhibiting, seed):
    groups = [Inputs(40, exciting, 1, seed), Inputs(10, inhibiting, -1, seed + 1)]
    alone, inhibited = model.listen(cell, groups[:1]), model.listen(cell, groups)
    assert (np.diff(alone.spikes) >= cell.refractory - 1e-9).all()
    assert alone.voltage.max() <= cell.threshold
    assert len(inhibited.spikes) <= len(alone.spikes)


def test_a_drive_barely_past_the_threshold_is_measured_however_slow():
    assert spiking.measured_rate(15.00001) == pytest.approx(1000 / (2 + 20 * math.log(1_500_001)), rel=1e-3)
