"""Neuron Lab: how one artificial neuron works."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from neuronlab.ui.app import App


def demo(name: str, /, **settings: Any) -> "App":
    """A demo as a Panel object, for a notebook or `panel serve`. The settings are those of its links."""
    # Imported only now, so that the core needs NumPy alone.
    from neuronlab.launch import launch

    return launch(name, settings)
