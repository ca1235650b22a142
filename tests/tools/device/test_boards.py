import json
import re
from pathlib import Path

import pytest

from howl_tools.device import boards
from howl_tools.device.boards import board_names, check_radio, load_board
from howl_tools.errors import HowlError
from paths import ROOT

PICOPAD = (Path(boards.__file__).parent / "picopad.toml").read_text(encoding="utf-8")
PICO_W = "Raspberry Pi Pico W with RP2040"


def load_text(tmp_path, text, encoding="utf-8"):
    (tmp_path / "mine.toml").write_text(text, encoding=encoding)
    return load_board(tmp_path / "mine.toml")


def test_the_five_boards_with_buttons_load_as_json_with_the_same_keys():
    names = ["display-pack", "picoboy-color", "picopad", "picosystem", "waveshare13"]
    assert board_names() == sorted([*names, "restouch28", "rp2350-touch28"])
    profiles = [load_board(name) for name in names]
    assert json.loads(json.dumps(profiles)) == profiles
    assert len({frozenset(profile) for profile in profiles}) == 1
    assert load_board("display-pack")["buttons"] == {"a": 12, "b": 13, "right": 14, "down": 15}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_own_wiring_is_the_same_format_even_from_notepad(tmp_path, encoding):
    mine = load_text(tmp_path, PICOPAD.replace("\n", "\r\n"), encoding)
    assert mine == load_board("picopad") | {"name": "mine"}


def test_the_wiring_in_the_manual_loads(tmp_path):
    manual = (ROOT / "docs/hardware.md").read_text(encoding="utf-8")
    profile = load_text(tmp_path, re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)[0])
    tables = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    assert load_text(tmp_path, tables[0] + tables[1])["touch"]["controller"] == "xpt2046"
    picture = (ROOT / "docs/pictures/wiring.svg").read_text(encoding="utf-8")
    keys = ("sck", "mosi", "cs", "dc", "rst", "light", "buzzer")
    pins = {profile[key] for key in keys} | set(profile["buttons"].values())
    assert {int(pin) for pin in re.findall(r">GP(\d+)<", picture)} == pins


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("a = 7", "a = 17", "dc and buttons.a are both on GP17"),
        ("usb = 24", "usb = 29", "usb and battery.pin are both on GP29"),
        ("sck = 18", "sck = 10", "SPI 0 cannot use GP10 as sck. It can use GP2, GP6, GP18, GP22"),
        ("mosi = 19", "mosi = 10", "as mosi. It can use GP3, GP7, GP19, GP23"),
        ("spi = 0", "spi = 1", "as sck. It can use GP10, GP14, GP26"),
        ("buzzer = 15", "buzzer = 1", "buzzer (GP1) and light (GP16) share one PWM slice"),
        ("buzzer = 15", "buzer = 15", "unknown key 'buzer'. Did you mean buzzer?"),
        ("y = 8", "start = 8", "unknown key 'buttons.start'. The keys are up, down"),
        ("y = 8", "invert = false", "invert goes once, above the first [table]"),
        ("right = 2\n", "", "missing buttons.right"),
        ("sck = 18\nmosi = 19\n", "", "missing sck, mosi"),
        ("cs = 21\ndc = 17\nrst = 20\n", "dc = 17\n", "no CS pin needs mode 3 and its rst pin"),
        (
            "cs = 21\ndc = 17\nrst = 20\nlight = 16\nmode = 3",
            "dc = 17\nrst = 20\nmode = 0",
            "no CS",
        ),
        ("mode = 3", "spi_mhz = 20_000_000", "spi_mhz must be from 1 to 62.5"),
        ("mode = 3", 'controller = "st7735"', "controller must be st7789 or ili9341"),
        ("mode = 3", 'setup = "BB 19"', "setup must list commands"),
        ("mode = 3", "setup = [0xBB]", "setup must list commands"),
        ("mode = 3", 'setup = ["36 00"]', "command 36, which Howl sends itself"),
        ("mode = 3", 'setup = ["E0 D0 04"]', "E0 2 bytes of data, and the ST7789 takes 14"),
        ("leds = [22]", "leds = 22", "leds must be a list"),
        ("leds = [22]", "leds = [7]", "buttons.a and leds[0] are both on GP7"),
        ('"Pajenicko Picopad"', "“Picopad”", "line 1 has a curly (smart) quote, “"),
        ('"Pajenicko Picopad"', '"Picopad”', "line 1 has a curly (smart) quote, ”"),
        ("width = 320", "width =\xa0320", "line 2 has a no-break space at column 8"),
        ("width = 320", "width = 320\u200b", "line 2 has a zero width space"),
        ("cs = 21", "cs = 30", "cs must be a whole number from 0 to 29, not 30"),
        ("cs = 21", "cs = true", "not True"),
        ("cs = 21", 'cs = "GP21"', "not 'GP21'"),
        ("cs = 21", "cs = [21]", "not [21]"),
        ("mode = 3", "mode = 1", "mode must be 0 or 3"),
        ("width = 320", "width = 480", "width must be a whole number from 240 to 320"),
        ("320\nheight = 240", "160\nheight = 128", "160x128 panel is too small. Howl's picture is"),
        ("madctl = 0x60", "madctl = 0", "does not fit the ST7789's memory"),
        ("mode = 3", "offset = [0, 20]", "does not fit the ST7789's memory"),
        ("mode = 3", "offset = 20", "offset must be two numbers"),
        ("turns = true", "turns = 1", "turns must be true or false"),
        ('"Pajenicko Picopad"', '"\\u001b[2J"', "title must be one line of text"),
        ("pin = 29", "pin = 25", "battery.pin must be a whole number from 26 to 29"),
        ("factor = 3.0", "factor = nan", "battery.factor must be from 1 to 10"),
        ("low = 3.4", "low = 3400", "battery.low must be from 1 to 6"),
        ("factor = 3.0\ndrop = 0.311", "factor = 1", "battery.low can never be exceeded"),
        ("[battery]", "[[battery]]", "battery must be a table"),
        ("cs = 21", "cs 21", "not valid TOML"),
    ],
)
def test_a_wiring_mistake_is_named(tmp_path, old, new, message):
    assert old in PICOPAD
    with pytest.raises(HowlError, match=r"mine\.toml: .*" + re.escape(message)):
        load_text(tmp_path, PICOPAD.replace(old, new))


def test_what_is_no_wiring_file_is_named(tmp_path):
    with pytest.raises(HowlError, match="Did you mean waveshare13"):
        load_board("Waveshare")
    with pytest.raises(HowlError, match="no wiring file at"):
        load_board(tmp_path / "gone.toml")
    with pytest.raises(HowlError, match="not UTF-8"):
        load_text(tmp_path, PICOPAD + "# é", "cp1252")


def test_a_pico_w_may_lose_battery_sensing_but_not_a_button():
    check_radio(load_board("picopad"), PICO_W)
    with pytest.raises(HowlError, match=r"buttons\.up on GP23"):
        check_radio(load_board("picosystem"), PICO_W)


@pytest.mark.parametrize(
    ("board", "old", "new", "message"),
    [
        ("restouch28", "cs = 16", "cs = 9", "cs and touch.cs are both on GP9"),
        ("restouch28", "miso = 12", "miso = 4", "as touch.miso. It can use GP8, GP12, GP24, GP28"),
        ("restouch28", "irq = 17\n", "", "missing touch.irq"),
        ("restouch28", "irq = 17", "irq = 17\nsda = 2", "unknown key 'touch.sda'"),
        ("restouch28", '"xpt2046"', '"gt911"', "xpt2046 or cst328, not 'gt911'"),
        ("restouch28", "[touch]", "[[touch]]", "[touch] needs a controller"),
        ("restouch28", "spi = 1", "spi = 1\nmode = 3", "needs cs, and mode 0"),
        ("restouch28", "width = 320", "width = 240", "320 pixels wide or high"),
        ("restouch28", "[3890, 335]", "[7, 7]", "touch.x must be two different readings"),
        ("restouch28", "[3890, 335]", "[7, 0.5]", "touch.x must be a whole number"),
        ("restouch28", "swap = true", "swap = 1", "touch.swap must be true or false"),
        ("restouch28", '["rp2040", "rp2350"]', '"rp2040"', "chips must list rp2040 or rp2350"),
        ("rp2350-touch28", "sda = 6", "sda = 5", "It needs an even pin"),
        ("rp2350-touch28", "scl = 7", "scl = 9", "cannot use GP9 as touch.scl. It can use GP3,"),
        ("rp2350-touch28", "lrck = 3", "lrck = 5", "the pin after speaker.bck"),
        ("rp2350-touch28", "latch = 26", "latch = 27", "battery.pin and power.latch are both"),
        ("rp2350-touch28", "latch = 26", "latch = [26]", "power.latch must be a whole number"),
        ("rp2350-touch28", "spi = 1", "spi = 1\nbuzzer = 28", "a buzzer or a [speaker]"),
        ("picopad", "[battery]", "[power]\nlatch = 1\n[battery]", "only for a board with [touch]"),
    ],
)
def test_a_mistake_in_a_touch_boards_wiring_is_named(tmp_path, board, old, new, message):
    text = (Path(boards.__file__).parent / f"{board}.toml").read_text(encoding="utf-8")
    assert old in text
    with pytest.raises(HowlError, match=re.escape(message)):
        load_text(tmp_path, text.replace(old, new))
