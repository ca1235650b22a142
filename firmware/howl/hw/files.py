"""The data folder. Everything raises OSError when the storage refuses."""

import os

const = int  # for CPython; MicroPython's compiler puts each const's value in place of its name

_ENOENT = const(2)
_INLINE = const(512)  # littlefs keeps a file this small in its folder's block
_SHORT = const(400_000)  # bytes free; a Pico W never has more


class Files:
    def __init__(self, folder: str, on_littlefs: bool = False) -> None:
        self._folder, self._on_littlefs = folder, on_littlefs
        self._packs: bool | None = None if on_littlefs else False
        try:
            os.mkdir(folder)
        except OSError:
            pass  # it is there; if it is not, the first write says so

    def _path(self, name: str) -> str:
        return self._folder + "/" + name

    def exists(self, name: str) -> bool:
        try:
            return bool(os.stat(self._path(name)))
        except OSError:
            return False

    def read(self, name: str) -> "bytes | None":
        data = self.read_into(name, bytearray())
        return None if data is None else bytes(data)

    def read_into(self, name: str, buffer: bytearray) -> "bytes | memoryview | None":
        try:
            with open(self._path(name), "rb") as file:
                size = file.seek(0, 2)
                file.seek(0)
                if size <= len(buffer):
                    return memoryview(buffer)[: file.readinto(buffer)]
                return file.read(size)  # unasked, MicroPython grows its buffer step by step
        except OSError as error:
            if error.errno == _ENOENT:
                return None
            raise

    def write(self, name: str, data: bytes) -> None:
        """A power cut at any moment leaves the old content or the new."""
        if self._on_littlefs and len(data) <= _INLINE:
            # One commit, on closing, where a new file and a rename take three. It does not
            # truncate, because a Ctrl-C after that would close, and so commit, an empty file.
            try:
                with open(self._path(name), "r+b") as file:
                    if file.seek(0, 2) <= len(data):  # `stat` would search the folders again
                        file.seek(0)
                        file.write(data)
                        return
            except OSError as error:
                if error.errno != _ENOENT:
                    raise
        with open(self._path(name + ".new"), "wb") as file:
            file.write(data)
        self.rename(name + ".new", name)

    def append(self, name: str, data: bytes) -> None:
        """Adds a record's line, packed if the storage was short at the first."""
        if self._packs is None:
            self._packs = self.free() < _SHORT
        if self._packs:
            from howl.hw.packing import pack

            data = pack(data)
        with open(self._path(name), "ab") as file:
            file.write(data)

    def rename(self, old: str, new: str) -> None:
        # Windows will not rename over a file, and MicroPython has no os.replace.
        getattr(os, "replace", os.rename)(self._path(old), self._path(new))

    def remove(self, name: str) -> None:
        try:
            os.remove(self._path(name))
        except OSError as error:
            if error.errno != _ENOENT:
                raise

    def free(self) -> int:
        if not hasattr(os, "statvfs"):
            return 1 << 29  # Windows
        stats = os.statvfs(self._folder)
        return stats[0] * stats[4]
