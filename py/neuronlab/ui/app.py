"""A demo as a Panel object: its state, its view, and what it does with each message from a page."""

import traceback
import weakref
from collections.abc import Callable
from contextlib import nullcontext
from types import ModuleType
from typing import Any, NamedTuple

from panel.viewable import Viewer

from neuronlab.ui import controls, parts
from neuronlab.ui.browser import Upload
from neuronlab.ui.component import DemoComponent
from neuronlab.ui.fields import Refused
from neuronlab.ui.guide import Guide
from neuronlab.ui.holding import holding_hidden
from neuronlab.ui.html import Html, join
from neuronlab.ui.relay import Relay
from neuronlab.ui.share import Share
from neuronlab.ui.work import Work

type Message = dict[str, Any]

WENT_WRONG = "Something went wrong in the demo ({kind}: {error}). Try Undo or Reset."


class Problem(NamedTuple):
    text: str
    # The id of the input that it is about.
    about: str | None = None


class App(Viewer):
    def __init__(self, demo: ModuleType) -> None:
        super().__init__()
        self.slug = demo.__name__.rpartition(".")[2]
        self.state = demo.State()
        self.view = demo.View(self.state)
        self.guide: Guide = demo.TASKS.guide(self.slug, self.state) if hasattr(demo, "TASKS") else Guide(self.state)
        self.share = Share(self.slug, demo.PAGE, self.view, self.guide)
        self.work = Work(self.guide)
        self.markup = ""
        self._last_refused = ""
        self.components: weakref.WeakSet[DemoComponent] = weakref.WeakSet()
        shared = (
            self.share.share,
            self.share.set_address,
            self.share.hide_control,
            self.share.preview_embed,
            self.share.add_slide,
            self.share.make_task,
        )
        self._actions: dict[str, Callable[..., None]] = {
            method.__name__: method for method in (*shared, self.work.undo, self.work.redo)
        }
        self.state.announce = self._show_change_from_python

    @property
    def link(self) -> str:
        """The address of this state on the site, from its folder on."""
        return f"{self.slug}.html#{self.guide.link()}".removesuffix("#")

    def __panel__(self) -> DemoComponent:
        component = DemoComponent(self)
        self.components.add(component)
        return component

    def relay(self) -> Relay:
        """A line to one more page."""
        return Relay(self)

    def draw(self) -> None:
        history = controls.history_buttons(bool(self.work.earlier), bool(self.work.later))
        demo = Html(self.guide.frame(join(self.view.render())).replace(controls.HISTORY_PLACE, history))
        demo = parts.without(demo, self.state.hidden_controls)
        self.markup = str(join(demo, self.share.render(demo)))

    def _show_change_from_python(self) -> None:
        problems = self.respond([{"kind": "changed"}])
        for component in self.components:
            component.send_reply(problems)

    def respond(self, messages: list[Message]) -> list[Problem]:
        """Act on each message in order, then draw once."""
        return self.act([*messages, {"kind": "draw"}])

    def act(self, messages: list[Message]) -> list[Problem]:
        """No problem stops what follows it."""
        self.state.depth += 1
        try:
            return [problem for message in messages for problem in self._problems_with(message)]
        finally:
            self.state.depth -= 1

    def _problems_with(self, message: Message) -> list[Problem]:
        try:
            return [Problem(text) for text in self._handle(message) or []]
        except Refused as refusal:
            self._last_refused = message.get("id", "")
            return [Problem(str(refusal), message.get("id"))]
        except Exception as error:
            traceback.print_exc()
            self.state.stop()
            return [Problem(WENT_WRONG.format(kind=type(error).__name__, error=error))]

    def _handle(self, message: Message) -> list[str] | None:
        state = self.state
        match message:
            case {"unless_refused": number} if number == self._last_refused:
                pass  # The press that confirmed a bad number does nothing more.
            case {"kind": "set" | "call"}:
                self._take_input(message)
            case {"kind": "link", "link": link}:
                vars(state.browser).update(message.get("browser", {}))
                self.share.is_open = False
                problems = self.guide.load(link if link or message.get("again") else state.link_for_bare_visit())
                self.work.note()
                return problems
            case {"kind": "resume", "kept": kept, "browser": browser}:
                vars(state.browser).update(browser)
                if kept:
                    self.work.read(kept)
            case {"kind": "file", "file": file, "data": data}:
                self.work.files[file["id"]] = Upload(**file | {"skipped": tuple(file["skipped"])}, data=data)
            case {"kind": "storage", "changes": changes, "works": works}:
                state.browser.remember(changes)
                state.browser.storage_works = works
                state.storage_changed()
                self.guide.judge(is_passing=True)
                self.work.look()
            case {"kind": "advance", "seconds": seconds}:
                state.advance(seconds)
            case {"kind": "work" | "worked" as kind}:
                try:
                    state.work() if kind == "work" else state.after_working()
                    self.guide.judge()
                finally:
                    self.work.look()
            case {"kind": "play_on"}:
                state.play_on()
            case {"kind": "changed"}:
                self.guide.judge()
                self.work.note()
            case {"kind": "draw"}:
                self.draw()
        return None

    def _take_input(self, message: Message) -> None:
        name = message["name"]
        try:
            if message["kind"] == "set":
                self.guide.admit(name)
                with holding_hidden(self.state, name):
                    self.state.set_field(name, message["value"])
            else:
                action = self._action(name)
                upload = [self.work.files[message["upload"]]] if "upload" in message else []
                # Undo and the tasks load whole states, which were the teacher's or the user's own.
                with holding_hidden(self.state, name) if hasattr(action, "is_action") else nullcontext():
                    action(*message["arguments"], *upload)
            self.guide.judge(is_passing=message.get("replaces", False))
        except Refused:
            self.work.take_back()
            raise
        finally:
            self.work.note(message.get("gesture"))
            if "upload" in message:
                self.work.drop_old_files()

    def _action(self, name: str) -> Callable[..., None]:
        if method := self.guide.actions().get(name):
            return method
        if getattr(getattr(self.state, name, None), "is_action", False):
            return getattr(self.state, name)
        if name not in self._actions:
            raise TypeError(f"{name} is not an action")
        return self._actions[name]
