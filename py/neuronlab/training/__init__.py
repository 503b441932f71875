"""Runs that can rewind, and the fair test of a neuron on held-out rows."""
