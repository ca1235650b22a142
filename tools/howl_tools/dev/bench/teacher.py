"""Times the teacher's page in headless Chromium: `python -m howl_tools.dev.bench.teacher`.

Each run opens the file in a new browser profile, and then a class of 30 pupils and 3,000 results.
A step's time runs from the click to the frame that shows it done. A path names another Chromium.
"""

import base64
import sqlite3
import statistics
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from howl_tools.classroom.database import FILE
from howl_tools.dev.bench.report import fill
from howl_tools.dev.bench.web import chromium
from howl_tools.teacher.build import build_teacher_page

RUNS = 5
MOST_BYTES = 16_000_000
STEP_MS, TARGETS = 1000, {"First screen": 1000, "Python ready": 8000}
# What is timed, and the words on the buttons that lead to it. The time is that of the last.
STEPS = {
    "Results": ["Results"],
    "Report": ["Read the report"],
    "Spreadsheet": ["Spreadsheet"],
    "Badge cards": ["Badge cards"],
    "Cut-outs": ["Wendigo cut-outs"],
    "Start a lesson": ["Choose the next lesson", "Start it afresh"],
    "The class's page": ["Save the class’s page"],
    "Change a child": ["Class", "Pupil 7", "Save"],
    "Forget a child": ["Pupil 7", "Forget this child", "Erase for good"],
}
# A task queued during a frame runs once that frame has been drawn.
PROBE = """
const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
const until = async (ready) => {
  do await drawn(); while (!ready());
  return performance.now();
};
window.shown = until(() => document.querySelector(".drop button"));
window.ready = until(() => document.body?.dataset.ready !== undefined);
let start;
const since = async () => {
  const isDrawn = (frame) => !frame || frame.contentDocument.querySelector("footer");
  const isDone = () =>
    !document.querySelector(".working p") && isDrawn(document.querySelector(".sheet iframe"));
  await until(isDone);
  await drawn();
  const took = performance.now() - start;
  const problem = document.querySelector(".problem p");
  if (problem) throw new Error(problem.textContent);
  return took;
};
HTMLInputElement.prototype.click = function () { window.picker = this; };
window.give = async (name, text) => {
  const files = new DataTransfer();
  files.items.add(new File([Uint8Array.fromBase64(text)], name));
  start = performance.now();
  Object.assign(picker, { files: files.files }).onchange();
  return since();
};
window.press = (words) => {
  const buttons = [...document.querySelectorAll("button")];
  start = performance.now();
  buttons.findLast((button) => button.textContent.trim() === words).click();
  return since();
};
"""


def run(browser: Browser, page_file: Path, given: dict[str, bytes]) -> dict[str, float]:
    with browser.new_context(viewport={"width": 1366, "height": 768}, offline=True) as context:
        page = context.new_page()
        page.add_init_script(PROBE)
        page.goto(page_file.as_uri())
        times = {"First screen": page.evaluate("shown"), "Python ready": page.evaluate("ready")}

        def press(*buttons: str) -> float:
            return [page.evaluate("press", words) for words in buttons][-1]

        def give(name: str) -> float:
            text = base64.b64encode(given[name]).decode()
            return page.evaluate("([name, text]) => give(name, text)", [name, text])

        press("Choose your class list")
        times["Read a list"] = give("list.csv")
        press("Cancel", "Open a saved class", "Restore a backup")
        times["Open the class"] = give(FILE)
        press("Class")
        return times | {label: press(*buttons) for label, buttons in STEPS.items()}


def _files(scratch: Path) -> dict[str, bytes]:
    fill(scratch, 30, 3000)
    with closing(sqlite3.connect(scratch / FILE)) as database, database:
        database.execute("UPDATE class SET simulated = 0")  # or the page would treat it as a sample
    rows = [f"Zoë{letter},Tern{letter},Student" for letter in "abcdefghijklmnopqrstuvwxyzäöüß"]
    names = "\n".join(["First name,Surname,Role", *rows])
    return {"list.csv": names.encode(), FILE: (scratch / FILE).read_bytes()}


def main() -> None:
    executable = chromium(*sys.argv[1:])
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        page_file, given = Path(scratch, "teacher.html"), _files(Path(scratch))
        size = page_file.write_bytes(build_teacher_page())
        browser = playwright.chromium.launch(executable_path=executable)
        print(f"{size:,} bytes (at most {MOST_BYTES:,}). Chromium {browser.version}.")
        runs = [run(browser, page_file, given) for _ in range(RUNS)]
    missed = ["the size"] * (size > MOST_BYTES)
    for label in runs[0]:
        times, most = [found[label] for found in runs], TARGETS.get(label, STEP_MS)
        median = statistics.median(times)
        print(f"{label:18} median {median:5.0f} ms, worst {max(times):5.0f} ms, at most {most}")
        missed += [label] * (median > most)
    sys.exit(f"Over target: {', '.join(missed)}." if missed else 0)


if __name__ == "__main__":
    main()
