"""The simulator's window, on SDL's dummy drivers, with the real firmware behind it."""

import io
import os
import random
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pygame
import pytest
from PIL import Image, ImageChops, ImageStat

from howl.rules.deals import to_code
from howl_sim.portable import script
from howl_sim.screenshot import to_image
from howl_sim.window import has_display, play
from howl_sim.window.big_screen import BigScreen
from howl_sim.window.buzzer import Buzzer
from howl_sim.window.gamepads import Gamepads
from howl_sim.window.loop import Window
from howl_sim.window.recorder import Session
from howl_sim.window.shell import Shell
from howl_tools.assets.sharp import SharpArt
from howl_tools.cli import play as command
from howl_tools.dev import gallery
from howl_tools.errors import HowlError
from howl_tools.simulator import simulate
from paths import ROOT

Event = pygame.Event


@pytest.fixture(autouse=True)
def drivers(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-at-all")
    yield
    pygame.quit()


class Desk:
    def __init__(self, shots, board="picosystem", sharp=False):
        self.device, self.script = simulate(board, seed=1), io.StringIO()
        session, art = Session(self.device, self.script), SharpArt(self.device.port.painter.pack)
        self.window = Window(self.device, session, "Howl", shots, art, sharp)

    def send(self, *events, ms=200):
        for event in events:
            self.window.handle(event)
        self.window.advance(ms)

    def inputs(self):
        return [line for line in self.script.getvalue().splitlines() if "wait" not in line]


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path / "shots")


def stroke(key):
    return Event(pygame.KEYDOWN, key=key), Event(pygame.KEYUP, key=key)


def click(pos):
    return [
        Event(kind, button=1, pos=pos) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    ]


def restless_child(chance):
    """Batches of events: overlapping keys, long holds, clicks, and the window put away."""
    keys = [pygame.K_RETURN] * 4 + [pygame.K_RIGHT, pygame.K_DOWN, pygame.K_LEFT, pygame.K_ESCAPE]
    for _ in range(80):
        down, up = stroke(chance.choice(keys))
        other = stroke(chance.choice(keys))
        yield from chance.choice(
            [
                [[down], [], [up]],
                [[down, up, *other]],
                [[down], [other[0]], [up], [other[1]]],
                [[down], *[[]] * 12, [up]],
                [click((chance.randrange(250, 700), chance.randrange(90, 560)))],
                [[down, Event(pygame.WINDOWMINIMIZED)], [], [Event(pygame.WINDOWRESTORED)]],
            ]
        )
    yield [Event(pygame.KEYDOWN, key=pygame.K_RIGHT)]
    yield [Event(pygame.QUIT)]


def filmed(device):
    frames = []
    device.on_step = lambda: frames.append((device.panel.version, device.tone))
    return frames


@pytest.mark.parametrize(("seed", "sharp"), [(None, False), (5, True)])
def test_a_recording_replays_frame_for_frame(tmp_path, monkeypatch, seed, sharp):
    chance = random.Random(3)
    monkeypatch.setattr(pygame.event, "get", restless_child(chance).__next__)
    uneven = SimpleNamespace(tick=lambda _: chance.randrange(5, 130))
    monkeypatch.setattr(pygame, "Clock", lambda: uneven)
    monkeypatch.setattr("secrets.randbelow", lambda _: 77)
    live, again = simulate(seed=seed), simulate()
    for device in (live, again):  # a seed does not repeat the ids of results
        device.port.urandom = bytes
    live_frames, replayed_frames = filmed(live), filmed(again)
    play(
        live,
        "Howl",
        tmp_path / "session.howl",
        seed,
        tmp_path,
        SharpArt(live.port.painter.pack),
        sharp,
    )
    commands = script.parse((tmp_path / "session.howl").read_text("utf-8"), again.keys)
    script.run(commands, again, lambda _: None)
    assert commands[0] == ("seed", seed or 77)
    mouse = {"big_screen", "finger"} if sharp else {"tap"}
    assert {command[0] for command in commands} == {"seed", "press", "hold", "wait", "shot", *mouse}
    assert len(set(live_frames)) > 50 and replayed_frames == live_frames
    assert again.panel.digest() == live.panel.digest()
    assert again.port.files.stored == live.port.files.stored


def test_quick_and_overlapping_keys_all_count_in_order(desk):
    right, down = stroke(pygame.K_RIGHT), stroke(pygame.K_DOWN)
    desk.send(right[0], down[0], right[1], down[1], *stroke(pygame.K_SPACE))
    desk.send(*stroke(pygame.K_BACKSPACE), *stroke(pygame.K_q))
    assert desk.inputs() == ["press right", "press down", "press a", "press b"]


def test_an_idle_session_is_written_as_it_goes(desk):
    for _ in range(26):
        desk.send()
    assert desk.script.getvalue() == "wait 5000\n"


def test_a_key_that_the_board_lacks_is_ignored(tmp_path):
    desk = Desk(tmp_path, "display-pack")
    desk.send(*stroke(pygame.K_UP), *stroke(pygame.K_DOWN))
    assert desk.inputs() == ["press down"]


def test_clicks_tap_the_panel_and_press_the_drawn_keys(desk):
    shell = desk.window.shell
    desk.send(*click((shell.screen.right - 1, shell.screen.top)), *click((0, 0)))
    desk.send(*click(shell.key_box("b").center))
    assert desk.inputs() == ["tap 239 0", "press b"]


def test_on_the_big_screen_the_mouse_is_a_finger_and_p_shows_the_handheld(tmp_path):
    desk = Desk(tmp_path, sharp=True)
    big = desk.window.big
    down, _ = click(big.screen.center)
    moves = [Event(pygame.MOUSEMOTION, pos=(x, big.screen.centery)) for x in (400, 0)]
    desk.send(down, *moves, click((0, 0))[1], *click(big.back.center))
    desk.send(Event(pygame.KEYDOWN, key=pygame.K_7, unicode="7"), *stroke(pygame.K_p))
    desk.send(*click(desk.window.shell.screen.topleft))
    fingers = ["finger down 120 120", "finger move 0 120", "finger up 0 0"]
    assert desk.inputs() == ["big_screen", *fingers, "back", "digit 7", "tap 0 0"]


@pytest.mark.parametrize("part", [gallery.menus, gallery.wendigo], ids=["menus", "camp"])
def test_the_sharp_picture_shrunk_is_close_to_the_handhelds(part):
    big = BigScreen((480, 480), SharpArt(simulate().port.painter.pack))
    for name, device in gallery.shots(part):
        drawn = pygame.image.tobytes(big.picture(device.app.router.scene()), "RGB")
        shrunk = Image.frombytes("RGB", (480, 480), drawn).reduce(2)
        difference = ImageChops.difference(shrunk, to_image(device.panel))
        assert max(ImageStat.Stat(difference).mean) < 8, name  # of 255


def test_the_panel_is_shown_in_whole_pixels_and_dims(desk):
    def shown():
        panel = desk.window.surface.subsurface(desk.window.shell.screen)
        return Image.frombytes("RGB", panel.size, pygame.image.tobytes(panel, "RGB"))

    light = desk.device.port.pwms[desk.device.port.profile["light"]]
    light.duty = 65535
    desk.send(ms=0)
    assert shown().size == (480, 480)
    assert shown() == to_image(desk.device.panel).resize((480, 480), Image.Resampling.NEAREST)
    light.duty = 0
    desk.send(ms=0)
    assert shown().getbbox() is None


@pytest.mark.parametrize(
    ("size", "full", "zoom"),
    [((240, 240), False, 1), ((900, 500), False, 1), ((1024, 768), True, 3)],
)
def test_panel_and_keys_fit_the_window_and_swap_sides_when_turned(size, full, zoom):
    for turned in (False, True):
        shell = Shell(size, (240, 240), script.KEYS, turned, full)
        assert shell.screen.size == (240 * zoom, 240 * zoom)
        assert shell.key_box("left").x < shell.key_box("right").x
        assert (shell.key_box("a").x < shell.screen.x) == turned
        assert shell.screen.collidelist([shell.key_box(key) for key in script.KEYS]) == -1


def test_minimising_presses_pause_and_stops_the_clock(desk):
    desk.send(Event(pygame.WINDOWMINIMIZED))
    then = desk.device.port.now
    desk.send()
    assert desk.inputs() == ["press x"] and desk.device.port.now == then
    desk.send(Event(pygame.WINDOWRESTORED), ms=100)
    assert desk.device.port.now == then + 100


def test_screenshots_never_replace_one_another(desk, tmp_path):
    desk.send(*stroke(pygame.K_F12), *stroke(pygame.K_F12), ms=0)
    assert desk.inputs() == ["shot howl-1", "shot howl-2"]
    with Image.open(tmp_path / "shots" / "howl-2.png") as shot:
        assert shot.tobytes() == to_image(desk.device.panel).tobytes()


def test_a_screenshot_that_cannot_be_saved_does_not_end_the_game(desk, tmp_path, capsys):
    (tmp_path / "shots").touch()
    desk.send(*stroke(pygame.K_F12))
    assert desk.window.open and "Could not save a screenshot" in capsys.readouterr().out


def test_gamepad_buttons_and_a_trembling_stick(desk):
    desk.send(Event(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_Y), ms=100)
    desk.send(Event(pygame.JOYDEVICEREMOVED, instance_id=0))
    for value in (-30000, -18000, -21000, 0):
        desk.send(Event(pygame.CONTROLLERAXISMOTION, axis=1, value=value), ms=20)
    assert desk.inputs() == ["hold y 100", "hold up 60"]


def test_a_pad_unknown_to_sdl_works_once_plugged_in(monkeypatch):
    pygame.display.init()
    stick, keys = SimpleNamespace(get_instance_id=lambda: 4), []
    monkeypatch.setattr(pygame.joystick, "Joystick", lambda _: stick)
    pads = Gamepads(SimpleNamespace(down=keys.append))
    hat = Event(pygame.JOYHATMOTION, instance_id=4, value=(0, -1))
    button = Event(pygame.JOYBUTTONDOWN, instance_id=4, button=1)
    for event in (button, Event(pygame.JOYDEVICEADDED, device_index=9), hat, button):
        pads.handle(event)
    assert keys == ["down", "b"]


def test_the_buzzer_holds_its_pitch_until_silenced(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    buzzer = Buzzer()
    buzzer.sound(440)
    note = pygame.mixer.Channel(0).get_sound()
    samples = memoryview(note.get_raw()).cast("h")
    rises = sum(samples[n - 1] < 0 <= samples[n] for n in range(len(samples)))
    assert rises / note.get_length() == pytest.approx(440, abs=1)
    buzzer.sound(0)
    assert not pygame.mixer.get_busy()


@pytest.mark.parametrize(
    ("driver", "seen"), [("x11", True), ("offscreen", False), ("dummy", False)]
)
def test_a_fallback_driver_is_no_display_unless_asked_for(monkeypatch, driver, seen):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    assert has_display()
    monkeypatch.setattr(pygame.display, "init", lambda: None)
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.delenv("SDL_VIDEODRIVER")
    assert has_display() == seen


@pytest.mark.parametrize("board", ["restouch28", "rp2350-touch28"])
def test_on_a_touch_board_the_mouse_is_a_finger_on_the_glass(tmp_path, board):
    desk = Desk(tmp_path, board)
    shell = desk.window.shell
    cover = next(it for it in desk.device.pointer.adapter.all_targets() if it.name == "wolf")
    desk.send()
    desk.send(*click(shell.picture.move(cover.x * shell.zoom, cover.y * shell.zoom).topleft))
    assert desk.device.app.screen.heading == "wolf"
    desk.send(*click(shell.screen.topleft))
    assert desk.device.app.screen.name == "menu"
    assert desk.inputs() == [f"finger {it} {cover.x} {cover.y}" for it in ("down", "up")] + ["back"]


def test_a_firmware_error_is_printed_at_once_and_once(desk, capsys):
    desk.device.app.screen.tick = lambda ms: 1 // 0
    desk.send(ms=20)
    assert "ZeroDivisionError" in capsys.readouterr().err
    desk.send()
    assert capsys.readouterr().err == "" and desk.window.errors == 1 and desk.window.open


@pytest.mark.parametrize("sharp", [False, True])
def test_f3_outlines_the_targets_and_tints_what_was_redrawn(tmp_path, sharp):
    desk = Desk(tmp_path, sharp=sharp)
    picture = desk.window.big.screen if sharp else desk.window.shell.picture

    def colour(x, y):
        zoom = picture.width / 240
        return desk.window.surface.get_at(picture.move(x * zoom, y * zoom).topleft)

    first, second = desk.device.app.screen.spots[:2]
    edge, ring = (first.x, first.y - first.half_height), (second.x, second.y - 44)
    desk.send()
    plain = colour(*edge), colour(120, 3)
    desk.send(*stroke(pygame.K_F3))
    assert colour(*edge) == pygame.Color("#00e5ff") != plain[0]
    desk.send(*stroke(pygame.K_RIGHT))
    tinted = colour(*ring), colour(120, 3)
    for _ in range(3):
        desk.send()
    assert tinted[0] != colour(*ring) and tinted[1] == plain[1]
    desk.send(*stroke(pygame.K_F3), *stroke(pygame.K_LEFT))
    assert colour(*edge) == plain[0]


def test_f9_cuts_the_power(desk):
    desk.device.deal(to_code(3, 1))
    desk.send(*stroke(pygame.K_F9))
    assert desk.device.app.screen.name == "continue" and desk.inputs() == ["cut"]


def test_play_starts_at_a_deal_and_hands_over_after_a_script(tmp_path, monkeypatch):
    events = iter([stroke(pygame.K_x), *[[]] * 5, [Event(pygame.QUIT)]])
    monkeypatch.setattr(pygame.event, "get", events.__next__)
    (tmp_path / "in.howl").write_text("wait 2000\npress right\nshot unused")
    code = to_code(3, 4711)
    terms = {"script": tmp_path / "in.howl", "record": tmp_path / "out.howl"}
    command.play(board="picosystem", deal=f"{code[:3]} {code[3:]}", **terms)
    again, commands = simulate(), script.parse((tmp_path / "out.howl").read_text())
    script.run(commands, again, lambda _: None)
    assert commands[1:4] == [("deal", code), ("wait", 2000), ("press", "right")]
    assert (again.app.router.flow.match.code(), again.app.screen.name) == (code, "pause")


def test_a_wrong_deal_or_script_is_named_before_a_window_opens(tmp_path):
    with pytest.raises(HowlError, match="seven digits"):
        command.play(deal="12")
    (tmp_path / "in.howl").write_text("press a")
    with pytest.raises(HowlError, match="line 1: this board has no key 'a'"):
        command.play(board="restouch28", script=tmp_path / "in.howl")


EDIT_AND_PRESS_F5 = """
import sys, pygame
from pathlib import Path
from howl_sim.bot import Bot
from howl_sim.window.loop import Window
from howl_sim.window.recorder import Session
from howl_tools.assets.sharp import SharpArt
from howl_tools.runtimes.reloading import reloaded
from howl_tools.simulator import simulate

device, source = simulate(seed=1), Path("howl/games/wendigo/days.py")
device.deal(sys.argv[1])
Bot(device).read_pages()
device.wait(5000)
art, text = SharpArt(device.port.painter.pack), source.read_text()
reload = lambda old: reloaded(old, "picosystem")
window = Window(device, Session(device), "", Path(), art, True, reload)
sheet = Path("howl/games/wendigo/camp-scenes.svg")
sheet.write_text(sheet.read_text().replace("</svg>", sys.argv[2] + "</svg>"))
for added in ("def broken(:", "Day.edited = True"):
    source.write_text(text + added)
    window.handle(pygame.Event(pygame.KEYDOWN, key=pygame.K_F5))
    window.advance(100)
    app = window._device.app
    match = app.router.flow.match
    assert window._device.port.rng
    changes = hasattr(app.screen, "edited"), app.screen.art.has("added")
    print(*changes, app.screen.name, match.code(), match.sand.left // 1000)
"""


def test_f5_loads_changed_firmware_and_art_into_the_same_game_and_outlives_a_slip(tmp_path):
    shutil.copytree(ROOT / "firmware" / "howl", tmp_path / "howl")
    code, path = to_code(3, 4711), os.pathsep.join([str(tmp_path), *sys.path])
    picture = '<symbol id="added" viewBox="0 0 8 8"><path d="M0 0h8v8z"/></symbol>'
    line = [sys.executable, "-c", EDIT_AND_PRESS_F5, code, picture]
    done = subprocess.run(
        line, cwd=tmp_path, env=os.environ | {"PYTHONPATH": path}, capture_output=True, text=True
    )
    said = [line for line in done.stdout.splitlines() if code in line]
    assert said == [f"False False pause {code} 39", f"True True day {code} 39"], done.stderr
    assert "SyntaxError" in done.stderr and "still running" in done.stderr
