"""The foot of the teachers' page: earlier sets, and the course's downloads."""

import time

from neuronlab.course import drafts, links
from neuronlab.demos.teach import words
from neuronlab.demos.teach.state import State
from neuronlab.ui import controls, share
from neuronlab.ui.html import Child, Html, aria, h, say


def render(state: State) -> Html:
    has_site = bool(state.browser.address)
    return h("div.columns.takeaway", _earlier_sets(state), _canvas(state), has_site and _offline(state), id="takeaway")


def _earlier_sets(state: State) -> Html:
    return h(
        "section.stack",
        h("h2", "Edit an earlier set"),
        _drafts(state),
        controls.entry_box("Paste its link or embed code", "", 2, **controls.calls("open_pasted")),
        controls.row(
            controls.button("Start from the built-in eight", "open_built_in", data_control=None),
            state.own is not None and controls.button("Copy this set as a new one", "copy_set", data_control=None),
        ),
    )


def _drafts(state: State) -> Child:
    rows = []
    for draft in drafts.stored(state.browser):
        is_open = aria(draft.code == links.encode(state.set))
        title = controls.button(h("bdi", draft.title), "open_draft", draft.key, data_control=None, aria_current=is_open)
        label = words.REMOVE_DRAFT.format(title=draft.title)
        remove = controls.button("Remove", "remove_draft", draft.key, data_control=None, aria_label=label)
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(draft.edited))
        rows.append(h("li", title, remove, h("span.note", words.DRAFT.format(count=draft.count, when=when))))
    note = rows and h("p.note", words.DRAFTS) if state.browser.storage_works else h("p.note.wrong", words.NOT_KEPT)
    return h("div.stack", note, rows and h("ul.drafts", rows), id="drafts")


def _canvas(state: State) -> Html:
    return h(
        "section.stack",
        h("h2", "The course for Canvas"),
        h("p.note", say(words.CARTRIDGE_WITH_SET, title=h("bdi", state.own.title)) if state.own else words.CARTRIDGE),
        share.address_question(state),
        controls.row(controls.button("Download the cartridge", "download_cartridge", data_control=None)),
    )


def _offline(state: State) -> Html:
    download = controls.row(h("a.button", "Download the offline zip", href="neuronlab-offline.zip", download=True))
    pages = {page: h("a", title, href=f"{page}.html") for page, title in words.GUIDE_PAGES.items()}
    return h(
        "section.stack",
        h("h2", "Offline, and the guide"),
        h("p.note", words.IS_OFFLINE) if state.browser.address.startswith("file:") else download,
        h("p", say(words.GUIDE, **pages)),
    )
