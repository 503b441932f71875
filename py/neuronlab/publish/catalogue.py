"""Writes the pages, and the catalogue of their files.

A page names only the shared files and its own, so that a change to one page leaves the others as they were.
runtime/page/catalogue.js reads the catalogue.
"""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from neuronlab.publish import assets, fetch, pages
from neuronlab.ui import theme

FILE = "catalogue.js"


def write_pages(
    folder: Path,
    sheets: Sequence[pages.Sheet],
    page_files: Mapping[str, Mapping[str, str]],
    files: assets.Assets,
    menu: object,
) -> str:
    """Returns a name for this deployment."""

    def hashes_in(*described: object) -> dict[str, str]:
        return {url: files.hashes[url] for url in re.findall(r'"(assets/[^"]+)"', json.dumps(described))}

    # Those that no page names directly, such as the students' Python, come with the page's companion.
    def own_hashes(slug: str) -> dict[str, str]:
        companion = page_files[slug].get("companion")
        named = re.findall(r'"(assets/[^"]+)"', (folder / companion).read_text("utf-8")) if companion else []
        return hashes_in(page_files[slug], named)

    shared = {
        "runtime": files.add_runtime(),
        "bokeh": files.add("bokeh.js", assets.bokeh_script()),
        "palette": list(theme.PALETTE.values()),
        "browsers": assets.BROWSERS_IN_WORDS,
        "patience": assets.PATIENCE,
        "pages": {slug: {"isDemo": "app" in own} for slug, own in page_files.items()},
    }
    shell = {"styles": files.add("site.css", assets.styles()), "script": files.add("site.js", assets.page_script())}
    common = fetch.digest(json.dumps([shared, shell, menu]), *sorted((fetch.SITE / "templates").glob("*.html")))
    entries: dict[str, dict[str, Any]] = {
        slug: {"version": fetch.digest(common, *own.values()), "files": own, "hashes": own_hashes(slug)}
        for slug, own in page_files.items()
    }
    deployment = fetch.digest(json.dumps(entries))
    catalogue = {"deployment": deployment, "pages": entries}
    (folder / FILE).write_bytes(assets.data_script(catalogue).encode())

    for sheet in sheets:
        own = entries[sheet.slug]
        site = shared | {
            "files": own["files"],
            "hashes": hashes_in(shared, shell) | own["hashes"],
        }
        if sheet.slug == pages.STAND_IN:
            site["catalogue"] = catalogue
        page = pages.whole_page(sheet, version=own["version"], site=site, menu=menu, **shell)
        (folder / f"{sheet.slug}.html").write_bytes(page.encode())
    return deployment
