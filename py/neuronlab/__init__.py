"""Neuron Lab: how one artificial neuron works."""
