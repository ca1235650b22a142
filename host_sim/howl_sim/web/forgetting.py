"""Erases from the browser those whom the teacher has forgotten, as push does on a device.

It goes by the page's list of the forgotten, never by who is missing from the class: an old copy of
the page must not erase a pupil who joined later.
"""

from binascii import hexlify, unhexlify
from hashlib import sha256

from howl.engine import records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_NOBODY = "0"  # stands for her in a team's result


def erase_forgotten(saves: "Any") -> None:
    """`saves` is the `Saves` of saves.js. `forgotten` is one of the page's built-in files."""
    listed = saves.read("forgotten")
    if listed is None:
        return
    forgotten = records.decode(listed.encode())
    for class_id in forgotten["classes"]:
        saves.eraseClass(class_id)
    if not forgotten["pupils"]:
        return
    texts = {name: saves.read(name) or "" for name in saves.names()}
    ids = {word for name in texts for word in _ids(name + '"' + texts[name])}
    key = unhexlify(forgotten["key"])
    gone = [pupil for pupil in ids if _mark(key, pupil) in forgotten["pupils"]]
    for name, text in texts.items():
        if any(pupil in name or pupil in text for pupil in gone):
            saves.write(name, _without(gone, name, text))


def _ids(text: str) -> "list[str]":
    words = text.replace("-", '"').replace(".", '"').split('"')
    return [word for word in words if len(word) == 8 and not word.strip("0123456789abcdef")]


def _mark(key: bytes, pupil: str) -> str:
    """HMAC-SHA-256, which MicroPython lacks, cut as the class database cuts it."""
    digest = pupil.encode()
    for pad in (0x36, 0x5C):
        digest = sha256(bytes(byte ^ pad for byte in key + bytes(64 - len(key))) + digest).digest()
    return hexlify(digest[:12]).decode()


def _without(gone: "list[str]", name: str, text: str) -> "str | None":
    """The settings stay, and so does a team's result, for the others. All else goes."""
    try:
        record = records.decode(text.encode())
        if name == "settings":
            record["who"] = []
        elif name.startswith("results-") and any(pupil not in gone for pupil in record[2]):
            record[2] = [_NOBODY if pupil in gone else pupil for pupil in record[2]]
        else:
            return None
    except (ValueError, TypeError, LookupError):
        return None
    return records.encode(record).decode()
