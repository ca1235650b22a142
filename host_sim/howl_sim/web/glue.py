"""The Python side of the page. It takes input and time, and says what is to be shown and heard."""

import gc
import json

from howl.engine import formats, records, trail
from howl.engine.catalog import BY_NAME, GAMES
from howl.engine.store import Store
from howl.ui.artist import BADGES
from howl.ui.cues import TUNES
from howl_sim.portable.device import FRAME
from howl_sim.web import family, joining
from howl_sim.web.device import PageDevice
from howl_sim.web.narrator import Narrator
from howl_sim.web.standing import Standing
from howl_sim.web.storage import BrowserFiles
from howl_sim.web.whiteboard import Whiteboard
from howl_sim.web.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from howl.ui.big_screen import ScreenPresenter

_LONGEST_STALL_MS = 400  # after a longer one, the game carries on from where it was
_SETTLED_MS = 200
# Loaded while the menu waits, since an import would take a third of the time that a touch has.
_AHEAD = ["howl.shell." + place for place in ("setup", "start", "settings", "players", "ending")]
_AHEAD += ["howl.games.%s.%s" % (game.name, part) for game in GAMES for part in ("match", "flow")]
_LINK_TROUBLES = {"seven digits": "link-short", "locked": "link-locked"}

# The scripts call these before there is a game for them.
class_in, weigh_code, take_code = joining.class_in, joining.weigh_code, joining.take_code
progress_trouble = family.progress_trouble


class Page:
    def __init__(
        self,
        profile: str,
        saves: "Any",
        board_saves: "Any",
        random_byte: "Callable[[], int]",
        language: str,
    ) -> None:
        """With `board_saves` it is the whiteboard, which takes only settings from `saves`."""

        def urandom(count: int) -> bytes:
            return bytes(random_byte() for _ in range(count))

        # This build collects after every 16 kB, which would take longer than all the drawing.
        gc.threshold(4 << 20)  # pyright: ignore[reportAttributeAccessIssue]
        joining.open_class_page(saves)
        self._saves, self._files = saves, BrowserFiles(saves)
        self._files.of_class = joining.class_files(saves)
        own = Store(self._files)
        if not own.exists("class"):  # a lesson has a language
            family.follow_browser(own, language)
        files = BrowserFiles(board_saves) if board_saves else self._files
        self.board = Whiteboard(Store(files), own) if board_saves else None
        self.device = PageDevice(json.loads(profile), "/rom/howl.pack", files, urandom=urandom)
        self._language = self.device.app.router.players.settings["lang"]
        self._wording, self._narrator = Wording(), Narrator()
        self._inputs: list[tuple[str, tuple]] = []
        self._sent: dict[str, object] = {}
        self._presenter, self._screens = None, 0
        self._key_at = -FRAME
        self._pressed = False
        self._ahead = _AHEAD[:]
        self._wishes, self._standing = (False, False), self.board or Standing()
        self._is_stale = True

    def send(self, action: str, *details: object) -> None:
        """Queues a call of the device's `down`, `up`, `finger`, `digit` or `back`."""
        self._inputs.append((action, details))

    def run(self, ms: int, less_motion: bool = False, has_spare_height: bool = False) -> str:
        """Passes time. Returns, as JSON, the parts of the view that have changed."""
        device, ms = self.device, min(ms, _LONGEST_STALL_MS)
        if (less_motion, has_spare_height) != self._wishes:
            self._wishes, self._is_stale = (less_motion, has_spare_height), True
            device.app.wish_for_less_motion(less_motion)
        if self._ahead and device.app.router.shown_ms > _SETTLED_MS and not self._inputs:
            __import__(self._ahead.pop(0))
        if self._inputs and ms > 2 * FRAME:  # the page was idle, and that time came before them
            self._step(ms - FRAME)
            ms = FRAME
        if ms > 0:
            self._deliver()
            self._step(ms)
        return json.dumps(self._changes())

    def pause(self) -> None:
        self._drop_inputs()
        self.device.app.pause()
        self.device.wait(FRAME)

    def restart(self) -> None:
        self._drop_inputs()
        self._files.of_class = joining.class_files(self._saves)
        self.device.cut()
        self.device.app.wish_for_less_motion(self._wishes[0])
        self._language = self.device.app.router.players.settings["lang"]

    def follow_link(self, code: str) -> str:
        """Starts the deal in a link, or gives the key of the words that say why it cannot."""
        try:
            self.device.app.play_code(code)
        except ValueError as error:
            known = [key for cause, key in _LINK_TROUBLES.items() if cause in str(error)]
            return known[0] if known else "link-wrong"
        self.device.wait(FRAME)
        return ""

    def open_lesson(self) -> None:
        """Straight after a class's code, unless it brought free play or a game is waiting."""
        router = self.device.app.router
        lesson = router.players.lesson
        if router.screen.name == "menu" and lesson and lesson["id"] != self._class_id():
            router.go("start", BY_NAME[lesson["game"]])
            router.settle()

    def _class_id(self) -> str:
        return self.device.app.router.players.classroom["id"]

    def results_heading(self) -> str:
        label = self._files.read("class")
        return records.encode({"class": records.decode(label)["id"]}).decode() if label else ""

    def pupils(self) -> str:
        """The whole class, as a list of view.d.ts's `Pupil`."""
        given, words, art = joining.given_to(self._saves), self._wording, self.device.app.art
        store, listed = Store(self._files), []
        for pupil in joining.whole_class(self._saves)[1]:
            record = store.load("player-" + pupil["id"], formats.PLAYER) or {}
            games = [game.name for game in GAMES if record and "trail" in game.modes]
            name, (lap, picture) = pupil.get("name", ""), divmod(pupil["badge"], BADGES)
            listed.append(
                {
                    "id": pupil["id"],
                    "name": name,
                    "label": name or "%s %d" % (words.text("badge"), pupil["badge"] + 1),
                    "picture": art.at("badge", 0, 0, picture),
                    "lap": lap,
                    "isGiven": pupil["id"] in given,
                    "hasPlayed": "booked" in record,
                    "levels": [
                        [words.caption(game), trail.place_of(record, game)[0]] for game in games
                    ],
                }
            )
        return json.dumps(listed)

    def give_to(self, ids: str) -> None:
        """Between spaces. With none, the device is everyone's. The game must then start afresh."""
        store = Store(self._files)
        store.save("given", ids.split())
        store.save("settings", dict(store.load("settings", formats.SETTINGS) or {}, who=[]))

    def progress(self) -> str:
        return family.progress(self._saves)

    def restore(self, text: str) -> None:
        family.restore(self._saves, text)

    def command(self, name: str, value: int) -> None:
        """From the whiteboard's own buttons."""
        if self.board:
            self.board.command(name, value)
            self._is_stale = True

    def _step(self, ms: int) -> None:
        if self.board:
            self.board.before_step(self.device.app)
        self.device.pass_time(ms)
        self.device.app.step()

    def _deliver(self) -> None:
        now = self.device.port.now
        while self._inputs:
            action, details = self._inputs[0]
            if action in ("down", "up"):
                if now - self._key_at < FRAME:  # the firmware would take it for a bouncing contact
                    return
                self._key_at = now
            self._pressed = self._pressed or action != "up"
            getattr(self.device, action)(*details)
            self._inputs.pop(0)

    def _drop_inputs(self) -> None:
        self._inputs = []
        self.device.pointer.let_go()
        for key in self.device.keys:
            self.device.up(key)

    def _changes(self) -> "dict[str, object]":
        device, app = self.device, self.device.app
        router, screen = app.router, app.screen
        settings, events = router.players.settings, {}
        parts: dict[str, object] = {"light": device.brightness, "timed": screen.is_timed()}
        if settings["lang"] != self._language:
            self._language = settings["lang"]
            family.keep_language(router.store)
        if self._wording.follow(settings):
            parts["words"] = self._wording.for_page()
        if app.scene is not None:
            presenter = app.presenter()
            if presenter is not self._presenter:
                self._presenter, self._screens = presenter, self._screens + 1
            parts["scene"] = {
                "items": app.scene,
                "screen": self._screens,
                "still": router.calm or screen.secret,
                "level": self._level(presenter),
                "mood": presenter.mood(),
            }
            parts["status"] = self._status()
            parts["reading"], speech = self._narrator.tell(presenter, self._wording)
            call = self._narrator.new_call(presenter, self._wording)
            parts["hushed"] = hushed = screen.secret or not settings["sound"]
            parts["loop"] = "" if hushed else self._loop(presenter)
            if call:  # its tune is only for where there is no voice
                speech = (call[1] + " " + speech).strip()
                app.tune = None if app.tune == call[2] else app.tune
            if speech and not hushed:
                events["speech"] = {
                    "text": speech,
                    "interrupts": self._pressed,
                    "tune": call and list(call[2]),
                }
        if (self.board or self._wishes[1]) and (app.scene is not None or self._is_stale):
            parts["board"] = self._standing.view(app, self._wording)
        events["tune"] = "howl" if app.tune == TUNES["howl"] else app.tune and list(app.tune)
        events["errors"] = device.errors[:]
        del device.errors[:]
        app.scene = app.tune = None
        self._pressed = self._is_stale = False
        changed = {name: part for name, part in parts.items() if part != self._sent.get(name)}
        self._sent.update(changed)
        changed.update({name: event for name, event in events.items() if event})
        return changed

    def _level(self, presenter: "ScreenPresenter") -> int:
        flow = self.device.app.router.flow
        if not flow:
            return presenter.level()
        return flow.match.level if flow.match.saved["ranked"] else 0

    def _loop(self, presenter: "ScreenPresenter") -> str:
        """From the first look to the last move she has something to remember, and no music."""
        router, mood = self.device.app.router, presenter.mood()
        if mood == "night":
            return mood
        match = router.flow and router.flow.match
        is_playing = match and match.last_move() and not match.rules.is_over()
        if is_playing or mood == "hush" or self.board or router.players.classroom:
            return ""
        return match.game.name if match else presenter.game()

    def _status(self) -> "dict[str, object]":
        app = self.device.app
        flow, players = app.router.flow, app.router.players
        return {
            "back": self.device.pointer.back_means(),
            "code": flow.match.code_to_show() if flow else app.presenter().deal_code(),
            "secret": app.screen.secret,
            "locked": players.is_locked(),
            "unlocked": players.settings["unlocked"],
            "inGame": bool(flow),
            "atMenu": app.screen.name == "menu",
            "leftHanded": bool(players.settings["left"]),
        }
