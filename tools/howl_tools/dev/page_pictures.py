"""Takes the README's pictures of the web page: `python -m howl_tools.dev.page_pictures FOLDER`."""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from howl.rules.deals import VARIANTS, to_code
from howl_sim.bot import Bot
from howl_tools.dev.bench.web import chromium
from howl_tools.dev.gallery import until
from howl_tools.runtimes.web import game_page
from howl_tools.simulator import simulate


class _Player(Bot):
    """Decides on a simulated device, and does the same on the page's."""

    def __init__(self, page: Page, variant: tuple[str, str, int]) -> None:
        super().__init__(simulate(), seed=3)
        self.page, code = page, to_code(VARIANTS.index(variant), 4711)
        self.device.big_screen()
        self.device.app.play_code(code)
        self.device.wait(20)
        page.evaluate("code => howl.game.follow_link(code)", code)

    def do(self, command: str, *arguments: str | int) -> None:
        super().do(command, *arguments)
        self.page.evaluate("([name, all]) => howl.game.device[name](...all)", [command, arguments])


def _whiteboard(page: Page) -> None:
    bot = _Player(page, ("wendigo", "pup", 1))
    page.evaluate("howl.game.command('sections', 4)")
    until(bot, lambda: bot.showing == "day" and bot.match.rules.night == 3, 0)
    bot.do("wait", 8000)
    bot.do("touch", *bot.screen.spots[8][:2])


def _farm(page: Page) -> None:
    bot = _Player(page, ("wolf", "three", 2))
    rules = bot.match.rules
    until(
        bot, lambda: bot.showing == "placing" and rules.flips > 11 and rules.hand in rules.lacks(3)
    )
    for step in (("down", 120, 160), ("move", 196, 126)):
        bot.do("finger", *step)
        bot.do("wait", 20)


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        (page_file := Path(scratch, "howl.html")).write_bytes(game_page())
        browser = playwright.chromium.launch(executable_path=chromium())
        for name, play in (("menu", None), ("farm", _farm), ("whiteboard", _whiteboard)):
            page = browser.new_page(viewport={"width": 1280, "height": 720})
            page.add_init_script("requestAnimationFrame = () => (window.ready = true)")  # no clock
            page.goto(page_file.as_uri() + "#whiteboard" * (play is _whiteboard))
            page.wait_for_function("window.ready", polling=50)
            if play:
                play(page)
            page.evaluate("howl.frame(0), howl.output.picture.motions.advance(Infinity)")
            shot = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
            few_colours = shot.quantize(
                256, Image.Quantize.MAXCOVERAGE, 3, dither=Image.Dither.NONE
            )
            few_colours.save(folder / f"page-{name}.png", optimize=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
