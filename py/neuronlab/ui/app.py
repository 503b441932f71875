"""A demo as a Panel app: one pane of markup, and a pane for each of its plots."""

import sys
import traceback
from types import ModuleType
from typing import Any

import panel as pn

from neuronlab.ui.fields import Refused
from neuronlab.ui.html import join
from neuronlab.ui.share import Share

type Message = dict[str, Any]


class App:
    def __init__(self, demo: ModuleType) -> None:
        # Panel would add a model that only its own JavaScript can draw.
        pn.config.browser_info = False
        self.state = demo.State()
        self.view = demo.View(self.state)
        self.share = Share(demo.__name__.rpartition(".")[2], demo.PAGE, self.view)
        self.markup = pn.pane.HTML(name="markup")
        self.draw()

    def layout(self) -> pn.Column:
        # The page has the plots from `panel convert` already, so the worker attaches to those.
        charts = [] if sys.platform == "emscripten" else self.view.charts
        return pn.Column(self.markup, *(pn.pane.Bokeh(chart.plot()) for chart in charts))

    def draw(self) -> None:
        demo = join(self.view.render())
        self.markup.object = str(join(demo, self.share.render(demo)))

    def respond(self, messages: list[Message]) -> list[str]:
        """Act on each message in order, then draw once. Returns the problems; none stops what follows it."""
        problems: list[str] = []
        for message in [*messages, {"kind": "draw"}]:
            try:
                problems += self.handle(message) or []
            except Refused as refusal:
                problems.append(str(refusal))
            except Exception as error:
                traceback.print_exc()
                self.state.stop()
                problems.append(f"Something went wrong in the demo ({type(error).__name__}: {error}). Try Reset.")
        return problems

    def handle(self, message: Message) -> list[str] | None:
        match message:
            case {"kind": "set", "name": name, "value": value}:
                self.state.set_field(name, value)
            case {"kind": "call", "name": name, "arguments": arguments}:
                method = getattr(self.share if hasattr(Share, name) else self.state, name)
                if not getattr(method, "is_action", False):
                    raise TypeError(f"{name} is not an action")
                method(*arguments)
            case {"kind": "link", "link": link, "browser": browser}:
                vars(self.state.browser).update(browser)
                self.share.is_open = False
                return self.state.load(link)
            case {"kind": "storage", "changes": changes, "works": works}:
                self.state.browser.remember(changes)
                self.state.browser.storage_works = works
                self.state.storage_changed()
            case {"kind": "work"}:
                self.state.work()
            case {"kind": "draw"}:
                self.draw()
        return None
