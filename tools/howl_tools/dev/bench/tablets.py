"""A class's week on tablets, in headless Chromium: `python -m howl_tools.dev.bench.tablets`.

It counts taps and clicks, and times a device's results through a poor webcam, from the camera's
first picture to the tick. It exits with 1 if a figure misses its target.
"""

import json
import random
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from howl.engine import records
from howl.rules.deals import SEEDS, VARIANTS
from howl_tools.dev.bench.camera import camera_flags, codes_on, film, served
from howl_tools.dev.bench.web import chromium
from howl_tools.disk import write_whole
from howl_tools.runtimes.site import app_files
from howl_tools.teacher.build import build_teacher_page

TABLETS, WAITING = 8, 30
_NAMES = [f"Zoë{letter}" for letter in "abcdefghijklmnopqrstuvwxyzäöüß"]
_CODE_PIXELS = 380  # of the camera's 720
_PATIENCE_MS = 120_000
_PROBE = """
window.clicks = 0;
addEventListener("pointerup", () => clicks++, true);
addEventListener("playing", () => { window.filming = performance.now(); }, true);
new MutationObserver(() => {
  if (!document.querySelector(".arrived")) window.took = 0;
  else window.took ||= performance.now() - filming;
}).observe(document, { childList: true, subtree: true });
"""


def _open(browser: Browser, address: str) -> Page:
    page = browser.new_context(permissions=["camera"]).new_page()
    page.set_default_timeout(_PATIENCE_MS)
    page.add_init_script(_PROBE)
    page.goto(address)
    return page


def _press(page: Page, *buttons: str) -> None:
    for words in buttons:
        page.get_by_role("button", name=words).last.click()


def _fill(tablet: Page, chance: random.Random) -> None:
    """Gives it results as varied as those of real games on a trail."""
    class_id = tablet.evaluate("howl.classId")
    pupils = [pupil["id"] for pupil in json.loads(tablet.evaluate("howl.game.pupils()"))]
    lesson, lines = tablet.evaluate("howl.game.device.app.router.players.lesson.first"), []
    for order in range(WAITING):
        level = chance.randint(1, 8)
        deal = VARIANTS.index(("wolf", "trail", level)), chance.randrange(SEEDS), 0
        figures = [chance.randrange(60), chance.randrange(4), chance.randrange(4)]
        start = chance.randbytes(8).hex(), order, [chance.choice(pupils)], *deal, order % 2, figures
        lines.append(records.encode([*start, 1, [level, order], lesson, 0, [], []]).decode())
    tablet.evaluate(
        """([name, lines]) => {
          const saves = howl.game._saves;
          for (const piece of saves.pieces(name)) saves.erase(piece);
          for (const line of lines) saves.append(name, line);
        }""",
        [f"results-{class_id}", lines],
    )


def run(browser: Browser, address: str, lens: Path) -> tuple[int, list[float], int]:
    teacher = _open(browser, address + "teacher.html")
    teacher.get_by_label("paste or type the names").fill("\n".join(_NAMES))
    _press(teacher, "Use these names", "Keep it in this browser", "Start this lesson")
    tablet = _open(browser, teacher.get_by_label("The class’s link").input_value())
    tablet.locator("#badges input").last.click()
    tablet.click("#whose-done")
    tablet.wait_for_function("() => !howl.output.view.status.atMenu")
    assert tablet.evaluate("howl.game.device.app.screen.name") != "pupils"
    taps, films = tablet.evaluate("clicks"), []
    for n in range(TABLETS):
        _fill(tablet, random.Random(n))
        tablet.click("#show")
        films.append(film(codes_on(tablet, "#code"), _CODE_PIXELS))
        tablet.click("#codes .big")
    tablet.close()

    write_whole(lens, films[0])
    teacher.reload()
    teacher.wait_for_selector("body[data-ready]", state="attached")
    _press(teacher, "Open My class")
    times = []
    for n in range(1, TABLETS + 1):
        teacher.get_by_text(f"{WAITING} new results").wait_for()
        times.append(teacher.wait_for_function("() => took").json_value() / 1000)
        # The next child steps up. Only a camera that starts again gets the new film.
        teacher.get_by_text("Stop the camera").dispatch_event("click")
        teacher.locator(".arrived").wait_for(state="detached")
        if n < TABLETS:
            write_whole(lens, films[n])
            teacher.get_by_text("Start the camera").dispatch_event("click")
    _press(teacher, "Read the report", "Choose the next lesson")  # the plan's next week is ready
    _press(teacher, "Start this lesson", "Show it large")
    teacher.wait_for_selector("dialog .code")
    return taps, times, teacher.evaluate("clicks")


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site, lens = Path(scratch, "howl"), Path(scratch, "film.mjpeg")
        for name, data in (app_files() | {"teacher.html": build_teacher_page("./")}).items():
            write_whole(site / name, data)
        path = chromium(*sys.argv[1:])
        browser = playwright.chromium.launch(executable_path=path, args=camera_flags(lens))
        with served(site) as address:
            taps, times, clicks = run(browser, address, lens)
        size = (site / "index.html").stat().st_size
    figures = (
        ("Taps from the code to a child's first screen", taps, 2),
        (f"Seconds for {WAITING} results (worst {max(times):.1f})", statistics.median(times), 4),
        (f"Clicks in the weekly round, {TABLETS} tablets", clicks, 6),
        ("The game, in MB", size / 1e6, 2.5),
    )
    for label, got, most in figures:
        print(f"{label}: {got:.3g} (at most {most})")
    return int(any(got > most for _, got, most in figures))


if __name__ == "__main__":
    sys.exit(main())
