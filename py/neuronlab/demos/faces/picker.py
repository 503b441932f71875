"""Controls that take users' pictures. The page decodes them, in runtime/demo/pictures.js."""

from neuronlab.demos.faces.state import OWN_SIDE, PHOTO, PHOTO_SIDE, SETS, State, squares
from neuronlab.maths.pictures import MOST_IN_A_SET
from neuronlab.ui import controls
from neuronlab.ui.browser import Upload
from neuronlab.ui.html import Html, aria, h

MOST_LISTED = 200


def _chooser(label: str, side: int, most: int, **attributes: object) -> Html:
    picker = h("input", type="file", data_pictures=True, data_side=side, data_most=most, **attributes)
    return h("label.button", picker, label)


def _progress(slot: str) -> Html:
    return h("div.row.progress", data_scripted=True, id=f"progress-{slot}")


def photo_picker(state: State) -> Html:
    chooser = _chooser("Try a photo", PHOTO_SIDE, 1, accept="image/*", **controls.calls("take_photo"))
    is_shown = state.photo is not None
    show = PHOTO in state.uploads and controls.button(
        "Show photo", "show_photo", not is_shown, aria_pressed=aria(is_shown)
    )
    return h("div.row", chooser, show, _progress(PHOTO), data_drop=True, data_control="photo", id="photo")


def _skipped(names: tuple[str, ...]) -> Html:
    rest = [f"and {len(names) - MOST_LISTED:,} more"] if len(names) > MOST_LISTED else []
    listed = h("ul", [h("li", name) for name in (*names[:MOST_LISTED], *rest)], tabindex=0)
    return h("details.skipped", h("summary", f"Skipped {len(names):,} (not readable as pictures)"), listed)


def _set_picker(slot: str, target: int, own: Upload | None) -> Html:
    call = controls.calls("take_set", slot)
    files = {"multiple": True, "accept": "image/*", "aria_label": f"Choose files for set {slot}"}
    folder = {"webkitdirectory": True, "aria_label": f"Choose a folder for set {slot}"}
    return h(
        "div.stack.own-set",
        h(
            "h2",
            f"Set {slot}",
            [": ", h("bdi", own.name, title=own.name)] if own and own.name else None,
            " ",
            h("small", f"target {target}"),
        ),
        controls.row(
            _chooser("Choose files", OWN_SIDE, MOST_IN_A_SET, **files, **call),
            _chooser("Choose a folder", OWN_SIDE, MOST_IN_A_SET, **folder, **call),
            h("span.note", f"{len(squares(own)):,} pictures" if own else "or drop them here"),
        ),
        _progress(slot),
        _skipped(own.skipped) if own and own.skipped else None,
        data_drop=True,
    )


def set_pickers(state: State) -> Html:
    pickers = [_set_picker(slot, target, state.uploads.get(slot)) for slot, target in zip(SETS, (1, 0), strict=True)]
    return h("div.columns", pickers, id="own", data_control="own")
