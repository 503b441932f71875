from tests.browser.lab import TOUCH


def drag(lab, plot, start, end):
    """From and to shares of the plot's width and height."""
    place = lab.frame.locator(f"[data-plot={plot}]")
    place.locator("canvas").first.wait_for()
    box, mouse = place.bounding_box(), lab.page.mouse
    for (across, down), press in ((start, mouse.down), (end, mouse.up)):
        mouse.move(box["x"] + across * box["width"], box["y"] + down * box["height"], steps=3)
        press()


def test_the_worked_example_dragging_and_the_cube(visit):
    lab = visit("boundary.html")
    assert [lab.read(name) for name in ("dot", "projection", "z", "offset", "angle")] == [10, 2, 5, 1, 26.57]

    drag(lab, "plane", (0.7, 0.4), (0.25, 0.75))
    assert "is silent" in lab.status
    assert lab.read("length") == 5

    lab.follow("data=or&b=-3.1&g=gelu")
    assert lab.read("right") == 3
    lab.slider("Bias").press("ArrowRight")
    assert lab.read("right") == 4

    lab.follow("view=cube")
    assert lab.read("firing") == 3
    drag(lab, "cube", (0.3, 0.5), (0.7, 0.5))
    assert lab.fragment.startswith("view=cube&turn=")


def test_the_arrow_task_is_solved_with_a_finger(visit):
    lab = visit("boundary.html#task=arrow", **TOUCH)
    lab.frame.locator("[data-plot=plane]").scroll_into_view_if_needed()
    (x, y), (to_x, to_y) = lab.on_plot("plane", 4, -2.5), lab.on_plot("plane", 2, 4)
    lab.swipe((x, y), (to_x - x, to_y - y))
    assert lab.frame.locator("[data-task]").get_attribute("data-verdict") == "right"


def test_a_goal_reached_in_a_drag_still_holds_when_the_verdict_has_pushed_the_plot_down(visit):
    lab = visit("boundary.html#task=projection")
    lab.page.mouse.move(*lab.on_plot("plane", 2, 1))
    lab.page.mouse.down()
    lab.page.mouse.move(*lab.on_plot("plane", -2.4, 4.3))
    lab.frame.locator("[data-verdict=right]").wait_for()
    lab.page.mouse.up()
    lab.settle()
    assert lab.button("Next task").is_visible()
