"""The neuron, in NumPy and in the lessons' symbols. Read activations, neuron, losses, rules, learning, network."""

from neuronlab.core.activations import Activation
from neuronlab.core.learning import DivergedError, Trained, train
from neuronlab.core.network import Network
from neuronlab.core.neuron import Neuron
from neuronlab.core.rules import Rule

__all__ = ["Activation", "DivergedError", "Network", "Neuron", "Rule", "Trained", "train"]
