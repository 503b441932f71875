"""The one Panel component that every demo is shown in.

In a notebook or under `panel serve`, Panel's connection carries its messages. The site takes its first picture from
`panel convert`, and carries the same messages to and from a worker.
"""

import json
import sys
from base64 import b64decode
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import param
from panel.custom import JSComponent

from neuronlab.ui import front_end

if TYPE_CHECKING:
    from neuronlab.ui.app import App, Problem

# The site's page has the script, the styles and the first picture before its worker starts.
IN_WORKER = sys.platform == "emscripten"
# In seconds. A picture takes a trip through a server, so a job does more between two than it does on the site.
HOSTED_SLICE = 0.040


class DemoComponent(JSComponent):
    slug = param.String()
    markup = param.String(doc="The first picture.")
    plots = param.String(doc="Each plot's Bokeh document, as JSON.")

    _esm = "export default {}" if IN_WORKER else front_end.component_script()
    _stylesheets = [] if IN_WORKER else [front_end.demo_styles()]

    def __init__(self, app: "App") -> None:
        super().__init__(slug=app.slug, sizing_mode="stretch_width")
        self._app, self._relay = app, app.relay()
        self._pieces: list[str] = []
        if not IN_WORKER:
            app.state.slice_seconds = HOSTED_SLICE
            app.respond([])
            self.param.update(markup=app.markup, plots=json.dumps(front_end.plot_items(app.view.charts)))

    def _handle_msg(self, data: dict[str, Any]) -> None:
        """A batch comes in pieces, since servers limit the size of a message and an upload may be larger."""
        self._pieces[data["index"] :] = [data["piece"]]
        if data["is_last"]:
            messages, files = json.loads("".join(self._pieces))
            self._pieces = []
            self.send_reply(self._relay.receive(messages, [b64decode(file) for file in files]), data["question"])
            for other in set(self._app.components) - {self}:
                other.send_reply([])

    def send_reply(self, problems: "Sequence[Problem]", question: str | None = None) -> None:
        self._send_msg({"question": question, "reply": self._relay.reply(problems)})
