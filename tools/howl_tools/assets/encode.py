"""Turns a rendered picture into the pack's sprite format, which docs/formats.md describes."""

import struct
from collections import Counter
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import cast

from PIL import Image

SKIP, FILL, COPY, BLEND = 0, 64, 128, 192
_LONGEST = 64
_BLENDABLE = 32  # a blended pixel has five bits for its colour
_VISIBLE = [0] * 16 + [255] * 240  # opacities that round to an eighth or more

Colour = tuple[int, int, int]


@dataclass(frozen=True)
class Sprite:
    """Encoded pixels, and where their top left corner lies from the picture's anchor."""

    data: bytes
    left: int = 0
    top: int = 0
    width: int = 0
    height: int = 0
    rim: int = 0  # if it is a large ring, how far in it reaches: only that needs redrawing


def rgb565(colour: Colour) -> bytes:
    red, green, blue = colour
    value = (red * 31 + 127) // 255 << 11 | (green * 63 + 127) // 255 << 5
    return (value | (blue * 31 + 127) // 255).to_bytes(2, "big")


def _pixels(image: Image.Image) -> list[tuple[int, ...]]:
    raw = image.convert("RGBA").tobytes()
    return list(zip(raw[::4], raw[1::4], raw[2::4], raw[3::4], strict=True))


def _distance(one: Colour, other: Colour) -> int:
    return (
        3 * (one[0] - other[0]) ** 2 + 4 * (one[1] - other[1]) ** 2 + 2 * (one[2] - other[2]) ** 2
    )


def _palette(counts: Counter[Colour], size: int) -> list[Colour]:
    """Greedily takes the colour that is worst served, so flat areas keep their exact colours."""
    gap = dict.fromkeys(counts, 1 << 20)
    chosen: list[Colour] = []
    while len(chosen) < size:
        best = max(gap, key=lambda colour: gap[colour] * counts[colour])
        if gap[best] * counts[best] < 600:
            break
        chosen.append(best)
        gap = {colour: min(old, _distance(colour, best)) for colour, old in gap.items()}
    return chosen


def _row(pixels: list[tuple[int, int]]) -> bytes:
    """One row of (palette index, opacity in eighths) as runs."""
    spans: list[tuple[int, list[int]]] = []
    for (index, eighths), same in groupby(pixels):
        count = len(list(same))
        if eighths == 0:
            spans.append((SKIP, [0] * count))
        elif eighths == 8 and count > 2:
            spans.append((FILL, [index] * count))
        else:
            # A stray opaque pixel joins a blended run, which is shorter than starting its own.
            joins = bool(spans) and spans[-1][0] == BLEND and count == 1 and index < _BLENDABLE
            kind = BLEND if eighths < 8 or joins else COPY
            values = [(eighths - 1) << 5 | index if kind == BLEND else index] * count
            if spans and spans[-1][0] == kind:
                spans[-1][1].extend(values)
            else:
                spans.append((kind, values))
    out = bytearray()
    for kind, values in spans:
        for start in range(0, len(values), _LONGEST):
            part = values[start : start + _LONGEST]
            out.append(kind | len(part) - 1)
            out += bytes(part[: {SKIP: 0, FILL: 1}.get(kind, _LONGEST)])
    return bytes(out)


def _rim(image: Image.Image) -> int:
    drawn, (width, height) = image.getchannel("A").point(_VISIBLE), image.size
    if width * height > 3000 and min(width, height) > 30:
        for rim in range(1, 16):
            if not drawn.crop((rim, rim, width - rim, height - rim)).getbbox():
                return rim
    return 0


def run_length(image: Image.Image, colours: int, anchor: tuple[int, int] | None = None) -> Sprite:
    """Encodes an RGBA picture, trimmed. The anchor is its centre unless given."""
    anchor = anchor or (image.width // 2, image.height // 2)
    box = image.getchannel("A").point(_VISIBLE).getbbox()
    if box is None:
        return Sprite(b"")
    image = image.crop(box)
    pixels = [(cast(Colour, pixel[:3]), (pixel[3] + 16) // 32) for pixel in _pixels(image)]
    palette = _palette(Counter(colour for colour, eighths in pixels if eighths), colours)
    indexed = {}
    for colour, eighths in set(pixels):
        choices = range(len(palette) if eighths == 8 else min(len(palette), _BLENDABLE))
        nearest = min(choices, key=lambda n: _distance(palette[n], colour)) if eighths else 0
        indexed[colour, eighths] = nearest, eighths

    start = 2 + 2 * len(palette) + 2 * image.height
    offsets: dict[bytes, int] = {}  # equal rows are stored once
    table, runs = bytearray(), bytearray()
    for at in range(0, len(pixels), image.width):
        row = _row([indexed[pixel] for pixel in pixels[at : at + image.width]])
        if row not in offsets:
            offsets[row] = start + len(runs)
            runs += row
        table += struct.pack("<H", offsets[row])
    data = struct.pack("<H", len(palette)) + b"".join(map(rgb565, palette)) + table + runs
    return Sprite(data, box[0] - anchor[0], box[1] - anchor[1], *image.size, _rim(image))


def tile(image: Image.Image) -> Sprite:
    """Encodes an opaque square as a byte for each pair of pixels, then the pairs they stand for."""
    if image.size != (40, 40):
        raise ValueError(f"a tile must be 40 pixels square, not {image.size}")
    pixels = [cast(Colour, pixel[:3]) for pixel in _pixels(image)]
    palette = _palette(Counter(pixels), 40)
    while True:
        shown = {c: rgb565(min(palette, key=partial(_distance, c))) for c in set(pixels)}
        pairs = [shown[pixels[at]] + shown[pixels[at + 1]] for at in range(0, len(pixels), 2)]
        table = sorted(set(pairs))
        if len(table) <= 256:
            return Sprite(bytes(map(table.index, pairs)) + b"".join(table), -20, -20, 40, 40)
        palette.pop()
