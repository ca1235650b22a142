"""Halves a result's line, where storage is short. docs/formats.md has the format.

The computer that collects it does the unpacking: `howl_tools.classroom.sync.packed`.
"""

from binascii import unhexlify

SIGNS = ((",", "a"), ("[", "b"), ("]", "c"), ("-", "d"), ("null", "e"))
ESCAPES = ((b"\x1b", b"\x1b0"), (b"\n", b"\x1b1"), (b"\r", b"\x1b2"))


def pack(line: bytes) -> bytes:
    """A line that holds anything but whole numbers, lists and ids stays as it is."""
    magic, digits, body = line.decode().split(None, 2)
    for number, part in enumerate(body.strip().split('"')):
        if number % 2:
            if part.strip("0123456789abcdef") or len(part) not in (0, 8, 16):
                return line
            digits += "f%d" % (len(part) // 8) + part
        elif magic != "HOWL1" or part.strip("0123456789,[]-nul"):
            return line
        else:  # the comma after an id or a list goes without saying
            part = part.lstrip(",").replace("],", "]")
            for sign, digit in SIGNS:
                part = part.replace(sign, digit)
            digits += part
    packed = unhexlify(digits + "f" * (len(digits) % 2))
    for byte, escape in ESCAPES:
        packed = packed.replace(byte, escape)
    return b"~" + packed + b"\n"
