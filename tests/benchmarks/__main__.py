"""python3 build.py bench: prints the figures of site/docs/speed.md. Run it on a machine that is otherwise idle."""

import argparse
import os
import platform
from pathlib import Path

from playwright.sync_api import sync_playwright

from neuronlab.publish import course
from neuronlab.publish import site as publishing
from tests.benchmarks import code, deploy, embeds, interaction, notebooks, real_data, results, startup
from tests.browser.lab import launch, serving
from tests.check import ensure_chromium

PARTS = ("startup", "pages", "training", "network", "faces", "tables", "results", "code", "embeds")
PARTS += ("notebooks", "deploy", "memory", "slow")
SITE = Path(__file__).parents[2] / "dist"


def on_one_core(addresses, slugs):
    """As on a cheap laptop. The browser and the servers inherit the limit. Linux only."""
    if not hasattr(os, "sched_setaffinity"):
        return
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    print("\n# On one core")
    with sync_playwright() as limited, launch(limited) as browser:
        startup.report(limited, browser, SITE, slugs, 1, ("Loopback",))
        interaction.report_training(browser, addresses, 2)


def main():
    parser = argparse.ArgumentParser(prog="build.py bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; default: all")
    parser.add_argument("--only", nargs="+", metavar="PAGE", help="time just these demos")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--minutes", type=float, default=1, help="how long each test of memory runs")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    parts, rounds, slugs = args.parts or PARTS, args.rounds, [demo.slug for demo in course.find(args.only or ())]
    ensure_chromium()
    publishing.build(SITE)
    with serving(SITE) as addresses:
        with sync_playwright() as playwright, launch(playwright) as browser:
            print(f"Chromium {browser.version}, {os.cpu_count()} cores, {platform.system()} {platform.machine()}.")
            print(f"Medians of {rounds} rounds, with the range in brackets.")
            reports = {
                "startup": lambda: startup.report(playwright, browser, SITE, slugs, rounds),
                "pages": lambda: interaction.report_pages(browser, addresses, slugs, rounds),
                "training": lambda: interaction.report_training(browser, addresses, rounds),
                "network": lambda: interaction.report_network(browser, addresses, rounds, args.minutes),
                "faces": lambda: real_data.report_faces(browser, addresses, rounds),
                "tables": lambda: real_data.report_tables(browser, addresses, rounds),
                "results": lambda: results.report(browser, addresses, rounds),
                "code": lambda: code.report(browser, addresses, rounds),
                "embeds": lambda: embeds.report(browser, addresses, slugs),
                "notebooks": lambda: notebooks.report(browser, rounds),
                "deploy": lambda: deploy.report(playwright, SITE),
                "memory": lambda: interaction.report_memory(browser, addresses, args.minutes),
            }
            for part, report in reports.items():
                if part in parts:
                    report()
        if "slow" in parts:
            on_one_core(addresses, slugs)


main()
