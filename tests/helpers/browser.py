"""Visiting the built site in real Chromium."""

import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

SUB_PATH = "/year-9/arcade/"
TIMEOUT = 120_000  # milliseconds


class PlainHost(SimpleHTTPRequestHandler):
    """Serves a folder under SUB_PATH, with no special headers."""

    def translate_path(self, path):
        inside = path.removeprefix(SUB_PATH) if path.startswith(SUB_PATH) else "no-such-file"
        return super().translate_path(f"/{inside}")

    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder):
    """Yield the address of a folder, served on this machine."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(PlainHost, directory=folder)) as server:
        server.socket.listen(64)
        server.handle_error = lambda *_: None  # a tab that closes as it loads
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()


@contextmanager
def chromium(is_light=False):
    """A light one has no window of its own to build for each visitor, if Debian's is installed.

    It also optimises only the hottest WebAssembly, since most pages live for a few seconds.
    """
    playwright = pytest.importorskip("playwright.sync_api", reason="pip install --group browser")
    if not (path := shutil.which("chromium")):
        pytest.skip("needs Chromium: sudo apt install chromium")
    flags = ["--disable-gpu"]
    if is_light:
        path = shutil.which("chromium-headless-shell") or path
        flags.append("--js-flags=--wasm-tiering-budget=1000000000")
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=path, args=flags)
        try:
            yield browser
        finally:
            browser.close()


class Visitor:
    """A browser profile with its own storage. Leaving it fails if anything went wrong in it.

    Options are those of Playwright's `new_context`, such as `has_touch=True`. The service
    worker, which copies the whole site, runs only with `service_workers="allow"`.
    """

    def __init__(self, browser, site, **options):
        self.site, self.problems = site, []
        usual = {"viewport": {"width": 1280, "height": 720}, "base_url": site}
        usual["service_workers"] = "block"
        self.context = browser.new_context(**usual | options)
        self.context.set_default_timeout(TIMEOUT)
        self.context.on("console", self._on_console)
        self.context.on("weberror", lambda each: self.problems.append(str(each.error)))
        self.context.on("request", self._on_request)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.context.close()
        assert self.problems == []

    def new_page(self):
        return self.context.new_page()

    def open_arcade(self, route=""):
        """Return a new tab, once the arcade has started in it."""
        page = self.new_page()
        page.goto(f"{self.site}#{route}" if route else self.site)
        wait_for_arcade(page)
        return page

    def _on_console(self, message):
        if message.type == "error":
            self.problems.append(f"{message.text} ({message.location.get('url')})")

    def _on_request(self, request):
        if not request.url.startswith((self.site, "blob:", "data:")):
            self.problems.append(f"A request left the site: {request.url}")


def wait_for_arcade(page):
    page.wait_for_function("window.fourcade || document.querySelector('#loading.failed')")
    assert page.evaluate("'fourcade' in window"), page.inner_text("#loading-words")


def python(page, code):
    """Run Python in the page, with `cabinet` at hand, and return its last expression as data."""
    script = """code => {
        const { pyodide } = window.fourcade;
        pyodide.runPython("from fourcade.web.arcade import cabinet");
        const result = pyodide.runPython(code);
        return result?.toJs ? result.toJs({ dict_converter: Object.fromEntries }) : result;
    }"""
    return page.evaluate(script, code)
