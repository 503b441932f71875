"""The files under assets/. Each is named by its contents, so a browser may keep it for ever."""

import hashlib
import json
import tempfile
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import bokeh
import zstandard

from neuronlab.publish import fetch, interpreter
from neuronlab.ui import front_end

# Small enough for smooth progress, and for one part to unpack while the next downloads.
PART_SIZE = 5 * 2**20
# Seconds with no file arriving before a page reports a stall. At 1.5 Mbit/s, the longest wait is about 15.
PATIENCE = 20
# The oldest that will do: Chrome for `subgrid`, Firefox for `:has()`, and Safari for Pyodide.
BROWSERS = {"Chrome": "117", "Firefox": "121", "Safari": "16.4"}
BROWSERS_IN_WORDS = "Chrome {Chrome}, Firefox {Firefox} or Safari {Safari}".format(**BROWSERS)


def packed(data: bytes) -> str:
    """Text, since a page on disk can load nothing else. A server's gzip takes back what base64 adds."""
    return b64encode(zstandard.ZstdCompressor(19, write_checksum=True).compress(data)).decode()


def script(body: str) -> str:
    """One call of one function: no part of it runs if it is cut short, and page/files.js can check it first."""
    # The inner brackets tell a browser to compile it as it arrives, and not a second time when it is called.
    return f"neuronlabFile((function(){{{body}\n}}))"


def data_script(content: object) -> str:
    return script(f"return {json.dumps(content)}")


def integrity(data: bytes) -> str:
    """A file's hash, in the form that browsers check."""
    return "sha256-" + b64encode(hashlib.sha256(data).digest()).decode()


def bundle(entry: Path, *options: str) -> str:
    modules = fetch.node_modules()
    esbuild: list[str | Path] = [
        "node",
        modules / "esbuild" / "bin" / "esbuild",
        entry,
        "--bundle",
        "--minify",
        "--target=" + ",".join(name.lower() + version for name, version in BROWSERS.items()),
    ]
    return fetch.run(f"Bundling {entry.name}", [*esbuild, "--legal-comments=none", *options], NODE_PATH=str(modules))


def page_script() -> str:
    worker = bundle(interpreter.RUNTIME / "worker" / "main.js", "--format=esm")
    return bundle(interpreter.RUNTIME / "page" / "main.js", f"--define:WORKER_SOURCE={json.dumps(worker)}")


def styles() -> str:
    around = [(fetch.SITE / "styles" / name).read_text("utf-8") for name in ("base.css", "prose.css", "present.css")]
    with tempfile.TemporaryDirectory() as scratch:
        whole = Path(scratch) / "site.css"
        whole.write_text("\n".join([front_end.demo_styles(), *around]), "utf-8")
        # The page looks for this last rule, to know that all the others have arrived.
        return bundle(whole) + ":root{--styled:1}"


def bokeh_script() -> str:
    return script((Path(bokeh.__file__).parent / "server" / "static" / "js" / "bokeh.min.js").read_text("utf-8"))


class Assets:
    def __init__(self, site: Path) -> None:
        self._folder = site / "assets"
        self._folder.mkdir()
        self.hashes: dict[str, str] = {}

    def add(self, name: str, content: str | bytes) -> str:
        data = content.encode() if isinstance(content, str) else content
        stem, _, suffix = name.rpartition(".")
        filename = f"{stem}.{hashlib.sha256(data).hexdigest()[:12]}.{suffix}"
        (self._folder / filename).write_bytes(data)
        self.hashes[f"assets/{filename}"] = integrity(data)
        return f"assets/{filename}"

    def add_binary(self, name: str, data: bytes, prefix: str = "") -> dict[str, Any]:
        """A file for the worker, in parts. Packing is slow, and these seldom change, so it is cached."""

        def split(folder: Path) -> None:
            offsets = range(0, len(data), PART_SIZE)
            with ThreadPoolExecutor() as threads:
                texts = threads.map(packed, [data[offset : offset + PART_SIZE] for offset in offsets])
            for offset, text in zip(offsets, texts, strict=True):
                (folder / str(offset)).write_bytes(data_script(text).encode())

        parts = []
        folder = fetch.cached(f"parts-{fetch.digest(data, Path(__file__))}", split)
        for part in sorted(folder.glob("[0-9]*"), key=lambda file: int(file.name)):
            url = self.add(f"{prefix}{Path(name).name.partition('.')[0]}.js", part.read_bytes())
            parts.append({"url": url, "offset": int(part.name), "size": part.stat().st_size * 3 // 4})
        return {"name": name, "size": len(data), "parts": parts}

    def add_runtime(self) -> list[dict[str, Any]]:
        """In the order in which the worker can use them."""
        pyodide = {
            name: interpreter.pyodide() / name for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
        }
        files = {**pyodide, **interpreter.shared_libraries(), "snapshot": interpreter.snapshot()}
        return [self.add_binary(name, file.read_bytes()) for name, file in files.items()]
