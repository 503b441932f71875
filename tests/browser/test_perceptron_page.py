from tests.browser.lab import PHONE


def test_the_whole_diagram_fits_a_phone(visit):
    """What hangs off the left causes no sideways scroll, so the shared test would miss it."""
    lab = visit("perceptron.html")
    lab.page.set_viewport_size(PHONE)
    for part in lab.frame.locator(".diagram :is(.input, .weight, .threshold, .soma)").all():
        box = part.bounding_box()
        assert 0 <= box["x"] <= PHONE["width"] - box["width"]


def test_the_lessons_switches_keep_the_students_weights(visit):
    lab = visit("perceptron.html#w1=7")
    for name in ("Bias", "smooth one"):
        lab.frame.get_by_role("link", name=name, exact=True).click()
        assert lab.read("sum") == 7
    assert lab.fragment == "w1=7&show=bias&g=sigmoid"
