"""Draws the win rates: a card for each study, as SVG, rendered in the game's own type."""

import io
from html import escape
from itertools import groupby
from math import sqrt

import resvg_py
from PIL import Image

from howl_tools.assets import fonts, typeface
from howl_tools.dev.balance.study import Rates, Study

_INK, _FAINT, _RULE, _PAPER = "#33213a", "#6f6378", "#e9e4ec", "#fff8dc"
_CARD_WIDTH, _CARD_HEIGHT, _GAP, _HEAD = 640, 440, 20, 92
_LEFT, _RIGHT, _TOP = 62, 622, 92  # of the plot, on its card
# Okabe and Ito's colours, and a shape as well, for readers who cannot tell them apart.
_COLOURS = ("#0072b2", "#009e73", "#d55e00", "#cc79a7")
_SHAPES = (
    "M-5.5 0a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0",
    "M-5-5h10v10h-10z",
    "M0-7l6.5 12h-13z",
    "M0-7l7 7-7 7-7-7z",
)

Point = tuple[float, float]


def draw(results: list[tuple[Study, Rates]], deals: int) -> bytes:
    """A PNG file."""
    width = 2 * _CARD_WIDTH + 3 * _GAP
    height = _HEAD + (len(results) + 1) // 2 * (_CARD_HEIGHT + _GAP)
    note = (
        "Model players, not children. A span is how much one keeps in mind."
        f" Each point is {deals:,} games; the bands are 95% intervals."
    )
    parts = [
        f'<rect width="{width}" height="{height}" fill="{_PAPER}"/>',
        _text(_GAP + 4, 44, "How often does the player win?", 30, "start", _INK, 600),
        _text(_GAP + 4, 72, note, 17, "start"),
    ]
    for n, (study, rates) in enumerate(results):
        x, y = _GAP + n % 2 * (_CARD_WIDTH + _GAP), _HEAD + n // 2 * (_CARD_HEIGHT + _GAP)
        parts.append(f'<g transform="translate({x} {y})">{_card(study, rates, deals)}</g>')
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'font-family="Fredoka" stroke-linejoin="round">{"".join(parts)}</svg>'
    )
    png = resvg_py.svg_to_bytes(svg, font_files=[str(typeface.FILE)], skip_system_fonts=True)
    small = io.BytesIO()
    image = Image.open(io.BytesIO(png)).convert("RGB")
    image.quantize(method=Image.Quantize.MAXCOVERAGE).save(small, "PNG", optimize=True)
    return small.getvalue()


def _card(study: Study, rates: Rates, deals: int) -> str:
    steps = study.steps
    notes = max(len(step.notes) for step in steps)
    bottom = _CARD_HEIGHT - 42 - (16 * notes or 22)
    xs = [_LEFT + (_RIGHT - _LEFT) * (n + 0.5) / len(steps) for n in range(len(steps))]

    def height(rate: float) -> float:
        return bottom - (bottom - _TOP) * rate

    parts = [
        f'<rect width="{_CARD_WIDTH}" height="{_CARD_HEIGHT}" rx="18" fill="#fff" '
        f'stroke="{_INK}" stroke-width="1.5"/>',
        _text(20, 36, study.title, 22, "start", _INK, 600),
        _legend(list(rates)),
    ]
    for rate in (0, 0.25, 0.5, 0.75, 1):
        parts.append(f'<path d="M{_LEFT} {height(rate)}H{_RIGHT}" stroke="{_RULE}"/>')
        parts.append(_text(_LEFT - 8, height(rate) + 5, f"{rate:.0%}", 14, "end"))
    for x, step in zip(xs, steps, strict=True):
        parts.append(_text(x, bottom + 24, step.name, 16, colour=_INK, weight=500))
        parts += [_text(x, bottom + 42 + 16 * n, note, 13) for n, note in enumerate(step.notes)]
    bands, lines = [], []
    for ladder, group in groupby(range(len(steps)), lambda n: steps[n].ladder):
        rungs = list(group)
        middle = (xs[rungs[0]] + xs[rungs[-1]]) / 2
        parts.append(_text(middle, bottom + 48, ladder, 17, colour=_INK, weight=600))
        for player, won in enumerate(rates.values()):
            edges = [(xs[n], height(_bound(won[n], deals, 1.96))) for n in rungs]
            edges += [(xs[n], height(_bound(won[n], deals, -1.96))) for n in reversed(rungs)]
            bands.append(f'<path d="{_path(edges)}" fill="{_COLOURS[player]}" opacity=".14"/>')
            points = [(xs[n], height(won[n])) for n in rungs]
            lines.append(_line(points, player) + "".join(_mark(at, player) for at in points))
    return "".join(parts + bands + lines)


def _bound(rate: float, games: int, z: float) -> float:
    """An end of Wilson's interval, which stays between 0 and 1."""
    spread = z * sqrt(rate * (1 - rate) / games + (z / games / 2) ** 2)
    return (rate + z * z / games / 2 + spread) / (1 + z * z / games)


def _legend(names: list[str]) -> str:
    parts, x = [], 22.0
    for player, name in enumerate(names):
        parts += [_line([(x, 62), (x + 32, 62)], player), _mark((x + 16, 62), player)]
        parts.append(_text(x + 40, 67, name, 15, "start", _INK))
        x += 62 + fonts.SMALL.width(name)
    return "".join(parts)


def _path(points: list[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def _line(points: list[Point], player: int) -> str:
    return f'<path d="{_path(points)}" fill="none" stroke="{_COLOURS[player]}" stroke-width="2.5"/>'


def _mark(at: Point, player: int) -> str:
    return (
        f'<path transform="translate({at[0]:.1f} {at[1]:.1f})" d="{_SHAPES[player]}" '
        f'fill="{_COLOURS[player]}" stroke="#fff" stroke-width="1.2"/>'
    )


def _text(
    x: float,
    y: float,
    words: str,
    size: int,
    anchor: str = "middle",
    colour: str = _FAINT,
    weight: int = 400,
) -> str:
    return (
        f'<text x="{x:.1f}" y="{y:.1f}" font-size="{size}" font-weight="{weight}" '
        f'text-anchor="{anchor}" fill="{colour}">{escape(words)}</text>'
    )
