import errno
import hashlib
import os
import random
from types import SimpleNamespace

import pytest
import serial

from fake_pico import FakePico, pty
from howl_tools.device import link as link_module
from howl_tools.device import ports
from howl_tools.device.link import Link, LinkError, find_ports
from howl_tools.device.uf2 import littlefs_image
from howl_tools.errors import HowlError


@pytest.fixture
def pico(micropython, tmp_path):
    with FakePico(micropython, tmp_path / "pico") as pico:
        yield pico


@pytest.mark.parametrize("size", [0, 1, 8191, 8192, 8193, 16384])
def test_any_bytes_go_there_and_back(pico, size):
    data = random.Random(size).randbytes(size)
    with Link(pico.port) as link:
        link.write("file", data)
        assert link.read("file") == data
        assert link.digest("file") == hashlib.sha256(data).hexdigest()
        assert link.sizes() == {"file": size}
    assert (pico.root / "file").read_bytes() == data


def test_names_stay_text_and_missing_things_are_no_error(pico):
    name = "data/Zoë's \"');1#"
    with Link(pico.port) as link:
        assert (link.read(name), link.digest(name), link.listdir("data")) == (None, None, [])
        link.remove(name)
        link.mkdir("data")
        link.mkdir("data")
        link.write(name, b"1")
        assert link.listdir("data") == [name.removeprefix("data/")]
        link.rename(name, "moved")
        with pytest.raises(LinkError, match="it is not there"):
            link.rename(name, "moved")
        assert link.read("moved") == b"1"


def test_the_game_starts_again_even_after_an_error(pico):
    with pytest.raises(ZeroDivisionError), Link(pico.port):
        raise ZeroDivisionError
    assert pico.restarts == 1


def test_a_pulled_cable_leaves_the_old_content(pico):
    (pico.root / "file").write_bytes(b"old")
    with Link(pico.port) as link:
        pico.pull_after(20_000)
        with pytest.raises(LinkError, match="Check the cable"):
            link.write("file", random.Random(1).randbytes(30_000))
        with pytest.raises(LinkError, match="Check the cable"):
            link.free()
    assert (pico.root / "file").read_bytes() == b"old"
    assert (pico.root / "file.new").stat().st_size == 8192


def test_a_full_device_says_so_and_gets_its_room_back(micropython, tmp_path):
    (tmp_path / "flash").write_bytes(littlefs_image({"file": b"old"}, blocks=8))
    with FakePico(micropython, tmp_path / "flash") as pico, Link(pico.port) as link:
        with pytest.raises(LinkError, match="storage is full"):
            link.write("file", bytes(40_000))
        assert (link.read("file"), link.listdir(), link.free()) == (b"old", ["file"], 6 * 4096)


def test_a_busy_port_and_a_missing_one_are_told_apart(pico, tmp_path):
    with Link(pico.port), pytest.raises(LinkError, match=r"busy\. Close"), Link(pico.port):
        pass
    with pytest.raises(LinkError, match="does not exist"), Link(str(tmp_path / "none")):
        pass
    (tmp_path / "text").write_bytes(b"mine")
    with pytest.raises(LinkError, match="as a serial port"), Link(str(tmp_path / "text")):
        pass
    assert (tmp_path / "text").read_bytes() == b"mine"


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (serial.SerialException(errno.EACCES, "could not open port"), "usermod -aG dialout"),
        (serial.SerialException("could not open port 'COM3': PermissionError(13, '')"), "busy"),
        (serial.SerialException("could not open port 'COM3': FileNotFoundError(2, '')"), "exist"),
    ],
)
def test_refusals_of_other_systems_say_what_to_do(monkeypatch, error, message):
    def refuse(*_, **__):
        raise error

    monkeypatch.setattr(serial, "serial_for_url", refuse)
    with pytest.raises(LinkError, match=message), Link("COM3"):
        pass


def test_a_silent_port_is_given_up(monkeypatch):
    monkeypatch.setattr(link_module, "_PATIENCE", 0.05)
    ends = pty.openpty()
    with pytest.raises(LinkError, match="does not answer"), Link(os.ttyname(ends[1])):
        pass
    for end in ends:
        os.close(end)


@pytest.fixture
def usb(monkeypatch, tmp_path):
    """The serial ports that the computer sees; its drives and USB devices are under tmp_path."""
    seen = [SimpleNamespace(device="modem", vid=0x1199, pid=5)]
    monkeypatch.setattr(link_module.list_ports, "comports", lambda: seen)
    monkeypatch.setattr(ports, "_USB_DEVICES", tmp_path)
    monkeypatch.setattr(ports, "_drives", lambda: list(tmp_path.iterdir()))
    return seen


def test_the_one_pico_is_found_among_other_ports(usb):
    with pytest.raises(HowlError, match=r"No board .* cable that carries data"):
        ports.choose_port(None)
    usb.append(SimpleNamespace(device="one", vid=0x2E8A, pid=5))
    assert ports.choose_port(None) == "one"
    usb.append(SimpleNamespace(device="two", vid=0x2E8A, pid=5))
    assert find_ports() == ["one", "two"]
    with pytest.raises(HowlError, match=r"one, two\. Choose one with --port"):
        ports.choose_port(None)


@pytest.mark.parametrize(
    "files",
    [
        {"idVendor": "2e8a\n", "idProduct": "0003\n"},
        {"INFO_UF2.TXT": "UF2 Bootloader v3.0\nModel: Raspberry Pi RP2\nBoard-ID: RPI-RP2\n"},
    ],
)
def test_a_board_in_bootsel_mode_is_recognised(usb, tmp_path, files):
    (tmp_path / "board").mkdir()
    for name, text in files.items():
        (tmp_path / "board" / name).write_text(text, encoding="ascii")
    with pytest.raises(HowlError, match=r"BOOTSEL mode.*drag"):
        ports.choose_port(None)
