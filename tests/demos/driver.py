"""Runs a demo on the host, through the same messages that the page sends."""

import json
import re
from html import unescape

import lxml.html

from neuronlab.course import outline
from neuronlab.maths import bundled
from neuronlab.publish import course
from neuronlab.ui.app import App


class Driver:
    def __init__(self, slug, link="", **browser):
        if outline.FILE not in bundled.supplied:
            course.supply_outline()
        self.slug = slug
        self.app = App(course.load(slug).module)
        self.state = self.app.state
        self.problems = []
        self.send({"kind": "link", "link": link, "browser": browser})

    def send(self, *messages):
        self.problems = [problem.text for problem in self.app.respond(list(messages))]
        assert not [problem for problem in self.problems if problem.startswith("Something went wrong")], messages
        return self

    def set(self, **values):
        return self.send(*({"kind": "set", "name": name, "value": str(value)} for name, value in values.items()))

    def call(self, name, *arguments):
        return self.send({"kind": "call", "name": name, "arguments": list(arguments)})

    def upload(self, action, name, data, *arguments, skipped=()):
        file = {"id": f"{name} {len(data)} {hash(data)}", "name": name, "size": len(data), "skipped": skipped}
        call = {"kind": "call", "name": action, "arguments": list(arguments), "upload": file["id"]}
        return self.send({"kind": "file", "file": file, "data": data}, call)

    def restart(self, reload=False):
        """A new interpreter, given what the page keeps for it. A reload keeps no uploads."""
        work, browser = self.app.work, self.state.browser
        kept = json.loads(json.dumps(work.write() | {"link": self.app.guide.link()}))
        self.app = App(course.load(self.slug).module)
        self.state = self.app.state
        self.app.work.files = {} if reload else work.files
        resume = {"kind": "resume", "kept": kept, "browser": vars(browser)}
        return self.send(resume, {"kind": "link", "link": kept["link"], "again": True})

    def work(self, slices=10_000):
        """Gives the running job its slices of time, until it ends."""
        for _ in range(slices):
            if not self.state.running:
                break
            self.state.work()
        self.app.guide.judge()
        return self.send()

    @property
    def markup(self):
        """All but the Undo and Redo buttons, which differ between two ways to one state."""
        return re.sub(r'<div class="history".*?</div>', "", self.app.markup)

    @property
    def text(self):
        return unescape(re.sub(r'<span hidden="">.*?</span></span>|<[^>]*>', "", self.markup))

    @property
    def page(self):
        return lxml.html.fromstring(f"<div>{self.markup}</div>")

    def part(self, condition):
        return self.page.xpath(f"//*{condition}")[0]

    @property
    def status(self):
        return self.part("[@role='status']").text_content()

    def read(self, name):
        return float(re.search(f'data-readout="{name}">([^<]*)', self.markup)[1])

    def layers(self, plot):
        """The columns of each layer of a plot."""
        [chart] = [chart for chart in self.app.view.charts if chart.name == plot]
        return [data for (_, setting), data in chart.settings().items() if setting == "data"]
