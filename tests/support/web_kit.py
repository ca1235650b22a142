"""The web page in a real Chromium, on a virtual clock, and bots that play it."""

import os
import shutil
from hashlib import sha256

import pytest

from howl.ui.screen import Chooser
from howl_sim.bot import Bot
from howl_sim.portable.device import FRAME, PRESS

KEYBOARD = {"a": "Enter", "b": "Escape", "x": "x", "y": "y"} | {
    key: f"Arrow{key.title()}" for key in ("up", "down", "left", "right")
}

# The page gets frames only when a test says so. All else in the browser is real.
CLOCK = """
let frame, now = 0;
window.started = new Promise((resolve) => {
  window.requestAnimationFrame = (callback) => { frame = callback; resolve(); };
});
window.advance = (ms) => {
  frame(now);
  for (; ms > 0; ms -= 20) frame(now += Math.min(ms, 20));
};
"""
# The canvas, back as the panel's RGB565.
CANVAS = """() => {
  advance(0);
  const { width } = panel, zoom = width / 240, bytes = [];
  const copy = new OffscreenCanvas(width, width).getContext("2d");
  copy.drawImage(panel, 0, 0);
  const { data } = copy.getImageData(0, 0, width, width);
  for (let n = 0; n < 240 * 240; n++) {
    const at = 4 * zoom * (Math.floor(n / 240) * width + (n % 240));
    const colour = (data[at] >> 3) << 11 | (data[at + 1] >> 2) << 5 | data[at + 2] >> 3;
    bytes.push(colour.toString(16).padStart(4, "0"));
  }
  return bytes.join("");
}"""


def need(found, advice):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)
    return found


def need_npm():
    need(shutil.which("npm"), "npm is missing. It comes with Node.js: https://nodejs.org")


def chromium():
    chosen = os.environ.get("HOWL_CHROMIUM")
    names = [chosen] if chosen else ["google-chrome", "chromium", "chromium-browser"]
    return need(
        next(filter(None, map(shutil.which, names)), None),
        "Chromium is missing. Put chromium or google-chrome on PATH, or set HOWL_CHROMIUM.",
    )


class Tab:
    """Has a Device's methods, and carries them out with the keyboard."""

    def __init__(self, page, url):
        self.page = page
        page.goto(url)
        self.start()

    def start(self):
        self.page.evaluate("started.then(() => advance(0))")

    def reload(self):
        self.page.reload()
        self.start()

    def seed(self, seed):
        self.page.evaluate("seed => howl.device.seed(seed)", seed)

    def wait(self, ms):
        self.page.evaluate(f"advance({ms})")

    def hold(self, key, ms):
        self.page.keyboard.down(KEYBOARD[key])
        self.wait(ms)
        self.page.keyboard.up(KEYBOARD[key])
        self.wait(FRAME)

    def press(self, key):
        self.hold(key, PRESS)

    def place(self, x, y):
        """Where a pixel of the panel is in the window."""
        box = self.page.evaluate("panel.getBoundingClientRect().toJSON()")
        zoom = box["width"] / 240
        return box["x"] + (x + 0.5) * zoom, box["y"] + (y + 0.5) * zoom

    def tap(self, x, y):
        self.page.mouse.click(*self.place(x, y))
        self.wait(FRAME)

    def cut(self):
        self.page.evaluate("howl.restart()")

    def set_hidden(self, hidden):
        """Headless Chromium never hides a tab, so this only tells the page that it has."""
        self.page.evaluate(
            """value => {
              Object.defineProperty(document, "hidden", { value, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def digest(self):
        return sha256(bytes.fromhex(self.page.evaluate(CANVAS))).hexdigest()[:16]

    def ask(self, question):
        return self.page.evaluate(f"howl.{question}")

    def title(self):
        """The key of a dialog's title. The menu's is empty, and a game in play has none."""
        return self.page.evaluate(
            "(({ screen }) => 'heading' in screen ? screen.heading : null)(howl.device.app)"
        )

    def state(self):
        return self.page.evaluate("advance(0), document.body.dataset.state")

    def notice(self):
        notice = self.page.locator("#notice-text")
        return notice.inner_text() if notice.is_visible() else ""

    def stored(self):
        return self.page.evaluate("({ ...localStorage })")

    def save_results(self, path):
        with self.page.expect_download() as download:
            self.page.click("#save")
        download.value.save_as(path)
        return path


class TouchTab(Tab):
    def __init__(self, page, url):
        super().__init__(page, url)
        self._browser = page.context.new_cdp_session(page)

    def hold(self, key, ms):
        box = self.page.locator(f'[data-key="{key}"]').bounding_box()
        self._touch("touchStart", {"x": box["x"] + box["width"] / 2, "y": box["y"] + 20})
        self.wait(ms)
        self._touch("touchEnd")
        self.wait(FRAME)

    def tap(self, x, y):
        self.page.touchscreen.tap(*self.place(x, y))
        self.wait(FRAME)

    def _touch(self, kind, *points):
        self._browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


class Player(Bot):
    """Decides on a simulated twin of the page's device, and does everything on both."""

    def __init__(self, tab, twin, seed=1):
        super().__init__(twin)
        self.tab = tab
        self.do("seed", seed)

    def do(self, command, *arguments):
        super().do(command, *arguments)
        getattr(self.tab, command)(*arguments)

    def agrees(self):
        return self.tab.digest() == self.device.panel.digest()


class Tapper(Player):
    """Taps the panel wherever that will do."""

    def go(self, index):
        if self.screen.at != index:
            self.do("tap", *self.screen.spots[index][:2])

    def press(self, key):
        if key == "a" and isinstance(self.screen, Chooser) and self.screen.spots:
            self.do("tap", *self.screen.spots[self.screen.at][:2])
        else:
            super().press(key)
