"""Turns the results that a handheld packed, by `howl.hw.packing`, back into records."""

import re

from howl.hw.packing import ESCAPES, SIGNS

_PACKED_LINE = re.compile(rb"^~(.*)$", re.MULTILINE)
_SIGN_OF = {digit: sign for sign, digit in SIGNS}
_CHECKSUM = 8  # digits


def unpacked(data: bytes) -> bytes:
    """Other lines stay as they are. A damaged one comes out with a wrong checksum."""
    return _PACKED_LINE.sub(lambda found: _record(found[1]), data)


def _record(packed: bytes) -> bytes:
    for byte, escape in reversed(ESCAPES):
        packed = packed.replace(escape, byte)
    digits, body, at = packed.hex(), [], _CHECKSUM
    while at < len(digits):
        digit, length = digits[at], digits[at + 1 : at + 2]
        at += 1
        if body and body[-1][-1] in '"]' and digit != "c" and (digit != "f" or length):
            body.append(",")
        if digit != "f":
            body.append(_SIGN_OF.get(digit, digit))
        elif length:  # or else it only fills the last byte
            start, at = at + 1, at + 1 + 8 * int(length, 16)
            body.append(f'"{digits[start:at]}"')
    return f"HOWL1 {digits[:_CHECKSUM]} {''.join(body)}".encode()
