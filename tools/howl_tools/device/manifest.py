"""`howl.json`: which files a build consists of, so that a later one can tell ours from others'."""

import hashlib
import json
import re
from dataclasses import dataclass
from typing import Self

NAME = "howl.json"
_FORMAT = 1
# A manifest leads to files being removed, so it is believed only about places that are ours.
_OUR_PLACES = re.compile(r"main\.py|board\.json|howl\.\w+|howl(/\w[\w.-]*)+")


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


@dataclass(frozen=True)
class Manifest:
    version: str
    files: dict[str, str]  # path: the start of its SHA-256

    @classmethod
    def of(cls, version: str, files: dict[str, bytes]) -> Self:
        return cls(version, {path: digest(data)[:16] for path, data in sorted(files.items())})

    @classmethod
    def parse(cls, data: bytes | None) -> Self | None:
        """None if this is missing, damaged, or no manifest at all."""
        try:
            stored = json.loads(data or b"")
            files = {
                path: start
                for path, start in stored["files"].items()
                if _OUR_PLACES.fullmatch(path) and isinstance(start, str)
            }
            return cls(str(stored["howl"]), files)
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            return None

    @property
    def number(self) -> list[int]:
        """The version, to compare."""
        return [*map(int, re.findall(r"\d{1,9}", self.version))]

    def encode(self) -> bytes:
        stored = {"format": _FORMAT, "howl": self.version, "files": self.files}
        return json.dumps(stored, separators=(",", ":")).encode()

    def vouches_for(self, path: str, sha256: str | None) -> bool:
        return sha256 is not None and self.files.get(path) == sha256[:16]
