"""Python's end of the line to one page: messages in, and whatever that page has not yet been shown out."""

import json
import time
from binascii import b2a_base64
from collections.abc import Generator, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
import panel as pn

if TYPE_CHECKING:
    from neuronlab.ui.app import App, Problem

# In seconds: how long a job that runs flat out may go without a picture, and may keep an input waiting.
# It is drawn more often if that leaves it three quarters of the time.
PICTURE_EVERY, MOMENT = 0.029, 0.001


def _pack(array: np.ndarray) -> dict[str, Any]:
    # Bokeh's own serialiser takes ten times as long, mostly to gzip what never crosses a network.
    return {"dtype": array.dtype.name, "shape": array.shape, "bytes": b2a_base64(array.data, newline=False).decode()}


def _is_same(value: Any, sent: Any) -> bool:
    """A layer's data is a new object whenever it has changed."""
    return value is sent or (not isinstance(value, dict) and value == sent)


class Relay:
    def __init__(self, app: "App") -> None:
        self._app, self._document = app, pn.state.curdoc
        self._plots: dict[tuple[str, str], Any] = {}
        self._sent: dict[str, Any] = {}
        self._drawing_seconds = 0.0

    def answer(self, text: str, attachments: Any = ()) -> str:
        """For the site's worker. `attachments` holds a JavaScript buffer for each message that has a file."""
        return self.reply(self.receive(text, [buffer.to_bytes() for buffer in attachments]))

    def work(self) -> Generator[None, bool, str]:
        """For the site's worker: the job's time until its next picture, and then the reply.

        It pauses every moment, to be told whether an input has come. Then the input's answer is the next picture.
        """
        app, state = self._app, self._app.state
        drawing = self._drawing_seconds
        deadline = time.perf_counter() + max(state.slice_seconds, min(3 * drawing, PICTURE_EVERY - drawing))
        problems = []
        while True:
            problems += app.act([{"kind": "advance", "seconds": MOMENT}])
            if (yield):
                return self.reply(problems + app.act([{"kind": "worked"}]))
            if state.is_picture_due or time.perf_counter() > deadline:
                break
        start = time.perf_counter()
        reply = self.reply(problems + app.respond([{"kind": "worked"}]))
        self._drawing_seconds = time.perf_counter() - start
        return reply

    def close(self) -> None:
        """For the site's worker, when a frame has left. Panel holds an app until it hears that its session is over."""
        if document := self._document:
            for callback in document.session_destroyed_callbacks:
                callback(document.session_context)

    def receive(self, text: str, files: Sequence[bytes]) -> "list[Problem]":
        messages = json.loads(text)
        for message, data in zip((one for one in messages if one["kind"] == "file"), files, strict=True):
            message["data"] = data
        if any(message["kind"] in ("link", "show") for message in messages):
            # The page may have just been rebuilt from its first picture, so it gets everything.
            self._plots, self._sent = {}, {}
        return self._app.respond(messages)

    def reply(self, problems: "Sequence[Problem]") -> str:
        app, state = self._app, self._app.state
        plots = {key: value for chart in app.view.charts for key, value in chart.settings().items()}
        changes = [[*key, value] for key, value in plots.items() if not _is_same(value, self._plots.get(key))]
        large = {"markup": app.markup, "kept": app.work.write()}
        reply = {
            **{name: value for name, value in large.items() if value != self._sent.get(name)},
            "plots": changes,
            "link": (app.work.now or app.work.look()).link,
            "running": state.running,
            "playing": state.is_playing,
            "files": list(app.work.files),
            "problems": [problem._asdict() for problem in problems],
            "requests": state.browser.requests,
        }
        self._plots, self._sent, state.browser.requests = plots, large, []
        return json.dumps(reply, default=_pack)
