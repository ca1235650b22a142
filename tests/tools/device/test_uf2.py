import hashlib
import http.server
import os
import struct
import threading
from pathlib import Path

import pytest

from fake_pico import FakePico
from howl_tools.cli.device import build
from howl_tools.device import release, uf2
from howl_tools.device.boards import load_board
from howl_tools.device.build import device_files
from howl_tools.device.link import Link
from howl_tools.errors import HowlError

FLASH, RP2040, ABSOLUTE, ARM, RISCV = 0x10000000, 0xE48BFF56, 0xE48BFF57, 0xE48BFF59, 0xE48BFF5A
FILES = {"main.py": b"go()", "howl/ui/big.mpy": bytes(range(256)) * 50}


def block(address, page, number, total, family):
    head = (0x0A324655, 0x9E5D5157, 0x2000, address, 256, number, total, family)
    return struct.pack("<8I476sI", *head, page, 0x0AB16F30)


def stock(board="Pico with RP2040", family=RP2040, version="1.25.0", extra=b"", pages=24):
    """A made-up image that ends half-way through a sector, as the real one does."""
    code = f"MicroPython v{version} on a day\0; Raspberry Pi {board}\0".encode() + extra
    code = code.ljust(256 * pages, b"\x01")
    return b"".join(
        block(FLASH + 256 * n, code[256 * n : 256 * n + 256], n, pages, family)
        for n in range(pages)
    )


def drag(image, family=RP2040):
    """The flash of a used board afterwards, checking what the boot ROM relies on."""
    flash = bytearray(b"\x55" * (4 << 20))
    for number, fields in enumerate(struct.iter_unpack("<8I476sI", image)):
        assert image[512 * number : 512 * number + 512] == block(
            fields[3], fields[8], number, len(image) // 512, family
        )
        at = fields[3] - FLASH
        assert at // 256 % 16 == number % 16, "sectors must be whole"
        flash[at : at + 256] = fields[8][:256]
    assert len(image) // 512 % 16 == 0
    return flash


@pytest.mark.parametrize(
    ("board", "family", "offset", "kib"),
    [
        ("Pico with RP2040", RP2040, 0x0A0000, 1408),
        ("Pico W with RP2040", RP2040, 0x12C000, 848),
        ("Pico2 with RP2350", ARM, 0x100000, 3072),
        ("Pico 2 W with RP2350", ARM, 0x180000, 2560),
    ],
)
def test_micropython_mounts_what_was_dragged(micropython, tmp_path, board, family, offset, kib):
    preamble = block(0x10FFFF00, b"\xef" * 256, 0, 2, ABSOLUTE) if family == ARM else b""
    image = uf2.combined(preamble + stock(board, family), FILES)
    assert image.startswith(preamble)
    flash = drag(image[len(preamble) :], family)
    assert flash[:6144] == uf2.read_stock(stock(board, family)).code
    filesystem = flash[offset : offset + kib * 1024]
    assert b"littlefs" in filesystem[:64]
    assert b"littlefs" in filesystem[4096:4160]
    assert b"\x55" * 256 not in filesystem
    (tmp_path / "flash").write_bytes(filesystem)
    with FakePico(micropython, tmp_path / "flash") as pico, Link(pico.port) as link:
        assert {path: link.read(path) for path in FILES} == FILES
        assert b"Damien P. George" in link.read("howl/MICROPYTHON.txt")
        link.write("howl/ui/more", bytes(9000))
    # Four folders (/data too) of two blocks, four for the large file, four for the notices, and
    # then three more.
    assert uf2.used_blocks(bytes(filesystem)) == 16
    assert uf2.used_blocks((tmp_path / "flash").read_bytes()) == 19


@pytest.mark.parametrize(
    ("image", "message"),
    [
        (b"", "not a whole UF2"),
        (b"<html>Not found</html>".ljust(512), "not a whole UF2"),
        (stock()[:-100], "not a whole UF2"),
        (stock()[:-512], "cut short"),
        (block(0x2000, b"", 0, 1, 0x68ED2B88), "not for a Raspberry Pi Pico"),
        (block(0x10FFFF00, b"", 0, 2, ABSOLUTE), "not stock MicroPython"),
        (stock("Pico Ultra with RP2040"), "not stock MicroPython"),
        (stock("Pico2 with RP2350", RISCV), "not stock MicroPython"),
        (stock(version="1.23.0"), "MicroPython 1.23.0. Howl needs 1.24"),
        (stock(extra=b"\7\0MP" + struct.pack("<3I", FLASH, 0x10100000, 15 << 20)), "custom build"),
        (stock(pages=0xA01), "holds files already"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unknown_image_is_refused(image, message):
    with pytest.raises(HowlError, match=message):
        uf2.combined(image, FILES)


def test_files_that_do_not_fit_are_refused():
    with pytest.raises(HowlError, match="does not fit in 32 KiB"):
        uf2.littlefs_image(FILES, blocks=8)


def test_the_command_warns_and_overwrites_only_an_earlier_uf2(tmp_path, capsys):
    given = tmp_path / "stock.uf2"
    given.write_bytes(stock())
    build("picopad", uf2=tmp_path / "howl.uf2", micropython=given)
    assert "replaces everything the device has stored" in capsys.readouterr().out
    wanted = uf2.combined(stock(), device_files(load_board("picopad")))
    assert (tmp_path / "howl.uf2").read_bytes() == wanted
    with pytest.raises(HowlError, match="the stock image itself"):
        build("picopad", uf2=given, micropython=given)
    with pytest.raises(HowlError, match=r"ends in \.uf2"):
        build("picopad", uf2=tmp_path / "mine.toml", micropython=given)
    with pytest.raises(HowlError, match="no MicroPython image at"):
        build("picopad", uf2=tmp_path / "howl.uf2", micropython=tmp_path / "none.uf2")
    assert given.read_bytes() == stock()


@pytest.mark.skipif("HOWL_UF2" not in os.environ, reason="set HOWL_UF2 to a stock Pico image")
def test_the_real_image_is_recognised_and_carried_whole():
    real = Path(os.environ["HOWL_UF2"]).read_bytes()
    code = b"".join(real[at + 32 : at + 288] for at in range(0, len(real), 512))
    assert uf2.read_stock(real).machine == "Raspberry Pi Pico with RP2040"
    assert drag(uf2.combined(real, FILES)).startswith(code)


def test_the_download_is_checked_and_cached(monkeypatch, tmp_path):
    answers = [(404, b""), (200, b"<html>Sign in to the school network</html>"), (200, stock())]

    class Site(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            status, body = answers.pop(0)
            self.send_response(status)
            self.end_headers()
            self.wfile.write(body)

    with http.server.HTTPServer(("127.0.0.1", 0), Site) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(uf2, "_SITE", f"http://127.0.0.1:{server.server_port}/")
        monkeypatch.setitem(uf2._STOCK, "rp2040", ("s.uf2", hashlib.sha256(stock()).hexdigest()))
        monkeypatch.setattr(uf2.platformdirs, "user_cache_path", lambda _: tmp_path)
        try:
            for message in ("could not be downloaded .Not Found", "not the expected"):
                with pytest.raises(HowlError, match=f"{message}.*--micropython FILE"):
                    uf2.stock_image(None)
            assert list(tmp_path.iterdir()) == []
            assert (
                uf2.stock_image(None) == uf2.stock_image(None) == stock()
            )  # one answer, used twice
            (tmp_path / "s.uf2").write_bytes(b"damaged")
            answers.append((200, stock()))
            assert uf2.stock_image(None) == (tmp_path / "s.uf2").read_bytes() == stock()
        finally:
            server.shutdown()


@pytest.fixture
def downloads(monkeypatch):
    """Stands in for the pinned images."""
    images, real = {"rp2040": stock(), "rp2350": stock("Pico2 with RP2350", ARM)}, uf2.stock_image
    monkeypatch.setattr(uf2, "stock_image", lambda file, chip: real(file) if file else images[chip])


def family_of(path):
    return struct.unpack_from("<I", path.read_bytes(), 28)[0]


def test_a_build_is_for_the_boards_own_chip_or_the_one_named(downloads, tmp_path):
    target, pico = tmp_path / "howl.uf2", tmp_path / "pico.uf2"
    for board, chip, family in (
        ("restouch28", None, RP2040),
        ("restouch28", "RP2350", ARM),
        ("rp2350-touch28", None, ARM),
    ):
        build(board, uf2=target, chip=chip)
        assert family_of(target) == family
    pico.write_bytes(stock())
    with pytest.raises(HowlError, match="needs the Pico 2's image"):
        build("rp2350-touch28", uf2=target, micropython=pico)
    with pytest.raises(HowlError, match="must be rp2350 for this board, not 'rp2040'"):
        build("rp2350-touch28", uf2=target, chip="rp2040")


def test_a_release_has_every_board_on_every_chip_that_fits_and_the_notices(downloads, tmp_path):
    release.write_release(tmp_path)
    families = {path.stem.removeprefix("howl-"): family_of(path) for path in tmp_path.glob("*.uf2")}
    plug_in = ["display-pack", "restouch28", "waveshare13"]
    assert families == dict.fromkeys(
        [*plug_in, "picoboy-color", "picopad", "picosystem"], RP2040
    ) | dict.fromkeys([*(f"{name}-pico2" for name in plug_in), "rp2350-touch28"], ARM)
    notices = (tmp_path / "NOTICES.txt").read_text("utf-8")
    assert all(name in notices for name in ("Damien P. George", "littlefs", "Mbed TLS", "Fredoka"))
    assert "Red Hat Incorporated" in notices  # the first of newlib's
