"""Puts together the letters that Fredoka lacks, from those it has and its own accents.

Sizes are in ems.
"""

import unicodedata

from PIL import Image, ImageChops, ImageDraw
from PIL.ImageFont import FreeTypeFont

from howl_tools.letters import base_letters

_CEDILLA, _OGONEK = "\u0327", "\u0328"
_SIDE_CARON = {"ď": 0.2, "ľ": 0.2, "Ľ": 0.0, "ť": 0.08}  # and the room that it needs
_COMMA_BELOW = "ĢĶķĻļŅņŖŗȘșȚț"
# A bar's left end, right end and height, as shares of its letter's ink.
_BARS = {"Đ": (-0.12, 0.5, 0.5), "đ": (0.45, 1.15, 0.86), "Ħ": (-0.1, 1.1, 0.78)}
_BARS |= {"ħ": (-0.15, 0.62, 0.86), "Ŧ": (0.15, 0.85, 0.45), "ŧ": (0.0, 0.95, 0.42)}
_GAP, _BAR = 0.06, 0.085


def length(face: FreeTypeFont, letter: str) -> float:
    """How far the pen moves, in the face's pixels."""
    return face.getlength(_base(letter)) + _SIDE_CARON.get(letter, 0) * face.size


def draw(mask: Image.Image, pen: tuple[int, int], face: FreeTypeFont, letter: str) -> None:
    em, mark = face.size, unicodedata.normalize("NFD", letter)[1:]
    ImageDraw.Draw(mask).text(pen, _base(letter), fill=255, font=face, anchor="ls")
    x_height = pen[1] - _shape(face, "ı").height
    if letter in "ĵĸ":  # these lose all that is above an x
        mask.paste(0, (0, 0, mask.width, round(x_height - 0.01 * em)))
    left, top, right, _ = mask.getbbox() or (0, 0, 0, 0)
    middle, gap = (left + right) / 2, _GAP * em

    def stamp(shape: Image.Image, centre: float, y: float) -> None:
        layer = Image.new("L", mask.size)
        layer.paste(shape, (round(centre - shape.width / 2), round(y)))
        mask.paste(ImageChops.lighter(mask, layer))

    comma, stem = _shape(face, ",", 0.8), _shape(face, "ı").width
    if letter in _BARS:
        start, end, height = _BARS[letter]
        y, wide, half = pen[1] - height * (pen[1] - top), right - left, _BAR * em / 2
        box = (left + start * wide, y - half, left + end * wide, y + half)
        ImageDraw.Draw(mask).rounded_rectangle(box, half, 255)
    elif letter in "Ŋŋ":  # the tail of a j
        hook, foot = _shape(face, "j"), pen[1] + face.getbbox("j", anchor="ls")[3]
        hook = hook.crop((0, hook.height // 2, hook.width, hook.height))
        stamp(hook, right - hook.width / 2, foot - hook.height)
    elif letter in _SIDE_CARON:
        x = {"Ľ": left + stem + 0.15 * em, "ť": right}.get(letter, right + 0.12 * em)
        stamp(comma, x, top - (0.14 if letter == "ť" else 0.02) * em)
    elif letter in _COMMA_BELOW:
        stamp(comma, middle, pen[1] + gap)
    elif letter == "ģ":
        stamp(comma.rotate(180), middle, top - gap - comma.height)
    elif mark == _CEDILLA:
        stamp(_shape(face, mark), middle, pen[1] - 0.03 * em)
    elif mark == _OGONEK:
        tail = _shape(face, mark)
        stamp(tail, middle if letter in "ŲĮį" else right - tail.width / 2, pen[1] - 0.05 * em)
    elif mark:
        accent = _shape(face, mark)
        x = left + stem / 2 if letter in "Ĺĺĥ" else right - stem / 2 if letter == "ĵ" else middle
        stamp(accent, x, top - gap - accent.height)


def _base(letter: str) -> str:
    return "ı" if letter in "ĩīĭ" else "k" if letter == "ĸ" else base_letters(letter)


def _shape(face: FreeTypeFont, letter: str, scale: float = 1) -> Image.Image:
    """Just the ink of one of the face's own letters."""
    side = round(3 * face.size)
    image = Image.new("L", (side, side))
    ImageDraw.Draw(image).text((side // 3, side // 3), letter, fill=255, font=face)
    ink = image.crop(image.getbbox())
    return ink.resize((round(ink.width * scale), round(ink.height * scale)))
