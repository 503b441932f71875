"""Runs a demo on the host, through the same messages that the page sends."""

import re
from html import unescape

from neuronlab.publish import course
from neuronlab.ui.app import App


class Driver:
    def __init__(self, slug, link="", **browser):
        self.app = App(course.load(slug).module)
        self.state = self.app.state
        self.problems = []
        self.send({"kind": "link", "link": link, "browser": browser})

    def send(self, *messages):
        self.problems = self.app.respond(list(messages))
        assert not [problem for problem in self.problems if problem.startswith("Something went wrong")], messages
        return self

    def set(self, **values):
        return self.send(*({"kind": "set", "name": name, "value": str(value)} for name, value in values.items()))

    def call(self, name, *arguments):
        return self.send({"kind": "call", "name": name, "arguments": list(arguments)})

    def work(self, slices=10_000):
        """Gives the running job its slices of time, until it ends."""
        for _ in range(slices):
            if not self.state.running:
                break
            self.state.work()
        return self.send()

    @property
    def markup(self):
        return self.app.markup.object

    @property
    def text(self):
        return unescape(re.sub(r"<[^>]*>", "", self.markup))

    def read(self, name):
        return float(re.search(f'data-readout="{name}">([^<]*)', self.markup)[1])

    def layers(self, plot):
        """The columns of each layer of a plot."""
        [chart] = [chart for chart in self.app.view.charts if chart.name == plot]
        return [model.data for model, setting in chart.settings() if setting == "data"]
