"""One line of checksummed, versioned JSON: the form of everything that a device stores."""

import json
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MAGIC = b"HOWL1"

RESULT_FIELDS = "id order who variant seed role won figures timer trail"
PUPILS_A_PAGE = 12


def _checksum(body: bytes) -> bytes:
    return ("%08x" % crc32(body)).encode()


def encode(value: "Any") -> bytes:
    body = json.dumps(value, separators=(",", ":")).encode()
    return _MAGIC + b" " + _checksum(body) + b" " + body + b"\n"


def decode(line: bytes) -> "Any":
    """The value in a record. Raises ValueError, naming the cause, if it cannot be trusted."""
    parts = line.strip().split(b" ", 2)
    if len(parts) < 3 or not parts[0].startswith(b"HOWL"):
        raise ValueError("not a Howl record")
    if parts[0] != _MAGIC:
        raise ValueError("written by a newer Howl")
    if parts[1] != _checksum(parts[2]):
        raise ValueError("damaged: its checksum is wrong")
    return json.loads(parts[2].decode())
