"""One line of checksummed, versioned JSON: the form of everything that a device stores."""

import json
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Record = dict[str, Any]  # with the fields that `formats` declares

_MAGIC = b"HOWL1"


class BadRecord(ValueError):
    """It cannot be trusted. The message names the cause."""


class NewerRecord(BadRecord):
    """A later Howl may read it."""


def _checksum(body: bytes) -> bytes:
    return ("%08x" % crc32(body)).encode()


def encode(value: object) -> bytes:
    body = json.dumps(value, separators=(",", ":")).encode()
    return _MAGIC + b" " + _checksum(body) + b" " + body + b"\n"


def decode(line: bytes) -> "Any":
    parts = line.strip().split(b" ", 2)
    if len(parts) < 3 or not parts[0].startswith(b"HOWL"):
        raise BadRecord("not a Howl record")
    if parts[0] != _MAGIC:
        raise NewerRecord("written by a newer Howl")
    if parts[1] != _checksum(parts[2]):
        raise BadRecord("damaged: its checksum is wrong")
    try:
        return json.loads(parts[2].decode())
    except (ValueError, RuntimeError):  # the second is for nesting without end
        raise BadRecord("damaged: it is not JSON")
