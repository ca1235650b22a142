"""Turns a picture into pixels. Only this needs Pillow and resvg, which a browser does not have."""

import io

import resvg_py
from PIL import Image

from howl_tools.assets.library import Picture


def render(picture: Picture, zoom: float = 1) -> Image.Image:
    width, height = (round(side * zoom) for side in picture.size)
    png = resvg_py.svg_to_bytes(picture.svg(), width=width, height=height, skip_system_fonts=True)
    return Image.open(io.BytesIO(png)).convert("RGBA")
