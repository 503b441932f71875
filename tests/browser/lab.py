"""Drives the built site as a student would, in any of the three ways in."""

import re
import shutil
import threading
from contextlib import contextmanager, suppress
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlencode, urlsplit

from playwright.sync_api import Error

from neuronlab.publish import serve

SETTINGS = ("http", "frame", "file")
WITH_STORAGE = "frame with storage"
SUB_PATH = "/course/neuron-lab"
LAPTOP, PHONE = {"width": 1280, "height": 720}, {"width": 360, "height": 740}
TOUCH = {"viewport": PHONE, "has_touch": True, "is_mobile": True}
# Without allow-same-origin, every use of storage throws.
SANDBOX = "allow-scripts allow-downloads allow-popups"
# What Canvas does (ui/shared/lti/jquery/subjects/lti.frameResize.ts): resize the sender's frame, and answer.
CANVAS_LISTENER = """
addEventListener("message", ({ data, source }) => {
  if (data?.subject !== "lti.frameResize") return;
  const frame = [...document.querySelectorAll("iframe")].find((frame) => frame.contentWindow === source);
  frame.height = data.height;
  frame.style.height = `${data.height}px`;
  source.postMessage({ subject: "lti.frameResize.response" }, "*");
});
"""


class UnderSubPath(serve.Handler):
    def translate_path(self, path):
        return super().translate_path(path.removeprefix(SUB_PATH) if path.startswith(SUB_PATH) else "/outside")


class CoursePage(BaseHTTPRequestHandler):
    """A page of another origin, holding the markup that its query gives."""

    def do_GET(self):
        query = parse_qs(urlsplit(self.path).query)
        listener = f"setTimeout(() => {{ {CANVAS_LISTENER} }}, {int(query.get('late', [0])[0])})"
        page = f'<!doctype html><html lang="en"><title>Course</title><script>{listener}</script><body style="margin:0">'
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        self.wfile.write((page + query.get("body", [""])[0]).encode())

    def log_message(self, *args):
        pass


@contextmanager
def running(server):
    server.handle_error = lambda *_: None  # A browser that closes mid-download is no news.
    threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()
    with server:
        yield server.server_port
        server.shutdown()


class Addresses:
    def __init__(self, folder, site_port, host_port):
        self.folder = folder
        self.site = f"http://127.0.0.1:{site_port}{SUB_PATH}/"
        self.host = f"http://localhost:{host_port}/"

    def course_page(self, body, late=0):
        return f"{self.host}?{urlencode({'body': body, 'late': late})}"


@contextmanager
def serving(folder, handler=UnderSubPath):
    host = ThreadingHTTPServer(("127.0.0.1", 0), CoursePage)
    with running(serve.server(folder, handler=handler)) as site_port, running(host) as host_port:
        yield Addresses(folder.resolve(), site_port, host_port)


def launch_options():
    # Each new window would spend a second of the processor on the address bar's own pages.
    unwanted = "WebUIOmniboxPopup,WebUIOmniboxAimPopup"
    # Our list replaces Playwright's, so it repeats what keeps the browser predictable, and off the network.
    usual = (
        "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay,MediaRouter,"
        "HttpsFirstBalancedModeAutoEnable,PaintHolding,SuppressFullscreenFromUnfocusedView,OptimizationHints,"
        "ThirdPartyStoragePartitioning,AvoidCorsURLLoaderRestartOnRedirect,NetworkTimeServiceQuerying,AimEnabled,"
        "PreconnectToSearch"
    )
    return {"executable_path": chromium_on_path(), "args": [f"--disable-features={usual},{unwanted}"]}


def launch(playwright):
    return playwright.chromium.launch(**launch_options())


def chromium_on_path():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


class Lab:
    """One visitor with a fresh browser profile. `page` is the tab, and `frame` is the site's document."""

    def __init__(self, browser, addresses, setting="http", **options):
        self.addresses, self.setting = addresses, setting
        defaults = {"viewport": LAPTOP, "offline": setting == "file", "service_workers": "block"}
        if setting == "frame":
            del defaults["service_workers"]  # Playwright's way of blocking them throws in a sandbox.
        self.context = browser.new_context(**defaults | options)
        self.context.set_default_timeout(60_000)
        self.faults = []
        self.context.on("weberror", lambda error: self.faults.append(f"{error.error.message}\n{error.error.stack}"))
        self.context.on("console", self._note_message)
        self.context.on("request", self._note_request)
        self.page = self.context.new_page()
        self.frame = self.page.main_frame
        self.warnings_on_leaving = 0
        self.page.on("dialog", self._leave_anyway)

    def _leave_anyway(self, dialog):
        self.warnings_on_leaving += dialog.type == "beforeunload"
        dialog.accept()

    def _note_message(self, message):
        if message.type in ("error", "warning") and not re.search("Service Worker|beforeunload", message.text):
            self.faults.append(message.text)

    def _note_request(self, request):
        hosts = (self.addresses.host, self.addresses.host.replace("localhost", "127.0.0.1"))
        ours = (self.addresses.site, *hosts, "data:", "blob:", self.addresses.folder.as_uri())
        if not request.url.startswith(ours):
            self.faults.append(f"Contacted {request.url}")

    def open(self, link, wait=True):
        """`link` is relative, such as "tuning.html#angle=60"."""
        if self.setting in ("frame", WITH_STORAGE):
            source = escape(self.addresses.site + link)
            sandbox = f'sandbox="{SANDBOX}"' if self.setting == "frame" else ""
            frame = f'<iframe title="Demo" {sandbox} src="{source}" style="border:0;width:100%;height:99vh"></iframe>'
            course = self.addresses.course_page(frame)
            # A private window gives storage only to frames of the same site.
            self.page.goto(course if sandbox else course.replace("localhost", "127.0.0.1", 1))
            self.frame = self.page.locator("iframe").element_handle().content_frame()
        else:
            root = self.addresses.site if self.setting == "http" else f"{self.addresses.folder.as_uri()}/"
            self.page.goto(root + link, wait_until="domcontentloaded")
        return self.live() if wait else self

    def follow(self, fragment):
        """Changes only the fragment, which takes milliseconds where `open` starts Python again."""
        self.frame.evaluate(
            """(hash) => new Promise((done) => {
                addEventListener("popstate", done, { once: true });
                history.replaceState(null, "", "#elsewhere");
                location.hash = hash;
            }).then(() => {})""",
            fragment,
        )
        return self.live()

    def visit(self, slug):
        """Goes to another page by a link that names no task, on the same interpreter."""
        return self.set_out(slug).live()

    def set_out(self, slug):
        self.frame.evaluate(
            """(slug) => {
                const link = Object.assign(document.createElement("a"), { href: `${slug}.html` });
                document.body.append(link);
                link.click();
                link.remove();
            }""",
            slug,
        )
        return self

    def live(self):
        self.frame.wait_for_function("document.documentElement.dataset.state !== 'loading'")
        assert self.state == "live", (self.frame.locator("[role=alert]").all_inner_texts(), self.faults)
        return self.settle()

    def settle(self):
        """Waits until Python has answered every input."""
        self.frame.wait_for_function("!document.querySelector('#demo[data-pending]')")
        return self

    @property
    def state(self):
        return self.frame.evaluate("document.documentElement.dataset.state")

    @property
    def fragment(self):
        return self.settle().frame.evaluate("location.hash.slice(1)")

    @property
    def status(self):
        return " ".join(self.settle().frame.locator("#demo [role=status]").all_inner_texts())

    @property
    def problems(self):
        return self.settle().frame.locator("#problems").inner_text()

    @property
    def text(self):
        return self.settle().frame.locator("#demo").inner_text()

    def read(self, name):
        return float(self.settle().frame.locator(f"[data-readout={name}]").first.inner_text())

    def slider(self, name):
        return self.frame.get_by_role("slider", name=name)

    def button(self, name):
        return self.frame.get_by_role("button", name=name, exact=True)

    def press(self, name):
        """Presses a button by keyboard."""
        self.button(name).press("Enter")
        return self.settle()

    def box(self, name):
        """A text box or a number box, with every fold opened."""
        self.frame.locator("#demo").evaluate(
            "(demo) => demo.querySelectorAll('details').forEach((d) => (d.open = true))"
        )
        named = {"name": name}
        return self.frame.get_by_role("textbox", **named).or_(self.frame.get_by_role("spinbutton", **named))

    def reload(self, wait=True):
        # Playwright would take a late change of the address for the navigation.
        self.frame.evaluate("window.isLeaving = true; void setTimeout(() => location.reload())")
        self.frame.wait_for_function("!window.isLeaving && Boolean(document.documentElement)")
        return self.live() if wait else self

    def hold_back(self, pattern):
        """Delays these requests until the returned function is called."""
        held = []
        self.context.route(pattern, held.append)

        def release():
            while held:
                with suppress(Error):  # The page that asked may have gone.
                    held.pop().continue_()
            self.context.unroute(pattern)

        return release

    def kill_python(self):
        """The worker answers nothing more. The returned function lets the page find out, which takes it ten seconds."""
        [worker] = self.page.workers
        worker.evaluate("self.onmessage = null")

        def notice():
            worker.evaluate("void setTimeout(() => { throw new Error('Killed by the test') })")
            self.wait_for_failure()
            self.faults[:] = [fault for fault in self.faults if "Killed by the test" not in fault]

        return notice

    def wait_for_failure(self):
        self.frame.wait_for_function("document.documentElement.dataset.state === 'failed'")
        return self.frame.locator("main [role=alert]").first.inner_text()

    def swipe(self, start, way):
        """One finger, from a point of the window. It scrolls or drags as a real one would. Needs `has_touch`."""
        (x, y), (across, down) = start, way
        devtools = self.context.new_cdp_session(self.page)
        devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
        # It rests at the end, so that the page does not fling on.
        for share in (*(step / 10 for step in range(1, 11)), 1, 1):
            point = {"x": x + share * across, "y": y + share * down}
            devtools.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [point]})
        self.page.wait_for_timeout(120)
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        devtools.detach()
        return self.settle()

    def on_plot(self, name, x, y):
        """The point of the window at which a plot shows (x, y)."""
        return self.frame.locator(f"[data-plot={name}]").evaluate(
            """(place, [x, y]) => {
                const { frame, el } = [...Bokeh.index].find((view) => place.contains(view.el));
                const { left, top } = el.getBoundingClientRect();
                return [left + frame.x_scale.compute(x), top + frame.y_scale.compute(y)];
            }""",
            [x, y],
        )

    def drag(self, name, start, end):
        """With the mouse, between two points of a plot."""
        self.frame.locator(f"[data-plot={name}]").scroll_into_view_if_needed()
        self.page.mouse.move(*self.on_plot(name, *start))
        self.page.mouse.down()
        self.page.mouse.move(*self.on_plot(name, *end), steps=3)
        self.page.mouse.up()
        return self.settle()

    def close(self):
        self.context.close()
