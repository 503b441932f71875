"""Links that are out in courses must go on showing what they showed. Never record these again."""

import pytest

from tests.demos.released import SAMPLES, recorded, shown_by

# What release 2a8959e got wrong, by page and part of the picture. Each has a test of its right result elsewhere.
MENDED = {
    "training": set(),
    # Fitting now runs until it settles. The perceptron's results, and every held-out score, are as they were.
    "data": {"learning"},
    # The set may have gained identities. test_teach.py holds all the rest of it.
    "teach": {"set"},
}
# The same, for single links: settled weights move the rows' sums, and may move the shuffled baseline.
MENDED_LINKS = {
    ("data", "target=sex&seed=99"): {"rows plot", "shuffled"},
    ("data", "second=gentoo&inputs=bill_length_mm,bill_depth_mm,flipper_length_mm&rule=delta"): {
        "rows plot",
        "shuffled",
    },
    ("data", "second=gentoo&inputs=island,bill_length_mm,bill_depth_mm,flipper_length_mm,body_mass_g"): {
        "rows plot",
        "shuffled",
    },
    ("data", "inputs=sex"): {"rows plot"},
}
# The toys of targets.html that were replaced on purpose. Their links keep their settings.
REPLACED_TOYS = {"views", "captions"}


def has_marks(layers, wanted):
    return any(count == wanted[0] and size == pytest.approx(wanted[1], rel=1e-3, abs=1e-9) for count, size in layers)


@pytest.mark.parametrize("slug", sorted(file.stem for file in (SAMPLES / "links").iterdir()))
def test_released_links_show_what_they_showed(slug):
    samples = recorded(slug)
    for then in samples:
        mended = MENDED.get(slug, set()) | MENDED_LINKS.get((slug, then["link"]), set())
        now = shown_by(slug, then["link"])
        for name, value in (samples[0]["settings"] | then["settings"]).items():
            assert name in mended or now["settings"][name] == value, (name, then["link"])
        if slug == "targets" and now["settings"]["view"] in REPLACED_TOYS:
            continue
        for name, text in then["readouts"].items():
            if name not in mended and now["readouts"][name] != text:
                # A number may have gained digits.
                rounding = 0.51 * 10 ** -len(text.partition(".")[2])
                assert float(now["readouts"][name]) == pytest.approx(float(text), abs=rounding), (name, then["link"])
        for name, layers in then["plots"].items():
            if not {name, f"{name} plot"} & mended:
                assert [layer for layer in layers if not has_marks(now["plots"][name], layer)] == [], (
                    name,
                    then["link"],
                )
