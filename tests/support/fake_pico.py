"""A Pico for tests: real unix MicroPython behind a pseudo-terminal, with a cable to pull.

    with FakePico(micropython, tmp_path / "pico") as pico:
        pico.pull_after(5000)                # or pico.pull_at(b"os.remove")
        with Link(pico.port) as link: ...    # raises LinkError part of the way through
        pico.plug_in()                       # same port, same files

`root` is the device's storage: a folder, or a file that holds a littlefs image. Pulling the cable
cuts the power too. main.py is never run; `restarts` counts the times that it would have been.
"""

import os
import select
import subprocess
import tempfile
import threading
from pathlib import Path

import pytest

pty = pytest.importorskip("pty", reason="the fake Pico needs a POSIX pseudo-terminal")
tty = pytest.importorskip("tty")

ARMV6M_MPY = 6 | 3 << 8 | 4 << 10
RAW_BANNER = b"raw REPL; CTRL-B to exit\r\n"

# Makes the storage the whole filesystem, and has the interpreter describe itself as a Pico.
BOOT = """
def boot(root, is_image, free, version, platform, machine, mpy):
    import hashlib, os, sys, vfs

    class Flash:
        file = open(root, "r+b") if is_image else None
        def readblocks(self, block, buffer, offset=0):
            self.file.seek(block * 4096 + offset)
            self.file.readinto(buffer)
        def writeblocks(self, block, buffer, offset=0):
            self.file.seek(block * 4096 + offset)
            self.file.write(buffer)
        def ioctl(self, op, block):
            if op == 6:
                self.writeblocks(block, b"\\xff" * 4096)
            return self.file.seek(0, 2) // 4096 if op == 4 else 4096 if op == 5 else 0

    class Folder:
        inner = None if is_image else vfs.VfsPosix(root)
        def __getattr__(self, name):
            return getattr(self.inner, name)
        def statvfs(self, path):
            return (4096, 4096, 1 << 20, free // 4096, free // 4096, 0, 0, 0, 0, 255)
        def open(self, path, mode):
            if free == 0 and "r" not in mode:
                raise OSError(28)
            return self.inner.open(path, mode)

    def module(**names):
        return type("module", (), names)

    vfs.umount("/")
    vfs.mount(vfs.VfsLfs2(Flash(), progsize=256) if is_image else Folder(), "/")
    python = module(version=version + ("",), _machine=machine, _mpy=mpy)
    sys.modules["machine"] = module(unique_id=lambda: hashlib.sha256(root).digest()[:8])
    sys.modules["sys"] = module(platform=platform, implementation=python)
"""


class FakePico:
    def __init__(
        self,
        micropython,
        root,
        *,
        free=700 * 1024,  # what a folder claims to have left; with 0 it refuses to write
        version=(1, 25, 0),
        platform="rp2",
        machine="Raspberry Pi Pico with RP2040",
        mpy=ARMV6M_MPY,
    ):
        self.root = Path(root).resolve()
        if not self.root.exists():
            self.root.mkdir(parents=True)
        self.restarts = 0
        self.traffic = 0  # bytes over the cable, both ways, since it was plugged in
        self._scratch = tempfile.TemporaryDirectory(prefix="pico")
        self.port = os.path.join(self._scratch.name, "port")
        boot = Path(self._scratch.name, "boot.py")
        facts = (str(self.root), self.root.is_file(), free, version, platform, machine, mpy)
        boot.write_text(f"{BOOT}\nboot{facts!r}\n", encoding="utf-8")
        self._command = [str(micropython), "-X", "heapsize=400K", "-i", str(boot)]
        self._thread = None
        self.plug_in()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.unplug()
        self._scratch.cleanup()

    def pull_after(self, count):
        """Pulls the cable once this many more bytes have crossed it, in either direction."""
        self._limit = self.traffic + count

    def pull_at(self, text):
        """Pulls the cable when the computer sends this text, before the device can act on it."""
        self._trigger = text

    def plug_in(self):
        self.unplug()
        self.traffic, self._limit, self._trigger, self._plugged = 0, float("inf"), None, True
        cable, socket = pty.openpty()
        tty.setraw(socket)
        os.symlink(os.ttyname(socket), self.port)
        self._thread = threading.Thread(target=self._run, args=(cable, socket), daemon=True)
        self._thread.start()

    def unplug(self):
        self._plugged = False
        if self._thread:
            self._thread.join()

    def _run(self, cable, socket):
        """A soft reset ends the unix interpreter, so each one starts another."""
        self._raw, rebooted = False, False
        try:
            while self._plugged:
                self._run_interpreter(cable, rebooted)
                rebooted = True
        finally:
            os.remove(self.port)
            os.close(cable)
            os.close(socket)

    def _run_interpreter(self, cable, rebooted):
        inner, terminal = pty.openpty()
        tty.setraw(terminal)
        # An environment of its own: pytest changes ours while this thread is starting the process.
        process = subprocess.Popen(
            self._command, stdin=terminal, stdout=terminal, stderr=terminal, env={}
        )
        os.close(terminal)
        try:
            read_through(inner, b">>> ")
            if self._raw:
                os.write(inner, b"\x01")
                read_through(inner, RAW_BANNER + b">")
            if rebooted:
                self.restarts += not self._raw
                os.write(cable, b"MPY: soft reboot\r\n" + (RAW_BANNER + b">") * self._raw)
            self._relay(cable, inner)
        finally:
            process.kill()
            process.wait()
            os.close(inner)

    def _relay(self, cable, inner):
        recent = {cable: b"", inner: b""}
        while self._plugged:
            for source in select.select([inner, cable], [], [], 0.01)[0]:
                if not (data := read(source)):
                    return
                self.traffic += len(data)
                seen = recent[source] = recent[source][-200:] + data
                triggered = source == cable and self._trigger and self._trigger in seen
                if triggered or self.traffic > self._limit:
                    self._plugged = False
                    return
                if source == inner and (RAW_BANNER in seen or b">>> " in seen):
                    self._raw = seen.rfind(RAW_BANNER) > seen.rfind(b">>> ")
                target = inner if source == cable else cable
                while data:
                    data = data[os.write(target, data) :]


def read(descriptor):
    try:
        return os.read(descriptor, 4096)
    except OSError:  # how Linux says that the other end has closed
        return b""


def read_through(descriptor, ending):
    seen = b""
    while not seen.endswith(ending):
        data = read(descriptor)
        assert data, f"MicroPython ended after {seen!r}"
        seen += data
