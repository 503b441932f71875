"""Controls that take users' pictures. The page decodes them, in runtime/page/pictures.js."""

from neuronlab.demos.faces.state import OWN_SIDE, PHOTO_SIDE, SET_NAMES, OwnSet, State
from neuronlab.maths.pictures import FEWEST_IN_A_SET, MOST_IN_A_SET
from neuronlab.ui import controls
from neuronlab.ui.html import Html, h

MOST_LISTED = 200


def _chooser(label: str, side: int, most: int, **attributes: object) -> Html:
    picker = h("input", type="file", data_pictures=True, data_side=side, data_most=most, **attributes)
    return h("label.button", picker, label)


def _progress(name: str) -> Html:
    return h("div.row.progress", data_scripted=True, id=f"progress-{name}")


def photo_picker() -> Html:
    chooser = _chooser("Try a photo", PHOTO_SIDE, 1, accept="image/*", **controls.calls("take_photo"))
    return h("div.row", chooser, _progress("photo"), data_drop=True, data_control="photo", id="photo")


def _skipped(names: tuple[str, ...]) -> Html:
    rest = [f"and {len(names) - MOST_LISTED:,} more"] if len(names) > MOST_LISTED else []
    listed = h("ul", [h("li", name) for name in (*names[:MOST_LISTED], *rest)], tabindex=0)
    return h("details.skipped", h("summary", f"Skipped {len(names):,} (not readable as pictures)"), listed)


def _set_picker(index: int, own: OwnSet) -> Html:
    title, call = SET_NAMES[index], controls.calls("take_set", index)
    count = "or drop pictures here" if own.images is None else f"{len(own.images):,} pictures"
    files = {"multiple": True, "accept": "image/*", "aria_label": f"Choose files for {title}"}
    folder = {"webkitdirectory": True, "aria_label": f"Choose a folder for {title}"}
    return h(
        "div.stack.own-set",
        h("h2", f"S{title[1:]}", own.name != title and f": {own.name}", " ", h("small", f"target {1 - index}")),
        controls.row(
            _chooser("Choose files", OWN_SIDE, MOST_IN_A_SET, **files, **call),
            _chooser("Choose a folder", OWN_SIDE, MOST_IN_A_SET, **folder, **call),
            h("span.note", count),
        ),
        _progress(str(index)),
        bool(own.skipped) and _skipped(own.skipped),
        data_drop=True,
    )


def set_pickers(state: State) -> Html:
    return h("div.columns", [_set_picker(*entry) for entry in enumerate(state.own)], id="own", data_control="own")


def invitation(state: State) -> Html:
    return controls.status(
        state,
        f"Give each set {FEWEST_IN_A_SET} to {MOST_IN_A_SET:,} pictures (JPEG, PNG or WebP), and training starts. "
        f"Each is cut to its central square, shrunk to {OWN_SIDE} × {OWN_SIDE} and turned grey. "
        "Nothing leaves your browser.",
    )
