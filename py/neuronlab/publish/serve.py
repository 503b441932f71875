"""Serves a built site on loopback, gzipped as GitHub Pages would."""

import gzip
import io
import os
import sys
from functools import lru_cache, partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, BinaryIO

from neuronlab.publish.fetch import BuildError

USUAL_PORT = 8000
TEXT = (".html", ".js", ".css", ".mjs", ".wasm", ".json")


@lru_cache(maxsize=512)
def _gzipped(file: Path, _modified: int) -> bytes:
    return gzip.compress(file.read_bytes(), 6)


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def send_head(self) -> BinaryIO | None:
        file = Path(self.translate_path(self.path))
        if not (file.suffix in TEXT and file.is_file() and "gzip" in self.headers.get("Accept-Encoding", "")):
            return super().send_head()
        body = _gzipped(file, file.stat().st_mtime_ns)
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return io.BytesIO(body)

    def end_headers(self) -> None:
        # A rebuilt page must show at once. Assets change their names instead.
        self.send_header("Cache-Control", "max-age=600" if "/assets/" in self.path else "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class Server(ThreadingHTTPServer):
    # On Windows this option would take a port that another program is using.
    allow_reuse_address = os.name != "nt"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A tab that closes mid-download is no news.
            super().handle_error(request, client_address)


def server(folder: Path, port: int | None = 0, handler: type[Handler] = Handler) -> Server:
    """Port 0 is any free one. None prefers the usual one, so that saved progress is found again."""
    try:
        address = "127.0.0.1", USUAL_PORT if port is None else port
        return Server(address, partial(handler, directory=str(folder)))
    except (OSError, OverflowError) as error:
        if port is None:
            return server(folder, 0, handler)
        raise BuildError(f"Port {port} cannot be used ({error}). Choose another with --port.") from None
