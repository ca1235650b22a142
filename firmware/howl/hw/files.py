"""The data folder. Everything raises OSError when the storage refuses."""

import os

_ENOENT = 2


class Files:
    def __init__(self, folder: str) -> None:
        self._folder = folder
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
        try:
            with open(self._path(name), "rb") as file:
                return file.read()
        except OSError as error:
            if error.errno == _ENOENT:
                return None
            raise

    def write(self, name: str, data: bytes) -> None:
        """A power cut at any moment leaves the old content or the new."""
        with open(self._path(name + ".new"), "wb") as file:
            file.write(data)
        self.rename(name + ".new", name)

    def append(self, name: str, data: bytes) -> None:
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
