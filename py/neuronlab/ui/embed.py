"""Embed code for a learning platform, in the few tags and attributes that Canvas's sanitizer keeps."""

import ipaddress
import re
from html import escape
from urllib.parse import urlsplit

EXAMPLE = "https://your-name.github.io/neuron-lab/"
HOST_NAME = re.compile(r"([\w-]+\.)*[\w-]+\.?")

# What Canvas does for a frame that asks, for a page of the teacher's own.
RESIZER = """<script>
addEventListener("message", ({ data, source }) => {
  const frame = [...document.querySelectorAll("iframe")].find((one) => one.contentWindow === source);
  if (frame && data?.subject === "lti.frameResize") frame.style.height = `${Number(data.height)}px`;
});
</script>"""

NOT_PUBLIC = f"Students could not open that address. Give the site's public one, such as {EXAMPLE}"
NOT_SECURE = "Canvas blocks a frame whose address begins with http://. Give an address that begins with https://."
HAS_USER = "That address holds a user name, which every student would see. Leave it out."


def is_public(address: str) -> bool:
    """Whether a link to this address could work on another computer."""
    try:
        parts = urlsplit(address)
        host, _ = parts.hostname or "", parts.port
    except ValueError:
        return False
    if parts.scheme not in ("http", "https") or not address.isprintable():
        return False
    try:
        number = ipaddress.ip_address(host)
    except ValueError:
        return bool(HOST_NAME.fullmatch(host)) and host.rstrip(".").rpartition(".")[2] != "localhost"
    return not (number.is_loopback or number.is_unspecified)


def can_be_embedded(address: str) -> bool:
    """Learning platforms use HTTPS, and a browser will not show an HTTP frame inside such a page."""
    return is_public(address) and urlsplit(address).scheme == "https"


def site_address(typed: str) -> str:
    """The site's folder, ending in a slash, from its address or from that of any of its pages."""
    address = typed.strip()
    if re.match(r"[\w-]+(\.[\w-]+)+(:\d+)?(/|$)", address):
        address = f"https://{address}"
    if not is_public(address):
        raise ValueError(NOT_PUBLIC)
    if not can_be_embedded(address):
        raise ValueError(NOT_SECURE)
    parts = urlsplit(address)
    if parts.username is not None:
        raise ValueError(HAS_USER)
    folder = re.sub(r"/[^/]*\.html?$", "", parts.path, flags=re.IGNORECASE).rstrip("/")
    return f"{parts.scheme}://{parts.netloc}{folder.replace(' ', '%20')}/"


def embedded(link: str, hide: tuple[str, ...] = ()) -> str:
    """The link that shows the same state with the demo alone, less the controls named in `hide`."""
    page, _, fragment = link.partition("#")
    replaced = ("embed", "hide") if hide else ("embed",)
    settings = [setting for setting in fragment.split("&") if setting and setting.partition("=")[0] not in replaced]
    return f"{page}#" + "&".join([*settings, "embed=1", *([f"hide={','.join(hide)}"] if hide else [])])


def embed_code(link: str, title: str, height: int, hide: tuple[str, ...] = ()) -> str:
    """A frame around the demo at `link`. It keeps `height` where the host ignores requests to resize."""
    if urlsplit(link).scheme not in ("http", "https"):
        raise ValueError(f"Only a web address can be embedded, such as {EXAMPLE}")
    source, name = escape(embedded(link, hide)), escape(title)
    return (
        f'<p><iframe src="{source}" title="{name}" width="100%" height="{height:d}" allow="clipboard-write"'
        ' style="border: 0;"></iframe></p>\n'
        f'<p><a href="{source}" target="_blank">Open “{name}” in a new tab</a></p>'
    )
