from tests.browser.lab import PHONE


def test_the_whole_diagram_fits_a_phone(visit):
    """What hangs off the left causes no sideways scroll, so the shared test would miss it."""
    lab = visit("perceptron.html")
    lab.page.set_viewport_size(PHONE)
    for part in lab.frame.locator(".diagram :is(.input, .weight, .threshold, .soma)").all():
        box = part.bounding_box()
        assert 0 <= box["x"] <= PHONE["width"] - box["width"]
