"""The device's type: Fredoka, at four sizes."""

from dataclasses import dataclass
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from howl_tools.assets import accents, encode, typeface
from howl_tools.letters import DEVICE_LETTERS

_INK = (0x33, 0x21, 0x3A)
OVERSAMPLE = 8


@dataclass(frozen=True)
class Font:
    pixels: float
    weight: int

    def has(self, letter: str) -> bool:
        return letter in DEVICE_LETTERS or _is_own(_face(self), letter)

    def advance(self, letter: str) -> int:
        """In quarter pixels."""
        face = _face(self)
        length = face.getlength(letter) if _is_own(face, letter) else accents.length(face, letter)
        return round(length * 4 / OVERSAMPLE) + 1

    def width(self, text: str) -> float:
        return sum(map(self.advance, text)) / 4

    def mask(self, letter: str) -> tuple[Image.Image, tuple[int, int]]:
        """The letter, oversampled, and where its pen starts."""
        side, origin = round(self.pixels * 2), round(self.pixels * 1.4)
        mask = Image.new("L", (side * OVERSAMPLE, side * OVERSAMPLE))
        pen = (4 * OVERSAMPLE, origin * OVERSAMPLE)
        if _is_own(face := _face(self), letter):
            ImageDraw.Draw(mask).text(pen, letter, fill=255, font=face, anchor="ls")
        else:
            accents.draw(mask, pen, face, letter)
        return mask, pen

    def glyph(self, letter: str) -> encode.Sprite:
        """Drawn large and shrunk, which gives the same pixels with any FreeType's hinting."""
        mask, (_, baseline) = self.mask(letter)
        side, origin = mask.width // OVERSAMPLE, baseline // OVERSAMPLE
        image = Image.new("RGBA", (side, side), _INK)
        image.putalpha(mask.reduce(OVERSAMPLE))
        return encode.run_length(image, 1, (4, origin))


TINY, SMALL, BIG, HUGE = Font(11.5, 600), Font(14.5, 500), Font(20, 600), Font(44, 600)


@cache
def _face(font: Font) -> ImageFont.FreeTypeFont:
    face = ImageFont.truetype(
        typeface.FILE, font.pixels * OVERSAMPLE, layout_engine=ImageFont.Layout.BASIC
    )
    face.set_variation_by_axes([font.weight, 100])
    return face


def _is_own(face: ImageFont.FreeTypeFont, letter: str) -> bool:
    return letter == " " or _ink(face, letter) != _ink(face, "\uffff")


@cache
def _ink(face: ImageFont.FreeTypeFont, letter: str) -> bytes:
    image = Image.new("L", (round(face.size * 2), round(face.size * 2)))
    ImageDraw.Draw(image).text((0, 0), letter, fill=255, font=face)
    return image.tobytes()
