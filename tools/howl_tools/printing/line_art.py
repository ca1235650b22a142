"""Turns a picture into outlines to colour in, which take little ink."""

import re

INK = "#33213a"
_PALE_LINE = "#b4aebb"  # a coloured line may be a limb or a stripe: it must stay, but faintly
_DARKEST = 0.2  # what is darker is an eye or an outline


def _is_dark(colour: str) -> bool:
    digits = colour[1:] if len(colour) > 4 else "".join(2 * digit for digit in colour[1:])
    return sum(bytes.fromhex(digits[:6])) / 765 < _DARKEST


def outlined(svg: str) -> str:
    def recolour(found: re.Match[str]) -> str:
        what, colour = found.groups()
        light = _PALE_LINE if what == "stroke" else "#fff"
        return f' {what}="{INK if _is_dark(colour) else light}"'

    def edge(shape: re.Match[str]) -> str:
        """A shape that only its colour showed gets a thin line. Shadows go."""
        tag = shape[0]
        if "opacity=" in tag:
            return ""
        if ' fill="#fff"' not in tag or (" stroke=" in tag and 'stroke="none"' not in tag):
            return tag
        if " stroke=" not in tag and " stroke-width=" in tag:
            return tag
        bare = re.sub(r' stroke(-width)?="[^"]*"', "", tag)
        return bare.replace(' fill="#fff"', f' fill="#fff" stroke="{INK}" stroke-width=".5"')

    svg = re.sub(r' (fill|stroke|color)="(#\w+)"', recolour, svg)
    return re.sub(r"<(path|rect|circle|ellipse) [^>]*/>", edge, svg)
