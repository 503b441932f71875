"""python3 build.py pictures [PAGE...]: retakes the front page's pictures, and the README's screenshot."""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

from neuronlab.publish import course, fetch
from neuronlab.publish import site as publishing
from tests.browser.lab import Lab, launch, serving
from tests.check import ensure_chromium

SIZE = (400, 230)
# A link and a part to show, where the opening state's first plot is not the most telling.
POSES = {
    "biology": ("", "svg.anatomy"),
    "perceptron": ("x3=1&w2=-3", ".diagram"),
    "exercises": ("", ".diagram"),
    "tuning": ("angle=60", "#plot-tuning-curve"),
    "depth": ("view=curve", ".plot"),
    "descent": ("view=two&at=25", ".plot"),
    "training": ("rule=perceptron&at=120", ".plot"),
    "outputs": ("view=classes&stage=train&at=360", ".plot"),
    "targets": ("at=3000", "#plot-learned"),
    "network": ("at=2500", ".learning"),
    "code": ("task=fires", ".editor"),
    "faces": ("", "#plot-weights"),
}


def take(lab, slug):
    link, part = POSES.get(slug, ("", ":is(.plot, .diagram)"))
    lab.visit(slug).follow(link).frame.wait_for_function("!document.querySelector('#demo[data-running]')")
    for scheme in ("light", "dark"):
        lab.page.emulate_media(color_scheme=scheme)
        lab.page.wait_for_timeout(300)
        shot = Image.open(io.BytesIO(lab.frame.locator(f"#demo {part}").first.screenshot())).convert("RGB")
        card = lab.frame.evaluate("getComputedStyle(stage).backgroundColor")
        picture = ImageOps.expand(ImageOps.pad(shot, (SIZE[0] - 20, SIZE[1] - 20), Image.LANCZOS, card), 10, card)
        picture.save(fetch.SITE / "pictures" / f"{slug}-{scheme}.webp", quality=80)


def main():
    ensure_chromium()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright, launch(playwright) as browser:
        publishing.build(Path(folder))
        with serving(Path(folder)) as addresses:
            lab = Lab(browser, addresses).open("perceptron.html#x3=1&w2=-3")
            if not sys.argv[1:]:
                lab.page.screenshot(path=fetch.SITE / "docs" / "screenshot.png")
            for demo in course.find(sys.argv[1:]):
                if demo.is_lesson:
                    take(lab, demo.slug)


if __name__ == "__main__":
    main()
