"""The panel as a picture."""

from PIL import Image

from howl_sim.portable.panel import Panel


def from_rgb565(pixels: bytes | bytearray, size: tuple[int, int]) -> Image.Image:
    swapped = bytearray(len(pixels))
    swapped[0::2], swapped[1::2] = pixels[1::2], pixels[0::2]
    return Image.frombytes("RGB", size, bytes(swapped), "raw", "BGR;16")


def to_image(panel: Panel) -> Image.Image:
    return from_rgb565(panel.pixels, (panel.width, panel.height))
