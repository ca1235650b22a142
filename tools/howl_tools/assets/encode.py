"""Turns a rendered picture into the pack's sprite format, which docs/formats.md describes."""

import struct
from collections import Counter
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import cast

from PIL import Image

from howl.render.pack import TILE

SKIP, FILL, COPY, BLEND = 0, 1, 128, 129
_LONGEST = 63
_WORTH_FILLING = 5  # fewer equal pixels are painted sooner as part of their neighbours' run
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
    shape: int = 0  # TILE; or how far in a large ring reaches, as only that needs redrawing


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


def _runs(pixels: list[tuple[int, int]]) -> list[tuple[int, list[int]]]:
    """One row of (palette index, opacity in eighths) as kinds of run, and a value a pixel."""
    runs: list[tuple[int, list[int]]] = []
    for (index, eighths), same in groupby(pixels):
        count = len(list(same))
        kind, value = (COPY, index) if eighths == 8 else (BLEND, (8 - eighths) << 5 | index)
        if eighths == 0:
            kind, value = SKIP, 0
        elif eighths == 8 and count >= _WORTH_FILLING:
            kind = FILL
        # Starting a run takes as long as painting several pixels, so opaque ones join soft ones.
        before, values = runs[-1] if runs else (SKIP, [])
        if (before, kind) in ((COPY, COPY), (BLEND, BLEND)):
            values += [value] * count
        elif {before, kind} == {COPY, BLEND} and max(
            values if before == COPY else [index]
        ) < _BLENDABLE:
            runs[-1] = BLEND, values + [value] * count
        else:
            runs.append((kind, [value] * count))
    return runs


def _row(pixels: list[tuple[int, int]]) -> bytes:
    out = bytearray()
    for kind, values in _runs(pixels):
        if kind == COPY and len(set(values)) == 1 and len(values) > 1:
            kind = FILL
        for start in range(0, len(values), _LONGEST):
            part = values[start : start + _LONGEST]
            out.append(kind | len(part) << 1)
            out += bytes(part[: {SKIP: 0, FILL: 1}.get(kind, _LONGEST)])
    if len(out) > 255:
        raise ValueError(f"a row of {len(pixels)} pixels has too much detail for its 255 bytes")
    return bytes(out)


def _rim(image: Image.Image) -> int:
    drawn, (width, height) = image.getchannel("A").point(_VISIBLE), image.size
    if width * height > 3000 and min(width, height) > 30:
        for rim in range(1, TILE):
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

    marks = [indexed[pixel] for pixel in pixels]
    rows = [_row(marks[at : at + image.width]) for at in range(0, len(marks), image.width)]
    # A row that is the same as the next has no bytes of its own.
    rows = [b"" if row == below else row for row, below in zip(rows, [*rows[1:], b""], strict=True)]
    head = b"".join(map(rgb565, palette)) + bytes(map(len, rows))
    data = struct.pack("<H", 2 + len(head)) + head + b"".join(rows)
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
            data = bytes(map(table.index, pairs)) + b"".join(table)
            return Sprite(data, -20, -20, 40, 40, TILE)
        palette.pop()
