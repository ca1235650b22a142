"""A scene's items drawn from their sources, at any size, for the desktop window."""

from PIL import Image

from howl.render.pack import TINTS, Pack
from howl_tools.assets import fonts, library, raster


class SharpArt:
    def __init__(self, pack: Pack) -> None:
        self._pictures = {
            pack.find(name) + frame: picture
            for name, frames in library.pictures().items()
            for frame, picture in enumerate(frames)
        }
        self._letters: dict[int, tuple[fonts.Font, str]] = {}
        for size, font in enumerate((fonts.TINY, fonts.SMALL, fonts.BIG, fonts.HUGE)):
            first = pack.find(f"font{size}")
            letters = pack.read(first + 1).decode().rstrip(" ")  # less the padding
            self._letters |= {n: (font, letter) for n, letter in enumerate(letters, first + 2)}

    def draw(self, entry: int, tint: int, zoom: float) -> tuple[Image.Image, float, float]:
        """The image, and the point in it that goes where the item says."""
        if picture := self._pictures.get(entry):
            width, height = picture.size
            return raster.render(picture, zoom), width // 2 * zoom, height // 2 * zoom
        font, letter = self._letters[entry]
        mask, (x, y) = font.mask(letter)
        scale = zoom / fonts.OVERSAMPLE
        side = round(mask.width * scale)
        colour = int.from_bytes(TINTS[2 * tint : 2 * tint + 2])
        rgb = (colour >> 11) * 33 >> 2, (colour >> 5 & 63) * 65 >> 4, (colour & 31) * 33 >> 2
        image = Image.new("RGBA", (side, side), rgb)
        image.putalpha(mask.resize(image.size, Image.Resampling.LANCZOS))
        return image, x * scale, y * scale
