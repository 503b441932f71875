"""Undo, Redo and restarts, on a demo that has every kind of work."""

import json
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from neuronlab.ui import controls, work
from neuronlab.ui.app import App
from neuronlab.ui.fields import Choice, Number, Refused, Text
from neuronlab.ui.state import DemoState, action
from neuronlab.ui.view import DemoView


class State(DemoState):
    kept_for_each = {"view": ("amount",)}  # noqa: RUF012

    view = Choice("a", {"a": "A", "b": "B"}, label="View")
    amount = Number(1, -5, 5, label="Amount")
    words = Text("", 5000, label="Words")

    @action
    def keep(self, key, text, final=False):
        self.browser.store(key, text, final)

    @action
    def take(self, upload):
        self.uploads["file"] = upload

    @action
    def give_up_halfway(self):
        self.amount, self.memo["note"] = 0, "half"
        self.browser.store("paper", "half")
        raise Refused("No.")


class View(DemoView):
    def render(self):
        return controls.toolbar()


def opened(link=""):
    app = App(SimpleNamespace(__name__="toy", State=State, View=View, PAGE=None))
    assert app.respond([{"kind": "link", "link": link}]) == []
    return app


def put(name, value, gesture=None):
    return [{"kind": "set", "name": name, "value": str(value), "gesture": gesture}]


def call(name, *arguments, **more):
    return [{"kind": "call", "name": name, "arguments": list(arguments), **more}]


def upload(name):
    file = {"id": name, "name": name, "size": 1, "skipped": []}
    return [{"kind": "file", "file": file, "data": b"x"}, *call("take", upload=name)]


def everything(app):
    state = app.state
    return state.link(), dict(state.memo), dict(state.uploads), dict(state.browser.stored)


def restarted(app):
    fresh = opened()
    fresh.work.files = app.work.files
    kept = json.loads(json.dumps(app.work.write() | {"link": app.state.link()}))
    resume = {"kind": "resume", "kept": kept, "browser": {"stored": app.state.browser.stored}}
    assert fresh.respond([resume, {"kind": "link", "link": kept["link"], "again": True}]) == []
    return fresh


INPUTS = st.one_of(
    st.builds(put, st.just("view"), st.sampled_from("ab")),
    st.builds(put, st.just("amount"), st.integers(-9, 9)),
    st.builds(put, st.just("words"), st.text(max_size=4)),
    st.builds(call, st.just("keep"), st.sampled_from("pq"), st.none() | st.text(max_size=3)),
    st.builds(upload, st.sampled_from("xyz")),
    st.sampled_from([call("reset"), call("give_up_halfway"), [{"kind": "link", "link": "amount=3"}]]),
)


@given(st.lists(st.tuples(INPUTS, st.booleans()), max_size=12))
def test_undo_and_redo_retrace_every_state_through_any_restarts(steps):
    app = opened("amount=2")
    states = [everything(app)]
    for messages, restarts in steps:
        refused = app.respond(messages)
        app = restarted(app) if restarts else app
        if everything(app) != states[-1]:
            assert not refused
            states.append(everything(app))
    for name, wanted in (("undo", states[-2::-1]), ("redo", states[1:])):
        for state in wanted:
            assert app.respond(call(name)) == []
            assert everything(app) == state
        assert [problem.text for problem in app.respond(call(name))] == [f"There is nothing to {name}."]


def test_one_gesture_is_one_step():
    app = opened()
    app.respond([*put("amount", 2, "drag"), *put("amount", 3, "drag"), *put("amount", 4, "another")])
    app.respond([*call("keep", "p", "a", gesture="typing"), *call("keep", "p", "ab", gesture="typing")])
    seen = [(app.respond(call("undo")), app.state.amount, app.state.browser.stored)[1:] for _ in range(3)]
    assert seen == [(4, {}), (3, {}), (1, {})]


def test_undo_never_takes_back_an_answer_or_another_tabs_text():
    app = opened()
    app.respond([*call("keep", "p", "draft"), *call("keep", "q", "mine"), *call("keep", "p", "answer", True)])
    app.respond([{"kind": "storage", "changes": {"q": "theirs"}, "works": True}, *call("undo"), *call("undo")])
    assert app.state.browser.stored == {"p": "answer", "q": "theirs"}


def test_each_view_keeps_its_own_fields():
    app = opened("amount=2")
    seen = [
        (app.respond(put(*move)), app.state.amount)[1]
        for move in (("view", "b"), ("amount", 4), ("view", "a"), ("view", "b"))
    ]
    assert seen == [1, 4, 2, 4]


def test_the_history_and_old_uploads_are_bounded():
    app = opened()
    for count in range(150):
        app.respond([*put("words", f"{count} " * 1000), *upload(str(count))])
    assert len(json.dumps(app.work.write())) < 1.1 * work.MOST_TEXT
    assert sorted(app.work.files) == [str(count) for count in range(149 - work.MOST_REPLACED_UPLOADS, 150)]


@pytest.mark.parametrize("words", ["Dr.", "a, b;", "x)"])
def test_a_link_never_ends_in_what_a_mail_program_would_cut(words):
    state = opened().state
    state.words = words
    assert state.link()[-1].isalnum()
    assert opened(state.link()).state.words == words
