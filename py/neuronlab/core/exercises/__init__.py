"""Exercises on one neuron: what they are, how they are judged, and how they and a student's work travel as text."""
