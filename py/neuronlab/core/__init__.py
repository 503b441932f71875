"""Every formula of the course, in NumPy and in the lessons' symbols."""

from neuronlab.core.learning import DivergedError, Trained, train

__all__ = ["DivergedError", "Trained", "train"]
