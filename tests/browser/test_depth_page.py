from playwright.sync_api import expect


def test_the_four_views(visit):
    lab = visit("depth.html")
    assert (lab.read("weight"), lab.read("bias")) == (6, -1)
    lab.frame.get_by_role("radio", name="Linear").press("ArrowLeft")
    assert "The line bends" in lab.status

    gap = lab.follow("view=curve&pieces=4").read("gap")
    lab.slider("Hidden neurons").press("End")
    assert lab.read("gap") < gap / 10

    assert "9.5 × 10⁻⁷" in " ".join(lab.follow("view=chain&z=0").text.split())
    assert "vanishes" in lab.status
    assert lab.follow("view=chain&activation=relu").read("passed") == 1

    assert lab.follow("view=dead&w=2&b=2&eta=0.5").read("active") == 8
    assert lab.press("Step").read("active") == 0
    lab.button("Run").press("Enter")
    expect(lab.frame.locator("#status")).to_contain_text("The leaky one has come back", timeout=60_000)


def test_a_ramp_is_built_by_keyboard(visit):
    lab = visit("depth.html#task=ramp")
    for name, key in (("Bias", "ArrowRight"), ("Bias", "ArrowRight"), ("Weight", "ArrowLeft")):
        lab.slider(f"{name} of ReLU 1").press(key)
    expect(lab.frame.locator("[data-task]")).to_have_attribute("data-verdict", "right")
