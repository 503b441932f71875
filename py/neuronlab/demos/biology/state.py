"""The settings of the two drawings and of the simulated cell."""

from neuronlab.demos.biology import words
from neuronlab.demos.biology.model import Inputs
from neuronlab.maths.spiking import STRONGEST_DRIVE, TYPICAL, Cell
from neuronlab.ui.fields import Choice, Count, Number, Switch
from neuronlab.ui.player import Player
from neuronlab.ui.state import action

VIEWS = {"cell": "Cell and model", "synapse": "Synapse", "inputs": "Many inputs", "steady": "Steady current"}
EXCITATORY, INHIBITORY = 40, 10
SEEDS = 1000
SWEEP_STEPS_PER_SECOND = 30


class State(Player):
    view = Choice("cell", VIEWS, label="View")
    part = Choice("soma", {name: name for name in words.CELL}, label="Part of the cell")
    stage = Choice("spike", {name: name for name in words.SYNAPSE}, label="Part of the synapse")
    strength = Number(0.5, -1, 1, label="Strength", unit=" mV")
    together = Count(10, 1, 40, label="Spikes together")
    excite = Count(45, 0, 100, label="Excitatory rate", unit=" Hz")
    excite_strength = Number(0.6, 0.1, 1, label="Excitatory strength", unit=" mV")
    inhibit = Count(30, 0, 100, label="Inhibitory rate", unit=" Hz")
    inhibit_strength = Number(0.5, 0.1, 1, label="Inhibitory strength", unit=" mV")
    seed = Count(0, 0, SEEDS - 1, label="Seed of the input spikes")
    drive = Number(30, 0, STRONGEST_DRIVE, 0.5, label="Drive", unit=" mV")
    refractory = Number(TYPICAL.refractory, 1, 10, 0.5, label="Refractory period", unit=" ms")
    travel = Switch(False, label="Travelling spike")

    played = "drive"
    starts_over = True

    @property
    def cell(self) -> Cell:
        return Cell(refractory=self.refractory)

    @property
    def inputs(self) -> tuple[Inputs, Inputs]:
        return (
            Inputs(EXCITATORY, self.excite, self.excite_strength, self.seed),
            Inputs(INHIBITORY, self.inhibit, -self.inhibit_strength, SEEDS + self.seed),
        )

    @property
    def pace(self) -> float:
        return SWEEP_STEPS_PER_SECOND

    @action
    def redraw(self) -> None:
        self.seed = (self.seed + 1) % SEEDS

    @action
    def sweep(self) -> None:
        """Links know the button by this name."""
        self.run()
