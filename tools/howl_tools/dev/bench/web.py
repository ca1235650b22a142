"""Times the web page in headless Chromium: `python -m howl_tools.dev.bench.web [CHROMIUM]`.

Each run opens the file in a new browser profile, so nothing is cached. Times end with the frame
that paints the picture.
"""

import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from howl_tools.runtimes.web import build_page

RUNS = 9
FIGURES = ("Opening the file to the menu (target: 1,500 ms)", "Cursor move", "New screen")
# A task queued during a frame runs once that frame has been drawn.
PROBE = """
const request = requestAnimationFrame;
let check;
window.requestAnimationFrame = (frame) => request((now) => { frame(now); check(); });
const drawn = (ready) => new Promise((done) => {
  check = () => ready() && setTimeout(() => done(performance.now()));
});
window.menu = drawn(() => document.body.dataset.state === "playing");
window.press = async (key) => {
  await new Promise((rested) => setTimeout(rested, 100));
  const version = howl.panel.version, pressed = performance.now();
  for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { key }));
  return await drawn(() => howl.panel.version !== version) - pressed;
};
"""


def run(browser: Browser, page_file: Path) -> list[float]:
    """Milliseconds to the menu, for a move of the cursor, and for a whole new screen."""
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        page = context.new_page()
        page.add_init_script(PROBE)
        page.goto(page_file.as_uri())
        menu = page.evaluate("menu")
        moves = [page.evaluate("press", key) for key in ("ArrowRight", "ArrowLeft") * 3]
        return [menu, statistics.median(moves), page.evaluate("press", "Enter")]


def main() -> None:
    names = sys.argv[1:] or ["google-chrome", "chromium", "chromium-browser"]
    chromium = next(filter(None, map(shutil.which, names)), None)
    if not chromium:
        sys.exit("Chromium is missing. Put it on PATH, or give its path.")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        page_file = Path(scratch, "howl.html")
        size = page_file.write_bytes(build_page().encode())
        browser = playwright.chromium.launch(executable_path=chromium)
        print(f"{size:,} bytes (target: under 2 MB). Chromium {browser.version}.")
        runs = [run(browser, page_file) for _ in range(RUNS)]
    for label, times in zip(FIGURES, zip(*runs, strict=True), strict=True):
        print(f"{label}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")


if __name__ == "__main__":
    main()
