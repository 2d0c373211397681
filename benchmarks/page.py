"""From a tap to the painted answer, in Chromium."""

import os
import shutil
import statistics
import tempfile
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from benchmarks.timing import COMMAND, run, table
from tests.serving import serving

# The clock stops in the first task after the frame that shows the new ruling.
_TAP = """(name) => new Promise((done) => {
  const start = performance.now();
  new MutationObserver((_, watcher) => {
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  }).observe(document.querySelector(".ruling"), { childList: true });
  [...document.querySelectorAll(".main button")].find((b) => b.textContent.match(name)).click();
})"""


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def taps(browser: Any, url: str) -> tuple[str, ...]:
    """A nine-handed pot-limit hand, called and checked to the showdown: 36 taps."""
    page, start = browser.new_page(viewport={"width": 390, "height": 760}), time.perf_counter()
    page.goto(f"{url}#hand=PL+1/2%0Aplayers+A,+B,+C,+D,+E,+F,+G,+H,+I")
    page.locator(".ruling h2").wait_for(timeout=120_000)
    opened = time.perf_counter() - start
    page.wait_for_timeout(1000)
    times = [page.evaluate(_TAP, "Call|Check") for _ in range(36)]
    page.close()
    return f"{statistics.median(times):.0f} ms", f"{max(times):.0f} ms", f"{opened:.1f} s"


def main() -> None:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as site, serving() as url:
        chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium)
        rows = [("`floorcall serve`", *taps(browser, url))]
        run(COMMAND, "site", site)
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=site)) as host:
            threading.Thread(target=host.serve_forever, daemon=True).start()
            rows.append(("Static site", *taps(browser, f"http://127.0.0.1:{host.server_port}/")))
            host.shutdown()
    table("From a tap to the answer", ("Transport", "Median", "Slowest", "Opening the page"), rows)
