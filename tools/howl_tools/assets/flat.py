"""Flattens the sheets' pictures into plain paths, with their places and colours worked out.

A browser builds a tree for every <use>, and goes through every transform and clip at each frame.
"""

import math
import re
from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

from fontTools.misc.arrayTools import insetRect
from fontTools.misc.transform import Identity, Transform
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import RecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import PathBuilder, parse_path
from PIL import ImageColor

Style = dict[str, str]
Box = tuple[float, float, float, float]  # left, top, right, bottom

# What a shape inherits, and what the page's styles give it if it says nothing.
_USUAL = {"fill": "#000", "fill-opacity": "1", "fill-rule": "nonzero", "stroke": "none"}
_USUAL |= {"stroke-width": "1", "stroke-opacity": "1", "stroke-dasharray": "none"}
_USUAL |= {"stroke-linecap": "round", "stroke-linejoin": "round"}
_INHERITED = (*_USUAL, "color", "opacity", "filter")
_COMMANDS = {"moveTo": "m", "lineTo": "l", "qCurveTo": "q", "curveTo": "c", "closePath": "z"}


class Flattener:
    def __init__(self, parts: Mapping[str, Element]) -> None:
        self._parts = parts
        self.clips: dict[str, str] = {}  # the id of each outline that the markup refers to
        self._inked: list[Box] = []
        self._is_living = False

    def markup(self, name: str, *, is_living: bool = False) -> str:
        """In a living picture, a part that has a class keeps it, so that the page can move it."""
        self._inked, self._is_living = [], is_living
        return "".join(self._draw(self._parts[name], Identity, _USUAL))

    def _part(self, reference: str) -> Element:
        return self._parts[reference.partition("#")[2].rstrip(")")]

    def _draw(self, element: Element, at: Transform, style: Style) -> Iterator[str]:
        at = at.transform(_transform(element.get("transform", "")))
        style = style | {key: element.attrib[key] for key in _INHERITED if key in element.attrib}
        if clip := element.get("clip-path"):
            shapes = [
                self._part(e.get("href", "")) if e.tag == "use" else e for e in self._part(clip)
            ]
            outline = "".join("M0 0" + _path_data(_outline(shape, at)) for shape in shapes)
            yield from self._clipped(list(self._content(element, at, style)), outline)
        elif self._is_living and "class" in element.attrib:
            yield f'<g transform="{_matrix(at)}"><g class="{element.get("class")}">'
            first = len(self._inked)
            yield from self._content(element, Identity, style)
            del self._inked[first:]  # they are not in the picture's own units
            yield "</g></g>"
        else:
            yield from self._content(element, at, style)

    def _content(self, element: Element, at: Transform, style: Style) -> Iterator[str]:
        if element.tag == "use":
            part = self._part(element.attrib["href"])
            at = at.translate(float(element.get("x", 0)), float(element.get("y", 0)))
            yield from self._draw(part, at.transform(_fitted(part, style | element.attrib)), style)
        elif element.tag == "symbol":
            yield from self._symbol(element, at, style)
        elif element.tag == "g":
            for child in element:
                yield from self._draw(child, at, style)
        elif element.tag not in ("title", "clipPath", "filter"):
            filling = {key: style[key] for key, size in element.attrib.items() if size == "100%"}
            yield self._shape(Element(element.tag, element.attrib, **filling), at, style)

    def _symbol(self, symbol: Element, at: Transform, style: Style) -> list[str]:
        """It is cut to its box only if it spills over."""
        _, _, width, height = symbol.attrib["viewBox"].split()
        first, style = len(self._inked), style | {"width": width, "height": height}
        tags = [tag for child in symbol for tag in self._draw(child, at, style)]
        frame = _outline(Element("rect", width=width, height=height), at)
        left, top, right, bottom = insetRect(_bounds(frame), -0.3, -0.3)
        is_inside = all(
            left <= box[0] and top <= box[1] and box[2] <= right and box[3] <= bottom
            for box in self._inked[first:]
        )
        if is_inside or symbol.get("overflow") == "visible":
            return tags
        return self._clipped(tags, _path_data(frame))

    def _clipped(self, tags: list[str], outline: str) -> list[str]:
        name = self.clips.setdefault(outline, f"clip-{len(self.clips)}")
        return [f'<g clip-path="url(#{name})">', *tags, "</g>"]

    def _shape(self, shape: Element, at: Transform, style: Style) -> str:
        own = style | {key: self._colour(style[key], style) for key in ("fill", "stroke")}
        for key in ("fill-opacity", "stroke-opacity"):
            own[key] = _numbers(float(style[key]) * float(style.get("opacity", 1)))
        outline, across, down = _outline(shape, at), math.hypot(*at[:2]), math.hypot(*at[2:4])
        rim = 0 if own["stroke"] == "none" else float(own["stroke-width"]) * max(across, down) / 2
        self._inked.append(insetRect(_bounds(outline), -rim, -rim))
        if not rim:
            own |= {key: usual for key, usual in _USUAL.items() if key.startswith("stroke")}
        elif math.isclose(across, down, rel_tol=0.01):
            for key in ("stroke-width", "stroke-dasharray"):
                own[key] = re.sub(r"[\d.]+", lambda n: _numbers(float(n[0]) * across), own[key])
        else:  # no plain stroke is wider one way than the other
            outline, own["transform"] = _outline(shape, Identity), _matrix(at)
        said = [key for key in (*_USUAL, "transform") if own.get(key) != _USUAL.get(key)]
        attributes = "".join(f' {key}="{own[key]}"' for key in said)
        return f'<path d="{_path_data(outline)}"{attributes}/>'

    def _colour(self, paint: str, style: Style) -> str:
        """The only filter is a matrix of colours."""
        paint = style.get("color", paint) if paint == "currentColor" else paint
        if paint == "none" or "filter" not in style:
            return paint
        matrix = [float(n) for n in self._part(style["filter"])[0].attrib["values"].split()]
        inputs = (*ImageColor.getrgb(paint), 255, 255)
        rows = (zip(matrix[row : row + 5], inputs, strict=True) for row in (0, 5, 10))
        return "#" + bytes(min(255, round(sum(a * b for a, b in row))) for row in rows).hex()


def _transform(text: str) -> Transform:
    whole = Identity
    for name, arguments in re.findall(r"(\w+)\((.*?)\)", text):
        numbers = [float(number) for number in re.findall(r"-?\d*\.?\d+", arguments)]
        if name == "rotate":
            angle, x, y = (*numbers, 0, 0)[:3]
            whole = whole.translate(x, y).rotate(math.radians(angle)).translate(-x, -y)
        else:
            whole = whole.transform(numbers) if name == "matrix" else getattr(whole, name)(*numbers)
    return whole


def _fitted(part: Element, room: Style) -> Transform:
    """A symbol goes in the middle of the room that it is given."""
    if part.tag != "symbol":
        return Identity
    _, _, width, height = map(float, part.attrib["viewBox"].split())
    wide, high = float(room["width"]), float(room["height"])
    scale = min(wide / width, high / height)
    return Identity.translate((wide - scale * width) / 2, (high - scale * height) / 2).scale(scale)


def _outline(shape: Element, at: Transform) -> RecordingPen:
    builder, pen = PathBuilder(), RecordingPen()
    plain = {key: value for key, value in shape.attrib.items() if key != "transform"}
    if not builder.add_path_from_element(Element(shape.tag, plain)):
        raise ValueError(f"a page cannot show a <{shape.tag}>: draw it with shapes")
    is_round = shape.tag in ("circle", "ellipse")
    parse_path(builder.paths[0] + "z" * is_round, TransformPen(pen, at))
    return pen


def _bounds(outline: RecordingPen) -> Box:
    outline.replay(pen := BoundsPen(None))
    return pen.bounds or (0, 0, 0, 0)


def _path_data(outline: RecordingPen) -> str:
    """Each point is given from the last, which is shorter."""
    data, here, start = "", (0, 0), (0, 0)
    for command, exact in outline.value:
        points = [(round(x, 2), round(y, 2)) for x, y in exact]
        steps = (step for x, y in points for step in (x - here[0], y - here[1]))
        data += _COMMANDS.get(command, "") + _numbers(*steps)
        here = points[-1] if points else start if command == "closePath" else here
        start = here if command == "moveTo" else start
    return re.sub(r"\b0\.", ".", data).replace(" -", "-")


def _matrix(at: Transform) -> str:
    return f"matrix({_numbers(*at, places=4)})"


def _numbers(*numbers: float, places: int = 2) -> str:
    return " ".join(f"{round(number, places) + 0:g}" for number in numbers)
