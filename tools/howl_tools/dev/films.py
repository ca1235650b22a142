"""Films the page, by touch: `python -m howl_tools.dev.films FOLDER [FILM...]`.

Each film becomes a sheet of frames to look at. `readme` becomes the README's moving picture.
"""

import io
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from howl.engine import formats, records
from howl.engine.catalog import GAMES
from howl_sim.bot import Bot
from howl_sim.web.device import PageDevice
from howl_tools.assets.pack import pack_path
from howl_tools.dev.bench.web import chromium
from howl_tools.dev.demo import share_palette
from howl_tools.dev.gallery import until
from howl_tools.device.boards import DEFAULT_BOARD, load_board
from howl_tools.runtimes.web import game_page

_SIZE = (480, 300)
_ACROSS = 4
# The page gets frames only when the film says so.
_CLOCK = """
let frame, now = 0;
window.requestAnimationFrame = (callback) => { frame = callback; window.ready = true; };
window.advance = (ms) => { for (frame(now); ms > 0; ms -= 20) frame(now += 20); };
"""


class Actor(Bot):
    """Decides on a simulated twin, and touches both that and the page."""

    def __init__(self, page: Page, frame_ms: int) -> None:
        super().__init__(PageDevice(load_board(DEFAULT_BOARD), str(pack_path())), seed=3)
        self.page, self.frame_ms, self.frames = page, frame_ms, list[Image.Image]()
        self.is_rolling = False
        self._aim: int | None = None
        self._since_frame = 0
        self.device.big_screen()
        self.do("seed", 11)

    def store(self, name: str, text: str) -> None:
        """Starts afresh with that record."""
        self.device.port.files.write(name, text.encode())
        self.page.evaluate("([n, t]) => localStorage.setItem(`howl1/home/${n}`, t)", [name, text])
        self.do("cut")
        self.do("seed", 11)

    def go(self, index: int) -> None:
        self._aim = index

    def press(self, key: str) -> None:
        screen, aim, self._aim = self.screen, self._aim, None
        self.do("wait", 1020)
        adapter: Any = self.device.pointer.adapter
        if self.screen is not screen:
            return
        if key == "b":
            self.do("back")
            return self.do("wait", 20)
        if aim is None:
            target = (adapter.buttons() or [adapter.target(screen.at)])[-1]
        else:
            is_fire = screen.spots[aim].name == "fire"
            target = adapter.buttons()[0] if is_fire else adapter.target(aim)
        self.touch(target.x, target.y, 40)
        if screen.name == "prowl" and aim is not None:
            self.press("a")

    def touch(self, x: int, y: int, ms: int) -> None:
        for phase, then in (("down", ms), ("up", 20)):
            self.do("finger", phase, x, y)
            self.do("wait", then)

    def do(self, command: str, *arguments: Any) -> None:
        if command == "hold":
            button = self.device.pointer.adapter.targets()[0]
            return self.touch(button.x, button.y, arguments[1])
        super().do(command, *arguments)
        if command != "wait":
            self.page.evaluate(
                "([name, all]) => howl.game.device[name](...all)", [command, arguments]
            )
            return
        left = arguments[0]
        while self.is_rolling and self._since_frame + left >= self.frame_ms:
            step, self._since_frame = self.frame_ms - self._since_frame, 0
            self.page.evaluate(f"advance({step})")
            self.frames.append(Image.open(io.BytesIO(self.page.screenshot())).convert("RGB"))
            left -= step
        self._since_frame += left * self.is_rolling
        self.page.evaluate(f"advance({left})")

    def watch_for(self, ms: int) -> None:
        was_rolling, self.is_rolling = self.is_rolling, True
        self.do("wait", ms)
        self.is_rolling = was_rolling


def _at_home(actor: Actor, level: int, friends: int) -> None:
    trail = {game.name: [level, 9] for game in GAMES if "trail" in game.modes}
    record = {"trail": trail, "home": dict.fromkeys(formats.HOMES, friends)}
    actor.store("player-guest", records.encode(record).decode())


def _friends(actor: Actor) -> None:
    settings = {"badges": [0, 3, 7], "who": [[f"b{badge}", badge] for badge in (0, 3, 7)]}
    actor.store("settings", records.encode(settings).decode())


def _carry(actor: Actor, friend: int, across: int, down: int) -> None:
    x, y = actor.screen.spots[friend][:2]
    for step in range(11):
        actor.do(
            "finger", "move" if step else "down", x + across * step // 10, y + down * step // 10
        )
        actor.do("wait", 100)
    actor.do("finger", "up", x + across, y + down)


def first_game(actor: Actor) -> None:
    actor.is_rolling = True
    actor.start("wolf", guided=True)
    actor.play()


def win(actor: Actor) -> None:
    _at_home(actor, 7, 20)
    actor.start("wendigo")
    until(actor, "reveal")
    actor.is_rolling = True
    actor.play()
    actor.watch_for(3000)


def farm(actor: Actor) -> None:
    _at_home(actor, 5, 8)
    actor.pick("wolf")
    actor.is_rolling = True
    actor.pick("farm")
    actor.watch_for(4000)
    _carry(actor, 2, -110, -60)
    actor.watch_for(4000)


def friends_game(actor: Actor) -> None:
    _friends(actor)
    actor.start("wendigo", role="friend", reads=False)
    actor.is_rolling = True
    actor.play()
    actor.watch_for(2000)


def table_timer(actor: Actor) -> None:
    actor.pick("table")
    actor.is_rolling = True
    for name in (*["go-on"] * 5, "no", *["go-on"] * 5, "yes"):
        actor.do("wait", 600)
        actor.pick(name)
    actor.watch_for(3000)


def readme(actor: Actor) -> None:
    """A glimpse of each."""
    _at_home(actor, 5, 7)
    actor.watch_for(1200)
    actor.start("wolf", guided=True)
    until(actor, "placing")
    actor.is_rolling = True
    until(actor, "field")
    actor.is_rolling = False
    until(actor, "friends")
    actor.watch_for(3000)
    actor.is_rolling = True
    _carry(actor, 2, -90, -20)
    actor.watch_for(600)
    actor.is_rolling = False
    actor.home()
    _friends(actor)
    actor.start("wendigo", role="friend", reads=False)
    actor.watch_for(1200)
    for screen in ("watch", "day", "night", "agree", "reveal", "ending"):
        until(actor, screen)
        actor.watch_for(2200 if screen == "ending" else 1100)
    actor.home()
    for name in ("table", "go-on", "go-on"):
        actor.pick(name)
        actor.watch_for(1000)


FILMS: list[Callable[[Actor], None]] = [first_game, win, farm, friends_game, table_timer, readme]


def _sheet(frames: list[Image.Image]) -> Image.Image:
    width, height = _SIZE
    sheet = Image.new("RGB", (_ACROSS * width, -(-len(frames) // _ACROSS) * height))
    for n, frame in enumerate(frames):
        sheet.paste(frame, (n % _ACROSS * width, n // _ACROSS * height))
    return sheet


def main(folder: Path, *names: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        (page_file := Path(scratch, "howl.html")).write_bytes(game_page())
        browser = playwright.chromium.launch(executable_path=chromium())
        for film in (film for film in FILMS if not names or film.__name__ in names):
            page = browser.new_page(viewport={"width": _SIZE[0], "height": _SIZE[1]})
            page.add_init_script(_CLOCK)
            page.goto(page_file.as_uri())
            page.wait_for_function("window.ready", polling=50)
            actor = Actor(page, 140 if film is readme else 1400)
            film(actor)
            if film is readme:
                first, *rest = share_palette(actor.frames)
                first.save(
                    folder / "demo.gif",
                    save_all=True,
                    append_images=rest,
                    duration=actor.frame_ms,
                    loop=0,
                )
            else:
                _sheet(actor.frames).save(folder / f"{film.__name__}.png")
            page.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
