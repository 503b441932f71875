"""What the built files hold. No browser is needed, only the site."""

import getpass
import re
import socket
import sys
from base64 import b64decode
from pathlib import Path

import zstandard

from neuronlab.publish import assets, fetch, interpreter

ROOT = Path(__file__).parents[2]


def test_nothing_names_the_machine_that_built_it(site):
    folders = [ROOT, fetch.CACHE, sys.prefix, f"{Path.home()}/."]
    secrets = [*map(str, folders), f"{getpass.getuser()}@{socket.gethostname()}"]
    for file in [*site.glob("*.html"), *site.rglob("*.js"), *site.rglob("*.css")]:
        data = file.read_bytes()
        packed = re.findall(rb'"(KLUv/[\w+/=]+)"', data)
        assert packed or not file.name.startswith("snapshot")
        data += b"".join(zstandard.decompress(b64decode(part)) for part in packed)
        assert [secret for secret in secrets if secret.encode() in data] == [], file.name
        assert not re.search(rb"/tmp[a-z0-9_]{8}/", data), f"{file.name} names a temporary folder"


def test_the_snapshot_has_nothing_of_the_builders_environment(tmp_path):
    (tmp_path / "ask.py").write_text("import os, sys\nprint(os.environ['_'], os.environ['LANG'], sys.executable)")
    said = interpreter.run_guest("Asking", [str(tmp_path / "ask.py")], interpreter.snapshot(), {})
    assert said.split()[:2] == ["python", "C.UTF-8"]
    assert str(ROOT) not in said


def test_the_credits_carry_every_notice(site):
    credits = (site / "credits.html").read_text("utf-8")
    shipped = [
        *interpreter.LIBRARIES,
        "numpy",
        "Emscripten",
        "Python Software Foundation",
        "Expat",
        "scikit-image team",
    ]
    script = Path(assets.bokeh.__file__).parent / "server/static/js/bokeh.js"
    folders = set(re.findall(r"^/\* (?:@\w+/)?([\w-]+)/\S+ \*/ function", script.read_text("utf-8"), re.MULTILINE))
    in_bokeh = folders - {"client", "core", "document", "embed", "models", "protocol", "styles", "signals-core"}
    assert "proj4" in in_bokeh
    assert [name for name in [*shipped, *in_bokeh, "CC BY 4.0"] if name.lower() not in credits.lower()] == []


def test_the_oldest_browsers_are_named_alike_everywhere(site):
    for file in [site / "offline.html", site / "perceptron.html"]:
        text = " ".join(file.read_text("utf-8").split())
        assert set(re.findall(r"Chrome \d+, Firefox \d+ or Safari [\d.]*\d", text)) == {assets.BROWSERS_IN_WORDS}
