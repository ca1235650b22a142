"""A handheld at the end of a USB cable. The one file that touches mpremote and pyserial."""

import ast
import base64
import contextlib
import errno
import time
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Self

import serial
from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport
from serial.tools import list_ports

from howl_tools.errors import HowlError

_MICROPYTHON_USB_ID = (0x2E8A, 0x0005)
_PATIENCE = 10.0  # seconds for one answer; flash erases make some slow
# The device's errno numbers, which need not be this computer's.
_MISSING, _EXISTS, FULL, DAMAGED = 2, 17, 28, 84
_CAUSES = {
    _MISSING: "it is not there",
    FULL: "the storage is full",
    DAMAGED: "the storage is damaged. Dragging a UF2 onto the board makes it new, and empty",
}
_CHUNK_BITS = 13
_CHUNK = 1 << _CHUNK_BITS

# Runs on the device, so that each request is one round trip. mpremote's own copy takes one for
# every 256 bytes, spelt as a bytes literal; this takes one for every 8 kB, deflated.
_AGENT = """
import binascii, io, os, sys
if sys.platform == 'rp2':
    os.chdir('/')
def call(function, *args):
    try:
        print(repr((0, function(*args))))
    except OSError as error:
        print(repr((error.args[0], None)))
def put(path, mode, packed, final):
    import deflate
    data = deflate.DeflateIO(io.BytesIO(binascii.a2b_base64(packed)), deflate.ZLIB).read()
    with open(path + '.new', mode) as file:
        if file.write(data) != len(data):
            raise OSError(28)
    if final:
        os.rename(path + '.new', path)
def get(path, start, count):
    with open(path, 'rb') as file:
        file.seek(start)
        return binascii.b2a_base64(file.read(count))
def digest(path):
    import hashlib
    sha = hashlib.sha256()
    with open(path, 'rb') as file:
        while block := file.read(4096):
            sha.update(block)
    return binascii.hexlify(sha.digest()).decode()
def sizes(folder):
    stats = [(name, os.stat(folder + '/' + name)) for name in os.listdir(folder)]
    return {name: None if stat[0] & 0x4000 else stat[6] for name, stat in stats}
def free():
    stat = os.statvfs('.')
    # littlefs counts folders twice here, so on a full device the figure can go below zero.
    return stat[1] * stat[4] if 0 <= stat[4] <= stat[2] else 0
def facts():
    import machine
    python = sys.implementation
    uid = binascii.hexlify(machine.unique_id()).decode() if hasattr(machine, 'unique_id') else ''
    return (python.version[:3], sys.platform, getattr(python, '_machine', sys.platform),
            getattr(python, '_mpy', 0), uid)
"""


class LinkError(HowlError):
    """The device cannot be reached, went away, or refused. `code` is its errno, if it gave one."""

    def __init__(self, message: str, code: int | None = None) -> None:
        super().__init__(message)
        self.code = code


class DeviceLost(LinkError):
    """Its cable came out, or it stopped in mid-request."""


class DeviceSilent(LinkError):
    """The port opened, but no MicroPython answered."""


class DeviceFailed(LinkError):
    """It answered a request with an error."""


@dataclass(frozen=True)
class Facts:
    version: tuple[int, int, int]
    platform: str
    machine: str
    mpy: int  # sys.implementation._mpy: the compiled code that it accepts
    uid: str


def find_ports() -> list[str]:
    """The ports of every Pico that runs MicroPython. Opens none of them."""
    ports = list_ports.comports()
    return sorted(port.device for port in ports if (port.vid, port.pid) == _MICROPYTHON_USB_ID)


class Link:
    """Stops what the device is running on entry, and starts it again on exit.

    Paths are relative to the device's root. Every failure is a LinkError.
    """

    def __init__(self, port: str, opener: Callable[[str], Any] | None = None) -> None:
        """`opener` gives something like a pyserial port, where there is no pyserial."""
        self.port, self._opener = port, opener or _open
        self._transport: _Transport | None = None

    def __enter__(self) -> Self:
        self._transport = _Transport(self._opener(self.port))
        silent = (
            f"{self.port} does not answer as MicroPython does. It may be asleep: press a button "
            "on it, plug it in afresh and try again. If it has no MicroPython yet, use "
            "`howl build --board NAME --uf2 FILE`."
        )
        with self._talking(silent) as transport:
            transport.enter_raw_repl()
            transport.exec(_AGENT)
        return self

    def __exit__(self, *_: object) -> None:
        with contextlib.suppress(LinkError):  # the work is done or has failed already
            self.restart()

    def facts(self) -> Facts:
        return Facts(*self._call("facts"))

    def free(self) -> int:
        """Bytes of storage left."""
        return self._call("free")

    def listdir(self, folder: str = "") -> list[str]:
        """The names in a folder; none if it is missing."""
        return sorted(self.sizes(folder))

    def sizes(self, folder: str = "") -> dict[str, int | None]:
        """Each name in a folder with its size in bytes, or None for a folder."""
        return self._call("sizes", folder or ".", ignore=_MISSING) or {}

    def read(self, path: str) -> bytes | None:
        """The file's content, or None if it is missing."""
        data = b""
        while True:
            text = self._call("get", path, len(data), _CHUNK, ignore=_MISSING)
            if text is None:
                return None
            data += (chunk := base64.b64decode(text))
            if len(chunk) < _CHUNK:
                return data

    def digest(self, path: str) -> str | None:
        """The file's SHA-256 in hex, worked out on the device, or None if it is missing."""
        return self._call("digest", path, ignore=_MISSING)

    def write(self, path: str, data: bytes, sent: Callable[[int], object] | None = None) -> None:
        """Writes PATH.new, then renames it over PATH. `sent` is told each chunk's size."""
        try:
            for start in range(0, len(data) or 1, _CHUNK):
                chunk = data[start : start + _CHUNK]
                packed = base64.b64encode(zlib.compress(chunk, 9, _CHUNK_BITS))
                self._call(
                    "put", path, "ab" if start else "wb", packed, len(data) <= start + _CHUNK
                )
                if sent:
                    sent(len(chunk))
        except LinkError:
            with contextlib.suppress(LinkError):  # give a full device its room back
                self.remove(path + ".new")
            raise

    def remove(self, path: str) -> None:
        """Removes a file, if it is there."""
        self._call("os.remove", path, ignore=_MISSING)

    def rename(self, old: str, new: str) -> None:
        self._call("os.rename", old, new)

    def mkdir(self, folder: str) -> None:
        """Makes a folder, unless it is there."""
        self._call("os.mkdir", folder, ignore=_EXISTS)

    def rmdir(self, folder: str) -> None:
        self._call("os.rmdir", folder)

    def restart(self) -> None:
        """Runs main.py afresh and closes the link. A soft reset, so the port stays in place."""
        with self._talking() as transport:
            transport.exit_raw_repl()
            transport.read_until(1, b">>> ")
            transport.serial.write(b"\x04")
            transport.read_until(1, b"soft reboot")
        self._close()

    def _call(self, function: str, *args: object, ignore: int | None = None) -> Any:
        with self._talking() as transport:
            answer = transport.exec(f"call({function}, *{args!a})")
            code, value = ast.literal_eval(answer.decode("utf-8", "replace").strip())
        if code in (0, ignore):
            return value
        cause = _CAUSES.get(code, f"MicroPython's error {code!a}")
        subject = f" on {args[0]!r}" if args else ""
        raise DeviceFailed(f"The device at {self.port} failed{subject}: {cause}.", code)

    @contextlib.contextmanager
    def _talking(self, silent: str = "") -> Iterator["_Transport"]:
        """Turns whatever goes wrong on the wire into a LinkError, and closes the port."""
        lost = f"Lost the device at {self.port}. Check the cable, then run the same command again."
        if self._transport is None:
            raise DeviceLost(lost)
        try:
            yield self._transport
        except TransportExecError as error:
            last = error.error_output.strip().rpartition("\n")[2]
            raise DeviceFailed(f"The device at {self.port} failed: {last!a}.") from None
        except (OSError, TransportError, SyntaxError, ValueError) as error:
            self._close()
            if silent and isinstance(error, TimeoutError):
                raise DeviceSilent(silent) from None
            raise DeviceLost(lost) from None
        except KeyboardInterrupt:
            self._close()  # in mid-request, so nothing more can be said
            raise

    def _close(self) -> None:
        if self._transport:
            with contextlib.suppress(OSError):
                self._transport.serial.port.close()
        self._transport = None


def _open(port: str) -> serial.SerialBase:
    """mpremote reports every failure to open alike, so the port is opened here."""
    try:
        return serial.serial_for_url(
            port, 115200, timeout=_PATIENCE, write_timeout=_PATIENCE, exclusive=True
        )
    except (OSError, ValueError) as error:
        code = getattr(error, "errno", None)
        # On Windows pyserial gives no errno, and a port in use is "PermissionError".
        if code in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
            cure = "is busy. Close the program that is using it (Thonny, a serial monitor)."
        elif code in (errno.EACCES, errno.EPERM):
            cure = (
                "is not open to you. Join the group that owns it (on most Linux systems: "
                "`sudo usermod -aG dialout $USER`), then log out and in again."
            )
        elif code == errno.ENOENT or "FileNotFoundError" in str(error):
            cure = "does not exist. Plug the board in, or leave out --port to search for it."
        else:
            cure = f"cannot be opened as a serial port ({error})."
        raise LinkError(f"{port} {cure}") from None


class _Wire:
    """The part of a serial port that mpremote uses, buffered, with silence as an error."""

    def __init__(self, port: Any) -> None:
        self.port = port
        self.write = port.write
        self._buffer = bytearray()

    def inWaiting(self) -> int:
        return len(self._buffer) or self.port.in_waiting

    def read(self, count: int) -> bytes:
        self._fill_until(lambda: len(self._buffer) >= count)
        data = bytes(self._buffer[:count])
        del self._buffer[:count]
        return data

    def read_through(self, ending: bytes) -> bytes:
        self._fill_until(lambda: ending in self._buffer)
        return self.read(self._buffer.index(ending) + len(ending))

    def _fill_until(self, done: Callable[[], bool]) -> None:
        deadline = time.monotonic() + _PATIENCE
        while not done():
            if time.monotonic() > deadline:
                raise TimeoutError
            self._buffer += self.port.read(self.port.in_waiting or 1)


class _Transport(SerialTransport):
    """mpremote's protocol, without its byte-by-byte reads and the 10 ms naps between them."""

    def __init__(self, port: serial.SerialBase) -> None:
        self.serial: Any = _Wire(port)
        self.use_raw_paste = True

    def read_until(self, min_num_bytes: int, ending: bytes, *_: Any, **__: Any) -> bytes:
        return self.serial.read_through(ending)
