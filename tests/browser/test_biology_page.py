import pytest
from playwright.sync_api import expect


def test_parts_are_chosen_by_keyboard_and_by_pointer(visit):
    lab = visit("biology.html")
    lab.press("Initial segment")
    expect(lab.button("Activation")).to_have_attribute("aria-pressed", "true")
    lab.page.keyboard.press("Tab")
    lab.page.keyboard.press("Space")
    assert lab.fragment == "part=axon"
    lab.button("Weights").click()
    assert "Synapses are the weights" in lab.status
    expect(lab.button("Synapse")).to_have_attribute("aria-pressed", "true")
    lab.frame.locator(".anatomy .organelle").click()
    assert "The soma is the sum" in lab.status

    lab.follow("view=synapse&together=29").press("6 Transporter")
    assert "SSRIs" in lab.text
    lab.slider("Spikes together").press("ArrowRight")
    assert "the cell fires" in lab.status


@pytest.mark.sample(0)
def test_the_simulated_cell_gives_the_textbook_rates(visit):
    lab = visit("biology.html#view=inputs")
    assert lab.press("New random spikes").read("rate") > 0
    assert lab.follow("view=inputs&inhibit=100&inhibit_strength=1").read("rate") == 0
    rates = [lab.follow(f"view=steady&drive={drive}").read("rate") for drive in (14.5, 16, 20, 30, 100)]
    assert rates == [0, 17.4, 33.6, 63.0, 190.5]
    lab.follow("view=steady&drive=0").button("Sweep").press("Enter")
    expect(lab.frame.locator("[data-readout=rate]")).not_to_have_text("0", timeout=60_000)


def test_the_spike_travels_until_it_is_paused_and_holds_still_for_reduced_motion(visit):
    lab = visit("biology.html#task=1")
    spike = lab.frame.locator(".journey .leaving")
    expect(spike).to_have_css("animation-play-state", "running")
    lab.press("Pause")
    expect(spike).to_have_css("animation-play-state", "paused")
    lab.press("Send spikes").page.emulate_media(reduced_motion="reduce")
    expect(spike).to_have_css("animation-name", "none")
    expect(spike).to_have_css("opacity", "1")
    lab.button("Initial segment").press("Enter")
    expect(lab.frame.locator("[data-task]")).to_have_attribute("data-verdict", "right")
