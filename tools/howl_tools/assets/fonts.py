"""The device's type: Fredoka, at four sizes."""

from dataclasses import dataclass
from functools import cache

import fontpkg_fredoka
from PIL import Image, ImageDraw, ImageFont

from howl_tools.assets import encode

FILE = fontpkg_fredoka.ROOT / "files" / "Fredoka[wdth,wght].ttf"
LICENCE = fontpkg_fredoka.ROOT / "LICENSE"
_INK = (0x33, 0x21, 0x3A)
_OVERSAMPLE = 8

# Every letter that a pupil's name can be shown in.
NAME_LETTERS = (
    "".join(map(chr, range(32, 127)))
    + "".join(chr(code) for code in range(0xC0, 0x100) if code != 0xF7)
    + "ıŁłŒœŠšŸŽž’"
)


@dataclass(frozen=True)
class Font:
    pixels: float
    weight: int

    def has(self, letter: str) -> bool:
        face = _face(self)
        return letter == " " or _ink(face, letter) != _ink(face, "\uffff")

    def advance(self, letter: str) -> int:
        """In quarter pixels."""
        return round(_face(self).getlength(letter) * 4 / _OVERSAMPLE) + 1

    def width(self, text: str) -> float:
        return sum(map(self.advance, text)) / 4

    def glyph(self, letter: str) -> encode.Sprite:
        """Drawn large and shrunk, which gives the same pixels with any FreeType's hinting."""
        side, origin = round(self.pixels * 2), round(self.pixels * 1.4)
        mask = Image.new("L", (side * _OVERSAMPLE, side * _OVERSAMPLE))
        pen = (4 * _OVERSAMPLE, origin * _OVERSAMPLE)
        ImageDraw.Draw(mask).text(pen, letter, fill=255, font=_face(self), anchor="ls")
        image = Image.new("RGBA", (side, side), _INK)
        image.putalpha(mask.reduce(_OVERSAMPLE))
        return encode.run_length(image, 1, (4, origin))


TINY, SMALL, BIG, HUGE = Font(11.5, 600), Font(14.5, 500), Font(20, 600), Font(44, 600)


@cache
def _face(font: Font) -> ImageFont.FreeTypeFont:
    face = ImageFont.truetype(FILE, font.pixels * _OVERSAMPLE, layout_engine=ImageFont.Layout.BASIC)
    face.set_variation_by_axes([font.weight, 100])
    return face


@cache
def _ink(face: ImageFont.FreeTypeFont, letter: str) -> bytes:
    image = Image.new("L", (round(face.size * 2), round(face.size * 2)))
    ImageDraw.Draw(image).text((0, 0), letter, fill=255, font=face)
    return image.tobytes()
