"""The worker's end of the relay: messages in, and what they changed in the app's document out."""

import json
from binascii import b2a_base64
from typing import Any

import numpy as np
from bokeh.document import Document
from panel.io.state import set_curdoc

from neuronlab.ui.app import App
from neuronlab.ui.browser import Upload


def _pack(array: np.ndarray) -> dict[str, Any]:
    # Bokeh's own serialiser takes ten times as long, mostly to gzip what never crosses a network.
    return {"dtype": array.dtype.name, "shape": array.shape, "bytes": b2a_base64(array.data, newline=False).decode()}


class Relay:
    def __init__(self, app: App, document: Document) -> None:
        self._app, self._document = app, document
        self._changed: dict[tuple[Any, str], None] = {}
        self._markup = document.roots[0].children[0]
        self._settings = [setting for chart in app.view.charts for setting in chart.settings()]
        with document.models.freeze():
            for model in dict(self._settings):
                document.add_root(model)
        document.unhold()
        document.on_change(self._note)

    def _note(self, event: Any) -> None:
        self._changed[event.model, event.attr] = None

    def answer(self, text: str, attachment: Any = None) -> str:
        """`attachment` is the bytes of the one message that has a file."""
        messages = json.loads(text)
        for message in messages:
            if "file" in message:
                message["arguments"].append(Upload(**message["file"], data=attachment.to_bytes()))
            elif message["kind"] == "link":
                # The page may have just been rebuilt from its first picture, so it gets everything.
                self._changed = dict.fromkeys([(self._markup, "text"), *self._settings])
        with set_curdoc(self._document):
            problems = self._app.respond(messages)
        state = self._app.state
        changed, self._changed = self._changed, {}
        requests, state.browser.requests = state.browser.requests, []
        reply = {
            "markup": self._markup.text if (self._markup, "text") in changed else None,
            "plots": [[model.name, key, getattr(model, key)] for model, key in changed if model is not self._markup],
            "link": state.link(),
            "running": state.running,
            "unsaved": state.unsaved,
            "problems": problems,
            "requests": requests,
        }
        return json.dumps(reply, default=_pack)
