"""Small arrangements that several pages use."""

from neuronlab.ui.html import Child, Html, h


def panel(title: Child, *content: Child, note: Child = None) -> Html:
    """A plot or a drawing under its heading, with any legend centred below."""
    return h("div.titled", h("h2", title, note and [" ", h("small", note)]), content)


def abreast(*sliders: Child) -> Html:
    """Sliders that share one line, or go two to a line on a phone."""
    return h("div.abreast", sliders)
